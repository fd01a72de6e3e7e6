### All that a player reads. Each message is a whole sentence or a whole label.
### $place counts from 1, $down is "snake" or "chute", and $keptIn is "workbook" or "browser".
### $who is "player" or "team": no verb agrees with a team's name, which may be "Foxes" or "Table 3".


## Players and pieces

personName = Player { $number }
onlyBotName = BOT
botName = BOT { $number }
teamName =
    { $piece ->
       *[pawn] Pawns
        [star] Stars
        [rocket] Rockets
        [heart] Hearts
        [frog] Frogs
        [crown] Crowns
        [gem] Gems
        [robot] Robots
    }
earlierTeamName =
    { $number ->
       *[1] Foxes
        [2] Owls
        [3] Tigers
        [4] Otters
        [5] Pandas
        [6] Wolves
        [7] Sharks
        [8] Eagles
    }
pawn = Blue pawn
star = Yellow star
rocket = Red rocket
heart = Pink heart
frog = Green frog
crown = Orange crown
gem = Purple gem
robot = Silver robot

## On the board

startSign = START
boardAlt =
    A board of { $squares } squares, with { $ladders ->
        [one] 1 ladder
       *[other] { $ladders } ladders
    } and { $snakes } { $down ->
        [chute]
            { $snakes ->
                [one] chute
               *[other] chutes
            }
       *[snake]
            { $snakes ->
                [one] snake
               *[other] snakes
            }
    }.
rollCell = Roll
comma = ,
bannerMoves =
    { $moves ->
        [one] in 1 move
       *[other] in { $moves } moves
    }
bannerPlace =
    { $who ->
        [team]
            { $place ->
                [2] { $name } in second place
               *[3] { $name } in third place
            }
       *[player]
            { $place ->
                [2] { $name } is second
               *[3] { $name } is third
            }
    }
badgeAlt = { $name } ({ $piece })
pieceAlt =
    { $square ->
        [0] { $name } ({ $piece }), at the start.
       *[other] { $name } ({ $piece }), on { $square }.
    }
dieAlt = A die that shows { $face }.
unthrownDieAlt = A die that has not been thrown yet.
haloAlt = A glow behind the piece whose turn it is.
backdropAlt = Scenery behind the board.
pickAlt =
    { $square ->
        [0] The { $face } leaves the piece at the start.
       *[other] The { $face } leads to { $square }.
    }
stakeAlt = The square that the question is for.
noQuestionAlt = No question is open.
bumpAlt = Bump!
confettiAlt = Confetti
momentAlt =
    { $kind ->
       *[right] A big tick
        [ladder] Stars, for a climb
        [snake] Dizzy swirls, for a slide
        [win] The winners and their cup
    }
tapAlt = A square to count on.
tapTheSquares = Tap the squares
gameWaits = The game is waiting. Choose Resume in the menu.

## On any screen

back = Back
cancel = Cancel
keepIt = Keep it
tryAgain = Try again
closeMessage = Close message
loading = Loading…
notLoaded = This part of UpDown could not be loaded. Check your connection.
unexpected = Something went wrong in UpDown: { $detail }. If it happens again, close UpDown and open it again.
menu = Menu
mute = Mute
language = Language

## Opening

tagline = Snakes and Ladders in Excel
pressAnyKey = Press any key
readingWorkbook = Reading the workbook…
pictureFault = A picture in this workbook cannot be shown. To see why, open Board and rules, then its pictures.
notExcel = This page is an Excel add-in, and it has been opened outside Excel.
notExcelFix = Add UpDown’s manifest.xml to Excel, then choose UpDown on the Home tab. To try it without Excel, run “npm start” in its folder.
noOfficeJs = This page is an Excel add-in. It is outside Excel, or could not load Office’s library from Microsoft.
noOfficeJsFix = In Excel, check your internet connection and open the pane again. To try it without Excel, run “npm start” in its folder.
tooOld = This Excel is too old to draw the board.
tooOldFix = UpDown needs Microsoft 365, Excel 2021 or later, or Excel on the web.

## Menu

resume = Resume
newGame = New game
load = Load
save = Save
tutorial = Tutorial
exit = Exit
forGrownUps = For grown-ups
boardAndRules = Board and rules
classroom = Classroom
questions = Questions
redraw = Redraw the sheet
share = Share
checkExcel = Check my Excel
howQuestionsWent = How the questions went

## Set-up

whoIsPlaying = Who is playing?
piecesForPlayer = Pieces for player { $number }
nameOfPlayer = Name of player { $number }
playerIsBot = Player { $number } is a BOT
removePlayer = Remove player { $number }
sameName = Another player has this name. Change it, or add a letter.
person = Person
addPerson = Add a person
bot = BOT
addBot = Add a BOT
forYoungPlayers = For young players
teams = Teams
classQuiz = Class quiz
time = Time
settings = Settings
sameDice = Same dice every game
changePlayer = Change { $name } ({ $piece })
withoutTeams = Without teams, the players are { $names }.
noQuizYet = No questions will be asked. To have some, go back to step 1.
startGame = Start game
quickGame = Quick game
whoStarts = Who starts
speed = Speed
slowSpeed = Slow
normalSpeed = Normal
fastSpeed = Fast
instantSpeed = Instant
dice = Dice
buttonWay = One press
stopWay = Stop the die
realWay = Real dice
seed = Seed
seedHint =
    { $keptIn ->
        [browser] With a seed, the dice roll the same game every time.
       *[workbook] With a seed, every copy of this workbook rolls the same game.
    } Leave it empty for fresh dice.
