### Spanish. No adjective or participle agrees with a name, and no verb with a team's.


## Players and pieces

personName = Jugador { $number }
onlyBotName = Robot
botName = Robot { $number }
teamName =
    { $piece ->
       *[pawn] Peones
        [star] Estrellas
        [rocket] Cohetes
        [heart] Corazones
        [frog] Ranas
        [crown] Coronas
        [gem] Gemas
        [robot] Robots
    }
earlierTeamName =
    { $number ->
       *[1] Zorros
        [2] Búhos
        [3] Tigres
        [4] Nutrias
        [5] Pandas
        [6] Lobos
        [7] Tiburones
        [8] Águilas
    }
pawn = Peón azul
star = Estrella amarilla
rocket = Cohete rojo
heart = Corazón rosa
frog = Rana verde
crown = Corona naranja
gem = Gema morada
robot = Robot plateado

## On the board

startSign = SALIDA
boardAlt =
    Un tablero de { $squares } casillas, con { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    } y { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } tobogán
               *[other] { $snakes } toboganes
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } serpiente
               *[other] { $snakes } serpientes
            }
    }.
rollCell = Tirar
comma = ,
bannerMoves =
    en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
bannerPlace =
    { $place ->
        [2] { $name } en segundo lugar
       *[3] { $name } en tercer lugar
    }
badgeAlt = { $name } ({ $piece })
pieceAlt =
    { $square ->
        [0] { $name } ({ $piece }), en la salida.
       *[other] { $name } ({ $piece }), en la casilla { $square }.
    }
dieAlt = Un dado que marca { $face }.
unthrownDieAlt = Un dado que aún no se ha tirado.
haloAlt = Un brillo detrás de la ficha que tiene el turno.
backdropAlt = El paisaje detrás del tablero.
pickAlt =
    { $square ->
        [0] El { $face } deja la ficha en la salida.
       *[other] El { $face } lleva a la casilla { $square }.
    }
stakeAlt = La casilla de la pregunta.
noQuestionAlt = Ahora no hay ninguna pregunta.
bumpAlt = ¡Pum!
confettiAlt = Confeti
momentAlt =
    { $kind ->
       *[right] Una gran marca de acierto
        [ladder] Estrellas, por subir
        [snake] Espirales, por resbalar
        [win] Los ganadores y su copa
    }
tapAlt = Una casilla para contar.
tapTheSquares = Toca las casillas
gameWaits = La partida espera. Elige Continuar en el menú.

## On any screen

back = Atrás
cancel = Cancelar
keepIt = Conservar
tryAgain = Reintentar
closeMessage = Cerrar el mensaje
loading = Cargando…
notLoaded = No se pudo cargar esta parte de UpDown. Revisa tu conexión.
unexpected = Algo ha fallado en UpDown: { $detail }. Si vuelve a pasar, cierra UpDown y ábrelo otra vez.
menu = Menú
mute = Silencio
language = Idioma

## Opening

tagline = Serpientes y escaleras en Excel
pressAnyKey = Pulsa una tecla
readingWorkbook = Leyendo el libro…
pictureFault = No se puede mostrar una imagen de este libro. Para saber por qué, abre Tablero y reglas, y luego sus imágenes.
notExcel = Esta página es un complemento de Excel y se ha abierto fuera de Excel.
notExcelFix = Añade a Excel el archivo manifest.xml de UpDown y elige UpDown en la pestaña Inicio. Para probarlo sin Excel, ejecuta «npm start» en su carpeta.
noOfficeJs = Esta página es un complemento de Excel. Está fuera de Excel o no pudo cargar la biblioteca de Office desde Microsoft.
noOfficeJsFix = En Excel, revisa tu conexión a internet y abre el panel otra vez. Para probarlo sin Excel, ejecuta «npm start» en su carpeta.
tooOld = Este Excel es demasiado antiguo para dibujar el tablero.
tooOldFix = UpDown necesita Microsoft 365, Excel 2021 o posterior, o Excel en la web.

## Menu

resume = Continuar
newGame = Nueva partida
load = Abrir
save = Guardar
tutorial = Ayuda
exit = Salir
forGrownUps = Para mayores
boardAndRules = Tablero y reglas
classroom = Aula
questions = Preguntas
redraw = Redibujar la hoja
share = Compartir
checkExcel = Revisar mi Excel
howQuestionsWent = Cómo fueron las preguntas

## Set-up

whoIsPlaying = ¿Quién juega?
piecesForPlayer = Fichas para el jugador { $number }
nameOfPlayer = Nombre del jugador { $number }
playerIsBot = El jugador { $number } es un robot
removePlayer = Quitar al jugador { $number }
sameName = Alguien ya tiene este nombre. Cámbialo o añade una letra.
person = Persona
addPerson = Añadir una persona
bot = Robot
addBot = Añadir un robot
forYoungPlayers = Para peques
teams = Equipos
classQuiz = Concurso de clase
time = Tiempo
settings = Ajustes
sameDice = Siempre los mismos dados
changePlayer = Cambiar a { $name } ({ $piece })
withoutTeams = Sin equipos, juegan { $names }.
noQuizYet = No se harán preguntas. Para tenerlas, vuelve al paso 1.
startGame = ¡A jugar!
quickGame = Partida rápida
whoStarts = Quién empieza
speed = Velocidad
slowSpeed = Lenta
normalSpeed = Normal
fastSpeed = Rápida
instantSpeed = Al instante
dice = Dados
buttonWay = Un toque
stopWay = Parar el dado
realWay = Dados reales
seed = Semilla
seedHint =
    { $keptIn ->
        [browser] Con una semilla, los dados repiten siempre la misma partida.
       *[workbook] Con una semilla, todas las copias de este libro juegan la misma partida.
    } Déjala vacía para tener tiradas nuevas.
seedFix = La semilla es un número entero de 0 a { $most }. Déjala vacía para tener tiradas nuevas.
predictFirst = Adivinar primero
cannotStart = La partida no puede empezar hasta que se arreglen los problemas de arriba.
lastGoodBoard = Este es el último tablero que funcionó. El más nuevo tiene algo que arreglar.
leaveTitle = ¿Dejar esta partida?
leaveText = La partida que estás jugando no ha terminado. Se perderá si no la guardas.
leaveLockedText = La partida que estás jugando tiene contraseña y no ha terminado. Se perderá si no la guardas.
startOver = Empezar de nuevo
endlessTitle = Puede que esta partida no termine nunca
endlessText = Con este tablero y estas reglas, una partida dura más de 100 000 tiradas.
playAnyway = Jugar igualmente
notNow = Ahora no
nothingToResume = No hay ninguna partida que continuar. Elige Nueva partida.
askThem = Usarlas
fixUnderQuestions = Revisar las preguntas y sus columnas
noQuestions = El ajuste «Ask on» está activado, pero no hay preguntas.
addQuestions = Añadir algunas
playWithoutQuestions = Jugar sin ellas
questionsKept =
    Tienes { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }.

