### Hindi. A verb agrees with the piece, the die or the turn, and never with a name.


## Players and pieces

personName = खिलाड़ी { $number }
onlyBotName = रोबोट
botName = रोबोट { $number }
teamName =
    { $piece ->
       *[pawn] प्यादे
        [star] सितारे
        [rocket] रॉकेट
        [heart] दिल
        [frog] मेंढक
        [crown] ताज
        [gem] हीरे
        [robot] मशीनें
    }
earlierTeamName =
    { $number ->
       *[1] लोमड़ी
        [2] मोर
        [3] बाघ
        [4] ऊदबिलाव
        [5] पांडा
        [6] भेड़िया
        [7] शार्क
        [8] चील
    }
pawn = नीला प्यादा
star = पीला तारा
rocket = लाल रॉकेट
heart = गुलाबी दिल
frog = हरा मेंढक
crown = नारंगी ताज
gem = बैंगनी हीरा
robot = चाँदी का रोबोट

## On the board

startSign = शुरू
boardAlt =
    { $squares } खानों का बोर्ड, जिसमें { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    } और { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } फिसलपट्टी
               *[other] { $snakes } फिसलपट्टियाँ
            }
       *[snake] { $snakes } साँप
    } हैं।
rollCell = फेंको
comma = ,
bannerMoves =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में
bannerPlace =
    { $place ->
        [2] { $name } दूसरे स्थान पर
       *[3] { $name } तीसरे स्थान पर
    }
badgeAlt = { $name } ({ $piece })
pieceAlt =
    { $square ->
        [0] { $name } ({ $piece }), शुरुआत पर।
       *[other] { $name } ({ $piece }), { $square } पर।
    }
dieAlt = पासा, जिस पर { $face } है।
unthrownDieAlt = पासा, जो अभी फेंका नहीं गया है।
haloAlt = जिस गोटी की बारी है, उसके पीछे की चमक।
backdropAlt = बोर्ड के पीछे का नज़ारा।
pickAlt =
    { $square ->
        [0] { $face } से गोटी शुरुआत पर ही रहेगी।
       *[other] { $face } से गोटी { $square } पर जाएगी।
    }
stakeAlt = वह खाना, जिसके लिए सवाल है।
noQuestionAlt = अभी कोई सवाल नहीं है।
bumpAlt = धड़ाम!
confettiAlt = रंग-बिरंगी कतरनें
momentAlt =
    { $kind ->
       *[right] सही का बड़ा निशान
        [ladder] चढ़ने पर सितारे
        [snake] फिसलने पर चक्कर
        [win] विजेता और उनका कप
    }
tapAlt = गिनने के लिए एक खाना।
tapTheSquares = खानों को छुओ
gameWaits = खेल रुका हुआ है। मेनू में “आगे खेलो” चुनो।

## On any screen

back = वापस
cancel = रहने दो
keepIt = रखो
tryAgain = फिर कोशिश करो
closeMessage = संदेश बंद करो
loading = खुल रहा है…
notLoaded = UpDown का यह हिस्सा खुल नहीं पाया। अपना इंटरनेट देखो।
unexpected = UpDown में कुछ गड़बड़ हो गई: { $detail }। फिर ऐसा हो, तो UpDown बंद करके दोबारा खोलो।
menu = मेनू
mute = आवाज़ बंद
language = भाषा

## Opening

tagline = Excel में साँप-सीढ़ी
pressAnyKey = कोई भी बटन दबाओ
readingWorkbook = वर्कबुक पढ़ी जा रही है…
pictureFault = इस वर्कबुक की एक तस्वीर दिख नहीं पा रही। वजह जानने के लिए “बोर्ड और नियम” खोलो, फिर उसकी तस्वीरें।
notExcel = यह पेज Excel का ऐड-इन है, और इसे Excel के बाहर खोला गया है।
notExcelFix = UpDown की manifest.xml फ़ाइल Excel में जोड़ें, फिर होम टैब पर UpDown चुनें। Excel के बिना आज़माने के लिए इसके फ़ोल्डर में “npm start” चलाएँ।
noOfficeJs = यह पेज Excel का ऐड-इन है। यह Excel के बाहर है, या Microsoft से Office की लाइब्रेरी नहीं ला पाया।
noOfficeJsFix = Excel में अपना इंटरनेट जाँचें और पैनल फिर से खोलें। Excel के बिना आज़माने के लिए इसके फ़ोल्डर में “npm start” चलाएँ।
tooOld = यह Excel इतना पुराना है कि बोर्ड नहीं बना सकता।
tooOldFix = UpDown को Microsoft 365, Excel 2021 या उससे नया, या वेब वाला Excel चाहिए।

## Menu

resume = आगे खेलो
newGame = नया खेल
load = खोलो
save = सेव करो
tutorial = सीखो
exit = बाहर जाओ
forGrownUps = बड़ों के लिए
boardAndRules = बोर्ड और नियम
classroom = कक्षा
questions = सवाल
redraw = शीट फिर से बनाएँ
share = शेयर
checkExcel = मेरा Excel जाँचें
howQuestionsWent = सवाल कैसे रहे

## Set-up

whoIsPlaying = कौन खेल रहा है?
piecesForPlayer = खिलाड़ी { $number } के लिए गोटियाँ
nameOfPlayer = खिलाड़ी { $number } का नाम
playerIsBot = खिलाड़ी { $number } रोबोट है
removePlayer = खिलाड़ी { $number } को हटाओ
sameName = यह नाम किसी और का है। इसे बदलो, या एक अक्षर जोड़ो।
person = इंसान
addPerson = एक इंसान जोड़ो
bot = रोबोट
addBot = एक रोबोट जोड़ो
forYoungPlayers = छोटे बच्चों के लिए
teams = टीमें
classQuiz = कक्षा की क्विज़
time = समय
settings = सेटिंग
sameDice = हर खेल में वही पासे
changePlayer = बदलो: { $name } ({ $piece })
withoutTeams = टीमों के बिना ये खेलेंगे: { $names }।
noQuizYet = कोई सवाल नहीं पूछा जाएगा। सवालों के लिए चरण 1 पर लौटें।
startGame = खेल शुरू करो
quickGame = झटपट खेल
whoStarts = पहली बारी
speed = रफ़्तार
slowSpeed = धीमी
normalSpeed = सामान्य
fastSpeed = तेज़
instantSpeed = तुरंत
dice = पासे
buttonWay = एक बटन
stopWay = पासा रोको
realWay = असली पासे
seed = सीड
seedHint =
    { $keptIn ->
        [browser] सीड हो, तो पासे हर बार वही खेल दोहराते हैं।
       *[workbook] सीड हो, तो इस वर्कबुक की हर कॉपी में पासे वही खेल दोहराते हैं।
    } नई चालों के लिए इसे खाली छोड़ो।
seedFix = सीड 0 से { $most } तक की पूरी संख्या होती है। नई चालों के लिए इसे खाली छोड़ो।
predictFirst = पहले अंदाज़ा लगाएँ
cannotStart = ऊपर की गड़बड़ियाँ ठीक होने तक खेल शुरू नहीं हो सकता।
lastGoodBoard = यह पिछला सही बोर्ड है। नए बोर्ड में कुछ ठीक करना है।
leaveTitle = यह खेल छोड़ दें?
leaveText = तुम्हारा खेल अभी पूरा नहीं हुआ है। सेव नहीं किया, तो यह मिट जाएगा।
leaveLockedText = तुम्हारे खेल पर पासवर्ड लगा है, और यह अभी पूरा नहीं हुआ है। सेव नहीं किया, तो यह मिट जाएगा।
startOver = नया शुरू करो
endlessTitle = यह खेल शायद कभी खत्म न हो
endlessText = इस बोर्ड और इन नियमों से एक खेल में 1,00,000 से ज़्यादा चालें लगती हैं।
playAnyway = फिर भी खेलो
notNow = अभी नहीं
nothingToResume = आगे खेलने के लिए कोई खेल नहीं है। “नया खेल” चुनो।
askThem = सवाल पूछें
fixUnderQuestions = प्रश्न और उनके कॉलम जाँचें
noQuestions = “Ask on” चालू है, पर कोई सवाल नहीं है।
addQuestions = सवाल जोड़ें
playWithoutQuestions = बिना सवाल खेलें
questionsKept =
    { $count ->
        [one] आपके पास { $count } सवाल है।
       *[other] आपके पास { $count } सवाल हैं।
    }