seedFix = A seed is a whole number from 0 to { $most }. Leave it empty for fresh dice.
predictFirst = Predict first
cannotStart = The game cannot start until the problems above are fixed.
lastGoodBoard = This is the last board that worked. The newest has something to fix.
leaveTitle = Leave this game?
leaveText = The game that you are playing is not finished. It will be gone unless you save it.
leaveLockedText = The game that you are playing is locked with a password, and is not finished. It will be gone unless you save it.
startOver = Start over
endlessTitle = This game may never end
endlessText = With this board and these rules, a game takes more than 100,000 rolls.
playAnyway = Play anyway
notNow = Not now
nothingToResume = There is no game to resume. Choose New game.
askThem = Ask them
fixUnderQuestions = Check the questions and their columns
noQuestions = Ask on is set, but there are no questions.
addQuestions = Add some
playWithoutQuestions = Play without
questionsKept =
    { $count ->
        [one] You have 1 question.
       *[other] You have { $count } questions.
    }

## Picking a die

easyBots = Easy BOTs
easyBotsHint = They pick a die at random. The figures assume the best pick.
coach = Coach
coachHint = After each pick, it says what the other die would have cost.
findingBestPicks = Working out the best picks. On a board this large, the game may stand still for a minute.
withoutBestPicks = Stop, and play with easy BOTs and no coach
pickADie = Pick a die
pickFace = Pick the { $face }:
pickHint = Click a die, or press its number
pickArrowsHint = Click a die, or press ↑ for the higher and ↓ for the lower
pickLeads = Move to { $square }
pickStays = Stay on { $square }
pickClimbs = Move to { $square }, a ladder to { $to }
pickSlides =
    { $down ->
        [chute] Move to { $square }, a chute to { $to }
       *[snake] Move to { $square }, a snake to { $to }
    }
coachEven = The { $face } and the { $other } were about as good.
coachGood =
    Good pick! The { $other } would have cost { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } more than the { $face }, on average.
coachBetter =
    The { $other } would have saved { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } over the { $face }, on average.

## Count it yourself

countRight = That’s right!
countTogether = Let’s count together.
countBackwards = Good try! Count up to the last square, then count backwards.
countTooSoon = You will end up there! But where do your hops land first?
countOneShort = So close! Your first hop lands on { $square }. Count from there.
countBigger = Good try! It is a bigger number. Start with { $square }, and count on.
countSmaller = Good try! It is a smaller number. Start with { $square }, and count on.
countOn = Good try! Start with { $square }, and count on.
countQuestion =
    { $square ->
        [0] You are at the start.
       *[other] You are on { $square }.
    } Count on { $steps }. Where will you land?
countHint = Tap each square, or type where you land
countInDigits = Type it in digits, like 12.
showMe = Show me
check = Check
hop = hop { $number }

## Saves

lockedTitle = This game is locked
lockedText = Type its password to open it.
password = Password
open = Open
wrongPassword = That is not the password of this game. Check Caps Lock, and try again.
damagedSave = This saved game is damaged, so it cannot be opened. It has been left as it is.
newerSave = This game was saved by a newer UpDown. Update UpDown to open it. It has been left as it is.
saveTitle = Save the game
nothingToSave = No game is being played, so there is nothing to save. Would you like a new one?
resumeLast = Resume the last game
saveName = Name
plainSaveName = Our game
saveNameFix = Type a name for this save.
optionalPassword = Password (optional)
passwordHint = If you forget it, nobody can open the game.
lockedPasswordHint = This game has a password. Type one here too, or this save can be read by anyone.
passwordAgain = Type it again
passwordsDiffer = The two passwords differ. Type the same one twice.
saveGame = Save game
overwriteTitle = Overwrite it?
overwriteText = There is already a saved game called “{ $name }”.
overwriteLockedText = There is already a saved game called “{ $name }”, and it is locked with a password. It may be someone else’s.
overwrite = Overwrite
savedAs = Saved as “{ $name }”
saveWorkbookToo = The game is inside this workbook, so the workbook must be saved too.
saveWorkbook = Save the workbook
saveWorkbookByHand = In Excel, choose File, then Save.
saveWorkbookAsked = Excel has been asked to save it.
backToGame = Back to the game
loadTitle = Load a game
noSaves =
    { $keptIn ->
        [browser] This board has no saved games yet.
       *[workbook] This workbook has no saved games yet.
    } During a game, choose Save in the menu.
damagedSaveName = A damaged save
newerSaveName = A save from a newer UpDown
otherGameName = A game that was not saved by name
unreadableSave = Cannot be opened
saveDetails = { $names } · { $time }
lockedSaveDetails = Needs a password · { $time }
deleteSave = Delete { $name }
deleteTitle = Delete this save?
deleteText = “{ $name }” will be gone for good.
deleteLockedText = “{ $name }” is locked with a password, and may be someone else’s. It will be gone for good.
delete = Delete

## Exit

backToMenu = Back to the menu
exitTitle = Thanks for playing!
playStopped = Play has stopped, and you can close this pane.
gameKept = Your game is kept, for Resume.
gameNotKept = Play has stopped, but the workbook has not taken your latest rolls, so closing this pane would lose them. UpDown keeps trying, and Resume works while the pane is open.
askRemove = Shall UpDown remove the board, the pieces and the dice? The UpDown sheet, your saves and everything of your own stay.
remove = Remove them
removed = The board, the pieces and the dice are gone from the workbook.

