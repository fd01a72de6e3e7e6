### French. No adjective or participle agrees with a name, and no verb with a team's.


## Players and pieces

personName = Joueur { $number }
onlyBotName = Robot
botName = Robot { $number }
teamName =
    { $piece ->
       *[pawn] Pions
        [star] Étoiles
        [rocket] Fusées
        [heart] Cœurs
        [frog] Grenouilles
        [crown] Couronnes
        [gem] Diamants
        [robot] Robots
    }
earlierTeamName =
    { $number ->
       *[1] Renards
        [2] Hiboux
        [3] Tigres
        [4] Loutres
        [5] Pandas
        [6] Loups
        [7] Requins
        [8] Aigles
    }
pawn = Pion bleu
star = Étoile jaune
rocket = Fusée rouge
heart = Cœur rose
frog = Grenouille verte
crown = Couronne orange
gem = Diamant violet
robot = Robot argenté

## On the board

startSign = DÉPART
boardAlt =
    Un plateau de { $squares } cases, avec { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    } et { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } toboggan
               *[other] { $snakes } toboggans
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } serpent
               *[other] { $snakes } serpents
            }
    }.
rollCell = Lancer
comma = ,
bannerMoves =
    en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
bannerPlace =
    { $place ->
        [2] { $name } en deuxième place
       *[3] { $name } en troisième place
    }
badgeAlt = { $name } ({ $piece })
pieceAlt =
    { $square ->
        [0] { $name } ({ $piece }), au départ.
       *[other] { $name } ({ $piece }), sur la case { $square }.
    }
dieAlt = Un dé qui montre { $face }.
unthrownDieAlt = Un dé qui n’a pas encore été lancé.
haloAlt = Une lumière derrière le pion qui doit jouer.
backdropAlt = Le décor derrière le plateau.
pickAlt =
    { $square ->
        [0] Le { $face } laisse le pion au départ.
       *[other] Le { $face } mène à la case { $square }.
    }
stakeAlt = La case de la question.
noQuestionAlt = Il n’y a pas de question en cours.
bumpAlt = Boum !
confettiAlt = Confettis
momentAlt =
    { $kind ->
       *[right] Une grande coche
        [ladder] Des étoiles, pour la montée
        [snake] Des tourbillons, pour la glissade
        [win] Les gagnants et leur coupe
    }
tapAlt = Une case pour compter.
tapTheSquares = Touche les cases
gameWaits = La partie attend. Choisis Reprendre dans le menu.

## On any screen

back = Retour
cancel = Annuler
keepIt = Garder
tryAgain = Réessayer
closeMessage = Fermer le message
loading = Chargement…
notLoaded = Ce morceau d’UpDown n’a pas pu se charger. Vérifie ta connexion.
unexpected = UpDown a eu un problème : { $detail }. Si ça recommence, ferme UpDown et rouvre-le.
menu = Menu
mute = Silence
language = Langue

## Opening

tagline = Serpents et échelles dans Excel
pressAnyKey = Appuie sur une touche
readingWorkbook = Lecture du classeur…
pictureFault = Une image de ce classeur ne peut pas s’afficher. Pour savoir pourquoi, ouvre Plateau et règles, puis ses images.
notExcel = Cette page est un complément d’Excel, et elle a été ouverte hors d’Excel.
notExcelFix = Ajoute à Excel le fichier manifest.xml d’UpDown, puis choisis UpDown dans l’onglet Accueil. Pour l’essayer sans Excel, lance « npm start » dans son dossier.
noOfficeJs = Cette page est un complément d’Excel. Elle est hors d’Excel, ou n’a pas pu charger la bibliothèque Office de Microsoft.
noOfficeJsFix = Dans Excel, vérifie ta connexion à Internet et rouvre le volet. Pour l’essayer sans Excel, lance « npm start » dans son dossier.
tooOld = Cet Excel est trop ancien pour dessiner le plateau.
tooOldFix = UpDown a besoin de Microsoft 365, d’Excel 2021 ou plus récent, ou d’Excel sur le web.

## Menu

resume = Reprendre
newGame = Nouvelle partie
load = Ouvrir
save = Garder
tutorial = Aide
exit = Quitter
forGrownUps = Pour les adultes
boardAndRules = Plateau et règles
classroom = En classe
questions = Questions
redraw = Redessiner la feuille
share = Partager
checkExcel = Tester mon Excel
howQuestionsWent = Le bilan des questions

## Set-up

whoIsPlaying = Qui joue ?
piecesForPlayer = Pions pour le joueur { $number }
nameOfPlayer = Nom du joueur { $number }
playerIsBot = Le joueur { $number } est un robot
removePlayer = Enlever le joueur { $number }
sameName = Quelqu’un a déjà ce nom. Change-le, ou ajoute une lettre.
person = Humain
addPerson = Ajouter un humain
bot = Robot
addBot = Ajouter un robot
forYoungPlayers = Pour les petits
teams = Équipes
classQuiz = Quiz de classe
time = Durée
settings = Réglages
sameDice = Toujours les mêmes dés
changePlayer = Changer { $name } ({ $piece })
withoutTeams = Sans équipes, les joueurs sont { $names }.
noQuizYet = Aucune question ne sera posée. Pour en avoir, revenez à l’étape 1.
startGame = On joue !
quickGame = Partie rapide
whoStarts = Qui commence
speed = Vitesse
slowSpeed = Lente
normalSpeed = Normale
fastSpeed = Rapide
instantSpeed = Immédiate
dice = Dés
buttonWay = Un seul clic
stopWay = Arrêter le dé
realWay = Vrais dés
seed = Graine
seedHint =
    { $keptIn ->
        [browser] Avec une graine, les dés donnent toujours la même partie.
       *[workbook] Avec une graine, chaque copie de ce classeur donne la même partie.
    } Laisse vide pour avoir de nouveaux lancers.
seedFix = Une graine est un nombre entier de 0 à { $most }. Laisse vide pour avoir de nouveaux lancers.
predictFirst = Deviner d’abord
cannotStart = La partie ne peut pas commencer tant que les problèmes ci-dessus ne sont pas corrigés.
lastGoodBoard = Voici le dernier plateau qui marchait. Le plus récent a quelque chose à corriger.
leaveTitle = Quitter cette partie ?
leaveText = Ta partie n’est pas finie. Elle sera perdue si tu ne la gardes pas.
leaveLockedText = Ta partie a un mot de passe, et elle n’est pas finie. Elle sera perdue si tu ne la gardes pas.
startOver = Nouvelle partie
endlessTitle = Cette partie risque de ne jamais finir
endlessText = Avec ce plateau et ces règles, une partie dure plus de 100 000 lancers.
playAnyway = Jouer quand même
notNow = Pas maintenant
nothingToResume = Il n’y a pas de partie à reprendre. Choisis Nouvelle partie.
askThem = Les poser
fixUnderQuestions = Vérifier les questions et leurs colonnes
noQuestions = Le réglage « Ask on » est activé, mais il n’y a pas de questions.
addQuestions = En ajouter
playWithoutQuestions = Jouer sans
questionsKept =
    Tu as { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }.