## Picking a die

easyBots = Robots fáciles
easyBotsHint = Eligen un dado al azar. Los cálculos suponen la mejor elección.
coach = Consejos
coachHint = Después de cada elección, dice cuánto habría costado el otro dado.
findingBestPicks = Calculando qué dado conviene elegir. En un tablero tan grande, el juego puede detenerse un minuto.
withoutBestPicks = Parar y jugar con robots fáciles, sin consejos
pickADie = Elige un dado
pickFace = Elegir el { $face }:
pickHint = Toca un dado o pulsa su número
pickArrowsHint = Toca un dado, o pulsa ↑ para el mayor y ↓ para el menor
pickLeads = Ir a la casilla { $square }
pickStays = Quedarse en la casilla { $square }
pickClimbs = Ir a la { $square }, y por la escalera a la { $to }
pickSlides =
    { $down ->
        [chute] Ir a la { $square }, y por el tobogán a la { $to }
       *[snake] Ir a la { $square }, y por la serpiente a la { $to }
    }
coachEven = El { $face } y el { $other } eran casi igual de buenos.
coachGood =
    ¡Buena elección! El { $other } habría costado { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } más que el { $face }, en promedio.
coachBetter =
    El { $other } habría ahorrado { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } frente al { $face }, en promedio.

## Count it yourself

countRight = ¡Muy bien!
countTogether = Vamos a contar.
countBackwards = ¡Buen intento! Cuenta hasta la última casilla y luego hacia atrás.
countTooSoon = ¡Ahí vas a acabar! Pero ¿adónde llegan antes tus saltos?
countOneShort = ¡Casi! Tu primer salto cae en la casilla { $square }. Cuenta desde ahí.
countBigger = ¡Buen intento! Es un número más grande. Empieza por el { $square } y sigue contando.
countSmaller = ¡Buen intento! Es un número más pequeño. Empieza por el { $square } y sigue contando.
countOn = ¡Buen intento! Empieza por el { $square } y sigue contando.
countQuestion =
    { $square ->
        [0] Estás en la salida.
       *[other] Estás en la casilla { $square }.
    } Cuenta { $steps } más. ¿Adónde llegas?
countHint = Toca cada casilla o escribe adónde llegas
countInDigits = Escríbelo con cifras, como 12.
showMe = Enséñame
check = Comprobar
hop = salto { $number }

## Saves

lockedTitle = Esta partida tiene contraseña
lockedText = Escribe su contraseña para abrirla.
password = Contraseña
open = Abrir
wrongPassword = Esa no es la contraseña de esta partida. Revisa Bloq Mayús y prueba otra vez.
damagedSave = Esta partida guardada está dañada y no se puede abrir. Se ha dejado como estaba.
newerSave = Esta partida se guardó con un UpDown más nuevo. Actualiza UpDown para abrirla. Se ha dejado como estaba.
saveTitle = Guardar la partida
nothingToSave = No hay ninguna partida en juego, así que no hay nada que guardar. ¿Quieres una nueva?
resumeLast = Continuar la última partida
saveName = Nombre
plainSaveName = Nuestra partida
saveNameFix = Escribe un nombre para esta partida.
optionalPassword = Contraseña (opcional)
passwordHint = Si la olvidas, nadie podrá abrir la partida.
lockedPasswordHint = Esta partida tiene contraseña. Escribe una aquí también, o cualquiera podrá leer esta copia.
passwordAgain = Escríbela otra vez
passwordsDiffer = Las dos contraseñas son distintas. Escribe la misma dos veces.
saveGame = Guardar partida
overwriteTitle = ¿Reemplazarla?
overwriteText = Ya hay una partida guardada que se llama «{ $name }».
overwriteLockedText = Ya hay una partida guardada que se llama «{ $name }», y tiene contraseña. Puede ser de otra persona.
overwrite = Reemplazar
savedAs = Guardada como «{ $name }»
saveWorkbookToo = La partida está dentro de este libro, así que también hay que guardar el libro.
saveWorkbook = Guardar el libro
saveWorkbookByHand = En Excel, elige Archivo y luego Guardar.
saveWorkbookAsked = Se le ha pedido a Excel que lo guarde.
backToGame = Volver a la partida
loadTitle = Abrir una partida
noSaves =
    { $keptIn ->
        [browser] Este tablero aún no tiene partidas guardadas.
       *[workbook] Este libro aún no tiene partidas guardadas.
    } Durante una partida, elige Guardar en el menú.
damagedSaveName = Una partida dañada
newerSaveName = Una partida de un UpDown más nuevo
otherGameName = Una partida guardada sin nombre
unreadableSave = No se puede abrir
saveDetails = { $names } · { $time }
lockedSaveDetails = Necesita contraseña · { $time }
deleteSave = Borrar { $name }
deleteTitle = ¿Borrar esta partida?
deleteText = «{ $name }» se borrará para siempre.
deleteLockedText = «{ $name }» tiene contraseña y puede ser de otra persona. Se borrará para siempre.
delete = Borrar

## Exit

backToMenu = Volver al menú
exitTitle = ¡Gracias por jugar!
playStopped = El juego se ha parado y ya puedes cerrar este panel.
gameKept = Tu partida queda guardada. Para volver a ella, elige Continuar.
gameNotKept = El juego se ha parado, pero el libro no ha guardado tus últimas tiradas, y se perderían al cerrar este panel. UpDown sigue intentándolo, y Continuar funciona mientras el panel esté abierto.
askRemove = ¿Quieres que UpDown quite el tablero, las fichas y los dados? La hoja UpDown, tus partidas guardadas y todo lo tuyo se quedan.
remove = Quitarlos
removed = El tablero, las fichas y los dados ya no están en el libro.

## What Excel would not do