## Picking a die

easyBots = आसान रोबोट
easyBotsHint = ये बिना सोचे कोई भी पासा चुनते हैं। आँकड़े सबसे अच्छा चुनाव मानकर बने हैं।
coach = कोच
coachHint = हर चुनाव के बाद यह बताता है कि दूसरे पासे से कितना फ़र्क पड़ता।
findingBestPicks = सबसे अच्छी चालें खोजी जा रही हैं। इतने बड़े बोर्ड पर खेल एक मिनट तक रुका रह सकता है।
withoutBestPicks = रोकें, और बिना कोच के आसान रोबोटों के साथ खेलें
pickADie = एक पासा चुनो
pickFace = { $face } चुनो:
pickHint = पासे पर क्लिक करो, या उसका अंक दबाओ
pickArrowsHint = पासे पर क्लिक करो, या बड़े के लिए ↑ और छोटे के लिए ↓ दबाओ
pickLeads = { $square } पर जाओ
pickStays = { $square } पर ही रहो
pickClimbs = { $square } पर जाओ, फिर सीढ़ी से { $to } पर
pickSlides =
    { $down ->
        [chute] { $square } पर जाओ, फिर फिसलपट्टी से { $to } पर
       *[snake] { $square } पर जाओ, फिर साँप से { $to } पर
    }
coachEven = { $face } और { $other } लगभग बराबर थे।
coachGood =
    बढ़िया चुनाव! { $face } की जगह { $other } से औसतन { $turns ->
        [one] { $turns } बारी ज़्यादा लगती
       *[other] { $turns } बारियाँ ज़्यादा लगतीं
    }।
coachBetter =
    { $face } की जगह { $other } से औसतन { $turns ->
        [one] { $turns } बारी बचती
       *[other] { $turns } बारियाँ बचतीं
    }।

## Count it yourself

countRight = बिल्कुल सही!
countTogether = चलो, साथ में गिनें।
countBackwards = अच्छी कोशिश! आखिरी खाने तक गिनो, फिर पीछे की ओर गिनो।
countTooSoon = आखिर में गोटी वहीं जाएगी! पर पहले वह कूदकर कहाँ पहुँचेगी?
countOneShort = बस ज़रा-सा रह गया! पहली छलाँग { $square } पर पड़ती है। वहाँ से गिनो।
countBigger = अच्छी कोशिश! संख्या इससे बड़ी है। { $square } से शुरू करो और आगे गिनो।
countSmaller = अच्छी कोशिश! संख्या इससे छोटी है। { $square } से शुरू करो और आगे गिनो।
countOn = अच्छी कोशिश! { $square } से शुरू करो और आगे गिनो।
countQuestion =
    { $square ->
        [0] तुम्हारी गोटी शुरुआत पर है।
       *[other] तुम्हारी गोटी { $square } पर है।
    } { $steps } आगे गिनो। गोटी कहाँ पहुँचेगी?
countHint = हर खाना छुओ, या लिखो कि गोटी कहाँ पहुँचेगी
countInDigits = इसे अंकों में लिखो, जैसे 12।
showMe = मुझे दिखाओ
check = जाँचो
hop = छलाँग { $number }

## Saves

lockedTitle = इस खेल पर ताला लगा है
lockedText = खोलने के लिए इसका पासवर्ड लिखो।
password = पासवर्ड
open = खोलो
wrongPassword = यह इस खेल का पासवर्ड नहीं है। Caps Lock देखो, और फिर कोशिश करो।
damagedSave = यह सेव किया हुआ खेल खराब हो गया है, इसलिए खुल नहीं सकता। इसे जैसा था वैसा छोड़ दिया है।
newerSave = यह खेल नए UpDown में सेव हुआ था। खोलने के लिए UpDown अपडेट करो। इसे जैसा था वैसा छोड़ दिया है।
saveTitle = खेल सेव करो
nothingToSave = अभी कोई खेल नहीं चल रहा, इसलिए सेव करने को कुछ नहीं है। नया खेल शुरू करें?
resumeLast = पिछला खेल आगे खेलो
saveName = नाम
plainSaveName = हमारा खेल
saveNameFix = इस खेल के लिए एक नाम लिखो।
optionalPassword = पासवर्ड (चाहो तो)
passwordHint = इसे भूलने पर खेल कोई नहीं खोल पाएगा।
lockedPasswordHint = इस खेल पर पासवर्ड है। यहाँ भी एक लिखो, नहीं तो इस कॉपी को कोई भी पढ़ सकेगा।
passwordAgain = इसे फिर से लिखो
passwordsDiffer = दोनों पासवर्ड अलग हैं। एक ही पासवर्ड दो बार लिखो।
saveGame = खेल सेव करो
overwriteTitle = पुराने की जगह रखें?
overwriteText = “{ $name }” नाम का एक खेल पहले से सेव है।
overwriteLockedText = “{ $name }” नाम का एक खेल पहले से सेव है, और उस पर पासवर्ड लगा है। वह किसी और का हो सकता है।
overwrite = बदल दो
savedAs = “{ $name }” नाम से सेव हो गया
saveWorkbookToo = खेल इस वर्कबुक के अंदर है, इसलिए वर्कबुक भी सेव करनी होगी।
saveWorkbook = वर्कबुक सेव करो
saveWorkbookByHand = Excel में “फ़ाइल” चुनो, फिर “सहेजें”।
saveWorkbookAsked = Excel से इसे सेव करने को कह दिया है।
backToGame = खेल पर लौटो
loadTitle = खेल खोलो
noSaves =
    { $keptIn ->
        [browser] इस बोर्ड का अभी कोई खेल सेव नहीं है।
       *[workbook] इस वर्कबुक में अभी कोई खेल सेव नहीं है।
    } खेलते समय मेनू में “सेव करो” चुनो।
damagedSaveName = खराब हो चुका खेल
newerSaveName = नए UpDown में सेव हुआ खेल
otherGameName = बिना नाम के सेव हुआ खेल
unreadableSave = खुल नहीं सकता
saveDetails = { $names } · { $time }
lockedSaveDetails = पासवर्ड चाहिए · { $time }
deleteSave = { $name } मिटाओ
deleteTitle = यह खेल मिटा दें?
deleteText = खेल “{ $name }” हमेशा के लिए मिट जाएगा।
deleteLockedText = खेल “{ $name }” पर पासवर्ड लगा है, और यह किसी और का हो सकता है। यह हमेशा के लिए मिट जाएगा।
delete = मिटाओ

## Exit

backToMenu = मेनू पर लौटो
exitTitle = खेलने के लिए धन्यवाद!
playStopped = खेल रुक गया है, और अब यह पैनल बंद किया जा सकता है।
gameKept = तुम्हारा खेल रखा हुआ है। “आगे खेलो” से मिल जाएगा।
gameNotKept = खेल रुक गया है, पर तुम्हारी आखिरी चालें वर्कबुक में सेव नहीं हुईं, इसलिए पैनल बंद करने से वे मिट जाएँगी। UpDown कोशिश कर रहा है, और पैनल खुला रहने तक “आगे खेलो” चलेगा।
askRemove = क्या UpDown बोर्ड, गोटियाँ और पासे हटा दे? UpDown शीट, सेव किए खेल और तुम्हारी अपनी सब चीज़ें बनी रहेंगी।
remove = हटा दो
removed = बोर्ड, गोटियाँ और पासे वर्कबुक से हट गए हैं।

## What Excel would not do