## What Excel would not do

excelEditing = Excel is waiting for you to finish a cell. Press Esc there, or Enter to keep what you typed, and UpDown carries on.
excelSlow = Excel is slow just now. UpDown is waiting for it.
excelSilent = Excel is not answering. UpDown tries again in a moment.
excelReadOnly = This workbook is read-only, so nothing can be drawn or saved in it. Choose Enable Editing, or save a copy.
excelWorkbookProtected = This workbook is protected, so UpDown cannot add, show or hide a sheet. On the Review tab, switch off Protect Workbook.
excelSheetProtected = The sheet “{ $sheet }” is protected. Go to it, and on the Review tab choose Unprotect Sheet.
excelInactive = Another workbook is in front. Click in this one, and UpDown can carry on.
excelFull = The workbook has no room left for UpDown to store things. Delete a saved game or a picture.
excelUnread = Excel could not read the games, pictures and choices that UpDown keeps in this workbook. They are left as they are, and nothing new is saved. Open UpDown again to try once more.
excelFailed = Excel could not finish what UpDown asked. Please try again.
notBeingSaved = The workbook is full, so this game is not being saved. Delete a saved game or a picture.

## What has just happened

goesFirst = { $name } goes first.
boardChanged = The board has changed. Everyone keeps their square.
rulesChanged = The rules or the look have changed. Everyone keeps their square.
playingOn =
    { $place ->
        [2] Playing on for second place.
       *[3] Playing on for third place.
    }
rolling = { $name } rolls…
rolled = { $name } rolls { $dice }.
walked = { $name } rolls { $dice } and moves to { $square }.
entered = { $name } rolls { $dice } and enters the board on { $square }.
bounced = { $name } rolls { $dice } and bounces off { $last }, back to { $square }.
needsFace = { $name } rolls { $dice } but needs { $faces } to enter the board.
needsDoubles = { $name } rolls { $dice } but needs doubles to enter the board.
overshot = { $name } rolls { $dice } but needs exactly { $needed } to finish, so stays on { $square }.
cheer =
    { $variety ->
       *[0] Hooray!
        [1] Wheee!
        [2] Up we go!
    }
groan =
    { $variety ->
       *[0] Oh no!
        [1] Uh-oh!
        [2] Whoops!
    }
climbed = A ladder climbs from { $from } to { $to }.
slid =
    { $down ->
        [chute] A chute slides from { $from } to { $to }.
       *[snake] A snake slides from { $from } to { $to }.
    }
sentBack = Bump! That sends { $names } back to { $square }.
rollsAgain = { $name } rolls again.
picked = { $name } picks the { $face }.
asked = A question for { $name }: { $question }
replied = { $name } answers “{ $answer }”.
didNotKnow = { $name } does not know.
almost =
    Almost! { $hint ->
       *[digits] Try it in digits.
        [whole] Try it as a whole number.
        [decimal] Try it as a decimal.
        [percentage] Try it as a percentage.
        [fraction] Try it as one fraction.
        [mixed] Try it as a whole number and a fraction.
        [terms] Try the same fraction with other numbers.
        [unit] Look again at the unit.
        [bare] Try just the number.
    }
answeredRight = Right answer!
answeredWrong = Not this time.
answerWas = The answer is “{ $answer }”.
movesTo = { $name } moves to { $square }.
bouncesTo = { $name } bounces off { $last }, back to { $square }.
staysOn =
    { $square ->
        [0] { $name } stays at the start.
       *[other] { $name } stays on { $square }.
    }
ladderMissed = The ladder must wait.
snakeEscaped =
    { $down ->
        [chute] Phew! No sliding down the chute.
       *[snake] Phew! The snake lets go.
    }
thirdInARow = That is three in a row!
goesBackTo =
    { $square ->
        [0] { $name } goes back to the start.
       *[other] { $name } goes back to { $square }.
    }
willMissTurn = That square costs { $name } a turn.
missesTurn =
    { $who ->
        [team] No turn for { $name } this time.
       *[player] { $name } misses a turn.
    }
extraRoll = That square gives { $name } an extra roll!
skipped = { $name } skips this turn.
pieceMoved =
    { $square ->
        [0] The teacher puts { $name } at the start.
       *[other] The teacher puts { $name } on { $square }.
    }
finishedNow = The game ends here, as it stands.
finished =
    { $place ->
       *[1] { $name } wins
        [2] { $name } comes second
        [3] { $name } comes third
    } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }!
teamFinished =
    { $place ->
       *[1] A win for { $name }
        [2] Second place for { $name }
        [3] Third place for { $name }
    } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }!

## How the game stands

memberOfTeam = { $member } ({ $team })
teamTurn =
    { $lastLetter ->
        [s] { $team }: { $member }’ go
       *[other] { $team }: { $member }’s go
    }
turn =
    { $lastLetter ->
        [s] { $name }’ turn
       *[other] { $name }’s turn
    }
placed =
    { $who ->
        [team]
            { $place ->
               *[1] A win for { $name }!
                [2] Second place for { $name }!
                [3] Third place for { $name }!
            }
       *[player]
            { $place ->
               *[1] { $name } wins!
                [2] { $name } comes second!
                [3] { $name } comes third!
            }
    }
placeShared =
    { $place ->
       *[1] { $names } share the win!
        [2] { $names } share second place!
        [3] { $names } share third place!
    }