excelEditing = Excel espera a que termines una celda. Pulsa allí Esc, o Intro para conservar lo que escribiste, y UpDown seguirá.
excelSlow = Excel va lento ahora mismo. UpDown lo está esperando.
excelSilent = Excel no responde. UpDown lo intentará otra vez en un momento.
excelReadOnly = Este libro es de solo lectura, así que no se puede dibujar ni guardar nada en él. Elige Habilitar edición o guarda una copia.
excelWorkbookProtected = Este libro está protegido, así que UpDown no puede añadir, mostrar ni ocultar hojas. En la pestaña Revisar, desactiva Proteger libro.
excelSheetProtected = La hoja «{ $sheet }» está protegida. Ve a ella y, en la pestaña Revisar, elige Desproteger hoja.
excelInactive = Hay otro libro delante. Haz clic en este, y UpDown podrá seguir.
excelFull = En el libro ya no queda sitio para que UpDown guarde cosas. Borra una partida guardada o una imagen.
excelUnread = Excel no pudo leer las partidas, imágenes y opciones que UpDown guarda en este libro. Se quedan como están, y no se guarda nada nuevo. Abre UpDown otra vez para volver a intentarlo.
excelFailed = Excel no pudo terminar lo que UpDown le pidió. Prueba otra vez.
notBeingSaved = El libro está lleno, así que esta partida no se está guardando. Borra una partida guardada o una imagen.

## What has just happened

goesFirst = Empieza { $name }.
boardChanged = El tablero ha cambiado. Nadie cambia de casilla.
rulesChanged = Han cambiado las reglas o el aspecto. Cada cual sigue en su casilla.
playingOn =
    { $place ->
        [2] Seguimos por el segundo puesto.
       *[3] Seguimos por el tercer puesto.
    }
rolling = { $name } tira…
rolled = { $name } saca { $dice }.
walked = { $name } saca { $dice } y avanza a la casilla { $square }.
entered = { $name } saca { $dice } y entra en el tablero, en la casilla { $square }.
bounced = { $name } saca { $dice }, rebota en la casilla { $last } y vuelve a la { $square }.
needsFace = { $name } saca { $dice }, pero necesita { $faces } para entrar en el tablero.
needsDoubles = { $name } saca { $dice }, pero necesita dobles para entrar en el tablero.
overshot = { $name } saca { $dice }, pero necesita justo { $needed } para llegar y se queda en la casilla { $square }.
cheer =
    { $variety ->
       *[0] ¡Hurra!
        [1] ¡Yupi!
        [2] ¡Arriba!
    }
groan =
    { $variety ->
       *[0] ¡Oh, no!
        [1] ¡Ay, ay!
        [2] ¡Uy!
    }
climbed = Una escalera sube de la casilla { $from } a la { $to }.
slid =
    { $down ->
        [chute] Un tobogán baja de la casilla { $from } a la { $to }.
       *[snake] Una serpiente baja de la casilla { $from } a la { $to }.
    }
sentBack = ¡Pum! Eso manda a { $names } de vuelta a la casilla { $square }.
rollsAgain = { $name } tira otra vez.
picked = { $name } elige el { $face }.
asked = Pregunta para { $name }: { $question }
replied = { $name } responde «{ $answer }».
didNotKnow = { $name } no lo sabe.
almost =
    ¡Casi! { $hint ->
       *[digits] Escríbelo con cifras.
        [whole] Escríbelo como número entero.
        [decimal] Escríbelo como decimal.
        [percentage] Escríbelo como porcentaje.
        [fraction] Escríbelo como una sola fracción.
        [mixed] Escríbelo como un entero y una fracción.
        [terms] Escribe la misma fracción con otros números.
        [unit] Fíjate en la unidad.
        [bare] Escribe solo el número.
    }
answeredRight = ¡Respuesta correcta!
answeredWrong = Esta vez no.
answerWas = La respuesta es «{ $answer }».
movesTo = { $name } avanza a la casilla { $square }.
bouncesTo = { $name } rebota en la casilla { $last } y vuelve a la { $square }.
staysOn =
    { $square ->
        [0] { $name } se queda en la salida.
       *[other] { $name } se queda en la casilla { $square }.
    }
ladderMissed = La escalera tendrá que esperar.
snakeEscaped =
    { $down ->
        [chute] ¡Uf! No hay que bajar por el tobogán.
       *[snake] ¡Uf! La serpiente se aparta.
    }
thirdInARow = ¡Ya van tres seguidas!
goesBackTo =
    { $square ->
        [0] { $name } vuelve a la salida.
       *[other] { $name } vuelve a la casilla { $square }.
    }
willMissTurn = Esa casilla hace perder un turno a { $name }.
missesTurn =
    { $who ->
        [team] Esta vez no hay turno para { $name }.
       *[player] { $name } pierde un turno.
    }
extraRoll = ¡Esa casilla le da otra tirada a { $name }!
skipped = { $name } se salta este turno.
pieceMoved =
    { $square ->
        [0] Tu profe pone a { $name } en la salida.
       *[other] Tu profe pone a { $name } en la casilla { $square }.
    }
finishedNow = La partida termina aquí, tal como está.
finished =
    ¡{ $name } { $place ->
       *[1] gana
        [2] llega en segundo lugar
        [3] llega en tercer lugar
    } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }!
teamFinished =
    { $place ->
       *[1] ¡Victoria
        [2] ¡Segundo puesto
        [3] ¡Tercer puesto
    } para { $name } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }!

## How the game stands

memberOfTeam = { $member } ({ $team })
teamTurn = { $team }: le toca a { $member }
turn = Le toca a { $name }
placed =
    { $who ->
        [team]
            { $place ->
               *[1] ¡Victoria para { $name }!
                [2] ¡Segundo puesto para { $name }!
                [3] ¡Tercer puesto para { $name }!
            }
       *[player]
            { $place ->
               *[1] ¡Gana { $name }!
                [2] ¡Segundo puesto para { $name }!
                [3] ¡Tercer puesto para { $name }!
            }
    }
placeShared =
    { $place ->
       *[1] ¡{ $names } comparten la victoria!
        [2] ¡{ $names } comparten el segundo puesto!
        [3] ¡{ $names } comparten el tercer puesto!
    }
position =
    { $square ->
        [0] { $name } está en la salida.
       *[other] { $name } está en la casilla { $square }.
    }
teamPosition =
    { $square ->
        [0] { $name }: en la salida.
       *[other] { $name }: en la casilla { $square }.
    }
isNext = Ahora le toca a { $name }.
stopTheDie = ¡{ $name }, para el dado!

## Teams

classList = Lista de la clase
useSelectedCells = Usar las celdas seleccionadas
deal = Repartir
classListHint = Pega o escribe hasta { $most } nombres, uno por línea o con comas
namesFound =
    { $count ->
        [one] 1 nombre
       *[other] { $count } nombres
    }
whichColumn = Indica qué columnas tienen los nombres.
whoseRepeats = Indica de quién es un nombre que se repite.
repeatedName = Un nombre repetido es
otherPupil = Otra persona
samePupil = La misma persona
lineLeftOut = Se omite «{ $line }», porque no es un nombre.
nameRole =
    { $role ->
       *[name] Nombre completo
        [first] Nombre
        [surname] Apellidos
    }