excelEditing = Excel एक सेल पूरा होने का इंतज़ार कर रहा है। वहाँ Esc दबाओ, या लिखा हुआ रखने के लिए Enter, फिर UpDown आगे चलेगा।
excelSlow = Excel अभी धीमा है। UpDown उसका इंतज़ार कर रहा है।
excelSilent = Excel जवाब नहीं दे रहा। UpDown थोड़ी देर में फिर कोशिश करेगा।
excelReadOnly = यह वर्कबुक सिर्फ़ पढ़ने के लिए है, इसलिए इसमें कुछ बन या सेव नहीं हो सकता। “संपादन सक्षम करें” चुनो, या एक कॉपी सेव करो।
excelWorkbookProtected = यह वर्कबुक सुरक्षित है, इसलिए UpDown कोई शीट जोड़, दिखा या छिपा नहीं सकता। “समीक्षा” टैब पर वर्कबुक की सुरक्षा बंद करो।
excelSheetProtected = शीट “{ $sheet }” सुरक्षित है। उस पर जाएँ, और समीक्षा टैब में पत्रक असुरक्षित करें चुनें।
excelInactive = सामने कोई और वर्कबुक है। इस वाली में क्लिक करो, फिर UpDown आगे चलेगा।
excelFull = वर्कबुक में UpDown के लिए और जगह नहीं बची। कोई सेव किया खेल या तस्वीर मिटाओ।
excelUnread = UpDown इस वर्कबुक में जो खेल, तस्वीरें और पसंद रखता है, Excel उन्हें पढ़ नहीं पाया। वे जैसे हैं वैसे ही रहेंगे, और कुछ नया सेव नहीं होगा। फिर कोशिश करने के लिए UpDown दोबारा खोलो।
excelFailed = UpDown ने जो कहा, Excel उसे पूरा नहीं कर पाया। फिर कोशिश करो।
notBeingSaved = वर्कबुक भर गई है, इसलिए यह खेल सेव नहीं हो रहा। कोई सेव किया खेल या तस्वीर मिटाओ।

## What has just happened

goesFirst = पहली बारी { $name } की है।
boardChanged = बोर्ड बदल गया है। सब गोटियाँ अपने-अपने खाने पर रहेंगी।
rulesChanged = नियम या रूप बदल गए हैं। सब अपने खाने पर रहेंगे।
playingOn =
    { $place ->
        [2] अब खेल दूसरे स्थान के लिए है।
       *[3] अब खेल तीसरे स्थान के लिए है।
    }
rolling = { $name } का पासा घूम रहा है…
rolled = { $name } ने { $dice } फेंका।
walked = { $name } ने { $dice } फेंका और गोटी { $square } पर पहुँची।
entered = { $name } ने { $dice } फेंका और गोटी बोर्ड में { $square } पर आई।
bounced = { $name } ने { $dice } फेंका और गोटी { $last } से टकराकर { $square } पर लौटी।
needsFace = { $name } ने { $dice } फेंका, पर बोर्ड में आने के लिए { $faces } चाहिए।
needsDoubles = { $name } ने { $dice } फेंका, पर बोर्ड में आने के लिए दोनों पासों पर एक जैसा अंक चाहिए।
overshot = { $name } ने { $dice } फेंका, पर मंज़िल के लिए ठीक { $needed } चाहिए, इसलिए गोटी { $square } पर ही रही।
cheer =
    { $variety ->
       *[0] वाह!
        [1] मज़ा आ गया!
        [2] चलो ऊपर!
    }
groan =
    { $variety ->
       *[0] अरे नहीं!
        [1] ओहो!
        [2] उफ़!
    }
climbed = सीढ़ी { $from } से { $to } तक ऊपर ले गई।
slid =
    { $down ->
        [chute] फिसलपट्टी { $from } से { $to } तक नीचे ले गई।
       *[snake] साँप { $from } से { $to } तक नीचे ले गया।
    }
sentBack = धड़ाम! { $names } को { $square } पर लौटना पड़ा।
rollsAgain = फिर से { $name } की बारी है।
picked = { $name } ने { $face } चुना।
asked = { $name } के लिए सवाल: { $question }
replied = { $name } का जवाब: “{ $answer }”।
didNotKnow = { $name } को पता नहीं।
almost =
    लगभग सही! { $hint ->
       *[digits] इसे अंकों में लिखें।
        [whole] इसे पूर्ण संख्या में लिखें।
        [decimal] इसे दशमलव में लिखें।
        [percentage] इसे प्रतिशत में लिखें।
        [fraction] इसे एक ही भिन्न में लिखें।
        [mixed] इसे मिश्रित भिन्न में लिखें।
        [terms] यही भिन्न दूसरी संख्याओं से लिखें।
        [unit] इकाई फिर से देखें।
        [bare] सिर्फ़ संख्या लिखें।
    }
answeredRight = सही जवाब!
answeredWrong = इस बार नहीं।
answerWas = सही जवाब है “{ $answer }”।
movesTo = { $name } की गोटी { $square } पर पहुँची।
bouncesTo = { $name } की गोटी { $last } से टकराकर { $square } पर लौटी।
staysOn =
    { $square ->
        [0] { $name } की गोटी शुरुआत पर ही रही।
       *[other] { $name } की गोटी { $square } पर ही रही।
    }
ladderMissed = सीढ़ी फिर कभी।
snakeEscaped =
    { $down ->
        [chute] अच्छा हुआ! फिसलपट्टी से नीचे नहीं जाना पड़ा।
       *[snake] अच्छा हुआ! साँप ने छोड़ दिया।
    }
thirdInARow = यह तो लगातार तीसरी बार है!
goesBackTo =
    { $square ->
        [0] { $name } की गोटी शुरुआत पर लौटी।
       *[other] { $name } की गोटी { $square } पर लौटी।
    }
willMissTurn = इस खाने पर आने से { $name } की एक बारी छूटेगी।
missesTurn = इस बार { $name } की बारी छूट गई।
extraRoll = इस खाने पर { $name } को एक और चाल मिली!
skipped = { $name } की यह बारी छोड़ दी गई।
pieceMoved =
    { $square ->
        [0] टीचर ने { $name } की गोटी शुरुआत पर रखी।
       *[other] टीचर ने { $name } की गोटी { $square } पर रखी।
    }
finishedNow = खेल जहाँ है, वहीं खत्म होता है।
finished =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में { $name } { $place ->
       *[1] की जीत
        [2] को दूसरा स्थान
        [3] को तीसरा स्थान
    }!
teamFinished =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में टीम { $name } { $place ->
       *[1] की जीत
        [2] को दूसरा स्थान
        [3] को तीसरा स्थान
    }!

## How the game stands

memberOfTeam = { $member } ({ $team })
teamTurn = { $team }: { $member } की बारी
turn = { $name } की बारी
placed =
    { $place ->
       *[1] { $name } की जीत!
        [2] { $name } को दूसरा स्थान!
        [3] { $name } को तीसरा स्थान!
    }
placeShared =
    { $place ->
       *[1] { $names } की एक साथ जीत!
        [2] { $names } को एक साथ दूसरा स्थान!
        [3] { $names } को एक साथ तीसरा स्थान!
    }
position =
    { $square ->
        [0] { $name } की गोटी शुरुआत पर है।
       *[other] { $name } की गोटी { $square } पर है।
    }
teamPosition =
    { $square ->
        [0] { $name }: शुरुआत पर।
       *[other] { $name }: { $square } पर।
    }
isNext = अगली बारी { $name } की है।
stopTheDie = { $name }, पासा रोको!

## Teams

classList = कक्षा की सूची
useSelectedCells = चुने हुए सेल से नाम लें
deal = बाँटें
classListHint = { $most } तक नाम चिपकाएँ या लिखें, हर लाइन में एक या कॉमा लगाकर
namesFound = { $count } नाम
whichColumn = बताएँ कि नाम किन कॉलम में हैं।
whoseRepeats = बताएँ कि दोबारा आने वाला नाम किसका है।
repeatedName = दोबारा आने वाला नाम
otherPupil = किसी और विद्यार्थी का है
samePupil = उसी विद्यार्थी का है
lineLeftOut = “{ $line }” छोड़ दिया गया, क्योंकि यह नाम नहीं है।
nameRole =
    { $role ->
       *[name] पूरा नाम
        [first] पहला नाम
        [surname] उपनाम
    }
