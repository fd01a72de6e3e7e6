### Arabic. A verb agrees with the piece, the die or the turn, and never with a name.


## Players and pieces

personName = اللاعب { $number }
onlyBotName = روبوت
botName = روبوت { $number }
teamName =
    { $piece ->
       *[pawn] البيادق
        [star] النجوم
        [rocket] الصواريخ
        [heart] القلوب
        [frog] الضفادع
        [crown] التيجان
        [gem] الجواهر
        [robot] الروبوتات
    }
earlierTeamName =
    { $number ->
       *[1] الثعالب
        [2] الصقور
        [3] النمور
        [4] الدلافين
        [5] الباندا
        [6] الذئاب
        [7] القروش
        [8] النسور
    }
pawn = بيدق أزرق
star = نجمة صفراء
rocket = صاروخ أحمر
heart = قلب وردي
frog = ضفدع أخضر
crown = تاج برتقالي
gem = جوهرة بنفسجية
robot = روبوت فضي

## On the board

startSign = البداية
boardAlt =
    لوحة فيها { $squares ->
        [zero] { $squares } مربع
        [one] مربع واحد
        [two] مربعان
        [few] { $squares } مربعات
        [many] { $squares } مربعًا
       *[other] { $squares } مربع
    }، و{ $ladders ->
        [zero] لا سلالم
        [one] سلّم واحد
        [two] سلّمان
        [few] { $ladders } سلالم
        [many] { $ladders } سلّمًا
       *[other] { $ladders } سلّم
    }، و{ $down ->
        [chute]
            { $snakes ->
                [zero] لا زحاليق
                [one] زحليقة واحدة
                [two] زحليقتان
                [few] { $snakes } زحاليق
                [many] { $snakes } زحليقة
               *[other] { $snakes } زحليقة
            }
       *[snake]
            { $snakes ->
                [zero] لا ثعابين
                [one] ثعبان واحد
                [two] ثعبانان
                [few] { $snakes } ثعابين
                [many] { $snakes } ثعبانًا
               *[other] { $snakes } ثعبان
            }
    }.
rollCell = ارمِ
comma = ،
bannerMoves =
    في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
bannerPlace =
    { $place ->
        [2] { $name } في المركز الثاني
       *[3] { $name } في المركز الثالث
    }
badgeAlt = { $name } ({ $piece })
pieceAlt =
    { $square ->
        [0] { $name } ({ $piece })، عند البداية.
       *[other] { $name } ({ $piece })، في { $square }.
    }
dieAlt = نرد يُظهر الرقم { $face }.
unthrownDieAlt = نرد لم يُرمَ بعد.
haloAlt = ضوء خلف القطعة التي عليها الدور.
backdropAlt = المنظر خلف اللوحة.
pickAlt =
    { $square ->
        [0] الرقم { $face } يُبقي القطعة عند البداية.
       *[other] الرقم { $face } يوصل إلى { $square }.
    }
stakeAlt = المربع الذي عليه السؤال.
noQuestionAlt = لا يوجد سؤال الآن.
bumpAlt = طاخ!
confettiAlt = قصاصات ملوّنة
momentAlt =
    { $kind ->
       *[right] علامة صح كبيرة
        [ladder] نجوم للصعود
        [snake] دوّامات للانزلاق
        [win] الفائزون وكأسهم
    }
tapAlt = مربع للعدّ عليه.
tapTheSquares = المس المربعات
gameWaits = اللعبة تنتظر. اختر «متابعة» من القائمة.

## On any screen

back = رجوع
cancel = إلغاء
keepIt = إبقاء
tryAgain = محاولة أخرى
closeMessage = إغلاق الرسالة
loading = جارٍ التحميل…
notLoaded = تعذّر تحميل هذا الجزء من UpDown. تأكّد من الاتصال بالإنترنت.
unexpected = حدث خطأ في UpDown: { $detail }. إذا تكرّر، فأغلق UpDown وافتحه من جديد.
menu = القائمة
mute = كتم الصوت
language = اللغة

## Opening

tagline = السلّم والثعبان في Excel
pressAnyKey = نضغط أي مفتاح
readingWorkbook = جارٍ قراءة المصنف…
pictureFault = لا يمكن عرض صورة في هذا المصنف. لمعرفة السبب، افتح «اللوحة والقواعد» ثم صورها.
notExcel = هذه الصفحة وظيفة إضافية لبرنامج Excel، وقد فُتحت خارجه.
notExcelFix = أضف ملف manifest.xml الخاص بلعبة UpDown إلى Excel، ثم اختر UpDown من تبويب «الصفحة الرئيسية». للتجربة دون Excel، شغّل «npm start» في مجلدها.
noOfficeJs = هذه الصفحة وظيفة إضافية لبرنامج Excel. إما أنها خارجه، أو لم تستطع تحميل مكتبة Office من Microsoft.
noOfficeJsFix = في Excel، تأكّد من الاتصال بالإنترنت وافتح هذا الجزء من جديد. للتجربة دون Excel، شغّل «npm start» في مجلد اللعبة.
tooOld = نسخة Excel هذه قديمة جدًا، ولا تستطيع رسم اللوحة.
tooOldFix = تحتاج لعبة UpDown إلى Microsoft 365، أو Excel 2021 أو أحدث، أو Excel على الويب.

## Menu

resume = متابعة
newGame = لعبة جديدة
load = فتح
save = حفظ
tutorial = الشرح
exit = خروج
forGrownUps = للكبار
boardAndRules = اللوحة والقواعد
classroom = الصف
questions = الأسئلة
redraw = إعادة رسم الورقة
share = مشاركة
checkExcel = فحص Excel
howQuestionsWent = نتائج الأسئلة

## Set-up

whoIsPlaying = من سيلعب؟
piecesForPlayer = قطع اللاعب { $number }
nameOfPlayer = اسم اللاعب { $number }
playerIsBot = اللاعب { $number } روبوت
removePlayer = إزالة اللاعب { $number }
sameName = هذا الاسم للاعب آخر. نغيّره، أو نضيف حرفًا.
person = شخص
addPerson = إضافة شخص
bot = روبوت
addBot = إضافة روبوت
forYoungPlayers = للصغار
teams = الفِرق
classQuiz = مسابقة الصف
time = الوقت
settings = الإعدادات
sameDice = النرد نفسه في كل لعبة
changePlayer = تغيير { $name } ({ $piece })
withoutTeams = من دون فِرق، اللاعبون هم { $names }.
noQuizYet = لن تُطرح أسئلة. لإضافتها ارجع إلى الخطوة 1.
startGame = هيا نلعب
quickGame = لعبة سريعة
whoStarts = من يبدأ
speed = السرعة
slowSpeed = بطيئة
normalSpeed = عادية
fastSpeed = سريعة
instantSpeed = فورية
dice = النرد
buttonWay = ضغطة واحدة
stopWay = إيقاف النرد
realWay = نرد حقيقي
seed = رقم التكرار
seedHint =
    { $keptIn ->
        [browser] مع رقم التكرار، يعطي النرد اللعبة نفسها كل مرة.
       *[workbook] مع رقم التكرار، تعطي كل نسخة من هذا المصنف اللعبة نفسها.
    } اتركه فارغًا لرميات جديدة.