columnHolds = Columna { $column }
columnUnused = No se usa
firstRow = La lista empieza en la fila
listTooLong = Es demasiado texto para una lista de clase.
tooManyNames = Son { $count } nombres.
mostNames = En los equipos caben hasta { $most } nombres.
nameTooLong = «{ $start }…» tiene más de { $most } caracteres. Pon cada nombre en su propia línea.
headingLeftOut = «{ $line }» se deja fuera, porque es un título.
nameAgain = «{ $name }» se repite, así que esta vez es «{ $numbered }».
numberOfTeams = Número de equipos
teamNeedsSomeone = Un equipo no puede quedar vacío. Para tener menos equipos, reparte otra vez.
absent = Ausentes
moveNameHint = Elige un nombre para moverlo o marcarlo como ausente. Con el teclado: el número del equipo, o Supr.
nowInTeam = { $name } está ahora en el equipo { $team }.
nowAbsent = { $name } está ausente.
nowPresent = { $name } ya está aquí.
moveNameTo = Mover a { $name } a
teamNumber = Equipo { $number }
forgetClassTitle = ¿Olvidar esta clase?
forgetClassText = Se borran la lista de la clase y sus equipos. Las partidas que ya jugaste con ellos conservan sus nombres.
forgetClass = Olvidarla
dealAgain = Repartir otra vez
changeClassList = Cambiar la lista de la clase
playWithoutTeams = Jugar sin equipos
keepClass = Conservarla
tooManyCells = Hay demasiadas celdas seleccionadas. Selecciona solo los nombres.
selectNames = Selecciona primero los nombres en su hoja: un bloque de celdas o columnas enteras.

## The lesson’s length

mayNeverEnd = En este tablero, puede que una partida no termine nunca.
noEstimate = Este tablero y sus dados son demasiado grandes para calcular la duración.
lessonLength =
    En torno a { $questions ->
        [one] { $questions } pregunta
       *[other] { $questions } preguntas
    } y { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }; 9 de cada 10 partidas terminan en { $most } o menos.
minutes = Minutos
fitTo =
    Ajustar a { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
expectRepeats =
    Tienes { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }, así que habrá repeticiones.
designing = Diseñando…
newBoard = Tienes un tablero nuevo de { $size }.
oldBoardKept = El anterior queda guardado en Tablero y reglas.
putBoardBack = Volver al tablero anterior
noBoardFound = No se encontró un tablero para estas reglas y casillas. Prueba con dados más pequeños o con otra regla «Overshoot».
noBoardFits =
    Ningún tablero cabe en { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }: el más corto encontrado necesita { $needed }.
squaresNeeded = Tus casillas de pregunta y tus reglas necesitan { $squares } casillas.
fitAdvice = Deja más tiempo, haz menos equipos o deja que el reloj termine la partida. Tu tablero sigue como estaba.
clock = Reloj
clockHint = Avisa a tiempo de la última ronda.
pace = Ritmo
secondsAQuestion = Segundos por pregunta
secondsARoll = Segundos por tirada
paceHint = Al principio son suposiciones nuestras: cronometra una ronda y cámbialas. La duración se calcula con ellas, en parte con partidas que UpDown juega solo.
fromTo = De { $min } a { $max }

## Play

roll = Tirar
stop = ¡Para!
throwDice = Lanzar los dados
dieSpinning = El dado está girando
dieShows = El dado marca { $face }
keysOff = Haz clic aquí para activar las teclas.
rollHint = O pulsa Espacio
stopHint = Pulsa una tecla para parar el dado
skipHint = Espacio salta al final de la jugada
realDiceHint = Tira, y toca o escribe lo que salió
askOneDie = ¿Qué has sacado?
askFirstDie = ¿Qué marca el primer dado?
askSecondDie = ¿{ $face } y…? Ahora el segundo dado.
typedFace = { $face }… ¿Otra cifra, o Intro?
noSuchFace = Este dado no tiene { $face }. Escribe de 1 a { $most }.
botsStopped = Nadie ha llegado después de { $rolls } tiradas, así que los robots han parado.
standings = Dónde está cada ficha
offBoard = salida
log = Lo que ha pasado
pause = Pausa
carryOn = Seguir
undo = Deshacer
redo = Rehacer
more = Más
teachersControls = Controles de profe
timeLeft = Tiempo que queda
clockPaused = El reloj está en pausa
pauseClock = Pausar el reloj
startClock = Poner en marcha el reloj
lastRound = ¡Última ronda!
takenBack = Jugada deshecha.
smaller = Reducir
larger = Ampliar
positions = Posiciones
keepsBoard = Esta partida sigue con el tablero que tiene.
otherBoard = La hoja UpDown tiene otro tablero.
otherRules = La hoja UpDown tiene otras reglas.
otherLook = La hoja UpDown tiene otro aspecto.
keepAsItIs = Terminar como está
otherBoardFits = Las fichas pueden quedarse en sus casillas.
otherBoardWaits = En él, una ficha no podría llegar a la meta desde su casilla, así que ese tablero queda para la próxima partida.
keepOldBoard = Terminar con el de antes
useNewBoard = Usarlo ya

## The teacher’s controls

skipTurn = Saltar este turno
finishNow = Terminar ya
piece = Ficha
toSquare = A la casilla
movePiece = Mover
outOfResults = Esta partida no saldrá en la hoja Results de la clase, salvo que deshagas lo que hiciste aquí.
keepsOutOfResults = Cualquiera de estas acciones deja la partida fuera de la hoja Results de la clase.
finishTitle = ¿Terminar ya?
finishText = Gana quien vaya más adelante, y si hay empate se comparte la victoria. Se puede anular con Deshacer.
keepPlaying = Seguir jugando
typeSquare = Escribe una casilla de { $first } a { $last }.
trapSquare = Una ficha nunca podría llegar a la meta desde la casilla { $square }. Elige otra.

## Questions

question = Pregunta
ownQuestion = No hay preguntas. Haz tú una.
showAnswer = Ver la respuesta
right = Bien
wrong = Mal
yourAnswer = Tu respuesta
dontKnow = No lo sé
answerGiven = No es «{ $answer }».
answerShown = Respuesta: { $answer }
countAsRight = Darla por buena
playersType = Que quien juega escriba su respuesta
playersPick = Que quien juega elija su respuesta
teacherJudges = Que tu profe corrija las respuestas

## The voice

countYourselfHint = Hay que tocar o escribir adónde llegará la ficha.
readAloud = Leer en voz alta
readAloudHint = Una voz cuenta los saltos y lee cada jugada y cada pregunta.
readAgain = Leer otra vez
spokenChoice = { $letter }: { $choice }
# As a sum is read out: "3 plus what equals 10".
spokenSign =
    { $sign ->
       *[plus] más
        [minus] menos
        [times] por
        [over] entre
        [equals] igual a
        [less] es menor que
        [more] es mayor que
        [blank] cuánto
    }

## The finish

stories = La historia de cada ficha
storyPlace =
    { $place ->
       *[1] Primer puesto: { $name }.
        [2] Segundo puesto: { $name }.
        [3] Tercer puesto: { $name }.
    }
storyShared =
    { $place ->
       *[1] Victoria compartida: { $name }.
        [2] Segundo puesto compartido: { $name }.
        [3] Tercer puesto compartido: { $name }.
    }
story =
    { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }, { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } tobogán
               *[other] { $snakes } toboganes
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } serpiente
               *[other] { $snakes } serpientes
            }
    }{ $slide ->
        [0] { "" }
        [one] , mayor bajada: 1 casilla
       *[other] , mayor bajada: { $slide } casillas
    }