columnHolds = कॉलम { $column }
columnUnused = इस्तेमाल नहीं
firstRow = सूची इस पंक्ति से शुरू होती है
listTooLong = कक्षा की सूची के लिए यह बहुत लंबा है।
tooManyNames = ये { $count } नाम हैं।
mostNames = टीमों में { $most } तक नाम आ सकते हैं।
nameTooLong = “{ $start }…” में { $most } से ज़्यादा अक्षर हैं। हर नाम अलग लाइन में लिखें।
headingLeftOut = “{ $line }” को शीर्षक मानकर छोड़ दिया है।
nameAgain = “{ $name }” नाम दोबारा आया है, इसलिए इसे “{ $numbered }” लिखा है।
numberOfTeams = कितनी टीमें
teamNeedsSomeone = टीम खाली नहीं रह सकती। कम टीमों के लिए फिर से बाँटें।
absent = गैरहाज़िर
moveNameHint = टीम बदलने या गैरहाज़िरी लगाने के लिए नाम चुनें। कीबोर्ड से: टीम का नंबर, या Delete।
nowInTeam = { $name } अब टीम { $team } में है।
nowAbsent = { $name } गैरहाज़िर है।
nowPresent = { $name } अब उपस्थित है।
moveNameTo = { $name } को यहाँ भेजें
teamNumber = टीम { $number }
forgetClassTitle = यह कक्षा हटा दें?
forgetClassText = कक्षा की सूची और उसकी टीमें मिट जाएँगी। इनके साथ खेले गए खेलों में नाम बने रहेंगे।
forgetClass = हटा दें
dealAgain = फिर से बाँटें
changeClassList = कक्षा की सूची बदलें
playWithoutTeams = बिना टीमों के खेलें
keepClass = रखें
tooManyCells = बहुत सारे सेल चुने गए हैं। सिर्फ़ नाम चुनें।
selectNames = पहले शीट पर नाम चुनें: साथ लगे हुए सेल, या पूरे कॉलम।

## The lesson’s length

mayNeverEnd = इस बोर्ड पर खेल शायद कभी खत्म न हो।
noEstimate = यह बोर्ड और इसके पासे इतने बड़े हैं कि अंदाज़ा नहीं लग सकता।
lessonLength = लगभग { $questions } सवाल, { $minutes } मिनट; 10 में से 9 खेल { $most } मिनट के अंदर खत्म होते हैं।
minutes = मिनट
fitTo = { $minutes } मिनट का बनाएँ
expectRepeats =
    आपके पास { $count ->
        [one] { $count } सवाल है
       *[other] { $count } सवाल हैं
    }, इसलिए सवाल दोहराए जाएँगे।
designing = बन रहा है…
newBoard = आपका नया बोर्ड { $size } का है।
oldBoardKept = पुराना वाला “बोर्ड और नियम” में रखा है।
putBoardBack = पुराना बोर्ड वापस लाएँ
noBoardFound = इन नियमों और खानों के लिए कोई बोर्ड नहीं मिला। छोटे पासे या कोई दूसरा “Overshoot” नियम आज़माएँ।
noBoardFits = कोई बोर्ड { $minutes } मिनट में पूरा नहीं होता: जो सबसे छोटा मिला, उसके लिए { $needed } मिनट चाहिए।
squaresNeeded = आपके सवाल वाले खानों और नियमों के लिए { $squares } खाने चाहिए।
fitAdvice = ज़्यादा समय दें, टीमें कम करें, या घड़ी से खेल खत्म होने दें। आपका बोर्ड पहले जैसा है।
clock = घड़ी
clockHint = समय पर आखिरी दौर का एलान करती है।
pace = गति
secondsAQuestion = हर सवाल के सेकंड
secondsARoll = हर चाल के सेकंड
paceHint = शुरू में ये हमारे अनुमान हैं, इसलिए एक दौर का समय नापकर इन्हें बदलें। खेल की लंबाई इन्हीं से निकाली जाती है, कुछ हद तक उन खेलों से जो UpDown खुद खेलता है।
fromTo = { $min } से { $max } तक

## Play

roll = पासा फेंको
stop = रोको!
throwDice = पासा उछालो
dieSpinning = पासा घूम रहा है
dieShows = पासे पर { $face } है
keysOff = कीबोर्ड बंद है। चलाने के लिए यहाँ क्लिक करो।
rollHint = या Space दबाओ
stopHint = पासा रोकने के लिए कोई भी बटन दबाओ
skipHint = Space से चाल तुरंत पूरी होती है
realDiceHint = पासा फेंको, फिर जो आया उसे चुनो या लिखो
askOneDie = पासे पर क्या आया?
askFirstDie = पहले पासे पर क्या आया?
askSecondDie = { $face } और…? अब दूसरा पासा।
typedFace = { $face }… एक और अंक, या Enter?
noSuchFace = इस पासे पर { $face } नहीं है। 1 से { $most } तक लिखो।
botsStopped = { $rolls } चालों के बाद भी कोई मंज़िल तक नहीं पहुँचा, इसलिए रोबोट रुक गए हैं।
standings = कौन कहाँ है
offBoard = शुरू
log = अब तक क्या हुआ
pause = रुको
carryOn = जारी रखो
undo = वापस लो
redo = दोहराओ
more = और
teachersControls = टीचर के बटन
timeLeft = बचा हुआ समय
clockPaused = घड़ी रुकी हुई है
pauseClock = घड़ी रोकें
startClock = घड़ी चलाएँ
lastRound = आखिरी दौर!
takenBack = चाल वापस ली गई।
smaller = छोटा
larger = बड़ा
positions = कौन कहाँ
keepsBoard = यह खेल अपने इसी बोर्ड पर चलता रहेगा।
otherBoard = UpDown शीट पर दूसरा बोर्ड है।
otherRules = UpDown शीट पर दूसरे नियम हैं।
otherLook = UpDown शीट पर दूसरा रूप है।
keepAsItIs = ऐसे ही पूरा करें
otherBoardFits = गोटियाँ अपने खानों पर रह सकती हैं।
otherBoardWaits = उस पर एक गोटी अपने खाने से मंज़िल तक नहीं पहुँच पाएगी, इसलिए वह बोर्ड अगले खेल में आएगा।
keepOldBoard = पुराने पर पूरा करो
useNewBoard = नया अभी लो

## The teacher’s controls

skipTurn = यह बारी छोड़ें
finishNow = अभी खत्म करें
piece = गोटी
toSquare = इस खाने पर
movePiece = रखें
outOfResults = यहाँ जो किया उसे वापस न लें, तो यह खेल कक्षा की Results शीट में नहीं आएगा।
keepsOutOfResults = इनमें से कुछ भी करने पर खेल कक्षा की Results शीट में नहीं आएगा।
finishTitle = अभी खत्म करें?
finishText = सबसे आगे वाली गोटी जीतेगी, और बराबरी पर जीत साझा होगी। “वापस लो” से इसे पलटा जा सकता है।
keepPlaying = खेलते रहें
typeSquare = { $first } से { $last } तक का कोई खाना लिखें।
trapSquare = { $square } से गोटी कभी मंज़िल तक नहीं पहुँच पाएगी। दूसरा खाना चुनें।

## Questions

question = सवाल
ownQuestion = पूछने के लिए कोई सवाल नहीं है। अपना कोई सवाल पूछें।
showAnswer = जवाब दिखाओ
right = सही
wrong = गलत
yourAnswer = तुम्हारा जवाब
dontKnow = मुझे नहीं पता
answerGiven = “{ $answer }” नहीं।
answerShown = जवाब: { $answer }
countAsRight = इसे सही मानो
playersType = खिलाड़ी अपना जवाब खुद लिखें
playersPick = खिलाड़ी अपना जवाब खुद चुनें
teacherJudges = जवाब टीचर जाँचें

## The voice

countYourselfHint = बच्चे छूकर या लिखकर बताते हैं कि गोटी कहाँ पहुँचेगी।
readAloud = पढ़कर सुनाओ
readAloudHint = एक आवाज़ छलाँगें गिनती है, और हर चाल और सवाल पढ़ती है।
readAgain = फिर से सुनाओ
spokenChoice = { $letter }: { $choice }
# As a sum is read out: "3 plus what equals 10".
spokenSign =
    { $sign ->
       *[plus] जमा
        [minus] घटा
        [times] गुणा
        [over] भाग
        [equals] बराबर
        [less] छोटा है
        [more] बड़ा है
        [blank] कितना
    }

## The finish

stories = हर खिलाड़ी की कहानी
storyPlace =
    { $place ->
       *[1] { $name } को पहला स्थान मिला।
        [2] { $name } को दूसरा स्थान मिला।
        [3] { $name } को तीसरा स्थान मिला।
    }