position =
    { $square ->
        [0] { $name } is at the start.
       *[other] { $name } is on { $square }.
    }
teamPosition =
    { $square ->
        [0] { $name }: at the start.
       *[other] { $name }: on { $square }.
    }
isNext = { $name } is next.
stopTheDie = { $name }, stop the die!

## Teams

classList = Class list
useSelectedCells = Use the selected cells
deal = Deal
classListHint = Paste or type up to { $most } names, one a line or with commas
namesFound =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
whichColumn = Say which columns hold the names.
whoseRepeats = Say whose a name is that comes again.
repeatedName = A name that comes again is
otherPupil = Another pupil
samePupil = The same pupil
lineLeftOut = “{ $line }” is left out, as no pupil’s name.
nameRole =
    { $role ->
       *[name] Whole name
        [first] First name
        [surname] Surname
    }
columnHolds = Column { $column }
columnUnused = Not used
firstRow = The list begins in row
listTooLong = That is too much text for a class list.
tooManyNames = That is { $count } names.
mostNames = Teams can take up to { $most } names.
nameTooLong = “{ $start }…” is over { $most } characters. Put each name on a line of its own.
headingLeftOut = “{ $line }” is left out, as a heading.
nameAgain = “{ $name }” is there again, so that one is “{ $numbered }”.
numberOfTeams = Number of teams
teamNeedsSomeone = A team needs someone in it. For fewer teams, deal again.
absent = Absent
moveNameHint = Choose a name to move it, or to mark it absent. By key: a team’s number, or Delete.
nowInTeam = { $name } is now in { $team }.
nowAbsent = { $name } is absent.
nowPresent = { $name } is here now.
moveNameTo = Move { $name } to
teamNumber = Team { $number }
forgetClassTitle = Forget this class?
forgetClassText = The class list and its teams go. Games that you have played with them keep their names.
forgetClass = Forget it
dealAgain = Deal again
changeClassList = Change the class list
playWithoutTeams = Play without teams
keepClass = Keep it
tooManyCells = Too many cells are selected. Select only the names.
selectNames = Select the names on their sheet first: one block of cells, or whole columns.

## The lesson’s length

mayNeverEnd = On this board a game may never end.
noEstimate = This board and its dice are too large for an estimate.
lessonLength =
    About { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }, { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }; 9 games in 10 end within { $most }.