## Picking a die

easyBots = Robots faciles
easyBotsHint = Ils choisissent un dé au hasard. Les calculs supposent le meilleur choix.
coach = Conseils
coachHint = Après chaque choix, tu vois ce que l’autre dé aurait coûté.
findingBestPicks = Calcul des meilleurs choix. Sur un si grand plateau, le jeu peut rester figé une minute.
withoutBestPicks = Arrêter et jouer avec des robots faciles, sans conseils
pickADie = Choisis un dé
pickFace = Choisir le { $face } :
pickHint = Clique sur un dé, ou tape son chiffre
pickArrowsHint = Clique sur un dé, ou appuie sur ↑ pour le plus grand et ↓ pour le plus petit
pickLeads = Aller à la case { $square }
pickStays = Rester sur la case { $square }
pickClimbs = Aller à la case { $square }, échelle jusqu’à { $to }
pickSlides =
    { $down ->
        [chute] Aller à la case { $square }, toboggan jusqu’à { $to }
       *[snake] Aller à la case { $square }, serpent jusqu’à { $to }
    }
coachEven = Le { $face } et le { $other } se valaient à peu près.
coachGood =
    Bon choix ! Le { $other } aurait coûté { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } de plus que le { $face }, en moyenne.
coachBetter =
    Le { $other } aurait fait gagner { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } sur le { $face }, en moyenne.

## Count it yourself

countRight = C’est juste !
countTogether = Comptons ensemble.
countBackwards = Bien essayé ! Compte jusqu’à la dernière case, puis compte en reculant.
countTooSoon = Tu vas finir là ! Mais où arrivent d’abord tes sauts ?
countOneShort = Presque ! Ton premier saut arrive sur la case { $square }. Compte à partir de là.
countBigger = Bien essayé ! C’est un nombre plus grand. Commence par { $square }, et continue de compter.
countSmaller = Bien essayé ! C’est un nombre plus petit. Commence par { $square }, et continue de compter.
countOn = Bien essayé ! Commence par { $square }, et continue à compter.
countQuestion =
    { $square ->
        [0] Tu es au départ.
       *[other] Tu es sur la case { $square }.
    } Avance de { $steps }. Où arrives-tu ?
countHint = Touche chaque case, ou écris où tu arrives
countInDigits = Écris-le en chiffres, comme 12.
showMe = Montre-moi
check = Vérifier
hop = saut { $number }

## Saves

lockedTitle = Cette partie est fermée à clé
lockedText = Écris son mot de passe pour l’ouvrir.
password = Mot de passe
open = Ouvrir
wrongPassword = Ce n’est pas le mot de passe de cette partie. Vérifie la touche Verr. Maj, et réessaie.
damagedSave = Cette partie gardée est abîmée et ne peut pas s’ouvrir. Elle est restée comme elle était.
newerSave = Cette partie vient d’un UpDown plus récent. Mets UpDown à jour pour l’ouvrir. Elle est restée comme elle était.
saveTitle = Garder la partie
nothingToSave = Aucune partie n’est en cours, donc il n’y a rien à garder. En veux-tu une nouvelle ?
resumeLast = Reprendre la dernière partie
saveName = Nom
plainSaveName = Notre partie
saveNameFix = Écris un nom pour cette partie.
optionalPassword = Mot de passe (si tu veux)
passwordHint = Si tu l’oublies, personne ne pourra ouvrir la partie.
lockedPasswordHint = Cette partie a un mot de passe. Mets-en un ici aussi, sinon tout le monde pourra lire cette copie.
passwordAgain = Écris-le encore une fois
passwordsDiffer = Les deux mots de passe sont différents. Écris deux fois le même.
saveGame = Garder la partie
overwriteTitle = La remplacer ?
overwriteText = Il y a déjà une partie gardée qui s’appelle « { $name } ».
overwriteLockedText = Il y a déjà une partie gardée qui s’appelle « { $name } », et elle a un mot de passe. Elle est peut-être à quelqu’un d’autre.
overwrite = Remplacer
savedAs = Gardée sous le nom « { $name } »
saveWorkbookToo = La partie est dans ce classeur, donc il faut aussi enregistrer le classeur.
saveWorkbook = Enregistrer le classeur
saveWorkbookByHand = Dans Excel, choisis Fichier, puis Enregistrer.
saveWorkbookAsked = UpDown a demandé à Excel de l’enregistrer.
backToGame = Retour à la partie
loadTitle = Ouvrir une partie
noSaves =
    { $keptIn ->
        [browser] Ce plateau n’a pas encore de partie gardée.
       *[workbook] Ce classeur n’a pas encore de partie gardée.
    } Pendant une partie, choisis Garder dans le menu.
damagedSaveName = Une partie abîmée
newerSaveName = Une partie d’un UpDown plus récent
otherGameName = Une partie gardée sans nom
unreadableSave = Impossible à ouvrir
saveDetails = { $names } · { $time }
lockedSaveDetails = Avec mot de passe · { $time }
deleteSave = Effacer { $name }
deleteTitle = Effacer cette partie ?
deleteText = La partie « { $name } » sera effacée pour toujours.
deleteLockedText = La partie « { $name } » a un mot de passe, et elle est peut-être à quelqu’un d’autre. Elle sera effacée pour toujours.
delete = Effacer

## Exit

backToMenu = Retour au menu
exitTitle = Merci d’avoir joué !
playStopped = Le jeu est arrêté, et tu peux fermer ce volet.
gameKept = Ta partie est gardée. Pour la continuer, choisis Reprendre.
gameNotKept = Le jeu est arrêté, mais le classeur n’a pas gardé tes derniers lancers : ils seraient perdus si tu fermais ce volet. UpDown continue d’essayer, et Reprendre marche tant que le volet est ouvert.
askRemove = Veux-tu qu’UpDown enlève le plateau, les pions et les dés ? La feuille UpDown, tes parties gardées et tout ce qui est à toi restent là.
remove = Les enlever
removed = Le plateau, les pions et les dés ne sont plus dans le classeur.

## What Excel would not do