seedFix = رقم التكرار عدد صحيح من 0 إلى { $most }. اتركه فارغًا لرميات جديدة.
predictFirst = التوقّع أولًا
cannotStart = لا يمكن بدء اللعبة قبل إصلاح المشكلات التي في الأعلى.
lastGoodBoard = هذه آخر لوحة سليمة. في الأحدث شيء يحتاج إلى إصلاح.
leaveTitle = هل نترك هذه اللعبة؟
leaveText = لعبتك لم تنتهِ بعد. ستضيع إن لم تُحفظ.
leaveLockedText = لعبتك مقفلة بكلمة سر، ولم تنتهِ بعد. ستضيع إن لم تُحفظ.
startOver = نبدأ من جديد
endlessTitle = قد لا تنتهي هذه اللعبة أبدًا
endlessText = مع هذه اللوحة وهذه القواعد، تحتاج اللعبة إلى أكثر من 100,000 رمية.
playAnyway = نلعب رغم ذلك
notNow = ليس الآن
nothingToResume = لا توجد لعبة نتابعها. نختار «لعبة جديدة».
askThem = طرح الأسئلة
fixUnderQuestions = مراجعة الأسئلة وأعمدتها
noQuestions = الإعداد «Ask on» مفعّل، لكن لا توجد أسئلة.
addQuestions = إضافة أسئلة
playWithoutQuestions = اللعب دونها
questionsKept =
    لديك { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }.

## Picking a die

easyBots = روبوتات سهلة
easyBotsHint = تختار النرد عشوائيًا. الحسابات تفترض أفضل اختيار.
coach = المدرّب
coachHint = بعد كل اختيار، يقول كم كان سيكلّف النرد الآخر.
findingBestPicks = جارٍ حساب أفضل الاختيارات. على لوحة بهذا الحجم قد تتوقف اللعبة دقيقة.
withoutBestPicks = إيقاف، واللعب مع روبوتات سهلة بلا مدرّب
pickADie = نختار نردًا
pickFace = اختيار الرقم { $face }:
pickHint = ننقر نردًا، أو نضغط رقمه
pickArrowsHint = ننقر نردًا، أو نضغط ↑ للأكبر و↓ للأصغر
pickLeads = إلى { $square }
pickStays = البقاء في { $square }
pickClimbs = إلى { $square }، ثم سلّم إلى { $to }
pickSlides =
    { $down ->
        [chute] إلى { $square }، ثم زحليقة إلى { $to }
       *[snake] إلى { $square }، ثم ثعبان إلى { $to }
    }
coachEven = الرقم { $face } والرقم { $other } كانا جيدين بالقدر نفسه تقريبًا.
coachGood =
    اختيار جيد! كان الرقم { $other } سيكلّف { $turns ->
        [zero] { $turns } دور
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } أكثر من الرقم { $face }، في المتوسط.
coachBetter =
    كان الرقم { $other } سيوفّر { $turns ->
        [zero] { $turns } دور
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } مقارنة بالرقم { $face }، في المتوسط.

## Count it yourself

countRight = صحيح!
countTogether = هيا نعدّ معًا.
countBackwards = محاولة جيدة! نعدّ حتى آخر مربع، ثم نعدّ إلى الخلف.
countTooSoon = ستصل القطعة إلى هناك في النهاية! لكن أين تقف القفزات أولًا؟
countOneShort = قريب جدًا! القفزة الأولى تصل إلى { $square }. نعدّ من هناك.
countBigger = محاولة جيدة! الرقم أكبر. نبدأ من { $square } ونكمل العدّ.
countSmaller = محاولة جيدة! الرقم أصغر. نبدأ من { $square } ونكمل العدّ.
countOn = محاولة جيدة! ابدأ من { $square } وتابع العدّ.
countQuestion =
    { $square ->
        [0] قطعتك عند البداية.
       *[other] قطعتك في { $square }.
    } نعدّ { $steps } إلى الأمام. إلى أين تصل؟
countHint = نلمس كل مربع، أو نكتب أين نصل
countInDigits = نكتبه بالأرقام، مثل 12.
showMe = أرني
check = تحقّق
hop = قفزة { $number }

## Saves

lockedTitle = هذه اللعبة مقفلة
lockedText = اكتب كلمة السر لفتحها.
password = كلمة السر
open = فتح
wrongPassword = هذه ليست كلمة سر هذه اللعبة. تأكّد من مفتاح Caps Lock، وحاول مرة أخرى.
damagedSave = هذه اللعبة المحفوظة تالفة، فلا يمكن فتحها. تركناها كما هي.
newerSave = حُفظت هذه اللعبة بنسخة أحدث من UpDown. حدّث UpDown لفتحها. تركناها كما هي.
saveTitle = حفظ اللعبة
nothingToSave = لا توجد لعبة الآن، فلا شيء نحفظه. هل نبدأ لعبة جديدة؟
resumeLast = متابعة آخر لعبة
saveName = الاسم
plainSaveName = لعبتنا
saveNameFix = اكتب اسمًا لهذه اللعبة.
optionalPassword = كلمة السر (اختيارية)
passwordHint = إذا نسيتها، فلن يستطيع أحد فتح اللعبة.
lockedPasswordHint = لهذه اللعبة كلمة سر. اكتب واحدة هنا أيضًا، وإلا استطاع أي شخص قراءة هذه النسخة.
passwordAgain = اكتبها مرة أخرى
passwordsDiffer = كلمتا السر مختلفتان. اكتب الكلمة نفسها مرتين.
saveGame = حفظ اللعبة
overwriteTitle = هل نستبدلها؟
overwriteText = توجد لعبة محفوظة اسمها «{ $name }».
overwriteLockedText = توجد لعبة محفوظة اسمها «{ $name }»، وهي مقفلة بكلمة سر. قد تكون لشخص آخر.
overwrite = استبدال
savedAs = حُفظت باسم «{ $name }»
saveWorkbookToo = اللعبة داخل هذا المصنف، لذلك يجب حفظ المصنف أيضًا.
saveWorkbook = حفظ المصنف
saveWorkbookByHand = في Excel، اختر «ملف» ثم «حفظ».
saveWorkbookAsked = طلبنا من Excel أن يحفظه.
backToGame = الرجوع إلى اللعبة
loadTitle = فتح لعبة
noSaves =
    { $keptIn ->
        [browser] لا توجد ألعاب محفوظة لهذه اللوحة بعد.
       *[workbook] لا توجد ألعاب محفوظة في هذا المصنف بعد.
    } أثناء اللعب، نختار «حفظ» من القائمة.
damagedSaveName = لعبة محفوظة تالفة
newerSaveName = لعبة من نسخة أحدث من UpDown
otherGameName = لعبة محفوظة دون اسم
unreadableSave = لا يمكن فتحها
saveDetails = { $names } · { $time }
lockedSaveDetails = تحتاج إلى كلمة سر · { $time }
deleteSave = حذف { $name }
deleteTitle = هل نحذف هذه اللعبة؟
deleteText = ستُحذف لعبة «{ $name }» نهائيًا.
deleteLockedText = لعبة «{ $name }» مقفلة بكلمة سر، وقد تكون لشخص آخر. ستُحذف نهائيًا.
delete = حذف

## Exit

backToMenu = الرجوع إلى القائمة
exitTitle = شكرًا على اللعب!
playStopped = توقف اللعب، ويمكنك إغلاق هذا الجزء.
gameKept = لعبتك محفوظة، وترجع بزر «متابعة».
gameNotKept = توقف اللعب، لكن المصنف لم يحفظ آخر رمياتك، وستضيع إذا أُغلق هذا الجزء. ما زالت UpDown تحاول، وزر «متابعة» يعمل ما دام الجزء مفتوحًا.
askRemove = هل نزيل اللوحة والقطع والنرد؟ ستبقى ورقة UpDown وألعابك المحفوظة وكل ما يخصّك.
remove = إزالتها
removed = أُزيلت اللوحة والقطع والنرد من المصنف.

## What Excel would not do