minutes = Minutes
fitTo =
    Fit it to { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
expectRepeats =
    You have { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }, so expect repeats.
designing = Designing…
newBoard = You have a new board of { $size }.
oldBoardKept = Your old one is kept under Board and rules.
putBoardBack = Put the old board back
noBoardFound = No board was found for these rules and squares. Try smaller dice, or another Overshoot rule.
noBoardFits =
    No board fits { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }: the shortest found needs { $needed }.
squaresNeeded = Your question squares and rules need { $squares } squares.
fitAdvice = Allow more time, have fewer teams, or let the clock end the game. Your board is as it was.
clock = Clock
clockHint = Calls the last round on time.
pace = Pace
secondsAQuestion = Seconds a question
secondsARoll = Seconds a roll
paceHint = These start as our guesses, so time a round and change them. The length is worked out from them, partly from games that UpDown plays by itself.
fromTo = From { $min } to { $max }

## Play

roll = Roll
stop = Stop!
throwDice = Throw the dice
dieSpinning = The die is spinning
dieShows = The die shows { $face }
keysOff = Keys are off. Click here to use them.
rollHint = Or press Space
stopHint = Press any key to stop the die
skipHint = Space skips to the end of the move
realDiceHint = Throw, then click or type what came up
askOneDie = What did you throw?
askFirstDie = What is on the first die?
askSecondDie = { $face } and…? Now the second die.
typedFace = { $face }… Another digit, or Enter?
noSuchFace = This die has no { $face }. Type 1 to { $most }.
botsStopped = Nobody has finished after { $rolls } rolls, so the BOTs have stopped.
standings = Where everyone is
offBoard = start
log = What has happened
pause = Pause
carryOn = Carry on
undo = Undo
redo = Redo
more = More
teachersControls = Teacher’s controls
timeLeft = Time left
clockPaused = The clock is paused
pauseClock = Pause the clock
startClock = Start the clock
lastRound = Last round!
takenBack = Taken back.
smaller = Smaller
larger = Larger
positions = Positions
keepsBoard = This game goes on with the board that it has.
otherBoard = The UpDown sheet has another board.
otherRules = The UpDown sheet has other rules.
otherLook = The UpDown sheet has another look.
keepAsItIs = Finish as it is
otherBoardFits = Pieces can keep their squares.
otherBoardWaits = A piece could not finish on it from its square, so it waits for the next game.
keepOldBoard = Finish on the old board
useNewBoard = Use it now

## The teacher’s controls

skipTurn = Skip this turn
finishNow = Finish now
piece = Piece
toSquare = To square
movePiece = Move
outOfResults = This game will not be listed in the class’s Results, unless you undo what you did here.
keepsOutOfResults = Each of these keeps the game out of the class’s Results.
finishTitle = Finish now?
finishText = Whoever is furthest wins, and a tie is shared. Undo takes it back.
keepPlaying = Play on
typeSquare = Type a square from { $first } to { $last }.
trapSquare = A piece could never finish from { $square }. Choose another square.

## Questions

question = Question
ownQuestion = There are no questions to ask. Ask one of your own.
showAnswer = Show answer
right = Right
wrong = Wrong
yourAnswer = Your answer
dontKnow = I don’t know
answerGiven = Not “{ $answer }”.
answerShown = Answer: { $answer }
countAsRight = Count it as right
playersType = Let players type their answers
playersPick = Let players answer for themselves
teacherJudges = Let a teacher judge the answers

## The voice

countYourselfHint = The child taps or types where the piece will land.
readAloud = Read aloud
readAloudHint = A voice counts the hops, and reads each move and question.
readAgain = Read it again
spokenChoice = { $letter }: { $choice }
# As a sum is read out: "3 plus what equals 10".
spokenSign =
    { $sign ->
       *[plus] plus
        [minus] minus
        [times] times
        [over] divided by
        [equals] equals
        [less] is less than
        [more] is more than
        [blank] what
    }

## The finish

stories = Each player’s story
storyPlace =
    { $place ->
       *[1] { $name } came first.
        [2] { $name } came second.
        [3] { $name } came third.
    }
storyShared =
    { $place ->
       *[1] { $name } shared the win.
        [2] { $name } shared second place.
        [3] { $name } shared third place.
    }
story =
    { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    }, { $ladders ->
        [one] 1 ladder
       *[other] { $ladders } ladders
    }, { $snakes } { $down ->
        [chute]
            { $snakes ->
                [one] chute
               *[other] chutes
            }
       *[snake]
            { $snakes ->
                [one] snake
               *[other] snakes
            }
    }{ $slide ->
        [0] { "" }
        [one] , longest slide 1 square
       *[other] , longest slide { $slide } squares
    }
rematch = Rematch
playOn =
    { $place ->
        [2] Play on for second place
       *[3] Play on for third place
    }

## Tutorial

pageNumber = { $page } of { $pages }
previous = Previous
next = Next
done = Done
howToPlay = How to play
rulesOfGame = These are the rules of the game that you are playing.
rulesOfNextGame = These are the rules of your next new game.
rulesOfClassic = These are the rules of the Classic board.
startBeside = Everyone starts beside square 1.
startOn = Everyone starts on square 1.
enterOnFace = You wait beside the board until you roll { $faces }. Then you go to square 1.
enterOnDoubles = You wait beside the board until you roll doubles. Then you go to square 1.
rollAndHop =
    { $dice ->
        [1] Roll the die, and hop that many squares.
       *[2] Roll both dice, add them up, and hop that many squares.
    }
loadedDie = Watch out: the die is loaded, so some numbers come up more often.
ladderLesson = Land at the foot of a ladder, and climb up it. Hooray!
snakeLesson =
    { $down ->
        [chute] Land on the top of a chute, and slide down it. Oh no!
       *[snake] Land on the head of a snake, and slide down it. Oh no!
    }
chainLesson =
    { $down ->
        [chute] If that brings you to another ladder or chute, take that one too.
       *[snake] If that brings you to another ladder or snake, take that one too.
    }
againOnFace = Roll { $faces } and move, and you roll again.
againOnDoubles = Roll doubles and move, and you roll again.
hitLesson = Land on someone, and they go back to square { $square }.
pickLesson = Roll both dice, choose one of them, and hop that many squares.
threeLesson =
    { $three ->
        [back] But do that three times in a row, and you go back to where the first of them was rolled. Your turn is over.
        [start] But do that three times in a row, and you go back to the start. Your turn is over.
       *[pass] But do that three times in a row, and the third does not count. Your turn is over.
    }
askEveryLesson = Before each move, answer a question. Get it wrong, and you stay where you were.
askJumpsLesson =
    { $down ->
        [chute] At a ladder or a chute, answer a question first. Get it right, and you climb the ladder or escape the chute. Get it wrong, and you stay at the ladder’s foot or slide down.
       *[snake] At a ladder or a snake, answer a question first. Get it right, and you climb the ladder or escape the snake. Get it wrong, and you stay at the ladder’s foot or slide down.
    }
askOnLesson = To land on { $squares }, answer a question. Get it wrong, and you stay where you were.
askOnMarkLesson = To land on this sign, answer a question. Get it wrong, and you stay where you were.
missOnLesson = Stop on { $squares }, and you miss your next turn.
missOnMarkLesson = Stop on this sign, and you miss your next turn.
bonusOnLesson = Stop on { $squares }, and you roll again.
bonusOnMarkLesson = Stop on this sign, and you roll again.
goalLesson = The first to reach { $last } wins.
stayLesson = You need the exact number: roll too many, and you stay where you are.
bounceLesson = Roll too many, and you bounce back by the extra squares.
winLesson = Rolling too many is fine.
waysToRoll = Ways to roll
chooseWay = Dice is set to “{ $way }”. To change it during a game, choose More.
buttonLesson = Press Roll, or Space.
stopLesson = Press Roll and the die spins. Press any key, or Stop!, to stop it.
realLesson = Throw your own dice, then click or type what came up on each.
countYourself = Count it yourself
countLesson = After your roll, tap each square that you hop on, or type where you land. A grown-up can switch this on in Settings, under “For young players”.
colours = What the colours mean
firstSquare = The first square.
upSquare = A ladder starts here. Up you go!
downSquare =
    { $down ->
        [chute] A chute starts here. Down you go!
       *[snake] A snake starts here. Down you go!
    }
goalSquare = The goal.
ownBoard = Make your own board
ownBoardRows =
    { $down ->
        [chute] Go to the sheet called UpDown. Each row there is one ladder or one chute.
       *[snake] Go to the sheet called UpDown. Each row there is one ladder or one snake.
    }
upExample = Up is a ladder
downExample =
    { $down ->
        [chute] Down is a chute
       *[snake] Down is a snake
    }
ownBoardEdits = Change a number, add a row or delete one, and the board follows. Or drag them where you like:
keys = Keys
spaceKey = Space
escapeKey = Esc
rollKeyDoes = Roll, or skip to the end of a move. Enter does the same.
undoKeyDoes = Undo a roll
redoKeyDoes = Redo a roll that was undone
positionsKeyDoes = Say where everyone is
muteKeyDoes = Sound off or on
zoomKeysDo = A larger or a smaller board
pauseKeyDoes = Pause a game of BOTs
menuKeyDoes = The menu
keysNeedFocus = Keys work while this pane has the focus. After using the sheet, click the pane.

## On paper

printTitle =
    { $down ->
        [chute] Ladders and Chutes
       *[snake] Snakes and Ladders
    }
cutCounters = Cut out a counter each. One row is enough for a game.
useSpinner =
    No die? Hold a paper clip on the middle with a pencil, and flick it. { $dice ->
        [1] One spin is one roll.
       *[2] Spin twice, once for each die.
    }
spinnerAlt = A spinner for a die with { $faces } faces.
cardSquare = Square { $square }:
cardChoice = { $letter })  { $choice }
keyCard = Card
keyQuestion = Question
keyAnswer = Answer