excelEditing = Excel attend que tu finisses d’écrire dans une cellule. Dans la feuille, appuie sur Échap, ou sur Entrée pour garder ce que tu as écrit, et UpDown continuera.
excelSlow = Excel est lent en ce moment. UpDown l’attend.
excelSilent = Excel ne répond pas. UpDown réessaie dans un instant.
excelReadOnly = Ce classeur est en lecture seule : on ne peut rien y dessiner ni y garder. Choisis Activer la modification, ou enregistre une copie.
excelWorkbookProtected = Ce classeur est protégé : UpDown ne peut pas ajouter, afficher ou masquer une feuille. Dans l’onglet Révision, désactive Protéger le classeur.
excelSheetProtected = La feuille « { $sheet } » est protégée. Affichez-la puis, dans l’onglet Révision, choisissez Ôter la protection de la feuille.
excelInactive = Un autre classeur est devant. Clique dans celui-ci, et UpDown pourra continuer.
excelFull = Le classeur n’a plus de place pour UpDown. Efface une partie gardée ou une image.
excelUnread = Excel n’a pas pu lire les parties, les images et les choix qu’UpDown garde dans ce classeur. Ils restent tels quels, et rien de nouveau n’est gardé. Rouvre UpDown pour réessayer.
excelFailed = Excel n’a pas pu finir ce qu’UpDown a demandé. Réessaie.
notBeingSaved = Le classeur est plein, donc cette partie n’est pas gardée. Efface une ancienne partie ou une image.

## What has just happened

goesFirst = { $name } commence.
boardChanged = Le plateau a changé. Tout le monde reste sur sa case.
rulesChanged = Les règles ou l’apparence ont changé. Tout le monde reste sur sa case.
playingOn =
    { $place ->
        [2] On continue pour la deuxième place.
       *[3] On continue pour la troisième place.
    }
rolling = { $name } lance…
rolled = { $name } fait { $dice }.
walked = { $name } fait { $dice } et avance à la case { $square }.
entered = { $name } fait { $dice } et entre sur le plateau, à la case { $square }.
bounced = { $name } fait { $dice }, rebondit sur la case { $last } et recule à la case { $square }.
needsFace = { $name } fait { $dice }, mais il faut { $faces } pour entrer sur le plateau.
needsDoubles = { $name } fait { $dice }, mais il faut un double pour entrer sur le plateau.
overshot = { $name } fait { $dice } et reste sur la case { $square } : il faut exactement { $needed } pour finir.
cheer =
    { $variety ->
       *[0] Hourra !
        [1] Youpi !
        [2] Hop, on monte !
    }
groan =
    { $variety ->
       *[0] Oh non !
        [1] Aïe aïe !
        [2] Oups !
    }
climbed = Une échelle monte de la case { $from } à la case { $to }.
slid =
    { $down ->
        [chute] Un toboggan descend de la case { $from } à la case { $to }.
       *[snake] Un serpent descend de la case { $from } à la case { $to }.
    }
sentBack = Boum ! Retour à la case { $square } pour { $names }.
rollsAgain = { $name } rejoue.
picked = { $name } choisit le { $face }.
asked = Une question pour { $name } : { $question }
replied = { $name } répond « { $answer } ».
didNotKnow = { $name } ne sait pas.
almost =
    Presque ! { $hint ->
       *[digits] Écris-le en chiffres.
        [whole] Écris un nombre entier.
        [decimal] Écris un nombre décimal.
        [percentage] Écris un pourcentage.
        [fraction] Écris une seule fraction.
        [mixed] Écris un entier et une fraction.
        [terms] Écris la même fraction avec d’autres nombres.
        [unit] Regarde bien l’unité.
        [bare] Écris seulement le nombre.
    }
answeredRight = Bonne réponse !
answeredWrong = Pas cette fois.
answerWas = La réponse est « { $answer } ».
movesTo = { $name } avance à la case { $square }.
bouncesTo = { $name } rebondit sur la case { $last } et recule à la case { $square }.
staysOn =
    { $square ->
        [0] { $name } reste au départ.
       *[other] { $name } reste sur la case { $square }.
    }
ladderMissed = L’échelle attendra.
snakeEscaped =
    { $down ->
        [chute] Ouf ! Pas de glissade sur le toboggan.
       *[snake] Ouf ! Le serpent n’attrape personne.
    }
thirdInARow = Ça fait trois de suite !
goesBackTo =
    { $square ->
        [0] { $name } retourne au départ.
       *[other] { $name } retourne à la case { $square }.
    }
willMissTurn = Cette case coûte un tour à { $name }.
missesTurn =
    { $who ->
        [team] Pas de tour pour { $name } cette fois.
       *[player] { $name } passe son tour.
    }
extraRoll = Cette case donne un lancer de plus à { $name } !
skipped = { $name } saute ce tour.
pieceMoved =
    { $square ->
        [0] Ton prof met { $name } au départ.
       *[other] Ton prof met { $name } sur la case { $square }.
    }
finishedNow = La partie s’arrête là, telle qu’elle est.
finished =
    { $name } { $place ->
       *[1] gagne
        [2] finit deuxième
        [3] finit troisième
    } en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } !
teamFinished =
    { $place ->
       *[1] Victoire
        [2] Deuxième place
        [3] Troisième place
    } pour { $name } en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } !

## How the game stands

memberOfTeam = { $member } ({ $team })
teamTurn = { $team } : à toi, { $member }
turn = À toi, { $name }
placed =
    { $who ->
        [team]
            { $place ->
               *[1] Victoire pour { $name } !
                [2] Deuxième place pour { $name } !
                [3] Troisième place pour { $name } !
            }
       *[player]
            { $place ->
               *[1] { $name } gagne !
                [2] { $name } finit deuxième !
                [3] { $name } finit troisième !
            }
    }
placeShared =
    { $place ->
       *[1] { $names } partagent la victoire !
        [2] { $names } partagent la deuxième place !
        [3] { $names } partagent la troisième place !
    }
position =
    { $square ->
        [0] { $name } est au départ.
       *[other] { $name } est sur la case { $square }.
    }
teamPosition =
    { $square ->
        [0] { $name } : au départ.
       *[other] { $name } : sur la case { $square }.
    }
isNext = C’est à { $name } de jouer.
stopTheDie = { $name }, arrête le dé !

## Teams