excelEditing = ينتظر Excel أن تنتهي الكتابة في خلية. اضغط Esc هناك، أو مفتاح الإدخال لإبقاء ما كتبت، وستكمل اللعبة.
excelSlow = برنامج Excel بطيء الآن. لعبة UpDown تنتظره.
excelSilent = برنامج Excel لا يردّ. ستحاول UpDown مرة أخرى بعد لحظة.
excelReadOnly = هذا المصنف للقراءة فقط، فلا يمكن رسم شيء فيه أو حفظه. اختر «تمكين التحرير»، أو احفظ نسخة.
excelWorkbookProtected = هذا المصنف محمي، فلا تستطيع UpDown إضافة ورقة أو إظهارها أو إخفاءها. من تبويب «مراجعة»، أوقف «حماية المصنف».
excelSheetProtected = الورقة «{ $sheet }» محمية. انتقل إليها، ومن علامة التبويب مراجعة اختر إلغاء حماية الورقة.
excelInactive = هناك مصنف آخر في المقدمة. انقر في هذا المصنف، وستكمل اللعبة.
excelFull = لم يبقَ في المصنف مكان تحفظ فيه UpDown شيئًا. احذف لعبة محفوظة أو صورة.
excelUnread = لم يستطع Excel قراءة الألعاب والصور والاختيارات التي تحفظها UpDown في هذا المصنف. ستبقى كما هي، ولن يُحفظ شيء جديد. افتح UpDown من جديد لتحاول مرة أخرى.
excelFailed = لم يستطع Excel إكمال ما طلبته UpDown. حاول مرة أخرى.
notBeingSaved = المصنف ممتلئ، لذلك لا تُحفظ هذه اللعبة. احذف لعبة محفوظة أو صورة.

## What has just happened

goesFirst = البداية مع { $name }.
boardChanged = تغيّرت اللوحة. تبقى كل قطعة في مربعها.
rulesChanged = تغيّرت القواعد أو المظهر. يبقى الجميع في مربعاتهم.
playingOn =
    { $place ->
        [2] نكمل اللعب على المركز الثاني.
       *[3] نكمل اللعب على المركز الثالث.
    }
rolling = نرد { $name } يدور…
rolled = رمية { $name } هي { $dice }.
walked = رمية { $name } هي { $dice }، فتتقدّم القطعة إلى { $square }.
entered = رمية { $name } هي { $dice }، فتدخل القطعة اللوحة عند { $square }.
bounced = رمية { $name } هي { $dice }، فتصل القطعة إلى { $last } وترجع إلى { $square }.
needsFace = رمية { $name } هي { $dice }، لكن دخول اللوحة يحتاج إلى { $faces }.
needsDoubles = رمية { $name } هي { $dice }، لكن دخول اللوحة يحتاج إلى رقمين متطابقين.
overshot = رمية { $name } هي { $dice }، لكن الوصول إلى النهاية يحتاج إلى { $needed } بالضبط، فتبقى القطعة في { $square }.
cheer =
    { $variety ->
       *[0] مرحى!
        [1] رائع!
        [2] إلى فوق!
    }
groan =
    { $variety ->
       *[0] أوه، لا!
        [1] آخ!
        [2] يا خسارة!
    }
climbed = سلّم يصعد من { $from } إلى { $to }.
slid =
    { $down ->
        [chute] زحليقة تنزل من { $from } إلى { $to }.
       *[snake] ثعبان ينزل من { $from } إلى { $to }.
    }
sentBack = طاخ! هذه الضربة تعيد { $names } إلى { $square }.
rollsAgain = رمية أخرى من نصيب { $name }.
picked = اختيار { $name } هو الرقم { $face }.
asked = سؤال إلى { $name }: { $question }
replied = إجابة { $name }: «{ $answer }».
didNotKnow = لا إجابة من { $name }.
almost =
    قريب جدًا! { $hint ->
       *[digits] المطلوب كتابته بالأرقام.
        [whole] المطلوب عدد صحيح.
        [decimal] المطلوب عدد عشري.
        [percentage] المطلوب نسبة مئوية.
        [fraction] المطلوب كسر واحد.
        [mixed] المطلوب عدد صحيح وكسر.
        [terms] المطلوب الكسر نفسه بأعداد أخرى.
        [unit] الوحدة تحتاج إلى مراجعة.
        [bare] المطلوب العدد وحده.
    }
answeredRight = إجابة صحيحة!
answeredWrong = ليس هذه المرة.
answerWas = الإجابة هي «{ $answer }».
movesTo = تتقدّم قطعة { $name } إلى { $square }.
bouncesTo = تصل قطعة { $name } إلى { $last } وترجع إلى { $square }.
staysOn =
    { $square ->
        [0] تبقى قطعة { $name } عند البداية.
       *[other] تبقى قطعة { $name } في { $square }.
    }
ladderMissed = نصعد السلّم في مرة قادمة.
snakeEscaped =
    { $down ->
        [chute] نجونا! لا نزول على الزحليقة.
       *[snake] نجونا! الثعبان يترك القطعة.
    }
thirdInARow = هذه ثالث مرة على التوالي!
goesBackTo =
    { $square ->
        [0] ترجع قطعة { $name } إلى البداية.
       *[other] ترجع قطعة { $name } إلى { $square }.
    }
willMissTurn = هذا المربع يضيّع دورًا على { $name }.
missesTurn = يضيع دور { $name } هذه المرة.
extraRoll = هذا المربع يعطي { $name } رمية إضافية!
skipped = نتخطّى دور { $name } هذه المرة.
pieceMoved =
    { $square ->
        [0] ينقل المعلّم قطعة { $name } إلى البداية.
       *[other] ينقل المعلّم قطعة { $name } إلى { $square }.
    }
finishedNow = تنتهي اللعبة هنا، كما هي.
finished =
    { $place ->
       *[1] الفوز
        [2] المركز الثاني
        [3] المركز الثالث
    } من نصيب { $name } في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }!
teamFinished =
    { $place ->
       *[1] الفوز
        [2] المركز الثاني
        [3] المركز الثالث
    } لفريق { $name } في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }!

## How the game stands

memberOfTeam = { $member } ({ $team })
teamTurn = { $team }: دور { $member }
turn = دور { $name }
placed =
    { $who ->
        [team]
            { $place ->
               *[1] الفوز لفريق { $name }!
                [2] المركز الثاني لفريق { $name }!
                [3] المركز الثالث لفريق { $name }!
            }
       *[player]
            { $place ->
               *[1] الفوز من نصيب { $name }!
                [2] المركز الثاني من نصيب { $name }!
                [3] المركز الثالث من نصيب { $name }!
            }
    }
placeShared =
    { $place ->
       *[1] الفوز مشترك بين { $names }!
        [2] المركز الثاني مشترك بين { $names }!
        [3] المركز الثالث مشترك بين { $names }!
    }
position =
    { $square ->
        [0] قطعة { $name } عند البداية.
       *[other] قطعة { $name } في { $square }.
    }
teamPosition =
    { $square ->
        [0] فريق { $name } عند البداية.
       *[other] فريق { $name } في { $square }.
    }
isNext = الآن دور { $name }.
stopTheDie = يا { $name }، حان وقت إيقاف النرد!

## Teams

classList = قائمة الصف
useSelectedCells = استخدام الخلايا المحددة
deal = توزيع
classListHint = الصق الأسماء أو اكتبها، اسمًا في كل سطر أو بينها فواصل. الحد الأقصى { $most }
namesFound = عدد الأسماء: { $count }
whichColumn = يلزم تحديد الأعمدة التي فيها الأسماء.
whoseRepeats = يلزم تحديد صاحب الاسم المتكرر.
repeatedName = الاسم المتكرر يعود إلى
otherPupil = شخص آخر
samePupil = الشخص نفسه
lineLeftOut = استُبعد «{ $line }» لأنه ليس اسمًا.
nameRole =
    { $role ->
       *[name] الاسم الكامل
        [first] الاسم الأول
        [surname] اسم العائلة
    }