## Board and rules

boardSummary =
    { $size } squares, { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } chute
               *[other] { $snakes } chutes
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } snake
               *[other] { $snakes } snakes
            }
    }
withQuestions =
    { $board }, { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
theBoard = The board
staleBoard = The last board that worked
photoMisfits = Your own picture is for another board.
editOnSheet = Edit it on the sheet
editOnSheetHint = Each row of the UpDown sheet is a jump. Change its two numbers, and the picture follows.
ownPictures = Own pictures
printBoard = Print this board
pickABoard = Pick a board
pickABoardHint = Your rules, theme and questions stay. A board of your own is kept, to pick again below.
boardTitle =
    { $board ->
       *[classic] Classic
        [viper-buzz] Viper Buzz
        [little] Quick game
        [nepal] Nepal
    }
boardAbout =
    { $board ->
       *[classic] The board that everyone knows.
        [viper-buzz] A 1 or a 6 lets you in and rolls again. Mind the bumps!
        [little] 30 squares, for a five-minute game.
        [nepal] The traditional board of 72 squares.
    }
bringsRules = It brings its own rules and theme.
changeAskOn = Change where questions are asked?
squaresLacking = This board ends at { $last }, and some of your question squares are beyond that.
wouldAskEvery = Every move would bring a question instead.
wouldAskFewer = Only the others would stay.
pickIt = Pick it
randomBoard = Random board
makeRandomBoard = Make a random board
makeAnother = Make another
noRandomBoard = No random board could be played under these rules. Try other dice.
boardFlaw =
    { $flaw ->
       *[shortcut] With luck, this board is won in under a quarter of its usual length.
        [neighbours] Some of its jumps start side by side.
        [bunched] Its jumps could not be spread over the whole board.
    }
yourBoards = Your boards
earlierBoardsHint = Each comes back with its own rules and notes.
olderBoards = Show older boards
yourRulesOn = Your rules on { $board }
yourBoard = Your board { $number }
needsFixing = { $board }. It has something to fix.
rulesAndLook = Rules and look
ruleSet = Rule set
ruleSetTitle =
    { $rules ->
       *[classic] Classic
        [viper-buzz] Viper Buzz
        [family] Family: a 6 to start
        [choice] Choice: two dice, and pick one
        [own] Your own
    }
againOnFaceSwitch = Throwing { $faces } earns another roll
againOnDoublesSwitch = Throwing doubles earns another roll
enterOnFaceSwitch = You must throw { $faces } to get on the board
enterOnDoublesSwitch = You must throw doubles to get on the board
hitSwitch = Land on a piece, and it goes back to square 1
overshoot = If a throw goes past the last square
overshootWay =
    { $way ->
       *[stay] Stay put: it must be exact
        [bounce] Bounce back from the end
        [win] Win all the same
    }
theme = Theme
themeTitle =
    { $theme ->
       *[jungle] Jungle snakes
        [playground] Playground chutes
        [viper] Red vipers
        [contrast] High contrast
    }
everySetting = Every setting

## Choosing questions

questionCount =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
multipleChoice = { $count } multiple choice
withASquare = { $count } with a square
questionRole =
    { $role ->
       *[question] Question
        [answer] Answer
        [wrong] Wrong answer
        [option] Option
        [also] Also right
        [key] Right option’s number
        [words] Right option’s text
        [square] Square
        [topic] Topic
    }
pasteQuestions = Paste questions
yourList = Your list
pasteHint = Paste a table, or questions that each have an “Answer:” line
checkQuestions = Check the questions
sayColumns = Say what each column holds
alsoRight = Also right: { $answers }
showAllQuestions = Show them all
leaveOutProblems = Leave out the rows that have problems
useQuestions = Use these questions
boardAlone = Open the board without them
addToMine = Add to mine
replaceMine = Replace
replaceHint =
    { $keptIn ->
       *[workbook] Replace keeps the old list on a hidden sheet, Questions backup.
        [browser] Replace keeps the old list under Board and rules, with your earlier boards.
    }
pastedOver = A new list has been pasted over the old one, and has kept its wrong answers. Replace leaves only what you pasted.
pastQuizzes = Past quizzes
quizScore = Right: { $right }. Wrong: { $wrong }.
missedBy = Missed by { $names }
deleteQuiz = Delete this record
deleteQuizText = Its answers will be gone for good.
quizNotKeptTitle = Lose this quiz’s answers?
quizNotKept = The quiz’s record could not be kept.
questionsSheetHint = Type or paste your questions, with the answers beside them, on a sheet called Questions.
goToSheet = Go to the sheet
makeSheet = Make the sheet
readyMade = Ready-made questions
practise = Practise
drill =
    { $kind ->
       *[tables] Times tables
        [bonds] Number bonds
        [adding] Adding
        [takingAway] Taking away
        [both] Adding and taking away
    }
dividingToo = Dividing too
bondsTo = Bonds to
numbersUpTo = Numbers up to
addQuestionCount =
    Add { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
chooseATable = Choose a table
hasAllQuestions = You have all of these
questionsAdded =
    { $keptIn ->
        [browser]
            { $count ->
                [one] { $count } question
               *[other] { $count } questions
            } added.
       *[workbook]
            { $count ->
                [one] { $count } question
               *[other] { $count } questions
            } added to the Questions sheet.
    }
askOn = Ask on
askWay =
    { $way ->
       *[never] Never
        [every] Every move
        [round] Everyone answers
        [jumps] Snakes and ladders
        [squares] Some squares
    }
askWayHint =
    { $way ->
       *[never] Questions are switched off.
        [every] A wrong answer keeps the piece where it is.
        [round] Everyone answers each question, and those who are right roll.
        [jumps] A right answer climbs the ladder, or escapes the snake.
        [squares] Only a right answer lands on one.
    }
squares = Squares
rightAnswers = Right answers (%)
rightAnswersHint = The percentage that BOTs get right, and that the figures assume.

## Sharing

addressOnlyHere = This address works only on this computer. For a link that others can open, use UpDown from a published site.
addressOnlyNearby = This address works only on this network, so it will not open at home.
picturesLeftOut = Your own pictures are left out. The link shows UpDown’s in their place.
picturesInFile = Your own pictures are in the file, so whoever has it can see them.
replacePictures = This board has other pictures here. Replace them with the workbook’s?
keepMine = Keep mine
tooMuchForLink = There are too many questions for a link. Leave some out, or make one file to mail: open them on the play page, and choose Save as one file.
openPlayPage = Open the play page
codeAlt = QR code of the link
tooMuchForCode = There is too much here for a QR code. The link still works.
linkHint = It plays in any browser. The board, rules and questions are inside the link, so nothing is uploaded, and no player’s name is in it. After a change, share it again.
link = Link
copyLink = Copy the link
tryLink = Try it
linkCopied = Copied. Paste it into your message.
linkSelected = It is selected. Press Ctrl+C, or ⌘C on a Mac, to copy it.
noLinkYet = There is no link until the board and its questions can be played.
oneFileHint = The file plays this board with no network, and can be mailed.

## Opening a file

openFile = Open a file
openFileHint = An .xlsx or .csv with a board, or with Question and Answer columns. You can also drop it on this page. It stays on this device.
fileOpen = { $name } is open.
fileRefused =
    { $name } has { $count ->
        [one] { $count } thing
       *[other] { $count } things
    } to fix, so it was not opened.

## The play page

linkCut = This link has been cut short. Copy all of it, or ask for it again.
linkDamaged = This link is damaged, so its board cannot be opened. Ask for it again.
linkNewer = This link was made by a newer UpDown. Reload this page, or ask for it again.
linkOversized = This link is too large to open. Ask for the game as one file.
pageTitle = UpDown: Snakes and Ladders
playWithoutLink = Play without it
saveOneFile = Save as one file
savedInBrowser = The game is kept in this browser, on this device.
browserFull = This browser is full or keeps nothing, so the game is not being saved. Try deleting a saved game.
boardNotKept = This browser is full or keeps nothing, so this board lasts only while its tab is open. Share it, save it as one file, or delete another board under Load.
linkChanged = This board has the changes that were made to it here. The link’s own is under Board and rules, with your earlier boards.
otherBoards = Other boards
gamesKept =
    { $games ->
        [0] It has no saved games.
        [one] It has 1 saved game.
       *[other] It has { $games } saved games.
    }
firstQuestion = Its first question is “{ $question }”.
deleteBoard = Delete this board
deleteBoardText = The board and its saved games will be gone from this browser.

## The big screen

bigScreen = Big screen
showOnBigScreen = Show on the big screen
closeBigScreen = Close the big screen
showGame = Show the game
bigScreenNoGame = Start a game in Excel, and it will show here.
bigScreenAway = The game waits while UpDown shows something else in Excel.
bigScreenCutOff = Excel is not answering. Close this window, and press Big screen again.
bigScreenAlone = To open this page, press Big screen during a game in Excel.
bigScreenNotLoaded = The big screen did not load. Check the internet connection, and try again.
bigScreenTaken = UpDown already has a window open. Close it, and try again.
bigScreenIgnored = To open the big screen, try again and choose Allow.
bigScreenBlocked = The browser blocked the big screen. Allow pop-ups for Excel, and try again.
bigScreenAddress = Excel refused the big screen's address. UpDown must be served over HTTPS.
bigScreenFailed = Excel could not open the big screen (error { $code }).
noBigScreen = This Excel is too old for the big screen.
sheetEnlarged = This Excel is too old for the big screen, so the sheet's board is larger instead.

## Making a board

makeABoard = Make a board
editorHint = Press two squares: up is a ladder, and down slides. Drag an end to move it.
pressOtherEnd = Now press the square for its other end.
markHint = { $mark }: press a square to put this sign on it, or to take it off.
editorTool =
    { $tool ->
       *[jump] Up and down
        [miss] Miss a turn
        [bonus] Extra roll
        [ask] Question
    }
editorSquares = The squares. The arrow keys move between them.
jumpFromTo =
    { $kind ->
       *[ladder] Ladder from { $from } to { $to }
        [snake] Snake from { $from } to { $to }
        [chute] Chute from { $from } to { $to }
    }
removeJump = Remove
moveStart = Move its start
moveEnd = Move its end
startEmpty = Start empty
squaresAcross = Squares across
squaresUp = Squares up
boardName = Name of the board
usePhoto = Use a photo of a board
smallerBoard = Make the board smaller?
jumpsWouldGo = What no longer fits will go: { $jumps }.
makeSmaller = Make it smaller
jumpToItself = Its two ends need a square each.
lastSquareWins = The game is won on { $square }, so nothing else can happen there.
squareHasJump = Another one already starts on { $square }.
jumpOrMark = A piece that climbs or slides from { $square } never stops there, so it can have no sign.
jumpsLoop = A piece would go round and round for ever.
boardTooSmall = The dice need a larger board.
boardHasChanged = The board has been changed meanwhile, so this step was not made.
cellIsFormula = Cell { $cell } is a formula, so it is left as it is. Change it on the sheet.
tableUnclear = This table has no clear place for that, so it is left as it is. Type it on the sheet.
noQuestionsYet = There are no questions yet. Add some under Questions, in the menu.
trapMarked = A trap! From the red squares, a piece could never finish.
figuresHidden = Predict first is on, so the figures are hidden.
workingItOut = Working it out…
rollsOnAverage = rolls, on average
shortestGame = Shortest game: { $rolls }
lengthsAlt = A chart of how long games last. The likeliest number of rolls: { $rolls }.

## Everyone answers

askRoundLesson = Everyone answers the same question. Those who are right roll and move.
everyoneAnswers = Everyone answers!
askedAll = A question for everyone: { $question }
wereRight = Right: { $names }.
nobodyWasRight = Nobody was right.
questionSkipped = That question is skipped.
isHome = { $name } reaches the finish!
atStake = { $jump }. Right: { $right }. Wrong: { $wrong }.
whoWasRight = Who was right?
nobody = Nobody
showYourAnswers = Show your answers!
countdown = Countdown for each question
countdownLength =
    { $seconds ->
        [0] None
       *[other] { $seconds } seconds
    }
endsWithQuestions = End when the questions run out
playerTopics = Topics for each player
playerTopicsHint = With none ticked, a player is asked them all.
drillTopic =
    { $kind ->
       *[tables] { $number } times table
        [bonds] Number bonds to { $number }
        [adding] Adding within { $number }
        [takingAway] Taking away within { $number }
    }

## Results, and handing in

playMissed = Play the missed ones
resultsBy =
    { $by ->
        [team] By team
        [pupil] By pupil
        [topic] By topic
       *[question] By question
    }
teamCountsForAll = When a team answers together, that counts for each of its members.
saveAnswers = Save the answers as .csv
allQuizzes = All { $count } together
deleteAllQuizzes = Delete all these records
handedInBy = Handed in: { $names }, { $time }
pasteCodes = Paste pupils’ codes
pupilsCodes = Pupils’ codes, one on each line
addCodes = Add them to the results
codesAdded = Codes added: { $count }.
tooManyCodes = Paste at most { $most } lines at a time.
codeFault =
    { $fault ->
        [none] Line { $line }, “{ $text }”: there is no code in it.
       *[cut] Line { $line }, “{ $text }”: this code is cut or changed. Ask for it again.
        [newer] Line { $line }, “{ $text }”: this code is from a newer UpDown. Reload this one.
        [foreign] Line { $line }, “{ $text }”: this code is for other questions. Paste it where its link was made.
        [repeated] Line { $line }, “{ $text }”: this game is counted already.
    }
forPupils = For pupils to hand in
forPupilsHint = Each answers on their own move, and gets a code for you at the end. The answers and the editor are hidden, but this is no lock.
handIn = Hand in
handInHint = Give this code to your teacher. It has your names and your answers.
realNameOf = Who was { $name }?
yourCode = Your code
copyCode = Copy the code
noCodeYet = Your code will be here when a game ends.

## Writing questions

writeQuestions = Write questions
answer = Answer
topic = Topic
choicesAndTopic = Choices and topic
wrongAnswerNumber = Wrong answer { $number }
alsoRightNumber = Also right { $number }
youJudge = No answer: the teacher judges
allowPrompts = Allow questions with no answer, for me to judge
fillThisIn = Type something here.
addQuestion = Add the question
keepChange = Keep the change
questionStep =
    { $step ->
       *[edit] Edit question { $number }
        [up] Move question { $number } up
        [down] Move question { $number } down
        [delete] Delete question { $number }
    }
yourSets = Your sets of questions
setName = A name for these questions
keepSet = Keep them as a set
replaceSet = There is a set of this name. Replace its questions with these?
deleteSet = Delete the set { $name }
deleteSetText = This set will be gone for good.