classList = Liste de la classe
useSelectedCells = Prendre les cellules sélectionnées
deal = Répartir
classListHint = Colle ou écris jusqu’à { $most } noms, un par ligne ou avec des virgules
namesFound =
    { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
whichColumn = Indiquez quelles colonnes contiennent les noms.
whoseRepeats = Indiquez à qui est un nom qui revient.
repeatedName = Un nom qui revient est
otherPupil = Un autre élève
samePupil = Le même élève
lineLeftOut = « { $line } » est écarté : ce n’est pas un nom d’élève.
nameRole =
    { $role ->
       *[name] Nom complet
        [first] Prénom
        [surname] Nom de famille
    }
columnHolds = Colonne { $column }
columnUnused = Non utilisée
firstRow = La liste commence à la ligne
listTooLong = C’est trop de texte pour une liste de classe.
tooManyNames = Cela fait { $count } noms.
mostNames = Les équipes acceptent jusqu’à { $most } noms.
nameTooLong = « { $start }… » dépasse { $most } caractères. Mets chaque nom sur sa propre ligne.
headingLeftOut = La ligne « { $line } » est laissée de côté : c’est un titre.
nameAgain = Le nom « { $name } » y est déjà : celui-ci devient « { $numbered } ».
numberOfTeams = Nombre d’équipes
teamNeedsSomeone = Une équipe ne peut pas être vide. Pour avoir moins d’équipes, choisis Répartir à nouveau.
absent = Absences
moveNameHint = Choisis un nom pour le déplacer, ou pour noter une absence. Au clavier : le numéro d’une équipe, ou Suppr.
nowInTeam = { $name } est maintenant dans l’équipe { $team }.
nowAbsent = { $name } n’est pas là.
nowPresent = { $name } est là maintenant.
moveNameTo = Déplacer { $name } vers
teamNumber = Équipe { $number }
forgetClassTitle = Oublier cette classe ?
forgetClassText = La liste de la classe et ses équipes seront effacées. Les parties déjà jouées avec elles gardent leurs noms.
forgetClass = L’oublier
dealAgain = Répartir à nouveau
changeClassList = Changer la liste de la classe
playWithoutTeams = Jouer sans équipes
keepClass = La garder
tooManyCells = Trop de cellules sont sélectionnées. Sélectionne seulement les noms.
selectNames = Sélectionne d’abord les noms sur leur feuille : un bloc de cellules, ou des colonnes entières.

## The lesson’s length

mayNeverEnd = Sur ce plateau, une partie risque de ne jamais finir.
noEstimate = Ce plateau et ses dés sont trop grands pour qu’UpDown estime la durée.
lessonLength =
    Environ { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }, { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } ; 9 parties sur 10 finissent en { $most } min ou moins.
minutes = Minutes
fitTo =
    Ajuster à { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
expectRepeats =
    Tu as { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }, il y aura donc des répétitions.
designing = Création…
newBoard = Tu as un nouveau plateau de { $size }.
oldBoardKept = L’ancien est gardé dans Plateau et règles.
putBoardBack = Remettre l’ancien plateau
noBoardFound = Aucun plateau n’a été trouvé pour ces règles et ces cases. Essaie des dés plus petits, ou une autre règle « Overshoot ».
noBoardFits =
    Aucun plateau ne tient en { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } : le plus court trouvé en demande { $needed }.
squaresNeeded = Tes cases à question et tes règles demandent { $squares } cases.
fitAdvice = Prévois plus de temps, fais moins d’équipes, ou laisse le chrono finir la partie. Ton plateau n’a pas changé.
clock = Chrono
clockHint = Annonce le dernier tour à temps.
pace = Rythme
secondsAQuestion = Secondes par question
secondsARoll = Secondes par lancer
paceHint = Au départ, ce sont nos suppositions : chronométrez un tour et changez-les. La durée en est tirée, en partie grâce à des parties qu’UpDown joue tout seul.
fromTo = De { $min } à { $max }

## Play

roll = Lancer
stop = Stop !
throwDice = Jeter les dés
dieSpinning = Le dé tourne
dieShows = Le dé montre { $face }
keysOff = Clique ici pour utiliser le clavier.
rollHint = Ou appuie sur Espace
stopHint = Appuie sur une touche pour arrêter le dé
skipHint = Espace passe à la fin du coup
realDiceHint = Lance, puis choisis ou tape le résultat
askOneDie = Combien as-tu fait ?
askFirstDie = Que montre le premier dé ?
askSecondDie = { $face } et… ? Au tour du deuxième dé.
typedFace = { $face }… Un autre chiffre, ou Entrée ?
noSuchFace = Ce dé n’a pas de { $face }. Tape un nombre de 1 à { $most }.
botsStopped = Personne n’a fini après { $rolls } lancers, alors les robots se sont arrêtés.
standings = Où sont les pions
offBoard = départ
log = Ce qui s’est passé
pause = Pause
carryOn = Continuer
undo = Annuler
redo = Refaire
more = Plus
teachersControls = Commandes du prof
timeLeft = Temps restant
clockPaused = Le chrono est en pause
pauseClock = Mettre le chrono en pause
startClock = Démarrer le chrono
lastRound = Dernier tour !
takenBack = Coup annulé.
smaller = Réduire
larger = Agrandir
positions = Positions
keepsBoard = Cette partie continue avec son plateau.
otherBoard = La feuille UpDown a un autre plateau.
otherRules = La feuille UpDown a d’autres règles.
otherLook = La feuille UpDown a une autre apparence.
keepAsItIs = Finir sans changer
otherBoardFits = Les pions peuvent rester sur leurs cases.
otherBoardWaits = Un pion ne pourrait pas y finir depuis sa case, alors ce plateau attend la prochaine partie.
keepOldBoard = Finir sur l’ancien
useNewBoard = Changer maintenant

## The teacher’s controls

skipTurn = Sauter ce tour
finishNow = Finir maintenant
piece = Pion
toSquare = À la case
movePiece = Placer
outOfResults = Cette partie ne sera pas dans la feuille Results de la classe, sauf si tu annules ce que tu as fait ici.
keepsOutOfResults = Chacune de ces actions exclut la partie de la feuille Results de la classe.
finishTitle = Finir maintenant ?
finishText = Le pion le plus avancé gagne ; à égalité, la victoire est partagée. Annuler permet de revenir en arrière.
keepPlaying = Continuer
typeSquare = Tape une case de { $first } à { $last }.
trapSquare = Un pion ne pourrait jamais finir depuis la case { $square }. Choisis-en une autre.

## Questions

question = Question
ownQuestion = Il n’y a pas de question à poser. Inventes-en une.
showAnswer = Voir la réponse
right = Juste
wrong = Faux
yourAnswer = Ta réponse
dontKnow = Je ne sais pas
answerGiven = Ce n’est pas « { $answer } ».
answerShown = Réponse : { $answer }
countAsRight = Compter comme juste
playersType = Laisser les joueurs taper leur réponse
playersPick = Laisser les joueurs choisir leur réponse
teacherJudges = Laisser le prof juger les réponses

## The voice

countYourselfHint = L’enfant touche ou écrit la case où le pion va arriver.
readAloud = Lire à voix haute
readAloudHint = Une voix compte les sauts, et lit chaque coup et chaque question.
readAgain = Relire
spokenChoice = { $letter } : { $choice }
# As a sum is read out: "3 plus what equals 10".
spokenSign =
    { $sign ->
       *[plus] plus
        [minus] moins
        [times] fois
        [over] divisé par
        [equals] égale
        [less] est plus petit que
        [more] est plus grand que
        [blank] combien
    }

## The finish

stories = L’histoire de chaque pion
storyPlace =
    { $place ->
       *[1] Première place : { $name }.
        [2] Deuxième place : { $name }.
        [3] Troisième place : { $name }.
    }
storyShared =
    { $place ->
       *[1] Victoire partagée : { $name }.
        [2] Deuxième place partagée : { $name }.
        [3] Troisième place partagée : { $name }.
    }
story =
    { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }, { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } toboggan
               *[other] { $snakes } toboggans
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } serpent
               *[other] { $snakes } serpents
            }
    }{ $slide ->
        [0] { "" }
        [one] , plus longue glissade : 1 case
       *[other] , plus longue glissade : { $slide } cases
    }