columnHolds = العمود { $column }
columnUnused = غير مستخدم
firstRow = تبدأ القائمة من الصف
listTooLong = هذا النص أطول من أن يكون قائمة صف.
tooManyNames = عدد الأسماء هنا { $count }.
mostNames = أكبر عدد من الأسماء للفِرق هو { $most }.
nameTooLong = عدد حروف «{ $start }…» أكثر من { $most }. ضع كل اسم في سطر وحده.
headingLeftOut = استُبعد السطر «{ $line }» لأنه عنوان.
nameAgain = الاسم «{ $name }» مكرر، فصار هنا «{ $numbered }».
numberOfTeams = عدد الفِرق
teamNeedsSomeone = لا يبقى فريق فارغًا. لتقليل الفِرق، وزّع من جديد.
absent = الغياب
moveNameHint = اختر اسمًا لنقله أو لتسجيل غيابه. بالمفاتيح: رقم الفريق، أو Delete.
nowInTeam = { $name } الآن في فريق { $team }.
nowAbsent = { $name } في قائمة الغياب.
nowPresent = تم تسجيل حضور { $name }.
moveNameTo = نقل { $name } إلى
teamNumber = الفريق { $number }
forgetClassTitle = هل نحذف هذا الصف؟
forgetClassText = ستُحذف قائمة الصف وفِرقه. وتبقى الأسماء في الألعاب التي لُعبت بها.
forgetClass = حذف
dealAgain = توزيع من جديد
changeClassList = تغيير قائمة الصف
playWithoutTeams = اللعب دون فِرق
keepClass = إبقاء
tooManyCells = الخلايا المحددة كثيرة جدًا. حدّد الأسماء فقط.
selectNames = حدّد الأسماء في ورقتها أولًا: مجموعة واحدة من الخلايا، أو أعمدة كاملة.

## The lesson’s length

mayNeverEnd = على هذه اللوحة قد لا تنتهي اللعبة أبدًا.
noEstimate = هذه اللوحة ونردها أكبر من أن نقدّر المدة.
lessonLength =
    نحو { $questions ->
        [zero] { $questions } سؤال
        [one] سؤال واحد
        [two] سؤالين
        [few] { $questions } أسئلة
        [many] { $questions } سؤالًا
       *[other] { $questions } سؤال
    } في { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }؛ وفي 9 من كل 10 ألعاب لا تزيد الدقائق على { $most }.
minutes = الدقائق
fitTo =
    ضبطها على { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
expectRepeats =
    لديك { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }، فالتكرار متوقّع.
designing = جارٍ التصميم…
newBoard = لديك لوحة جديدة بمقاس { $size }.
oldBoardKept = القديمة محفوظة في «اللوحة والقواعد».
putBoardBack = إرجاع اللوحة القديمة
noBoardFound = لم نجد لوحة لهذه القواعد والمربعات. جرّب نردًا أصغر، أو قاعدة «Overshoot» أخرى.
noBoardFits =
    لا توجد لوحة تنتهي في { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }: عدد الدقائق لأقصر لوحة وجدناها { $needed }.
squaresNeeded = عدد المربعات اللازم لمربعات أسئلتك وقواعدك هو { $squares }.
fitAdvice = زد الوقت، أو قلّل الفِرق، أو دع الساعة تنهي اللعبة. لوحتك كما كانت.
clock = الساعة
clockHint = تعلن الجولة الأخيرة في وقتها.
pace = سرعة الدرس
secondsAQuestion = الثواني لكل سؤال
secondsARoll = الثواني لكل رمية
paceHint = هذه تقديرات منّا في البداية، فقِس زمن جولة وغيّرها. تُحسب المدة منها، وجزئيًا من ألعاب يلعبها UpDown وحده.
fromTo = من { $min } إلى { $max }

## Play

roll = ارمِ النرد
stop = قف!
throwDice = ألقِ النرد
dieSpinning = النرد يدور
dieShows = النرد يُظهر الرقم { $face }
keysOff = المفاتيح متوقفة. ننقر هنا لتشغيلها.
rollHint = أو نضغط المسافة
stopHint = نضغط أي مفتاح لإيقاف النرد
skipHint = المسافة تنقلك إلى نهاية الحركة
realDiceHint = نرمي، ثم ننقر الرقم الذي ظهر أو نكتبه
askOneDie = ما الرقم الذي ظهر؟
askFirstDie = ما الرقم على النرد الأول؟
askSecondDie = { $face } و…؟ والآن النرد الثاني.
typedFace = { $face }… رقم آخر، أم مفتاح الإدخال؟
noSuchFace = ليس في هذا النرد { $face }. نكتب من 1 إلى { $most }.
botsStopped =
    لم يصل أحد إلى النهاية بعد { $rolls ->
        [zero] { $rolls } رمية
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
        [many] { $rolls } رمية
       *[other] { $rolls } رمية
    }، فتوقفت الروبوتات.
standings = أماكن القطع
offBoard = البداية
log = ما حدث
pause = إيقاف مؤقت
carryOn = إكمال
undo = تراجع
redo = إعادة
more = المزيد
teachersControls = أدوات المعلّم
timeLeft = الوقت الباقي
clockPaused = الساعة متوقفة
pauseClock = إيقاف الساعة
startClock = تشغيل الساعة
lastRound = الجولة الأخيرة!
takenBack = تمّ التراجع.
smaller = تصغير
larger = تكبير
positions = الأماكن
keepsBoard = تستمر هذه اللعبة على لوحتها الحالية.
otherBoard = في ورقة UpDown لوحة أخرى.
otherRules = في ورقة UpDown قواعد أخرى.
otherLook = في ورقة UpDown مظهر آخر.
keepAsItIs = الإكمال دون تغيير
otherBoardFits = يمكن أن تبقى القطع في مربعاتها.
otherBoardWaits = على هذه اللوحة لن تصل إحدى القطع من مربعها إلى النهاية، لذلك نترك اللوحة للّعبة القادمة.
keepOldBoard = نكمل على القديمة
useNewBoard = نستخدمها الآن

## The teacher’s controls

skipTurn = تخطّي هذا الدور
finishNow = إنهاء الآن
piece = القطعة
toSquare = إلى المربع
movePiece = نقل
outOfResults = لن تُسجَّل هذه اللعبة في ورقة Results للصف، إلا بالتراجع عما تمّ هنا.
keepsOutOfResults = أي من هذه الأدوات يمنع تسجيل اللعبة في ورقة Results للصف.
finishTitle = هل ننهي الآن؟
finishText = تفوز القطعة الأكثر تقدّمًا، وعند التعادل يكون الفوز مشتركًا. زر «تراجع» يلغي ذلك.
keepPlaying = نكمل اللعب
typeSquare = اكتب مربعًا من { $first } إلى { $last }.
trapSquare = لن تصل القطعة إلى النهاية أبدًا من { $square }. اختر مربعًا آخر.

## Questions

question = سؤال
ownQuestion = لا توجد أسئلة. اسأل سؤالًا من عندك.
showAnswer = إظهار الإجابة
right = صح
wrong = خطأ
yourAnswer = إجابتك
dontKnow = لا أعرف
answerGiven = ليست «{ $answer }».
answerShown = الإجابة: { $answer }
countAsRight = نحسبها صحيحة
playersType = يكتب اللاعبون إجاباتهم
playersPick = يجيب اللاعبون بأنفسهم
teacherJudges = يصحّح المعلّم الإجابات

## The voice

countYourselfHint = يلمس الطفل المربع الذي ستصل إليه القطعة أو يكتب رقمه.
readAloud = القراءة بصوت عالٍ
readAloudHint = صوت يعدّ القفزات، ويقرأ كل حركة وكل سؤال.
readAgain = إعادة القراءة
spokenChoice = { $letter }: { $choice }
# As a sum is read out: "3 plus what equals 10".
spokenSign =
    { $sign ->
       *[plus] زائد
        [minus] ناقص
        [times] ضرب
        [over] تقسيم
        [equals] يساوي
        [less] أصغر من
        [more] أكبر من
        [blank] كم
    }

## The finish

stories = حكاية كل لاعب
storyPlace =
    { $place ->
       *[1] { $name } في المركز الأول.
        [2] { $name } في المركز الثاني.
        [3] { $name } في المركز الثالث.
    }
storyShared =
    { $place ->
       *[1] { $name } في المركز الأول بالتعادل.
        [2] { $name } في المركز الثاني بالتعادل.
        [3] { $name } في المركز الثالث بالتعادل.
    }
story =
    { $rolls ->
        [zero] { $rolls } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $rolls } رميات
        [many] { $rolls } رمية
       *[other] { $rolls } رمية
    }، { $ladders ->
        [zero] لا سلالم
        [one] سلّم واحد
        [two] سلّمان
        [few] { $ladders } سلالم
        [many] { $ladders } سلّمًا
       *[other] { $ladders } سلّم
    }، { $down ->
        [chute]
            { $snakes ->
                [zero] لا زحاليق
                [one] زحليقة واحدة
                [two] زحليقتان
                [few] { $snakes } زحاليق
                [many] { $snakes } زحليقة
               *[other] { $snakes } زحليقة
            }
       *[snake]
            { $snakes ->
                [zero] لا ثعابين
                [one] ثعبان واحد
                [two] ثعبانان
                [few] { $snakes } ثعابين
                [many] { $snakes } ثعبانًا
               *[other] { $snakes } ثعبان
            }
    }{ $slide ->
        [0] { "" }
        [one] ، أطول نزول مربع واحد
        [two] ، أطول نزول مربعان
        [few] ، أطول نزول { $slide } مربعات
        [many] ، أطول نزول { $slide } مربعًا
       *[other] ، أطول نزول { $slide } مربع
    }