storyShared =
    { $place ->
       *[1] { $name } को साझा जीत मिली।
        [2] { $name } को साझा दूसरा स्थान मिला।
        [3] { $name } को साझा तीसरा स्थान मिला।
    }
story =
    { $rolls ->
        [one] { $rolls } चाल
       *[other] { $rolls } चालें
    }, { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } फिसलपट्टी
               *[other] { $snakes } फिसलपट्टियाँ
            }
       *[snake] { $snakes } साँप
    }{ $slide ->
        [0] { "" }
        [one] , सबसे लंबी फिसलन 1 खाना
       *[other] , सबसे लंबी फिसलन { $slide } खाने
    }
rematch = फिर से खेलो
playOn =
    { $place ->
        [2] दूसरे स्थान के लिए खेलते रहो
       *[3] तीसरे स्थान के लिए खेलते रहो
    }

## Tutorial

pageNumber = { $pages } में से { $page }
previous = पिछला
next = अगला
done = हो गया
howToPlay = कैसे खेलें
rulesOfGame = ये अभी चल रहे खेल के नियम हैं।
rulesOfNextGame = ये तुम्हारे अगले नए खेल के नियम हैं।
rulesOfClassic = ये क्लासिक बोर्ड के नियम हैं।
startBeside = सब गोटियाँ खाना 1 के पास से शुरू करती हैं।
startOn = सब गोटियाँ खाना 1 से शुरू करती हैं।
enterOnFace = { $faces } आने तक गोटी बोर्ड के बाहर रुकती है। फिर वह खाना 1 पर जाती है।
enterOnDoubles = दोनों पासों पर एक जैसा अंक आने तक गोटी बोर्ड के बाहर रुकती है। फिर वह खाना 1 पर जाती है।
rollAndHop =
    { $dice ->
        [1] पासा फेंको, और उतने खाने आगे चलो।
       *[2] दोनों पासे फेंको, उन्हें जोड़ो, और उतने खाने आगे चलो।
    }
loadedDie = ध्यान रहे: इस पासे में चालाकी है, इसलिए कुछ अंक ज़्यादा बार आते हैं।
ladderLesson = सीढ़ी के नीचे पहुँचो, तो ऊपर चढ़ जाओ। वाह!
snakeLesson =
    { $down ->
        [chute] फिसलपट्टी के ऊपर पहुँचो, तो नीचे फिसल जाओ। अरे नहीं!
       *[snake] साँप के मुँह पर पहुँचो, तो नीचे फिसल जाओ। अरे नहीं!
    }
chainLesson =
    { $down ->
        [chute] वहाँ कोई और सीढ़ी या फिसलपट्टी मिले, तो उससे भी जाओ।
       *[snake] वहाँ कोई और सीढ़ी या साँप मिले, तो उससे भी जाओ।
    }
againOnFace = { $faces } आए और गोटी चले, तो फिर से पासा फेंको।
againOnDoubles = दोनों पासों पर एक जैसा अंक आए और गोटी चले, तो फिर से फेंको।
hitLesson = किसी की गोटी पर पहुँचो, तो वह गोटी खाना { $square } पर लौट जाती है।
pickLesson = दोनों पासे फेंको, उनमें से एक चुनो, और उतने खाने आगे चलो।
threeLesson =
    { $three ->
        [back] पर लगातार तीन बार ऐसा हो, तो गोटी वहीं लौटती है जहाँ वह इन तीनों चालों से पहले थी।
        [start] पर लगातार तीन बार ऐसा हो, तो गोटी शुरुआत पर लौट जाती है।
       *[pass] पर लगातार तीन बार ऐसा हो, तो तीसरी बार नहीं गिनी जाती।
    } तुम्हारी बारी खत्म।
askEveryLesson = हर चाल से पहले एक सवाल का जवाब दो। जवाब गलत हो, तो गोटी वहीं रहती है।
askJumpsLesson =
    { $down ->
        [chute] सीढ़ी या फिसलपट्टी पर पहले एक सवाल का जवाब दो। सही हो, तो सीढ़ी चढ़ो या फिसलपट्टी से बच जाओ।
       *[snake] सीढ़ी या साँप पर पहले एक सवाल का जवाब दो। सही हो, तो सीढ़ी चढ़ो या साँप से बच जाओ।
    } गलत हो, तो सीढ़ी के नीचे ही रहो या नीचे फिसल जाओ।
askOnLesson = { $squares } पर पहुँचने के लिए एक सवाल का जवाब दो। जवाब गलत हो, तो गोटी वहीं रहती है जहाँ थी।
askOnMarkLesson = इस निशान पर पहुँचने के लिए एक सवाल का जवाब दो। जवाब गलत हो, तो गोटी वहीं रहती है जहाँ थी।
missOnLesson = गोटी { $squares } पर रुके, तो अगली बारी छूट जाती है।
missOnMarkLesson = गोटी इस निशान पर रुके, तो अगली बारी छूट जाती है।
bonusOnLesson = गोटी { $squares } पर रुके, तो फिर से पासा फेंको।
bonusOnMarkLesson = गोटी इस निशान पर रुके, तो फिर से पासा फेंको।
goalLesson = जो गोटी सबसे पहले { $last } पर पहुँचे, वह जीतती है।
stayLesson = ठीक उतना ही अंक चाहिए: ज़्यादा आए, तो गोटी वहीं रहती है।
bounceLesson = जितना ज़्यादा आए, गोटी मंज़िल से उतने खाने पीछे लौटती है।
winLesson = ज़्यादा आए, तो भी चलेगा।
waysToRoll = पासा फेंकने के तरीके
chooseWay = पासों के लिए “{ $way }” चुना हुआ है। खेल के बीच बदलने के लिए “और” चुनो।
buttonLesson = “पासा फेंको” या Space दबाओ।
stopLesson = “पासा फेंको” दबाओ, तो पासा घूमने लगेगा। रोकने के लिए “रोको!” या कीबोर्ड का कोई भी बटन दबाओ।
realLesson = अपने पासे फेंको, फिर हर पासे पर जो आया उसे चुनो या लिखो।
countYourself = खुद गिनो
countLesson = पासा फेंकने के बाद हर वह खाना छुओ जिस पर गोटी कूदेगी, या लिखो कि वह कहाँ पहुँचेगी। कोई बड़ा इसे “सेटिंग” में, “छोटे बच्चों के लिए” के नीचे चालू कर सकता है।
colours = रंगों का मतलब
firstSquare = पहला खाना।
upSquare = यहाँ से सीढ़ी शुरू होती है। चलो ऊपर!
downSquare =
    { $down ->
        [chute] यहाँ से फिसलपट्टी शुरू होती है। चलो नीचे!
       *[snake] यहाँ से साँप शुरू होता है। चलो नीचे!
    }
goalSquare = मंज़िल।
ownBoard = अपना बोर्ड बनाओ
ownBoardRows =
    { $down ->
        [chute] UpDown नाम की शीट पर जाओ। वहाँ हर लाइन एक सीढ़ी या एक फिसलपट्टी है।
       *[snake] UpDown नाम की शीट पर जाओ। वहाँ हर लाइन एक सीढ़ी या एक साँप है।
    }
upExample = ऊपर यानी सीढ़ी
downExample =
    { $down ->
        [chute] नीचे यानी फिसलपट्टी
       *[snake] नीचे यानी साँप
    }
ownBoardEdits = कोई संख्या बदलो, लाइन जोड़ो या मिटाओ, और बोर्ड भी बदल जाएगा। या उन्हें जहाँ चाहो खींचो:
keys = कीबोर्ड के बटन
spaceKey = Space
escapeKey = Esc
rollKeyDoes = पासा फेंको, या चाल तुरंत पूरी करो। Enter भी यही करता है।
undoKeyDoes = एक चाल वापस लो
redoKeyDoes = वापस ली हुई चाल दोहराओ
positionsKeyDoes = बताओ कि कौन कहाँ है
muteKeyDoes = आवाज़ बंद या चालू
zoomKeysDo = बोर्ड बड़ा या छोटा
pauseKeyDoes = रोबोटों का खेल रोको
menuKeyDoes = मेनू
keysNeedFocus = ये बटन तभी चलते हैं जब यह पैनल चुना हुआ हो। शीट पर काम करने के बाद पैनल पर क्लिक करो।

