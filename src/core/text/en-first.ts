/** The part of `en.ts` that the code of the pane's first screen says. */
export const EN_FIRST = {
  // Players and pieces
  personName: "Player { $number }",
  onlyBotName: "BOT",
  botName: "BOT { $number }",
  teamName: `{ $number ->
   *[1] Foxes
    [2] Owls
    [3] Tigers
    [4] Otters
    [5] Pandas
    [6] Wolves
    [7] Sharks
    [8] Eagles
  }`,
  pawn: "Blue pawn",
  star: "Yellow star",
  rocket: "Red rocket",
  heart: "Pink heart",
  frog: "Green frog",
  crown: "Orange crown",
  gem: "Purple gem",
  robot: "Silver robot",

  // On the board
  startSign: "START",
  boardAlt: `A board of { $squares } squares, with { $ladders ->
    [one] 1 ladder
   *[other] { $ladders } ladders
  } and { $snakes } { $down ->
    [chute] { $snakes ->
      [one] chute
     *[other] chutes
    }
   *[snake] { $snakes ->
      [one] snake
     *[other] snakes
    }
  }.`,

  // On any screen
  back: "Back",
  cancel: "Cancel",
  keepIt: "Keep it",
  tryAgain: "Try again",
  closeMessage: "Close message",
  loading: "Loading…",
  notLoaded: "This part of UpDown could not be loaded. Check your connection.",
  unexpected:
    "Something went wrong in UpDown: { $detail }. If it happens again, close UpDown and open it again.",
  menu: "Menu",
  mute: "Mute",
  language: "Language",

  // Opening
  tagline: "Snakes and Ladders in Excel",
  pressAnyKey: "Press any key",
  readingWorkbook: "Reading the workbook…",
  pictureFault:
    "A picture in this workbook cannot be shown. To see why, open Board and rules, then its pictures.",

  // Menu
  resume: "Resume",
  newGame: "New game",
  load: "Load",
  save: "Save",
  tutorial: "Tutorial",
  exit: "Exit",
  forGrownUps: "For grown-ups",
  boardAndRules: "Board and rules",
  classroom: "Classroom",
  questions: "Questions",
  redraw: "Redraw the sheet",
  share: "Share",
  checkExcel: "Check my Excel",

  // Set-up
  whoIsPlaying: "Who is playing?",
  pieceOfPlayer: "Piece of player { $number }: { $piece }",
  piecesForPlayer: "Pieces for player { $number }",
  nameOfPlayer: "Name of player { $number }",
  playerIsBot: "Player { $number } is a BOT",
  removePlayer: "Remove player { $number }",
  sameName: "Another player has this name. Change it, or add a letter.",
  person: "Person",
  addPerson: "Add a person",
  bot: "BOT",
  addBot: "Add a BOT",
  forYoungPlayers: "For young players",
  forAClass: "For a class",
  teams: "Teams",
  changeTeams: "Change the teams",
  startGame: "Start game",
  quickGame: "Quick game",
  whoStarts: "Who starts",
  speed: "Speed",
  slowSpeed: "Slow",
  normalSpeed: "Normal",
  fastSpeed: "Fast",
  instantSpeed: "Instant",
  diceAndSeed: "Dice and seed",
  dice: "Dice",
  buttonWay: "One press",
  stopWay: "Stop the die",
  realWay: "Real dice",
  seed: "Seed",
  seedHint: `{ $host ->
    [page] With a seed, the dice roll the same game every time.
   *[excel] With a seed, every copy of this workbook rolls the same game.
  } Leave it empty for fresh dice.`,
  seedFix: "A seed is a whole number from 0 to { $most }. Leave it empty for fresh dice.",
  predictFirst: "Predict first",
  cannotStart: "The game cannot start until the problems above are fixed.",
  lastGoodBoard: "This is the last board that worked, not what the sheet says now.",
  leaveTitle: "Leave this game?",
  leaveText: "The game that you are playing is not finished. It will be gone unless you save it.",
  leaveLockedText:
    "The game that you are playing is locked with a password, and is not finished. It will be gone unless you save it.",
  startOver: "Start over",
  endlessTitle: "This game may never end",
  endlessText: "With this board and these rules, a game takes more than 100,000 rolls.",
  playAnyway: "Play anyway",
  notNow: "Not now",
  nothingToResume: "There is no game to resume. Choose New game.",

  // Picking a die
  easyBots: "Easy BOTs",
  easyBotsHint: "They pick a die at random. The figures assume the best pick.",
  coach: "Coach",
  coachHint: "After each pick, it says what the other die would have cost.",

  // Count it yourself
  countRight: "That’s right!",
  countTogether: "Let’s count together.",
  countBackwards: "Good try! Count up to the last square, then count backwards.",
  countTooSoon: "You will end up there! But where do your hops land first?",
  countOneShort: "So close! Your first hop lands on { $square }. Count from there.",
  countBigger: "Good try! It is a bigger number. Start with { $square }, and count on.",
  countSmaller: "Good try! It is a smaller number. Start with { $square }, and count on.",

  // Saves
  lockedTitle: "This game is locked",
  lockedText: "Type its password to open it.",
  password: "Password",
  open: "Open",
  wrongPassword: "That is not the password of this game. Check Caps Lock, and try again.",
  damagedSave: "This saved game is damaged, so it cannot be opened. It has been left as it is.",
  newerSave:
    "This game was saved by a newer UpDown. Update UpDown to open it. It has been left as it is.",

  // Exit
  backToMenu: "Back to the menu",

  // What Excel would not do
  excelEditing:
    "Excel is waiting for you to finish a cell. Press Esc there, or Enter to keep what you typed, and UpDown carries on.",
  excelSlow: "Excel is slow just now. UpDown is waiting for it.",
  excelSilent: "Excel is not answering. UpDown tries again in a moment.",
  excelReadOnly:
    "This workbook is read-only, so nothing can be drawn or saved in it. Choose Enable Editing, or save a copy.",
  excelWorkbookProtected:
    "This workbook is protected, so UpDown cannot add, show or hide a sheet. On the Review tab, switch off Protect Workbook.",
  excelSheetProtected:
    "A sheet that UpDown has to change is protected. Go to it, and on the Review tab choose Unprotect Sheet.",
  excelInactive: "Another workbook is in front. Click in this one, and UpDown can carry on.",
  excelFull:
    "The workbook has no room left for UpDown to store things. Delete a saved game or a picture.",
  excelFailed: "Excel could not finish what UpDown asked. Please try again.",
  notBeingSaved:
    "The workbook is full, so this game is not being saved. Delete a saved game or a picture.",
} as const;