rematch = نلعب مرة أخرى
playOn =
    { $place ->
        [2] نكمل على المركز الثاني
       *[3] نكمل على المركز الثالث
    }

## Tutorial

pageNumber = { $page } من { $pages }
previous = السابق
next = التالي
done = تمّ
howToPlay = كيف نلعب
rulesOfGame = هذه قواعد لعبتك الحالية.
rulesOfNextGame = هذه قواعد لعبتك الجديدة القادمة.
rulesOfClassic = هذه قواعد اللوحة التقليدية (Classic).
startBeside = يبدأ الجميع بجانب المربع 1.
startOn = يبدأ الجميع في المربع 1.
enterOnFace = تنتظر القطعة بجانب اللوحة حتى يظهر { $faces }. ثم تذهب إلى المربع 1.
enterOnDoubles = تنتظر القطعة بجانب اللوحة حتى يظهر رقمان متطابقان. ثم تذهب إلى المربع 1.
rollAndHop =
    { $dice ->
        [1] نرمي النرد، ونقفز مربعات بعدد الرقم الذي يظهر.
       *[2] نرمي النردين، ونجمع الرقمين، ونقفز مربعات بهذا العدد.
    }
loadedDie = انتباه: في النرد حيلة، فبعض الأرقام تظهر أكثر من غيرها.
ladderLesson = إذا وقفت القطعة عند أسفل سلّم، تصعد عليه. مرحى!
snakeLesson =
    { $down ->
        [chute] إذا وقفت القطعة عند أعلى زحليقة، تنزل عليها. أوه، لا!
       *[snake] إذا وقفت القطعة عند رأس ثعبان، تنزل عليه. أوه، لا!
    }
chainLesson =
    { $down ->
        [chute] وإذا وصلت بذلك إلى سلّم آخر أو زحليقة أخرى، تكمل الطريق.
       *[snake] وإذا وصلت بذلك إلى سلّم آخر أو ثعبان آخر، تكمل الطريق.
    }
againOnFace = إذا ظهر { $faces } وتحركت القطعة، نرمي مرة أخرى.
againOnDoubles = إذا ظهر رقمان متطابقان وتحركت القطعة، نرمي مرة أخرى.
hitLesson = إذا وقفت قطعتك على قطعة أخرى، ترجع الأخرى إلى المربع { $square }.
pickLesson = نرمي النردين، ونختار واحدًا منهما، ونقفز مربعات بعدد رقمه.
threeLesson =
    { $three ->
        [back] لكن إذا حدث ذلك ثلاث مرات متتالية، ترجع القطعة إلى مكانها قبل المرة الأولى.
        [start] لكن إذا حدث ذلك ثلاث مرات متتالية، ترجع القطعة إلى البداية.
       *[pass] لكن إذا حدث ذلك ثلاث مرات متتالية، لا تُحسب الثالثة.
    } وينتهي دورك.
askEveryLesson = قبل كل حركة نجيب عن سؤال. إذا أخطأنا، تبقى القطعة في مكانها.
askJumpsLesson =
    { $down ->
        [chute] عند السلّم أو الزحليقة نجيب عن سؤال أولًا. إذا أصبنا، نصعد السلّم أو ننجو من الزحليقة.
       *[snake] عند السلّم أو الثعبان نجيب عن سؤال أولًا. إذا أصبنا، نصعد السلّم أو ننجو من الثعبان.
    } وإذا أخطأنا، نبقى أسفل السلّم أو ننزل.
askOnLesson = للوقوف في { $squares } نجيب عن سؤال. إذا أخطأنا، تبقى القطعة في مكانها.
askOnMarkLesson = للوقوف على هذه العلامة نجيب عن سؤال. إذا أخطأنا، تبقى القطعة في مكانها.
missOnLesson = إذا وقفت قطعتك في { $squares }، يضيع دورك القادم.
missOnMarkLesson = إذا وقفت قطعتك على هذه العلامة، يضيع دورك القادم.
bonusOnLesson = إذا وقفت قطعتك في { $squares }، فلك رمية أخرى.
bonusOnMarkLesson = إذا وقفت قطعتك على هذه العلامة، فلك رمية أخرى.
goalLesson = أول قطعة تصل إلى { $last } تفوز.
stayLesson = نحتاج إلى الرقم بالضبط: إذا ظهر رقم أكبر، تبقى القطعة في مكانها.
bounceLesson = إذا ظهر رقم أكبر، تصل القطعة إلى النهاية ثم ترجع بعدد المربعات الزائدة.
winLesson = لا بأس إذا ظهر رقم أكبر.
waysToRoll = طرق رمي النرد
chooseWay = طريقة النرد الآن «{ $way }». لتغييرها أثناء اللعب، نختار «المزيد».
buttonLesson = نضغط «ارمِ النرد»، أو المسافة.
stopLesson = نضغط «ارمِ النرد» فيدور النرد. لإيقافه نضغط أي مفتاح، أو «قف!».
realLesson = نرمي النرد الحقيقي، ثم ننقر الرقم الذي ظهر على كل نرد أو نكتبه.
countYourself = أعدّ بنفسي
countLesson = بعد الرمية، نلمس كل مربع نقفز عليه، أو نكتب أين نصل. يستطيع أحد الكبار تشغيل ذلك من «الإعدادات»، تحت «للصغار».
colours = معنى الألوان
firstSquare = المربع الأول.
upSquare = هنا يبدأ سلّم. إلى فوق!
downSquare =
    { $down ->
        [chute] هنا تبدأ زحليقة. إلى تحت!
       *[snake] هنا يبدأ ثعبان. إلى تحت!
    }
goalSquare = النهاية.
ownBoard = نصنع لوحتنا
ownBoardRows =
    { $down ->
        [chute] نذهب إلى الورقة التي اسمها UpDown. كل صف فيها سلّم أو زحليقة.
       *[snake] نذهب إلى الورقة التي اسمها UpDown. كل صف فيها سلّم أو ثعبان.
    }
upExample = الصعود سلّم
downExample =
    { $down ->
        [chute] النزول زحليقة
       *[snake] النزول ثعبان
    }