rematch = Jugar otra vez
playOn =
    { $place ->
        [2] Seguir por el segundo puesto
       *[3] Seguir por el tercer puesto
    }

## Tutorial

pageNumber = { $page } de { $pages }
previous = Anterior
next = Siguiente
done = Listo
howToPlay = Cómo se juega
rulesOfGame = Estas son las reglas de la partida que estás jugando.
rulesOfNextGame = Estas son las reglas de tu próxima partida.
rulesOfClassic = Estas son las reglas del tablero clásico.
startBeside = Todas las fichas empiezan junto a la casilla 1.
startOn = Todas las fichas empiezan en la casilla 1.
enterOnFace = Esperas junto al tablero hasta sacar { $faces }. Entonces vas a la casilla 1.
enterOnDoubles = Esperas junto al tablero hasta sacar dobles. Entonces vas a la casilla 1.
rollAndHop =
    { $dice ->
        [1] Tira el dado y salta tantas casillas como marque.
       *[2] Tira los dos dados, súmalos y salta ese número de casillas.
    }
loadedDie = Cuidado: el dado tiene truco, y unos números salen más que otros.
ladderLesson = Si caes al pie de una escalera, subes por ella. ¡Hurra!
snakeLesson =
    { $down ->
        [chute] Si caes en lo alto de un tobogán, bajas por él. ¡Oh, no!
       *[snake] Si caes en la cabeza de una serpiente, bajas por ella. ¡Oh, no!
    }
chainLesson =
    { $down ->
        [chute] Si así llegas a otra escalera o a otro tobogán, sigue también por ahí.
       *[snake] Si así llegas a otra escalera o a otra serpiente, sigue también por ahí.
    }
againOnFace = Si sacas { $faces } y te mueves, tiras otra vez.
againOnDoubles = Si sacas dobles y te mueves, tiras otra vez.
hitLesson = Si caes sobre otra ficha, esa ficha vuelve a la casilla { $square }.
pickLesson = Tira los dos dados, elige uno y salta tantas casillas como marque.
threeLesson =
    { $three ->
        [back] Pero si te pasa tres veces seguidas, vuelves a donde estabas antes de la primera.
        [start] Pero si te pasa tres veces seguidas, vuelves a la salida.
       *[pass] Pero si te pasa tres veces seguidas, la tercera no cuenta.
    } Tu turno se acaba.
askEveryLesson = Antes de cada jugada, responde a una pregunta. Si fallas, te quedas donde estabas.
askJumpsLesson =
    { $down ->
        [chute] En una escalera o un tobogán, responde antes a una pregunta. Si aciertas, subes la escalera o te libras del tobogán.
       *[snake] En una escalera o una serpiente, responde antes a una pregunta. Si aciertas, subes la escalera o te libras de la serpiente.
    } Si fallas, te quedas al pie de la escalera o bajas.
askOnLesson = Para caer en la casilla { $squares }, responde a una pregunta. Si fallas, te quedas donde estabas.
askOnMarkLesson = Para caer en esta señal, responde a una pregunta. Si fallas, te quedas donde estabas.
missOnLesson = Si paras en la casilla { $squares }, pierdes tu próximo turno.
missOnMarkLesson = Si paras en esta señal, pierdes tu próximo turno.
bonusOnLesson = Si paras en la casilla { $squares }, tiras otra vez.
bonusOnMarkLesson = Si paras en esta señal, tiras otra vez.
goalLesson = Gana quien llegue antes a la casilla { $last }.
stayLesson = Necesitas el número justo: si sacas de más, te quedas donde estás.
bounceLesson = Si sacas de más, rebotas y retrocedes las casillas que sobran.
winLesson = Si sacas de más, también llegas.
waysToRoll = Formas de tirar
chooseWay = En Dados está elegido «{ $way }». Para cambiarlo durante una partida, elige Más.
buttonLesson = Pulsa Tirar, o Espacio.
stopLesson = Pulsa Tirar y el dado gira. Pulsa una tecla, o ¡Para!, para pararlo.
realLesson = Tira tus propios dados, y toca o escribe lo que salió en cada uno.
countYourself = Cuenta tú
countLesson = Después de tirar, toca cada casilla por la que saltas o escribe adónde llegas. Un adulto puede activarlo en Ajustes, en «Para peques».
colours = Qué significan los colores
firstSquare = La primera casilla.
upSquare = Aquí empieza una escalera. ¡Arriba!
downSquare =
    { $down ->
        [chute] Aquí empieza un tobogán. ¡Abajo!
       *[snake] Aquí empieza una serpiente. ¡Abajo!
    }
goalSquare = La meta.
ownBoard = Haz tu propio tablero
ownBoardRows =
    { $down ->
        [chute] Ve a la hoja llamada UpDown. Cada fila es una escalera o un tobogán.
       *[snake] Ve a la hoja llamada UpDown. Cada fila es una escalera o una serpiente.
    }
upExample = Si sube, es una escalera
downExample =
    { $down ->
        [chute] Si baja, es un tobogán
       *[snake] Si baja, es una serpiente
    }