## On paper

printTitle =
    { $down ->
        [chute] सीढ़ी और फिसलपट्टी
       *[snake] साँप-सीढ़ी
    }
cutCounters = हर खिलाड़ी के लिए एक गोटी काटो। एक खेल के लिए एक लाइन काफ़ी है।
useSpinner =
    पासा नहीं है? बीच में पेंसिल से एक पेपर क्लिप टिकाओ और उसे घुमाओ। { $dice ->
        [1] एक बार घुमाना यानी एक बार पासा फेंकना।
       *[2] दो बार घुमाओ, हर पासे के लिए एक बार।
    }
spinnerAlt = { $faces } अंकों वाले पासे की जगह एक चकरी।
cardSquare = खाना { $square }:
cardChoice = { $letter })  { $choice }
keyCard = कार्ड
keyQuestion = सवाल
keyAnswer = जवाब

## Board and rules

boardSummary =
    { $size } खाने, { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    }, { $down ->
        [chute]
            { $snakes ->
                [one] { $snakes } फिसलपट्टी
               *[other] { $snakes } फिसलपट्टियाँ
            }
       *[snake] { $snakes } साँप
    }
withQuestions = { $board }, { $count } सवाल
theBoard = बोर्ड
staleBoard = पिछला बोर्ड जो ठीक चल रहा था
photoMisfits = आपकी तस्वीर किसी और बोर्ड की है।
editOnSheet = इसे शीट पर बदलें
editOnSheetHint = UpDown शीट की हर लाइन एक छलाँग है। उसकी दोनों संख्याएँ बदलें, तस्वीर भी बदल जाएगी।
ownPictures = अपनी तस्वीरें
printBoard = यह बोर्ड प्रिंट करें
pickABoard = बोर्ड चुनें
pickABoardHint = आपके नियम, थीम और प्रश्न बने रहते हैं। आपका अपना बोर्ड रखा जाता है, ताकि नीचे फिर चुन सकें।
boardTitle =
    { $board ->
       *[classic] क्लासिक
        [viper-buzz] वाइपर बज़
        [little] झटपट खेल
        [nepal] नेपाल
    }
boardAbout =
    { $board ->
       *[classic] वही बोर्ड जिसे सब जानते हैं।
        [viper-buzz] 1 या 6 आने पर गोटी अंदर आती है और पासा फिर फेंकते हैं। टक्कर से बचना!
        [little] 30 खाने, पाँच मिनट के खेल के लिए।
        [nepal] 72 खानों वाला पारंपरिक बोर्ड।
    }
bringsRules = इसके अपने नियम और थीम हैं।
changeAskOn = प्रश्न पूछने की जगह बदलें?
squaresLacking = यह बोर्ड { $last } पर खत्म होता है, और आपके कुछ प्रश्न वाले खाने उससे आगे हैं।
wouldAskEvery = इसके बदले हर चाल पर प्रश्न आएगा।
wouldAskFewer = सिर्फ़ बाकी खाने रहेंगे।
pickIt = इसे चुनें
randomBoard = रैंडम बोर्ड
makeRandomBoard = रैंडम बोर्ड बनाएँ
makeAnother = एक और बनाएँ
noRandomBoard = इन नियमों से कोई रैंडम बोर्ड खेलने लायक नहीं बना। दूसरे पासे आज़माएँ।
boardFlaw =
    { $flaw ->
       *[shortcut] किस्मत हो, तो यह बोर्ड आम लंबाई के चौथाई से भी कम में जीता जाता है।
        [neighbours] इसकी कुछ छलाँगें अगल-बगल से शुरू होती हैं।
        [bunched] इसकी छलाँगें पूरे बोर्ड पर नहीं फैल सकीं।
    }
yourBoards = आपके बोर्ड
earlierBoardsHint = हर बोर्ड अपने नियमों और नोट्स के साथ लौटता है।
olderBoards = और पुराने बोर्ड दिखाएँ
yourRulesOn = “{ $board }” पर आपके नियम
yourBoard = आपका बोर्ड { $number }
needsFixing = { $board }। इसमें कुछ ठीक करना है।
rulesAndLook = नियम और रंग-रूप
ruleSet = नियमों का सेट
ruleSetTitle =
    { $rules ->
       *[classic] क्लासिक
        [viper-buzz] वाइपर बज़
        [family] परिवार: 6 आने पर शुरू
        [choice] दो पासों में से एक चुनें
        [own] आपके अपने
    }
againOnFaceSwitch = { $faces } आने पर पासा फिर फेंकने को मिलता है
againOnDoublesSwitch = दोनों पासों पर एक जैसा अंक आने पर फिर फेंकने को मिलता है
enterOnFaceSwitch = बोर्ड पर आने के लिए { $faces } आना ज़रूरी है
enterOnDoublesSwitch = बोर्ड पर आने के लिए दोनों पासों पर एक जैसा अंक आना ज़रूरी है
hitSwitch = किसी गोटी वाले खाने पर पहुँचने पर वह गोटी पहले खाने पर लौट जाती है
overshoot = अगर चाल आखिरी खाने से आगे निकल जाए
overshootWay =
    { $way ->
       *[stay] वहीं रुकें: सटीक अंक चाहिए
        [bounce] बचे अंकों जितना पीछे लौटें
        [win] फिर भी जीत जाएँ
    }
theme = थीम
themeTitle =
    { $theme ->
       *[jungle] जंगल के साँप
        [playground] पार्क की फिसलपट्टियाँ
        [viper] लाल ज़हरीले साँप
        [contrast] हाई कंट्रास्ट
    }
everySetting = सारी सेटिंग (अंग्रेज़ी में)

## Choosing questions

questionCount = { $count } सवाल
multipleChoice = { $count } बहुविकल्पी
withASquare =
    { $count ->
        [one] { $count } किसी खाने से जुड़ा
       *[other] { $count } किसी खाने से जुड़े
    }
questionRole =
    { $role ->
       *[question] प्रश्न
        [answer] उत्तर
        [wrong] गलत उत्तर
        [option] विकल्प
        [also] यह भी सही
        [key] सही विकल्प की संख्या
        [words] सही विकल्प का पाठ
        [square] खाना
        [topic] विषय
    }
pasteQuestions = प्रश्न चिपकाएँ
yourList = आपकी सूची
pasteHint = कोई तालिका चिपकाएँ, या ऐसे प्रश्न जिनके नीचे “उत्तर:” वाली पंक्ति हो
checkQuestions = प्रश्न जाँचें
sayColumns = बताएँ कि हर कॉलम में क्या है
alsoRight = यह भी सही: { $answers }
showAllQuestions = सभी दिखाएँ
leaveOutProblems = समस्या वाली पंक्तियाँ छोड़ दें
useQuestions = ये प्रश्न इस्तेमाल करें
boardAlone = इनके बिना बोर्ड खोलें
addToMine = मेरे प्रश्नों में जोड़ें
replaceMine = बदलें
replaceHint =
    { $keptIn ->
       *[workbook] बदलने पर पुरानी सूची छिपी हुई शीट Questions backup में रहती है।
        [browser] बदलने पर पुरानी सूची आपके पिछले बोर्डों के साथ रखी जाती है।
    }
pastedOver = नई सूची पुरानी के ऊपर चिपकाई गई है, और उसके गलत उत्तर रह गए हैं। बदलने पर सिर्फ़ वही रहेगा जो आपने चिपकाया।
pastQuizzes = पिछली क्विज़
quizScore = सही: { $right }। गलत: { $wrong }।
missedBy = गलत जवाब: { $names }
deleteQuiz = यह रिकॉर्ड मिटाएँ
deleteQuizText = इसके जवाब हमेशा के लिए मिट जाएँगे।
quizNotKeptTitle = इस क्विज़ के जवाब खो दें?
quizNotKept = क्विज़ का रिकॉर्ड रखा नहीं जा सका।
questionsSheetHint = Questions नाम की शीट पर अपने सवाल लिखें या पेस्ट करें, और उनके बगल में जवाब।
goToSheet = शीट पर जाएँ
makeSheet = शीट बनाएँ
readyMade = बने-बनाए सवाल
practise = अभ्यास
drill =
    { $kind ->
       *[tables] पहाड़े
        [bonds] संख्याओं के जोड़े
        [adding] जोड़
        [takingAway] घटाव
        [both] जोड़ और घटाव
    }