rematch = Rejouer
playOn =
    { $place ->
        [2] Continuer pour la deuxième place
       *[3] Continuer pour la troisième place
    }

## Tutorial

pageNumber = { $page } sur { $pages }
previous = Précédent
next = Suivant
done = Terminé
howToPlay = Comment jouer
rulesOfGame = Voici les règles de ta partie en cours.
rulesOfNextGame = Voici les règles de ta prochaine partie.
rulesOfClassic = Voici les règles du plateau classique.
startBeside = Tout le monde commence à côté de la case 1.
startOn = Tout le monde commence sur la case 1.
enterOnFace = Tu attends à côté du plateau jusqu’à ce que tu fasses { $faces }. Alors tu vas à la case 1.
enterOnDoubles = Tu attends à côté du plateau jusqu’à ce que tu fasses un double. Alors tu vas à la case 1.
rollAndHop =
    { $dice ->
        [1] Lance le dé, et avance d’autant de cases.
       *[2] Lance les deux dés, additionne-les, et avance d’autant de cases.
    }
loadedDie = Attention : le dé est truqué, et certains nombres sortent plus souvent.
ladderLesson = Si tu arrives au pied d’une échelle, tu grimpes. Hourra !
snakeLesson =
    { $down ->
        [chute] Si tu arrives en haut d’un toboggan, tu glisses en bas. Oh non !
       *[snake] Si tu arrives sur la tête d’un serpent, tu glisses en bas. Oh non !
    }
chainLesson =
    { $down ->
        [chute] Si cela te mène à une autre échelle ou à un autre toboggan, continue par là.
       *[snake] Si cela te mène à une autre échelle ou à un autre serpent, continue par là.
    }
againOnFace = Si tu fais { $faces } et que tu bouges, tu rejoues.
againOnDoubles = Si tu fais un double et que tu bouges, tu rejoues.
hitLesson = Si tu arrives sur un autre pion, il retourne à la case { $square }.
pickLesson = Lance les deux dés, choisis-en un, et avance d’autant de cases.
threeLesson =
    { $three ->
        [back] Mais si cela arrive trois fois de suite, tu retournes là où tu étais avant la première.
        [start] Mais si cela arrive trois fois de suite, tu retournes au départ.
       *[pass] Mais si cela arrive trois fois de suite, la troisième ne compte pas.
    } Ton tour est fini.
askEveryLesson = Avant chaque coup, réponds à une question. Si tu te trompes, tu restes où tu étais.
askJumpsLesson =
    { $down ->
        [chute] Sur une échelle ou un toboggan, réponds d’abord à une question. Si c’est juste, tu grimpes à l’échelle ou tu évites le toboggan.
       *[snake] Sur une échelle ou un serpent, réponds d’abord à une question. Si c’est juste, tu grimpes à l’échelle ou tu échappes au serpent.
    } Si c’est faux, tu restes au pied de l’échelle ou tu glisses en bas.
askOnLesson = Pour te poser sur { $squares }, réponds à une question. Si tu te trompes, tu restes où tu étais.
askOnMarkLesson = Pour te poser sur ce signe, réponds à une question. Si tu te trompes, tu restes où tu étais.
missOnLesson = Si tu t’arrêtes sur { $squares }, tu passes ton prochain tour.
missOnMarkLesson = Si tu t’arrêtes sur ce signe, tu passes ton prochain tour.
bonusOnLesson = Si tu t’arrêtes sur { $squares }, tu rejoues.
bonusOnMarkLesson = Si tu t’arrêtes sur ce signe, tu rejoues.
goalLesson = Le premier pion qui arrive à la case { $last } gagne.
stayLesson = Il faut le nombre exact : si tu fais trop, tu restes où tu es.
bounceLesson = Si tu fais trop, tu rebondis et tu finis de compter en reculant.
winLesson = Ce n’est pas grave si tu fais trop.
waysToRoll = Les façons de lancer
chooseWay = Les dés sont réglés sur « { $way } ». Pour changer pendant une partie, choisis Plus.
buttonLesson = Appuie sur Lancer, ou sur Espace.
stopLesson = Appuie sur Lancer et le dé tourne. Appuie sur une touche, ou sur « Stop ! », pour l’arrêter.
realLesson = Lance tes propres dés, puis choisis ou tape le résultat de chacun.
countYourself = Compte toi-même
countLesson = Après ton lancer, touche chaque case où tu sautes, ou écris où tu arrives. Un adulte peut activer cela dans Réglages, sous « Pour les petits ».
colours = Ce que disent les couleurs
firstSquare = La première case.
upSquare = Une échelle commence ici. Tu montes !
downSquare =
    { $down ->
        [chute] Un toboggan commence ici. Tu descends !
       *[snake] Un serpent commence ici. Tu descends !
    }
goalSquare = L’arrivée.
ownBoard = Fais ton propre plateau
ownBoardRows =
    { $down ->
        [chute] Va sur la feuille qui s’appelle UpDown. Chaque ligne est une échelle ou un toboggan.
       *[snake] Va sur la feuille qui s’appelle UpDown. Chaque ligne est une échelle ou un serpent.
    }
upExample = Ça monte : une échelle
downExample =
    { $down ->
        [chute] Ça descend : un toboggan
       *[snake] Ça descend : un serpent
    }