ownBoardEdits = نغيّر رقمًا، أو نضيف صفًا أو نحذفه، فتتغيّر اللوحة. أو نسحبها حيث نريد:
keys = المفاتيح
spaceKey = المسافة
escapeKey = Esc
rollKeyDoes = رمي النرد، أو الانتقال إلى نهاية الحركة. مفتاح الإدخال يفعل الشيء نفسه.
undoKeyDoes = التراجع عن رمية
redoKeyDoes = إعادة رمية بعد التراجع عنها
positionsKeyDoes = معرفة أماكن القطع
muteKeyDoes = كتم الصوت أو تشغيله
zoomKeysDo = تكبير اللوحة أو تصغيرها
pauseKeyDoes = إيقاف لعبة الروبوتات مؤقتًا
menuKeyDoes = القائمة
keysNeedFocus = تعمل المفاتيح عندما يكون هذا الجزء نشطًا. بعد استخدام الورقة، ننقر هذا الجزء.

## On paper

printTitle =
    { $down ->
        [chute] السلّم والزحليقة
       *[snake] السلّم والثعبان
    }
cutCounters = نقصّ قطعة لكل لاعب. صف واحد يكفي للعبة.
useSpinner =
    لا يوجد نرد؟ نثبّت مشبك ورق في الوسط بقلم، وندوّره. { $dice ->
        [1] كل لفّة هي رمية.
       *[2] ندوّره مرتين، مرة لكل نرد.
    }
spinnerAlt = قرص دوّار بدل نرد عدد أوجهه { $faces }.
cardSquare = المربع { $square }:
cardChoice = { $letter })  { $choice }
keyCard = بطاقة
keyQuestion = السؤال
keyAnswer = الإجابة

## Board and rules

boardSummary =
    المربعات: { $size }، و{ $ladders ->
        [zero] لا سلالم
        [one] سلّم واحد
        [two] سلّمان
        [few] { $ladders } سلالم
        [many] { $ladders } سلّمًا
       *[other] { $ladders } سلّم
    }، و{ $down ->
        [chute]
            { $snakes ->
                [zero] لا زحاليق
                [one] زحليقة واحدة
                [two] زحليقتان
                [few] { $snakes } زحاليق
                [many] { $snakes } زحليقة
               *[other] { $snakes } زحليقة
            }
       *[snake]
            { $snakes ->
                [zero] لا ثعابين
                [one] ثعبان واحد
                [two] ثعبانان
                [few] { $snakes } ثعابين
                [many] { $snakes } ثعبانًا
               *[other] { $snakes } ثعبان
            }
    }