dividingToo = भाग के सवाल भी
bondsTo = जोड़ कितना बने
numbersUpTo = सबसे बड़ी संख्या
addQuestionCount = { $count } सवाल जोड़ें
chooseATable = कोई पहाड़ा चुनें
hasAllQuestions = ये सब पहले से हैं
questionsAdded =
    { $keptIn ->
        [browser]
            { $count ->
                [one] { $count } सवाल जोड़ा गया
               *[other] { $count } सवाल जोड़े गए
            }।
       *[workbook]
            Questions शीट में { $count ->
                [one] { $count } सवाल जोड़ा गया
               *[other] { $count } सवाल जोड़े गए
            }।
    }
askOn = सवाल कब पूछें
askWay =
    { $way ->
       *[never] कभी नहीं
        [every] हर चाल पर
        [round] सब जवाब देते हैं
        [jumps] साँप और सीढ़ी पर
        [squares] कुछ खानों पर
    }
askWayHint =
    { $way ->
       *[never] सवाल बंद हैं।
        [every] गलत जवाब पर गोटी वहीं रहती है।
        [round] हर सवाल का जवाब सब देते हैं, और सही वाले पासा फेंकते हैं।
        [jumps] सही जवाब पर गोटी सीढ़ी चढ़ती है, या साँप से बच जाती है।
        [squares] सही जवाब देने पर ही गोटी उन खानों पर पहुँचती है।
    }
squares = बोर्ड के खाने
rightAnswers = सही जवाब (%)
rightAnswersHint = रोबोट इतने प्रतिशत जवाब सही देते हैं, और आँकड़े भी यही मानते हैं।

## Sharing

addressOnlyHere = यह पता सिर्फ़ इसी कंप्यूटर पर चलता है। ऐसा लिंक बनाने के लिए जिसे दूसरे भी खोल सकें, UpDown को किसी प्रकाशित साइट से चलाएँ।
addressOnlyNearby = यह पता सिर्फ़ इसी नेटवर्क पर चलता है, इसलिए घर पर नहीं खुलेगा।
picturesLeftOut = आपकी अपनी तस्वीरें शामिल नहीं हैं। लिंक में उनकी जगह UpDown की तस्वीरें दिखेंगी।
picturesInFile = आपकी तस्वीरें फ़ाइल में हैं, इसलिए जिसके पास फ़ाइल होगी, वह उन्हें देख सकेगा।
replacePictures = यहाँ इस बोर्ड की दूसरी तस्वीरें हैं। उनकी जगह वर्कबुक वाली लगाएँ?
keepMine = मेरी रहने दें
tooMuchForLink = एक लिंक के लिए सवाल बहुत ज़्यादा हैं। कुछ हटा दें, या भेजने के लिए एक फ़ाइल बनाएँ: इन्हें खेल के पेज पर खोलें और “एक फ़ाइल में सेव करें” चुनें।
openPlayPage = खेल का पेज खोलें
codeAlt = लिंक का QR कोड
tooMuchForCode = QR कोड के लिए यह बहुत ज़्यादा है। लिंक फिर भी चलेगा।
linkHint = यह किसी भी ब्राउज़र में चलता है। बोर्ड, नियम और सवाल लिंक के अंदर ही हैं, इसलिए कुछ अपलोड नहीं होता, और इसमें किसी खिलाड़ी का नाम नहीं है। कुछ बदलने के बाद इसे फिर से शेयर करें।
link = लिंक
copyLink = लिंक कॉपी करें
tryLink = आज़माएँ
linkCopied = कॉपी हो गया। इसे अपने संदेश में पेस्ट करें।
linkSelected = यह चुना हुआ है। कॉपी करने के लिए Ctrl+C, या Mac पर ⌘C दबाएँ।
noLinkYet = जब तक बोर्ड और उसके सवाल खेलने लायक नहीं होते, लिंक नहीं बनेगा।
oneFileHint = इस फ़ाइल से यह बोर्ड बिना इंटरनेट के चलता है, और इसे ईमेल किया जा सकता है।

## Opening a file

openFile = फ़ाइल खोलें
openFileHint = .xlsx या .csv फ़ाइल, जिसमें बोर्ड हो, या “प्रश्न” और “उत्तर” के कॉलम। उसे खींचकर इस पेज पर भी छोड़ सकते हैं। वह इसी डिवाइस पर रहती है।
fileOpen = { $name } फ़ाइल खुल गई।
fileRefused =
    { $name } फ़ाइल में { $count ->
        [one] { $count } चीज़ ठीक करनी है
       *[other] { $count } चीज़ें ठीक करनी हैं
    }, इसलिए यह नहीं खुली।

## The play page

linkCut = यह लिंक अधूरा है। इसे पूरा कॉपी करो, या फिर से माँगो।
linkDamaged = यह लिंक खराब है, इसलिए इसका बोर्ड खुल नहीं सकता। इसे फिर से माँगो।
linkNewer = यह लिंक नए UpDown से बना है। यह पेज फिर से खोलो, या लिंक फिर से माँगो।
linkOversized = यह लिंक इतना बड़ा है कि खुल नहीं सकता। खेल को एक फ़ाइल के रूप में माँगो।
pageTitle = UpDown: साँप-सीढ़ी
playWithoutLink = इसके बिना खेलो
saveOneFile = एक फ़ाइल में सेव करें
savedInBrowser = खेल इसी डिवाइस पर, इसी ब्राउज़र में रखा है।
browserFull = यह ब्राउज़र भर गया है या कुछ नहीं रखता, इसलिए खेल सेव नहीं हो रहा। कोई सेव किया खेल मिटाकर देखो।
boardNotKept = यह ब्राउज़र भर गया है या कुछ नहीं रखता, इसलिए यह बोर्ड टैब खुला रहने तक ही रहेगा। इसे साझा करें, एक फ़ाइल में सहेजें, या कोई दूसरा बोर्ड मिटाएँ।
linkChanged = इस बोर्ड में वे बदलाव हैं जो यहाँ किए गए थे। लिंक वाला बोर्ड आपके पिछले बोर्डों के साथ है।
otherBoards = दूसरे बोर्ड
gamesKept =
    { $games ->
        [0] इसका कोई खेल सेव नहीं है।
        [one] इसका 1 खेल सेव है।
       *[other] इसके { $games } खेल सेव हैं।
    }
firstQuestion = इसका पहला सवाल है “{ $question }”।
deleteBoard = यह बोर्ड मिटाओ
deleteBoardText = यह बोर्ड और इसके सेव किए खेल इस ब्राउज़र से मिट जाएँगे।

## The big screen

bigScreen = बड़ी स्क्रीन
showOnBigScreen = बड़ी स्क्रीन पर दिखाएँ
closeBigScreen = बड़ी स्क्रीन बंद करें
showGame = खेल दिखाएँ
bigScreenNoGame = Excel में खेल शुरू करें, और वह यहाँ दिखेगा।
bigScreenAway = जब तक UpDown, Excel में कुछ और दिखा रहा है, खेल रुका रहेगा।
bigScreenCutOff = Excel जवाब नहीं दे रहा। यह विंडो बंद करें, और “बड़ी स्क्रीन” फिर से दबाएँ।
bigScreenAlone = यह पेज खोलने के लिए Excel में खेल के दौरान “बड़ी स्क्रीन” दबाएँ।
bigScreenNotLoaded = बड़ी स्क्रीन नहीं खुली। इंटरनेट जाँचें, और फिर कोशिश करें।
bigScreenTaken = UpDown की एक विंडो पहले से खुली है। उसे बंद करें, और फिर कोशिश करें।
bigScreenIgnored = बड़ी स्क्रीन खोलने के लिए फिर कोशिश करें और “अनुमति दें” चुनें।
bigScreenBlocked = ब्राउज़र ने बड़ी स्क्रीन रोक दी। Excel के लिए पॉप-अप की अनुमति दें, और फिर कोशिश करें।
bigScreenAddress = Excel ने बड़ी स्क्रीन का पता नहीं माना। UpDown को HTTPS से चलाना ज़रूरी है।
bigScreenFailed = Excel बड़ी स्क्रीन नहीं खोल पाया (गड़बड़ी { $code })।
noBigScreen = यह Excel बड़ी स्क्रीन के लिए बहुत पुराना है।
sheetEnlarged = यह Excel बड़ी स्क्रीन के लिए बहुत पुराना है, इसलिए शीट का बोर्ड बड़ा कर दिया है।