ownBoardEdits = Change un nombre, ajoute une ligne ou enlèves-en une, et le plateau suit. Ou tire-les où tu veux :
keys = Touches
spaceKey = Espace
escapeKey = Échap
rollKeyDoes = Lancer, ou passer à la fin d’un coup. Entrée fait pareil.
undoKeyDoes = Annuler un lancer
redoKeyDoes = Refaire un lancer annulé
positionsKeyDoes = Dire où sont les pions
muteKeyDoes = Couper ou remettre le son
zoomKeysDo = Un plateau plus grand ou plus petit
pauseKeyDoes = Mettre en pause une partie de robots
menuKeyDoes = Le menu
keysNeedFocus = Les touches marchent quand ce volet est actif. Après avoir utilisé la feuille, clique sur le volet.

## On paper

printTitle =
    { $down ->
        [chute] Toboggans et échelles
       *[snake] Serpents et échelles
    }
cutCounters = Découpe un pion par personne. Une rangée suffit pour une partie.
useSpinner =
    Pas de dé ? Tiens un trombone au centre avec un crayon, et fais-le tourner. { $dice ->
        [1] Chaque fois compte pour un lancer.
       *[2] Fais-le tourner deux fois, une pour chaque dé.
    }
spinnerAlt = Une roue qui remplace un dé à { $faces } faces.
cardSquare = Case { $square } :
cardChoice = { $letter })  { $choice }
keyCard = Carte
keyQuestion = Question
keyAnswer = Réponse

## Board and rules

boardSummary =
    { $size } cases, { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } toboggan
               *[other] { $snakes } toboggans
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } serpent
               *[other] { $snakes } serpents
            }
    }