ownBoardEdits = Cambia un número, añade una fila o borra otra, y el tablero cambia también. O arrástralos adonde quieras:
keys = Teclas
spaceKey = Espacio
escapeKey = Esc
rollKeyDoes = Tirar, o saltar al final de una jugada. Intro hace lo mismo.
undoKeyDoes = Deshacer una tirada
redoKeyDoes = Rehacer una tirada deshecha
positionsKeyDoes = Decir dónde está cada ficha
muteKeyDoes = Quitar o poner el sonido
zoomKeysDo = Un tablero más grande o más pequeño
pauseKeyDoes = Pausar una partida de robots
menuKeyDoes = El menú
keysNeedFocus = Las teclas funcionan mientras este panel está activo. Después de usar la hoja, haz clic en el panel.

## On paper

printTitle =
    { $down ->
        [chute] Toboganes y escaleras
       *[snake] Serpientes y escaleras
    }
cutCounters = Recorta una ficha por persona. Con una fila basta para una partida.
useSpinner =
    ¿No tienes dado? Sujeta un clip en el centro con un lápiz y hazlo girar. { $dice ->
        [1] Cada giro es una tirada.
       *[2] Gíralo dos veces, una por cada dado.
    }
spinnerAlt = Una ruleta para un dado de { $faces } caras.
cardSquare = Casilla { $square }:
cardChoice = { $letter })  { $choice }
keyCard = Carta
keyQuestion = Pregunta
keyAnswer = Respuesta

## Board and rules

boardSummary =
    { $size } casillas, { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } tobogán
               *[other] { $snakes } toboganes
            }
       *[snake]
            { $snakes ->
                [one] { $snakes } serpiente
               *[other] { $snakes } serpientes
            }
    }