## Making a board

makeABoard = बोर्ड बनाओ
editorHint = दो खाने दबाओ: ऊपर यानी सीढ़ी, नीचे यानी फिसलना। सिरा खींचकर उसे हिलाओ।
pressOtherEnd = अब दूसरे सिरे का खाना दबाओ।
markHint = { $mark }: यह निशान लगाने या हटाने के लिए खाना दबाओ।
editorTool =
    { $tool ->
       *[jump] ऊपर और नीचे
        [miss] बारी छूटेगी
        [bonus] एक और चाल
        [ask] सवाल
    }
editorSquares = खाने। तीर वाली कुंजियों से इनके बीच चलो।
jumpFromTo =
    { $kind ->
       *[ladder] { $from } से { $to } तक सीढ़ी
        [snake] { $from } से { $to } तक साँप
        [chute] { $from } से { $to } तक फिसलपट्टी
    }
removeJump = हटाओ
moveStart = शुरुआत हिलाओ
moveEnd = अंत हिलाओ
startEmpty = खाली से शुरू करो
squaresAcross = चौड़ाई में खाने
squaresUp = ऊँचाई में खाने
boardName = बोर्ड का नाम
usePhoto = बोर्ड की फ़ोटो लगाओ
smallerBoard = बोर्ड छोटा करें?
jumpsWouldGo = जो अब नहीं समाएगा, वह हट जाएगा: { $jumps }।
makeSmaller = छोटा करो
jumpToItself = दोनों सिरों के खाने अलग होने चाहिए।
lastSquareWins = { $square } पर खेल जीता जाता है, इसलिए वहाँ और कुछ नहीं हो सकता।
squareHasJump = { $square } से पहले ही एक शुरू होता है।
jumpOrMark = { $square } से चढ़ने या फिसलने वाली गोटी वहाँ नहीं रुकती, इसलिए वहाँ निशान नहीं लग सकता।
jumpsLoop = गोटी हमेशा गोल-गोल घूमती रहेगी।
boardTooSmall = इन पासों के लिए बड़ा बोर्ड चाहिए।
boardHasChanged = इस बीच बोर्ड बदल गया, इसलिए यह कदम नहीं हुआ।
cellIsFormula = सेल { $cell } में फ़ॉर्मूला है, इसलिए उसे वैसा ही छोड़ा गया। उसे शीट पर बदलें।
tableUnclear = इस टेबल में इसकी साफ़ जगह नहीं है, इसलिए उसे वैसा ही छोड़ा गया। इसे शीट पर लिखें।
noQuestionsYet = अभी कोई सवाल नहीं है। मेन्यू में सवाल जोड़ें।
trapMarked = जाल! लाल खानों से गोटी कभी अंत तक नहीं पहुँच सकती।
figuresHidden = “पहले अंदाज़ा लगाएँ” चालू है, इसलिए आँकड़े छिपे हैं।
workingItOut = हिसाब हो रहा है…
rollsOnAverage = चालें, औसतन
shortestGame = सबसे छोटा खेल: { $rolls }
lengthsAlt = खेल कितने लंबे चलते हैं, इसका चार्ट। चालों की सबसे संभावित संख्या: { $rolls }।

## Everyone answers

askRoundLesson = सब एक ही सवाल का जवाब देते हैं। जो सही हों, वे पासा फेंककर चलते हैं।
everyoneAnswers = सब जवाब दें!
askedAll = सबके लिए सवाल: { $question }
wereRight = सही: { $names }।
nobodyWasRight = किसी का जवाब सही नहीं था।
questionSkipped = यह सवाल छोड़ दिया गया।
isHome = { $name }: मंज़िल आ गई!
atStake = { $jump }। सही: { $right }। गलत: { $wrong }।
whoWasRight = किसका जवाब सही था?
nobody = किसी का नहीं
showYourAnswers = अपने जवाब दिखाओ!
countdown = हर सवाल की उलटी गिनती
countdownLength =
    { $seconds ->
        [0] कोई नहीं
       *[other] { $seconds } सेकंड
    }
endsWithQuestions = सवाल खत्म होने पर खेल खत्म करें
playerTopics = हर खिलाड़ी के विषय
playerTopicsHint = कोई न चुनें, तो सभी पूछे जाएँगे।
drillTopic =
    { $kind ->
       *[tables] { $number } का पहाड़ा
        [bonds] { $number } बनाने वाले जोड़े
        [adding] { $number } तक जोड़
        [takingAway] { $number } तक घटाव
    }

## Results, and handing in

playMissed = छूटे हुए सवाल खेलें
resultsBy =
    { $by ->
        [team] टीम के अनुसार
        [pupil] छात्र के अनुसार
        [topic] विषय के अनुसार
       *[question] सवाल के अनुसार
    }
teamCountsForAll = टीम का मिलकर दिया जवाब उसके हर सदस्य के लिए गिना जाता है।
saveAnswers = जवाब .csv में सहेजें
allQuizzes = सभी { $count } एक साथ
deleteAllQuizzes = ये सभी रिकॉर्ड मिटाएँ
handedInBy = जमा किया: { $names }, { $time }
pasteCodes = छात्रों के कोड चिपकाएँ
pupilsCodes = छात्रों के कोड, हर पंक्ति में एक
addCodes = इन्हें नतीजों में जोड़ें
codesAdded = जोड़े गए कोड: { $count }।
tooManyCodes = एक बार में अधिकतम { $most } पंक्तियाँ चिपकाएँ।
codeFault =
    { $fault ->
        [none] पंक्ति { $line }, “{ $text }”: इसमें कोई कोड नहीं है।
       *[cut] पंक्ति { $line }, “{ $text }”: यह कोड कटा या बदला हुआ है। फिर से माँगें।
        [newer] पंक्ति { $line }, “{ $text }”: यह कोड नए UpDown का है। इसे फिर से लोड करें।
        [foreign] पंक्ति { $line }, “{ $text }”: यह कोड दूसरे सवालों का है। जहाँ लिंक बना था, वहाँ चिपकाएँ।
        [repeated] पंक्ति { $line }, “{ $text }”: यह खेल पहले ही गिना जा चुका है।
    }
forPupils = छात्रों के जमा करने के लिए
forPupilsHint = हर कोई अपनी चाल पर जवाब देता है और अंत में आपके लिए एक कोड पाता है। जवाब और संपादक छिपे रहते हैं, पर यह ताला नहीं है।
handIn = जमा करें
handInHint = यह कोड अपने शिक्षक को दो। इसमें तुम्हारे नाम और जवाब हैं।
realNameOf = { $name } कौन था?
yourCode = तुम्हारा कोड
copyCode = कोड कॉपी करें
noCodeYet = खेल खत्म होने पर तुम्हारा कोड यहाँ होगा।

## Writing questions

writeQuestions = सवाल लिखें
answer = जवाब
topic = विषय
choicesAndTopic = विकल्प और विषय
wrongAnswerNumber = गलत जवाब { $number }
alsoRightNumber = यह भी सही { $number }
youJudge = कोई तय जवाब नहीं: शिक्षक तय करेंगे
allowPrompts = बिना जवाब वाले सवाल रहने दें, उन्हें मैं जाँचूँगा
fillThisIn = यहाँ कुछ लिखें।
addQuestion = सवाल जोड़ें
keepChange = बदलाव रखें
questionStep =
    { $step ->
       *[edit] सवाल { $number } बदलें
        [up] सवाल { $number } ऊपर करें
        [down] सवाल { $number } नीचे करें
        [delete] सवाल { $number } मिटाएँ
    }
yourSets = आपके सवालों के सेट
setName = इन सवालों का नाम
keepSet = इन्हें सेट के रूप में रखें
replaceSet = इस नाम का सेट पहले से है। उसके सवाल इनसे बदल दें?
deleteSet = सेट { $name } मिटाएँ
deleteSetText = यह सेट हमेशा के लिए मिट जाएगा।