withQuestions =
    { $board }, { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
theBoard = Le plateau
staleBoard = Le dernier plateau qui marchait
photoMisfits = Votre image est celle d’un autre plateau.
editOnSheet = Le modifier sur la feuille
editOnSheetHint = Chaque ligne de la feuille UpDown est un saut. Change ses deux nombres, et l’image suit.
ownPictures = Images personnelles
printBoard = Imprimer ce plateau
pickABoard = Choisis un plateau
pickABoardHint = Vos règles, votre thème et vos questions restent. Un plateau à vous est gardé, à reprendre plus bas.
boardTitle =
    { $board ->
       *[classic] Classique
        [viper-buzz] Viper Buzz
        [little] Partie rapide
        [nepal] Népal
    }
boardAbout =
    { $board ->
       *[classic] Le plateau que tout le monde connaît.
        [viper-buzz] Un 1 ou un 6 te fait entrer et rejouer. Gare aux collisions !
        [little] 30 cases, pour une partie de cinq minutes.
        [nepal] Le plateau traditionnel de 72 cases.
    }
bringsRules = Il a ses propres règles et son thème.
changeAskOn = Changer où les questions sont posées ?
squaresLacking = Ce plateau s’arrête à { $last }, et certaines de vos cases à question sont au-delà.
wouldAskEvery = À la place, il y aurait une question à chaque coup.
wouldAskFewer = Seules les autres resteraient.
pickIt = Le choisir
randomBoard = Plateau aléatoire
makeRandomBoard = Créer un plateau aléatoire
makeAnother = En créer un autre
noRandomBoard = Aucun plateau aléatoire n’était jouable avec ces règles. Essaie d’autres dés.
boardFlaw =
    { $flaw ->
       *[shortcut] Avec de la chance, ce plateau se gagne en moins du quart de sa durée habituelle.
        [neighbours] Certains de ses sauts partent côte à côte.
        [bunched] Ses sauts n’ont pas pu être répartis sur tout le plateau.
    }
yourBoards = Tes plateaux
earlierBoardsHint = Chacun revient avec ses règles et ses notes.
olderBoards = Voir des plateaux plus anciens
yourRulesOn = Tes règles sur « { $board } »
yourBoard = Ton plateau { $number }
needsFixing = { $board }. Il y a quelque chose à corriger.
rulesAndLook = Règles et apparence
ruleSet = Jeu de règles
ruleSetTitle =
    { $rules ->
       *[classic] Classiques
        [viper-buzz] Viper Buzz
        [family] Famille : un 6 pour entrer
        [choice] Choix : un des deux dés
        [own] Les tiennes
    }
againOnFaceSwitch = Faire { $faces } permet de rejouer
againOnDoublesSwitch = Faire un double permet de rejouer
enterOnFaceSwitch = Il faut faire { $faces } pour entrer sur le plateau
enterOnDoublesSwitch = Il faut faire un double pour entrer sur le plateau
hitSwitch = Si tu arrives sur un pion, il retourne à la case 1
overshoot = Si un lancer dépasse la dernière case
overshootWay =
    { $way ->
       *[stay] Rester : il faut tomber pile
        [bounce] Rebondir sur l’arrivée
        [win] Gagner quand même
    }
theme = Thème
themeTitle =
    { $theme ->
       *[jungle] Serpents de la jungle
        [playground] Toboggans du parc
        [viper] Vipères rouges
        [contrast] Contraste élevé
    }
everySetting = Tous les réglages (en anglais)

## Choosing questions

questionCount =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
multipleChoice = { $count } à choix multiple
withASquare =
    { $count ->
        [one] { $count } liée à une case
       *[other] { $count } liées à une case
    }
questionRole =
    { $role ->
       *[question] Question
        [answer] Réponse
        [wrong] Mauvaise réponse
        [option] Option
        [also] Aussi accepté
        [key] Numéro de la bonne option
        [words] Texte de la bonne option
        [square] Case
        [topic] Thème
    }
pasteQuestions = Coller des questions
yourList = Votre liste
pasteHint = Collez un tableau, ou des questions suivies d’une ligne « Réponse : »
checkQuestions = Vérifiez les questions
sayColumns = Indiquer ce que contient chaque colonne
alsoRight = Aussi accepté : { $answers }
showAllQuestions = Tout afficher
leaveOutProblems = Écarter les lignes qui posent problème
useQuestions = Utiliser ces questions
boardAlone = Ouvrir le plateau sans elles
addToMine = Ajouter aux miennes
replaceMine = Remplacer
replaceHint =
    { $keptIn ->
       *[workbook] Remplacer garde l’ancienne liste sur une feuille masquée, Questions backup.
        [browser] Remplacer garde l’ancienne liste dans Plateau et règles, avec vos plateaux précédents.
    }
pastedOver = Une liste a été collée sur l’ancienne et en garde les mauvaises réponses. Remplacer ne laisse que ce que vous avez collé.
pastQuizzes = Quiz précédents
quizScore = Bonnes réponses : { $right }. Mauvaises : { $wrong }.
missedBy = Manquée par : { $names }
deleteQuiz = Supprimer ce relevé
deleteQuizText = Ses réponses seront perdues pour de bon.
quizNotKeptTitle = Perdre les réponses de ce quiz ?
quizNotKept = Le relevé du quiz n’a pas pu être gardé.
questionsSheetHint = Tape ou colle tes questions, avec les réponses à côté, sur une feuille nommée Questions.
goToSheet = Aller à la feuille
makeSheet = Créer la feuille
readyMade = Questions toutes prêtes
practise = Entraînement
drill =
    { $kind ->
       *[tables] Tables de multiplication
        [bonds] Compléments à un nombre
        [adding] Additions
        [takingAway] Soustractions
        [both] Additions et soustractions
    }
dividingToo = Avec les divisions
bondsTo = Compléments à
numbersUpTo = Nombres jusqu’à
addQuestionCount =
    Ajouter { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
chooseATable = Choisis une table
hasAllQuestions = Tu les as déjà toutes
questionsAdded =
    { $keptIn ->
        [browser]
            { $count ->
                [one] { $count } question ajoutée
               *[other] { $count } questions ajoutées
            }.
       *[workbook]
            { $count ->
                [one] { $count } question ajoutée
               *[other] { $count } questions ajoutées
            } à la feuille Questions.
    }
askOn = Quand poser une question
askWay =
    { $way ->
       *[never] Jamais
        [every] À chaque coup
        [round] Tout le monde répond
        [jumps] Sur les serpents et échelles
        [squares] Sur certaines cases
    }
askWayHint =
    { $way ->
       *[never] Les questions sont désactivées.
        [every] Après une mauvaise réponse, le pion reste où il est.
        [round] Tous répondent à chaque question, et ceux qui ont juste lancent le dé.
        [jumps] Une bonne réponse fait grimper à l’échelle, ou échapper au serpent.
        [squares] Il faut une bonne réponse pour s’y arrêter.
    }
squares = Cases
rightAnswers = Bonnes réponses (%)
rightAnswersHint = Le taux de réussite des robots, utilisé aussi dans les calculs.

## Sharing

addressOnlyHere = Cette adresse ne marche que sur cet ordinateur. Pour un lien que d’autres peuvent ouvrir, utilise UpDown depuis un site publié.
addressOnlyNearby = Cette adresse ne marche que sur ce réseau : elle ne s’ouvrira pas à la maison.
picturesLeftOut = Tes images ne sont pas incluses. Le lien montre celles d’UpDown à leur place.
picturesInFile = Tes images sont dans le fichier, alors quiconque l’a peut les voir.
replacePictures = Ce plateau a d’autres images ici. Les remplacer par celles du classeur ?
keepMine = Garder les miennes
tooMuchForLink = Il y a trop de questions pour un lien. Enlèves-en, ou crée un fichier à envoyer : ouvre-les sur la page de jeu, et choisis Garder dans un seul fichier.
openPlayPage = Ouvrir la page de jeu
codeAlt = Code QR du lien
tooMuchForCode = C’est trop pour un code QR. Le lien marche quand même.
linkHint = Le jeu marche dans n’importe quel navigateur. Le plateau, les règles et les questions sont dans le lien : rien n’est mis en ligne, et aucun nom de joueur n’y figure. Après un changement, partage de nouveau le lien.
link = Lien
copyLink = Copier le lien
tryLink = L’essayer
linkCopied = Copié. Colle-le dans ton message.
linkSelected = Il est sélectionné. Appuyez sur Ctrl+C, ou ⌘C sur un Mac, pour le copier.
noLinkYet = Il n’y a pas de lien tant que le plateau et ses questions ne sont pas jouables.
oneFileHint = Le fichier permet de jouer à ce plateau sans réseau, et peut s’envoyer par e-mail.

## Opening a file

openFile = Ouvrir un fichier
openFileHint = Un .xlsx ou un .csv avec un plateau, ou avec les colonnes Question et Réponse. Tu peux aussi le déposer sur cette page. Il reste sur cet appareil.
fileOpen = Le fichier { $name } est ouvert.
fileRefused =
    Le fichier { $name } a { $count ->
        [one] { $count } chose
       *[other] { $count } choses
    } à corriger : il n’a pas été ouvert.

## The play page

linkCut = Ce lien a été coupé. Copie-le en entier, ou redemande-le.
linkDamaged = Ce lien est abîmé, et son plateau ne peut pas s’ouvrir. Redemande-le.
linkNewer = Ce lien vient d’un UpDown plus récent. Recharge cette page, ou redemande-le.
linkOversized = Ce lien est trop gros pour s’ouvrir. Demande le jeu en un seul fichier.
pageTitle = UpDown : Serpents et échelles
playWithoutLink = Jouer sans ce lien
saveOneFile = Garder dans un seul fichier
savedInBrowser = La partie est gardée dans ce navigateur, sur cet appareil.
browserFull = Ce navigateur est plein ou ne garde rien, donc la partie n’est pas gardée. Essaie d’effacer une ancienne partie.
boardNotKept = Ce navigateur est plein ou ne garde rien : ce plateau ne dure que tant que son onglet est ouvert. Partagez-le, enregistrez-le en un fichier, ou supprimez un autre plateau dans Charger.
linkChanged = Ce plateau a les changements faits ici. Celui du lien est dans Plateau et règles, avec vos plateaux précédents.
otherBoards = Autres plateaux
gamesKept =
    { $games ->
        [0] Aucune partie gardée.
        [one] 1 partie gardée.
       *[other] { $games } parties gardées.
    }
firstQuestion = Sa première question est « { $question } ».
deleteBoard = Effacer ce plateau
deleteBoardText = Le plateau et ses parties gardées seront effacés de ce navigateur.

## The big screen

bigScreen = Grand écran
showOnBigScreen = Montrer sur le grand écran
closeBigScreen = Fermer le grand écran
showGame = Montrer la partie
bigScreenNoGame = Commence une partie dans Excel, et elle s’affichera ici.
bigScreenAway = La partie attend pendant qu’UpDown montre autre chose dans Excel.
bigScreenCutOff = Excel ne répond pas. Ferme cette fenêtre, et appuie de nouveau sur Grand écran.
bigScreenAlone = Pour ouvrir cette page, appuie sur Grand écran pendant une partie dans Excel.
bigScreenNotLoaded = Le grand écran ne s’est pas chargé. Vérifie la connexion à Internet, et réessaie.
bigScreenTaken = UpDown a déjà une fenêtre ouverte. Ferme-la, et réessaie.
bigScreenIgnored = Pour ouvrir le grand écran, réessaie et choisis Autoriser.
bigScreenBlocked = Le navigateur a bloqué le grand écran. Autorise les fenêtres pop-up pour Excel, et réessaie.
bigScreenAddress = Excel a refusé l’adresse du grand écran. UpDown doit être servi en HTTPS.
bigScreenFailed = Excel n’a pas pu ouvrir le grand écran (erreur { $code }).
noBigScreen = Cet Excel est trop ancien pour le grand écran.
sheetEnlarged = Cet Excel est trop ancien pour le grand écran, alors le plateau de la feuille a été agrandi.

## Making a board

makeABoard = Créer un plateau
editorHint = Touche deux cases : vers le haut c’est une échelle, vers le bas ça glisse. Tire un bout pour le déplacer.
pressOtherEnd = Touche maintenant la case de l’autre bout.
markHint = { $mark } : touche une case pour mettre ou enlever ce signe.
editorTool =
    { $tool ->
       *[jump] Monter et descendre
        [miss] Passe ton tour
        [bonus] Rejoue
        [ask] Question
    }
editorSquares = Les cases. Les flèches passent de l’une à l’autre.
jumpFromTo =
    { $kind ->
       *[ladder] Échelle de { $from } à { $to }
        [snake] Serpent de { $from } à { $to }
        [chute] Toboggan de { $from } à { $to }
    }
removeJump = Enlever
moveStart = Bouger le début
moveEnd = Bouger la fin
startEmpty = Partir de zéro
squaresAcross = Cases en largeur
squaresUp = Cases en hauteur
boardName = Nom du plateau
usePhoto = Utiliser la photo d’un plateau
smallerBoard = Rétrécir le plateau ?
jumpsWouldGo = Ce qui ne tient plus sera enlevé : { $jumps }.
makeSmaller = Rétrécir
jumpToItself = Il faut une case pour chaque bout.
lastSquareWins = On gagne sur la case { $square }, alors rien d’autre ne peut s’y passer.
squareHasJump = Il y en a déjà un qui part de la case { $square }.
jumpOrMark = Un pion qui monte ou glisse depuis la case { $square } ne s’y arrête pas, alors elle ne peut pas avoir de signe.
jumpsLoop = Un pion tournerait en rond pour toujours.
boardTooSmall = Il faut un plus grand plateau pour ces dés.
boardHasChanged = Le plateau a changé entre-temps, alors cette étape n’a pas été faite.
cellIsFormula = La cellule { $cell } est une formule, alors elle reste telle quelle. Change-la sur la feuille.
tableUnclear = Ce tableau n’a pas de place claire pour cela, alors il reste tel quel. Écris-le sur la feuille.
noQuestionsYet = Il n’y a pas encore de questions. Ajoutes-en dans Questions, dans le menu.
trapMarked = Un piège ! Depuis les cases rouges, un pion ne pourrait jamais finir.
figuresHidden = Deviner d’abord est activé, alors les chiffres sont cachés.
workingItOut = Calcul en cours…
rollsOnAverage = lancers en moyenne
shortestGame = Partie la plus courte : { $rolls }
lengthsAlt = Un graphique de la durée des parties. Le nombre de lancers le plus probable : { $rolls }.

## Everyone answers

askRoundLesson = Tout le monde répond à la même question. Ceux qui ont juste lancent le dé et avancent.
everyoneAnswers = Tout le monde répond !
askedAll = Une question pour tous : { $question }
wereRight = Bonne réponse de { $names }.
nobodyWasRight = Personne n’a trouvé.
questionSkipped = On passe cette question.
isHome = { $name } atteint l’arrivée !
atStake = { $jump }. Juste : { $right }. Faux : { $wrong }.
whoWasRight = Qui a trouvé ?
nobody = Personne
showYourAnswers = Montrez vos réponses !
countdown = Compte à rebours par question
countdownLength =
    { $seconds ->
        [0] Aucun
       *[other] { $seconds } secondes
    }
endsWithQuestions = Finir quand il n’y a plus de questions
playerTopics = Thèmes de chaque joueur
playerTopicsHint = Sans case cochée, le joueur les a tous.
drillTopic =
    { $kind ->
       *[tables] Table de { $number }
        [bonds] Compléments à { $number }
        [adding] Additions jusqu’à { $number }
        [takingAway] Soustractions jusqu’à { $number }
    }

## Results, and handing in

playMissed = Rejouer les questions ratées
resultsBy =
    { $by ->
        [team] Par équipe
        [pupil] Par élève
        [topic] Par thème
       *[question] Par question
    }
teamCountsForAll = Quand une équipe répond ensemble, cela compte pour chacun de ses membres.
saveAnswers = Enregistrer les réponses en .csv
allQuizzes = Les { $count } ensemble
deleteAllQuizzes = Supprimer tous ces relevés
handedInBy = Rendu : { $names }, { $time }
pasteCodes = Coller les codes des élèves
pupilsCodes = Codes des élèves, un par ligne
addCodes = Les ajouter aux résultats
codesAdded = Codes ajoutés : { $count }.
tooManyCodes = Collez au plus { $most } lignes à la fois.
codeFault =
    { $fault ->
        [none] Ligne { $line }, « { $text } » : il n’y a pas de code.
       *[cut] Ligne { $line }, « { $text } » : ce code est coupé ou modifié. Redemandez-le.
        [newer] Ligne { $line }, « { $text } » : ce code vient d’un UpDown plus récent. Rechargez celui-ci.
        [foreign] Ligne { $line }, « { $text } » : ce code porte sur d’autres questions. Collez-le là où son lien a été créé.
        [repeated] Ligne { $line }, « { $text } » : cette partie est déjà comptée.
    }
forPupils = À rendre par les élèves
forPupilsHint = Chacun répond à son tour et reçoit à la fin un code pour vous. Les réponses et l’éditeur sont cachés, mais ce n’est pas un verrou.
handIn = Rendre
handInHint = Donne ce code à ton enseignant. Il contient vos noms et vos réponses.
realNameOf = Qui était { $name } ?
yourCode = Ton code
copyCode = Copier le code
noCodeYet = Ton code sera ici à la fin d’une partie.

## Writing questions

writeQuestions = Écrire des questions
answer = Réponse
topic = Thème
choicesAndTopic = Choix et thème
wrongAnswerNumber = Mauvaise réponse { $number }
alsoRightNumber = Aussi juste { $number }
youJudge = Sans réponse : l’enseignant juge
allowPrompts = Accepter les questions sans réponse, que je jugerai
fillThisIn = Écrivez quelque chose ici.
addQuestion = Ajouter la question
keepChange = Garder la modification
questionStep =
    { $step ->
       *[edit] Modifier la question { $number }
        [up] Monter la question { $number }
        [down] Descendre la question { $number }
        [delete] Supprimer la question { $number }
    }
yourSets = Vos séries de questions
setName = Un nom pour ces questions
keepSet = Les garder en série
replaceSet = Une série porte déjà ce nom. Remplacer ses questions par celles-ci ?
deleteSet = Supprimer la série { $name }
deleteSetText = Cette série sera supprimée pour de bon.