withQuestions =
    { $board }, { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
theBoard = El tablero
staleBoard = El último tablero que funcionó
photoMisfits = Tu imagen es de otro tablero.
editOnSheet = Editarlo en la hoja
editOnSheetHint = Cada fila de la hoja UpDown es un salto. Cambia sus dos números, y el dibujo cambia también.
ownPictures = Imágenes propias
printBoard = Imprimir este tablero
pickABoard = Elige un tablero
pickABoardHint = Tus reglas, tema y preguntas se mantienen. Un tablero tuyo se guarda, para volver a elegirlo abajo.
boardTitle =
    { $board ->
       *[classic] Clásico
        [viper-buzz] Viper Buzz
        [little] Partida rápida
        [nepal] Nepal
    }
boardAbout =
    { $board ->
       *[classic] El tablero que todos conocen.
        [viper-buzz] Con un 1 o un 6 entras y tiras otra vez. ¡Cuidado con los choques!
        [little] 30 casillas, para una partida de cinco minutos.
        [nepal] El tablero tradicional de 72 casillas.
    }
bringsRules = Trae sus propias reglas y su tema.
changeAskOn = ¿Cambiar dónde se pregunta?
squaresLacking = Este tablero acaba en el { $last }, y algunas de tus casillas con pregunta quedan más allá.
wouldAskEvery = En su lugar, habría una pregunta en cada jugada.
wouldAskFewer = Solo quedarían las demás.
pickIt = Elegirlo
randomBoard = Tablero al azar
makeRandomBoard = Crear un tablero al azar
makeAnother = Crear otro
noRandomBoard = Con estas reglas no salió ningún tablero al azar que se pueda jugar. Prueba con otros dados.
boardFlaw =
    { $flaw ->
       *[shortcut] Con suerte, este tablero se gana en menos de un cuarto de lo habitual.
        [neighbours] Algunos de sus saltos empiezan uno junto a otro.
        [bunched] Sus saltos no se pudieron repartir por todo el tablero.
    }
yourBoards = Tus tableros
earlierBoardsHint = Cada uno vuelve con sus reglas y sus notas.
olderBoards = Ver tableros más antiguos
yourRulesOn = Tus reglas en «{ $board }»
yourBoard = Tu tablero { $number }
needsFixing = { $board }. Hay algo que corregir.
rulesAndLook = Reglas y aspecto
ruleSet = Conjunto de reglas
ruleSetTitle =
    { $rules ->
       *[classic] Clásicas
        [viper-buzz] Viper Buzz
        [family] Familia: entras con un 6
        [choice] Elegir: uno de dos dados
        [own] Las tuyas
    }
againOnFaceSwitch = Sacar { $faces } da otra tirada
againOnDoublesSwitch = Sacar dobles da otra tirada
enterOnFaceSwitch = Hay que sacar { $faces } para entrar en el tablero
enterOnDoublesSwitch = Hay que sacar dobles para entrar en el tablero
hitSwitch = Si caes sobre una ficha, esa ficha vuelve a la casilla 1
overshoot = Si una tirada se pasa de la última casilla
overshootWay =
    { $way ->
       *[stay] No mover: número exacto
        [bounce] Rebotar desde el final
        [win] Ganar igualmente
    }
theme = Tema
themeTitle =
    { $theme ->
       *[jungle] Serpientes de la selva
        [playground] Toboganes del parque
        [viper] Víboras rojas
        [contrast] Alto contraste
    }
everySetting = Todos los ajustes (en inglés)

## Choosing questions

questionCount =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
multipleChoice = { $count } de opción múltiple
withASquare = { $count } con casilla asignada
questionRole =
    { $role ->
       *[question] Pregunta
        [answer] Respuesta
        [wrong] Respuesta incorrecta
        [option] Opción
        [also] También vale
        [key] Número de la opción correcta
        [words] Texto de la opción correcta
        [square] Casilla
        [topic] Tema
    }
pasteQuestions = Pegar preguntas
yourList = Tu lista
pasteHint = Pega una tabla, o preguntas seguidas de una línea «Respuesta:»
checkQuestions = Revisa las preguntas
sayColumns = Indicar qué hay en cada columna
alsoRight = También vale: { $answers }
showAllQuestions = Mostrar todas
leaveOutProblems = Omitir las filas con problemas
useQuestions = Usar estas preguntas
boardAlone = Abrir el tablero sin ellas
addToMine = Añadir a las mías
replaceMine = Reemplazar
replaceHint =
    { $keptIn ->
       *[workbook] Al reemplazar, la lista anterior queda en una hoja oculta, Questions backup.
        [browser] Al reemplazar, la lista anterior queda en Tablero y reglas, con tus tableros anteriores.
    }
pastedOver = Se ha pegado una lista sobre la anterior y conserva sus respuestas incorrectas. Reemplazar deja solo lo que pegaste.
pastQuizzes = Concursos anteriores
quizScore = Aciertos: { $right }. Fallos: { $wrong }.
missedBy = Fallaron: { $names }
deleteQuiz = Eliminar este registro
deleteQuizText = Sus respuestas se perderán para siempre.
quizNotKeptTitle = ¿Perder las respuestas de este concurso?
quizNotKept = No se pudo guardar el registro del concurso.
questionsSheetHint = Escribe o pega tus preguntas, con las respuestas al lado, en una hoja llamada Questions.
goToSheet = Ir a la hoja
makeSheet = Crear la hoja
readyMade = Preguntas listas para usar
practise = Practicar
drill =
    { $kind ->
       *[tables] Tablas de multiplicar
        [bonds] Parejas de números
        [adding] Sumar
        [takingAway] Restar
        [both] Sumar y restar
    }
dividingToo = También dividir
bondsTo = Parejas que suman
numbersUpTo = Números hasta
addQuestionCount =
    Añadir { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
chooseATable = Elige una tabla
hasAllQuestions = Ya las tienes todas
questionsAdded =
    { $keptIn ->
        [browser]
            { $count ->
                [one] Se ha añadido { $count } pregunta
               *[other] Se han añadido { $count } preguntas
            }.
       *[workbook]
            { $count ->
                [one] Se ha añadido { $count } pregunta
               *[other] Se han añadido { $count } preguntas
            } a la hoja Questions.
    }
askOn = Cuándo preguntar
askWay =
    { $way ->
       *[never] Nunca
        [every] En cada jugada
        [round] Todos responden
        [jumps] En serpientes y escaleras
        [squares] En algunas casillas
    }
askWayHint =
    { $way ->
       *[never] Las preguntas están desactivadas.
        [every] Con una respuesta incorrecta, la ficha se queda donde está.
        [round] Todos responden a cada pregunta, y tiran quienes aciertan.
        [jumps] Con una respuesta correcta, la ficha sube la escalera o se libra de la serpiente.
        [squares] Para quedarse en esas casillas hay que acertar.
    }
squares = Casillas
rightAnswers = Respuestas correctas (%)
rightAnswersHint = Porcentaje de aciertos de los robots. También se usa en los cálculos.

## Sharing

addressOnlyHere = Esta dirección solo funciona en este equipo. Para un enlace que otros puedan abrir, usa UpDown desde un sitio publicado.
addressOnlyNearby = Esta dirección solo funciona en esta red, así que no se abrirá en casa.
picturesLeftOut = Tus imágenes no se incluyen. El enlace muestra las de UpDown en su lugar.
picturesInFile = Tus imágenes van en el archivo, así que quien lo tenga podrá verlas.
replacePictures = Este tablero tiene aquí otras imágenes. ¿Reemplazarlas por las del libro?
keepMine = Conservar las mías
tooMuchForLink = Hay demasiadas preguntas para un enlace. Quita algunas, o crea un archivo para enviarlo: ábrelas en la página de juego y elige Guardar en un archivo.
openPlayPage = Abrir la página de juego
codeAlt = Código QR del enlace
tooMuchForCode = Es demasiado para un código QR. El enlace sí funciona.
linkHint = Se juega en cualquier navegador. El tablero, las reglas y las preguntas van dentro del enlace, así que no se sube nada, y no lleva el nombre de ningún jugador. Tras un cambio, compártelo otra vez.
link = Enlace
copyLink = Copiar el enlace
tryLink = Probarlo
linkCopied = Copiado. Pégalo en tu mensaje.
linkSelected = Está seleccionado. Pulsa Ctrl+C, o ⌘C en un Mac, para copiarlo.
noLinkYet = No hay enlace hasta que se pueda jugar con el tablero y sus preguntas.
oneFileHint = El archivo permite jugar con este tablero sin conexión y se puede enviar por correo electrónico.

## Opening a file

openFile = Abrir un archivo
openFileHint = Un .xlsx o .csv con un tablero, o con las columnas Pregunta y Respuesta. También puedes soltarlo en esta página. No sale de este dispositivo.
fileOpen = Se ha abierto { $name }.
fileRefused =
    { $name } tiene { $count ->
        [one] { $count } cosa
       *[other] { $count } cosas
    } que corregir, así que no se ha abierto.

## The play page

linkCut = Este enlace está cortado. Cópialo entero o pídelo otra vez.
linkDamaged = Este enlace está dañado y su tablero no se puede abrir. Pídelo otra vez.
linkNewer = Este enlace se hizo con un UpDown más nuevo. Vuelve a cargar esta página o pídelo otra vez.
linkOversized = Este enlace es demasiado grande para abrirlo. Pide el juego en un solo archivo.
pageTitle = UpDown: Serpientes y escaleras
playWithoutLink = Jugar sin él
saveOneFile = Guardar en un archivo
savedInBrowser = La partida se guarda en este navegador, en este dispositivo.
browserFull = Este navegador está lleno o no guarda nada, así que la partida no se está guardando. Prueba a borrar una partida guardada.
boardNotKept = Este navegador está lleno o no guarda nada, así que este tablero solo dura mientras su pestaña esté abierta. Compártelo, guárdalo como un archivo o elimina otro tablero en Cargar.
linkChanged = Este tablero tiene los cambios que se le hicieron aquí. El del enlace está en Tablero y reglas, con tus tableros anteriores.
otherBoards = Otros tableros
gamesKept =
    { $games ->
        [0] No tiene partidas guardadas.
        [one] Tiene 1 partida guardada.
       *[other] Tiene { $games } partidas guardadas.
    }
firstQuestion = Su primera pregunta es «{ $question }».
deleteBoard = Borrar este tablero
deleteBoardText = El tablero y sus partidas guardadas se borrarán de este navegador.

## The big screen

bigScreen = Pantalla grande
showOnBigScreen = Ver en la pantalla grande
closeBigScreen = Cerrar la pantalla grande
showGame = Ver la partida
bigScreenNoGame = Empieza una partida en Excel y se verá aquí.
bigScreenAway = La partida espera mientras UpDown muestra otra cosa en Excel.
bigScreenCutOff = Excel no responde. Cierra esta ventana y pulsa otra vez Pantalla grande.
bigScreenAlone = Para abrir esta página, pulsa Pantalla grande durante una partida en Excel.
bigScreenNotLoaded = La pantalla grande no se cargó. Revisa la conexión a internet y prueba otra vez.
bigScreenTaken = UpDown ya tiene una ventana abierta. Ciérrala y prueba otra vez.
bigScreenIgnored = Para abrir la pantalla grande, prueba otra vez y elige Permitir.
bigScreenBlocked = El navegador bloqueó la pantalla grande. Permite las ventanas emergentes de Excel y prueba otra vez.
bigScreenAddress = Excel rechazó la dirección de la pantalla grande. UpDown debe servirse por HTTPS.
bigScreenFailed = Excel no pudo abrir la pantalla grande (error { $code }).
noBigScreen = Este Excel es demasiado antiguo para la pantalla grande.
sheetEnlarged = Este Excel es demasiado antiguo para la pantalla grande, así que se ha ampliado el tablero de la hoja.

## Making a board

makeABoard = Crear un tablero
editorHint = Toca dos casillas: hacia arriba es una escalera, y hacia abajo se resbala. Arrastra un extremo para moverlo.
pressOtherEnd = Ahora toca la casilla del otro extremo.
markHint = { $mark }: toca una casilla para poner o quitar esta señal.
editorTool =
    { $tool ->
       *[jump] Subir y bajar
        [miss] Pierde un turno
        [bonus] Otra tirada
        [ask] Pregunta
    }
editorSquares = Las casillas. Las flechas pasan de una a otra.
jumpFromTo =
    { $kind ->
       *[ladder] Escalera de la { $from } a la { $to }
        [snake] Serpiente de la { $from } a la { $to }
        [chute] Tobogán de la { $from } a la { $to }
    }
removeJump = Quitar
moveStart = Mover el inicio
moveEnd = Mover el final
startEmpty = Empezar de cero
squaresAcross = Casillas a lo ancho
squaresUp = Casillas a lo alto
boardName = Nombre del tablero
usePhoto = Usar la foto de un tablero
smallerBoard = ¿Hacer el tablero más pequeño?
jumpsWouldGo = Se quitará lo que ya no cabe: { $jumps }.
makeSmaller = Hacerlo más pequeño
jumpToItself = Cada extremo necesita su casilla.
lastSquareWins = En la { $square } se gana, así que ahí no puede pasar nada más.
squareHasJump = Ya empieza otra en la { $square }.
jumpOrMark = Una ficha que sube o baja desde la { $square } no para ahí, así que no puede tener señal.
jumpsLoop = Una ficha daría vueltas para siempre.
boardTooSmall = Los dados necesitan un tablero más grande.
boardHasChanged = El tablero ha cambiado mientras tanto, así que este paso no se hizo.
cellIsFormula = La celda { $cell } es una fórmula, así que se deja como está. Cámbiala en la hoja.
tableUnclear = Esta tabla no tiene un sitio claro para eso, así que se deja como está. Escríbelo en la hoja.
noQuestionsYet = Aún no hay preguntas. Añade algunas en Preguntas, en el menú.
trapMarked = ¡Una trampa! Desde las casillas rojas, una ficha nunca podría terminar.
figuresHidden = Adivinar primero está activado, así que las cifras están ocultas.
workingItOut = Calculando…
rollsOnAverage = tiradas de media
shortestGame = Partida más corta: { $rolls }
lengthsAlt = Un gráfico de lo que duran las partidas. El número de tiradas más probable: { $rolls }.

## Everyone answers

askRoundLesson = Todos responden a la misma pregunta. Quienes aciertan tiran y avanzan.
everyoneAnswers = ¡Todos responden!
askedAll = Una pregunta para todos: { $question }
wereRight = Acierto de { $names }.
nobodyWasRight = Nadie acertó.
questionSkipped = Se salta esa pregunta.
isHome = ¡{ $name } llega a la meta!
atStake = { $jump }. Si aciertas: { $right }. Si no: { $wrong }.
whoWasRight = ¿Quién acertó?
nobody = Nadie
showYourAnswers = ¡Enseñad las respuestas!
countdown = Cuenta atrás en cada pregunta
countdownLength =
    { $seconds ->
        [0] Ninguna
       *[other] { $seconds } segundos
    }
endsWithQuestions = Terminar cuando se acaben las preguntas
playerTopics = Temas de cada jugador
playerTopicsHint = Sin marcar ninguno, se le preguntan todos.
drillTopic =
    { $kind ->
       *[tables] Tabla del { $number }
        [bonds] Complementos a { $number }
        [adding] Sumas hasta { $number }
        [takingAway] Restas hasta { $number }
    }

## Results, and handing in

playMissed = Jugar con las falladas
resultsBy =
    { $by ->
        [team] Por equipo
        [pupil] Por alumno
        [topic] Por tema
       *[question] Por pregunta
    }
teamCountsForAll = Cuando un equipo responde junto, cuenta para cada miembro.
saveAnswers = Guardar las respuestas en .csv
allQuizzes = Los { $count } juntos
deleteAllQuizzes = Borrar todos estos registros
handedInBy = Entregado: { $names }, { $time }
pasteCodes = Pegar los códigos de los alumnos
pupilsCodes = Códigos de los alumnos, uno por línea
addCodes = Añadirlos a los resultados
codesAdded = Códigos añadidos: { $count }.
tooManyCodes = Pega como mucho { $most } líneas cada vez.
codeFault =
    { $fault ->
        [none] Línea { $line }, «{ $text }»: no hay ningún código.
       *[cut] Línea { $line }, «{ $text }»: el código está cortado o cambiado. Pídelo otra vez.
        [newer] Línea { $line }, «{ $text }»: el código es de un UpDown más nuevo. Recarga este.
        [foreign] Línea { $line }, «{ $text }»: el código es de otras preguntas. Pégalo donde se creó su enlace.
        [repeated] Línea { $line }, «{ $text }»: esta partida ya está contada.
    }
forPupils = Para que los alumnos entreguen
forPupilsHint = Cada uno responde en su turno y al final recibe un código para ti. Las respuestas y el editor se ocultan, pero no es un candado.
handIn = Entregar
handInHint = Dale este código a tu profe. Lleva vuestros nombres y respuestas.
realNameOf = ¿Quién era { $name }?
yourCode = Tu código
copyCode = Copiar el código
noCodeYet = Tu código estará aquí cuando acabe una partida.

## Writing questions

writeQuestions = Escribir preguntas
answer = Respuesta
topic = Tema
choicesAndTopic = Opciones y tema
wrongAnswerNumber = Respuesta incorrecta { $number }
alsoRightNumber = También vale { $number }
youJudge = Sin respuesta: decide el profe
allowPrompts = Permitir preguntas sin respuesta, que juzgo yo
fillThisIn = Escribe algo aquí.
addQuestion = Añadir la pregunta
keepChange = Guardar el cambio
questionStep =
    { $step ->
       *[edit] Editar la pregunta { $number }
        [up] Subir la pregunta { $number }
        [down] Bajar la pregunta { $number }
        [delete] Borrar la pregunta { $number }
    }
yourSets = Tus listas de preguntas
setName = Un nombre para estas preguntas
keepSet = Guardarlas como lista
replaceSet = Ya hay una lista con este nombre. ¿Reemplazar sus preguntas por estas?
deleteSet = Borrar la lista { $name }
deleteSetText = Esta lista se borrará para siempre.