withQuestions =
    { $board }، و{ $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
theBoard = اللوحة
staleBoard = آخر لوحة سليمة
photoMisfits = صورتك للوحة أخرى.
editOnSheet = تعديلها في الورقة
editOnSheetHint = كل صف في ورقة UpDown قفزة. نغيّر رقميه، فتتغيّر الصورة.
ownPictures = صورك الخاصة
printBoard = طباعة هذه اللوحة
pickABoard = اختيار لوحة
pickABoardHint = تبقى قواعدك وسمتك وأسئلتك. وتُحفظ لوحتك الخاصة لاختيارها مجددًا في الأسفل.
boardTitle =
    { $board ->
       *[classic] التقليدية
        [viper-buzz] فايبر بَز
        [little] لعبة سريعة
        [nepal] نيبال
    }
boardAbout =
    { $board ->
       *[classic] اللوحة التي يعرفها الجميع.
        [viper-buzz] إذا ظهر 1 أو 6 تدخل القطعة ونرمي مرة أخرى. حذارِ من الاصطدام!
        [little] 30 مربعًا، للعبة مدتها خمس دقائق.
        [nepal] اللوحة التراثية ذات 72 مربعًا.
    }
bringsRules = تأتي بقواعدها ومظهرها.
changeAskOn = هل تتغيّر مواضع الأسئلة؟
squaresLacking = تنتهي هذه اللوحة عند { $last }، وبعض مربعات الأسئلة بعد ذلك.
wouldAskEvery = سيأتي بدلًا من ذلك سؤال مع كل حركة.
wouldAskFewer = ستبقى المربعات الأخرى فقط.
pickIt = اختيارها
randomBoard = لوحة عشوائية
makeRandomBoard = إنشاء لوحة عشوائية
makeAnother = إنشاء لوحة أخرى
noRandomBoard = لا توجد لوحة عشوائية تصلح للعب بهذه القواعد. يمكن تجربة نرد آخر.
boardFlaw =
    { $flaw ->
       *[shortcut] مع الحظ، تُربح هذه اللوحة في أقل من ربع طولها المعتاد.
        [neighbours] بعض قفزاتها تبدأ متجاورة.
        [bunched] تعذّر توزيع قفزاتها على اللوحة كلها.
    }
yourBoards = لوحاتك
earlierBoardsHint = تعود كل لوحة بقواعدها وملاحظاتها.
olderBoards = عرض لوحات أقدم
yourRulesOn = قواعدك على «{ $board }»
yourBoard = لوحتك { $number }
needsFixing = { $board }. في اللوحة ما يحتاج إلى إصلاح.
rulesAndLook = القواعد والشكل
ruleSet = مجموعة القواعد
ruleSetTitle =
    { $rules ->
       *[classic] التقليدية
        [viper-buzz] فايبر بَز
        [family] العائلة: نبدأ بالرقم 6
        [choice] الاختيار: نرد من اثنين
        [own] قواعدك الخاصة
    }
againOnFaceSwitch = ظهور { $faces } يعطي رمية أخرى
againOnDoublesSwitch = ظهور رقمين متطابقين يعطي رمية أخرى
enterOnFaceSwitch = يجب أن يظهر { $faces } لدخول اللوحة
enterOnDoublesSwitch = يجب أن يظهر رقمان متطابقان لدخول اللوحة
hitSwitch = إذا وقفت قطعة على أخرى، ترجع الأخرى إلى المربع 1
overshoot = إذا تجاوزت الرمية المربع الأخير
overshootWay =
    { $way ->
       *[stay] البقاء: يلزم الرقم بالضبط
        [bounce] الارتداد من المربع الأخير
        [win] الفوز رغم ذلك
    }
theme = المظهر
themeTitle =
    { $theme ->
       *[jungle] ثعابين الغابة
        [playground] زحاليق الملعب
        [viper] أفاعٍ حمراء
        [contrast] تباين عالٍ
    }
everySetting = كل الإعدادات (بالإنجليزية)

## Choosing questions

questionCount =
    { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
multipleChoice = اختيار من متعدد: { $count }
withASquare = أسئلة مرتبطة بمربع: { $count }
questionRole =
    { $role ->
       *[question] السؤال
        [answer] الإجابة
        [wrong] إجابة خاطئة
        [option] خيار
        [also] صحيح أيضًا
        [key] رقم الخيار الصحيح
        [words] نص الخيار الصحيح
        [square] المربع
        [topic] الموضوع
    }
pasteQuestions = لصق الأسئلة
yourList = قائمتك
pasteHint = الصق جدولًا، أو أسئلة تحت كل منها سطر «الإجابة:»
checkQuestions = مراجعة الأسئلة
sayColumns = تحديد ما في كل عمود
alsoRight = صحيح أيضًا: { $answers }
showAllQuestions = عرض الكل
leaveOutProblems = استبعاد الصفوف التي فيها مشكلات
useQuestions = استخدام هذه الأسئلة
boardAlone = فتح اللوحة بدونها
addToMine = إضافة إلى أسئلتي
replaceMine = استبدال
replaceHint =
    { $keptIn ->
       *[workbook] عند الاستبدال تبقى القائمة القديمة في ورقة مخفية اسمها Questions backup.
        [browser] عند الاستبدال تبقى القائمة القديمة مع لوحاتك السابقة.
    }
pastedOver = لُصقت قائمة جديدة فوق القديمة فبقيت إجاباتها الخاطئة. الاستبدال يُبقي ما لُصق فقط.
pastQuizzes = المسابقات السابقة
quizScore = الصحيحة: { $right }. الخاطئة: { $wrong }.
missedBy = إجابات خاطئة: { $names }
deleteQuiz = حذف هذا السجل
deleteQuizText = ستزول إجاباته نهائيًا.
quizNotKeptTitle = هل تُفقد إجابات هذه المسابقة؟
quizNotKept = تعذّر حفظ سجل المسابقة.
questionsSheetHint = نكتب الأسئلة أو نلصقها، وبجانبها الإجابات، في ورقة اسمها Questions.
goToSheet = الانتقال إلى الورقة
makeSheet = إنشاء الورقة
readyMade = أسئلة جاهزة
practise = التدرّب على
drill =
    { $kind ->
       *[tables] جداول الضرب
        [bonds] مكوّنات العدد
        [adding] الجمع
        [takingAway] الطرح
        [both] الجمع والطرح
    }
dividingToo = والقسمة أيضًا
bondsTo = العدد المطلوب تكوينه
numbersUpTo = الأعداد حتى
addQuestionCount =
    إضافة { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالين
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
chooseATable = يلزم اختيار جدول ضرب
hasAllQuestions = كلها موجودة لديك
questionsAdded =
    { $keptIn ->
        [browser]
            أُضيف: { $count ->
                [zero] { $count } سؤال
                [one] سؤال واحد
                [two] سؤالان
                [few] { $count } أسئلة
                [many] { $count } سؤالًا
               *[other] { $count } سؤال
            }.
       *[workbook]
            أُضيف إلى ورقة Questions: { $count ->
                [zero] { $count } سؤال
                [one] سؤال واحد
                [two] سؤالان
                [few] { $count } أسئلة
                [many] { $count } سؤالًا
               *[other] { $count } سؤال
            }.
    }
askOn = متى نسأل
askWay =
    { $way ->
       *[never] لا نسأل أبدًا
        [every] في كل نقلة
        [round] الجميع يجيب
        [jumps] عند الثعابين والسلالم
        [squares] في بعض المربعات
    }
askWayHint =
    { $way ->
       *[never] الأسئلة متوقفة.
        [every] الإجابة الخاطئة تُبقي القطعة في مكانها.
        [round] يجيب الجميع عن كل سؤال، ويرمي النرد من أصاب.
        [jumps] بالإجابة الصحيحة تصعد القطعة السلّم، أو تنجو من الثعبان.
        [squares] لا تقف القطعة عليها إلا بإجابة صحيحة.
    }
squares = المربعات
rightAnswers = الإجابات الصحيحة (%)
rightAnswersHint = نسبة إجابات الروبوتات الصحيحة، وتُستخدم أيضًا في الحسابات.

## Sharing

addressOnlyHere = هذا العنوان يعمل على هذا الحاسوب فقط. للحصول على رابط يفتحه الآخرون، يلزم تشغيل UpDown من موقع منشور.
addressOnlyNearby = هذا العنوان يعمل على هذه الشبكة فقط، فلن يُفتح في البيت.
picturesLeftOut = صورك الخاصة غير مضمّنة. يعرض الرابط صور UpDown بدلًا منها.
picturesInFile = صورك الخاصة داخل الملف، فيراها كل من يصله.
replacePictures = لهذه اللوحة صور أخرى هنا. هل نستبدل بها صور المصنّف؟
keepMine = إبقاء صوري
tooMuchForLink = الأسئلة أكثر مما يتسع له رابط. يمكن حذف بعضها، أو إنشاء ملف لإرساله: نفتحها في صفحة اللعب، ونختار «حفظ في ملف واحد».
openPlayPage = فتح صفحة اللعب
codeAlt = رمز QR للرابط
tooMuchForCode = المحتوى أكبر مما يتسع له رمز QR. لكن الرابط يعمل.
linkHint = يعمل في أي متصفح. اللوحة والقواعد والأسئلة داخل الرابط، فلا يُرفع شيء، وليس فيه اسم أي لاعب. بعد أي تغيير، تلزم مشاركته من جديد.
link = الرابط
copyLink = نسخ الرابط
tryLink = تجربة الرابط
linkCopied = تم النسخ. يمكن لصقه الآن في رسالتك.
linkSelected = تم تحديده. اضغط Ctrl+C، أو ⌘C على Mac، لنسخه.
noLinkYet = لا يوجد رابط حتى تصبح اللوحة وأسئلتها صالحة للعب.
oneFileHint = يشغّل الملف هذه اللوحة دون إنترنت، ويمكن إرساله بالبريد الإلكتروني.

## Opening a file

openFile = فتح ملف
openFileHint = ملف xlsx أو csv فيه لوحة، أو فيه عمودا «سؤال» و«جواب». ويمكن أيضًا إفلاته على هذه الصفحة. يبقى الملف على هذا الجهاز.
fileOpen = فُتح الملف { $name }.
fileRefused =
    لم يُفتح الملف { $name }، ففيه { $count ->
        [zero] { $count } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }.

## The play page

linkCut = هذا الرابط ناقص. انسخه كاملًا، أو اطلبه مرة أخرى.
linkDamaged = هذا الرابط تالف، فلا يمكن فتح لوحته. اطلبه مرة أخرى.
linkNewer = صُنع هذا الرابط بنسخة أحدث من UpDown. أعد تحميل الصفحة، أو اطلبه مرة أخرى.
linkOversized = هذا الرابط كبير جدًا ولا يمكن فتحه. اطلب اللعبة في ملف واحد.
pageTitle = لعبة UpDown: السلّم والثعبان
playWithoutLink = اللعب دونه
saveOneFile = حفظ في ملف واحد
savedInBrowser = اللعبة محفوظة في هذا المتصفح، على هذا الجهاز.
browserFull = هذا المتصفح ممتلئ أو لا يحفظ شيئًا، لذلك لا تُحفظ اللعبة. جرّب حذف لعبة محفوظة.
boardNotKept = هذا المتصفح ممتلئ أو لا يحفظ شيئًا، فلن تبقى هذه اللوحة إلا ما دامت علامة تبويبها مفتوحة. يمكن مشاركتها أو حفظها في ملف واحد أو حذف لوحة أخرى.
linkChanged = في هذه اللوحة التغييرات التي أُجريت عليها هنا. أما لوحة الرابط فهي مع لوحاتك السابقة.
otherBoards = لوحات أخرى
gamesKept =
    { $games ->
        [0] ليس لها ألعاب محفوظة.
        [one] لها لعبة محفوظة واحدة.
        [two] لها لعبتان محفوظتان.
        [few] لها { $games } ألعاب محفوظة.
        [many] لها { $games } لعبة محفوظة.
       *[other] لها { $games } لعبة محفوظة.
    }
firstQuestion = سؤالها الأول هو «{ $question }».
deleteBoard = حذف هذه اللوحة
deleteBoardText = ستُحذف اللوحة وألعابها المحفوظة من هذا المتصفح.

## The big screen

bigScreen = الشاشة الكبيرة
showOnBigScreen = عرض على الشاشة الكبيرة
closeBigScreen = إغلاق الشاشة الكبيرة
showGame = عرض اللعبة
bigScreenNoGame = ابدأ لعبة في Excel، وستظهر هنا.
bigScreenAway = اللعب متوقف ما دامت UpDown تعرض شيئًا آخر في Excel.
bigScreenCutOff = برنامج Excel لا يردّ. أغلق هذه النافذة، واضغط «الشاشة الكبيرة» مرة أخرى.
bigScreenAlone = لفتح هذه الصفحة، اضغط «الشاشة الكبيرة» أثناء لعبة في Excel.
bigScreenNotLoaded = لم يتم تحميل الشاشة الكبيرة. تأكّد من الاتصال بالإنترنت، وحاول مرة أخرى.
bigScreenTaken = للعبة UpDown نافذة مفتوحة الآن. أغلقها، وحاول مرة أخرى.
bigScreenIgnored = لفتح الشاشة الكبيرة، حاول مرة أخرى واختر «السماح».
bigScreenBlocked = منع المتصفح الشاشة الكبيرة. اسمح بالنوافذ المنبثقة لبرنامج Excel، وحاول مرة أخرى.
bigScreenAddress = رفض Excel عنوان الشاشة الكبيرة. يجب تقديم UpDown عبر HTTPS.
bigScreenFailed = لم يستطع Excel فتح الشاشة الكبيرة (الخطأ { $code }).
noBigScreen = نسخة Excel هذه قديمة جدًا على الشاشة الكبيرة.
sheetEnlarged = نسخة Excel هذه قديمة جدًا على الشاشة الكبيرة، لذلك كبّرنا اللوحة في الورقة.

## Making a board

makeABoard = نصنع لوحة
editorHint = نضغط مربعين: إلى فوق سلّم، وإلى تحت انزلاق. نسحب الطرف لننقله.
pressOtherEnd = والآن نضغط مربع الطرف الآخر.
markHint = { $mark }: نضغط مربعًا لنضع هذه العلامة أو نزيلها.
editorTool =
    { $tool ->
       *[jump] صعود ونزول
        [miss] يضيع الدور
        [bonus] رمية إضافية
        [ask] سؤال
    }
editorSquares = المربعات. تنقلنا مفاتيح الأسهم بينها.
jumpFromTo =
    { $kind ->
       *[ladder] سلّم من { $from } إلى { $to }
        [snake] ثعبان من { $from } إلى { $to }
        [chute] زحليقة من { $from } إلى { $to }
    }
removeJump = إزالة
moveStart = نقل البداية
moveEnd = نقل النهاية
startEmpty = لوحة فارغة
squaresAcross = مربعات العرض
squaresUp = مربعات الطول
boardName = اسم اللوحة
usePhoto = استخدام صورة لوحة
smallerBoard = هل نصغّر اللوحة؟
jumpsWouldGo = سيُزال ما لم يعد له مكان: { $jumps }.
makeSmaller = تصغيرها
jumpToItself = لكل طرف مربع خاص به.
lastSquareWins = على { $square } نفوز، فلا يحدث هناك شيء آخر.
squareHasJump = هناك واحد آخر يبدأ من { $square }.
jumpOrMark = القطعة التي تصعد أو تنزلق من { $square } لا تقف عليه، فلا توضع عليه علامة.
jumpsLoop = ستدور القطعة بلا نهاية.
boardTooSmall = يحتاج النرد إلى لوحة أكبر.
boardHasChanged = تغيّرت اللوحة في هذه الأثناء، فلم تتم هذه الخطوة.
cellIsFormula = في الخلية { $cell } صيغة، فبقيت كما هي. يمكن تغييرها في الورقة.
tableUnclear = لا مكان واضح لذلك في هذا الجدول، فبقي كما هو. يمكن كتابته في الورقة.
noQuestionsYet = لا توجد أسئلة بعد. يمكن إضافتها من القائمة.
trapMarked = فخ! من المربعات الحمراء لا تصل القطعة إلى النهاية أبدًا.
figuresHidden = خيار التوقّع أولًا مفعّل، فالأرقام مخفية.
workingItOut = جارٍ الحساب…
rollsOnAverage = رمية في المتوسط
shortestGame = أقصر لعبة: { $rolls }
lengthsAlt = رسم لطول الألعاب. عدد الرميات الأرجح: { $rolls }.

## Everyone answers

askRoundLesson = يجيب الجميع عن السؤال نفسه. ومن يصيب يرمي النرد ويتحرك.
everyoneAnswers = الجميع يجيب!
askedAll = سؤال للجميع: { $question }
wereRight = إجابة صحيحة: { $names }.
nobodyWasRight = لم يُصب أحد.
questionSkipped = تم تخطي هذا السؤال.
isHome = وصول { $name } إلى النهاية!
atStake = { $jump }. الصواب: { $right }. الخطأ: { $wrong }.
whoWasRight = من أصاب؟
nobody = لا أحد
showYourAnswers = أظهروا إجاباتكم!
countdown = العد التنازلي لكل سؤال
countdownLength =
    { $seconds ->
        [0] بلا عد
       *[other] { $seconds } ث
    }
endsWithQuestions = إنهاء اللعبة عند نفاد الأسئلة
playerTopics = موضوعات كل لاعب
playerTopicsHint = إن لم يُحدد شيء سُئل اللاعب عنها كلها.
drillTopic =
    { $kind ->
       *[tables] جدول ضرب { $number }
        [bonds] مكونات العدد { $number }
        [adding] الجمع ضمن { $number }
        [takingAway] الطرح ضمن { $number }
    }

## Results, and handing in

playMissed = العب بالأسئلة التي أُخطئ فيها
resultsBy =
    { $by ->
        [team] حسب الفريق
        [pupil] حسب التلميذ
        [topic] حسب الموضوع
       *[question] حسب السؤال
    }
teamCountsForAll = إجابة الفريق المشتركة تُحسب لكل أعضائه.
saveAnswers = احفظ الإجابات بصيغة csv
allQuizzes = الكل معًا ({ $count })
deleteAllQuizzes = احذف كل هذه السجلات
handedInBy = سُلِّم: { $names }، { $time }
pasteCodes = الصق رموز التلاميذ
pupilsCodes = رموز التلاميذ، رمز في كل سطر
addCodes = أضفها إلى النتائج
codesAdded = الرموز المضافة: { $count }.
tooManyCodes = الحد الأقصى للأسطر في المرة الواحدة { $most }.
codeFault =
    { $fault ->
        [none] السطر { $line }، «{ $text }»: لا رمز فيه.
       *[cut] السطر { $line }، «{ $text }»: هذا الرمز مقطوع أو معدَّل. اطلبه مرة أخرى.
        [newer] السطر { $line }، «{ $text }»: هذا الرمز من إصدار أحدث. أعد التحميل.
        [foreign] السطر { $line }، «{ $text }»: هذا الرمز لأسئلة أخرى. الصقه حيث أُنشئ رابطه.
        [repeated] السطر { $line }، «{ $text }»: هذه اللعبة محسوبة من قبل.
    }
forPupils = ليسلّمه التلاميذ
forPupilsHint = يجيب كلٌّ في دوره وينال في النهاية رمزًا لك. الإجابات والمحرر مخفية، لكن هذا ليس قفلًا.
handIn = سلِّم
handInHint = أعطِ هذا الرمز لمعلمك. فيه أسماؤكم وإجاباتكم.
realNameOf = من كان { $name }؟
yourCode = رمزك
copyCode = انسخ الرمز
noCodeYet = سيظهر رمزك هنا عند انتهاء لعبة.

## Writing questions

writeQuestions = اكتب أسئلة
answer = الإجابة
topic = الموضوع
choicesAndTopic = الخيارات والموضوع
wrongAnswerNumber = إجابة خاطئة { $number }
alsoRightNumber = صحيحة أيضًا { $number }
youJudge = بلا إجابة: يحكم المعلم
allowPrompts = اسمح بأسئلة بلا إجابة أحكم عليها بنفسي
fillThisIn = اكتب شيئًا هنا.
addQuestion = أضف السؤال
keepChange = احفظ التغيير
questionStep =
    { $step ->
       *[edit] عدّل السؤال { $number }
        [up] ارفع السؤال { $number }
        [down] أنزل السؤال { $number }
        [delete] احذف السؤال { $number }
    }
yourSets = مجموعات أسئلتك
setName = اسم لهذه الأسئلة
keepSet = احفظها مجموعةً
replaceSet = توجد مجموعة بهذا الاسم. أتضع هذه الأسئلة مكان أسئلتها؟
deleteSet = احذف المجموعة { $name }
deleteSetText = ستُحذف هذه المجموعة نهائيًا.
