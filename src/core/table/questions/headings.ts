import { tidy } from "../../text/tidy";
import { wordsOf } from "../vocabulary";

/**
 * What a column holds. Options are the wrong answers with the right one among them. Where "2" could
 * be an option's number or its text, `key` and `words` are answers that say which.
 */
export const QUESTION_ROLES = [
  "question",
  "answer",
  "wrong",
  "option",
  "also",
  "key",
  "words",
  "square",
  "topic",
] as const;
export type QuestionRole = (typeof QUESTION_ROLES)[number];
export const ANSWER_ROLES: readonly QuestionRole[] = ["answer", "key", "words"];

export interface QuestionHeading {
  readonly role: QuestionRole | "aside";
  /** The B of "Option B", or the 2 of "Answer 2", counted from 0. */
  readonly label?: number;
  /** A word such as Front or Key, which may as well be an entry. */
  readonly isWeak?: boolean;
}

type HeadingSense = Exclude<QuestionRole, "key" | "words"> | "aside" | "right" | "filler";

const WEAK_WORDS =
  /^(q|a|prompt|clue|problem|term|word|front|solutions?|response|result|key|definition|meaning|back|right|correct)$/;

const WORDS: Record<HeadingSense, string> = {
  question: `question questions q qs qn prompt clue problem term word front frage fragen aufgabe pregunta
    preguntas pergunta perguntas questão domanda domande vraag vragen fråga spørsmål spørgsmål pytanie
    kysymys soru kérdés pertanyaan soal ερώτηση вопрос вопросы питання سؤال السؤال الأسئلة प्रश्न सवाल
    问题 問題 题目 質問 문제 질문`,
  answer: `answer answers a ans solution solutions response result key definition meaning back antwort
    antworten lösung réponse réponses respuesta respuestas resposta respostas risposta risposte antwoord
    antwoorden svar odpowiedź vastaus cevap válasz jawaban απάντηση ответ ответы відповідь جواب الجواب
    إجابة الإجابة उत्तर जवाब 答案 答え 解答 답 정답`,
  right: `right correct richtig richtige bonne correcte correcta correta corretta giusta juiste rätt
    poprawna doğru benar правильный верный الصحيحة सही 正确答案 正解`,
  wrong: `wrong incorrect false distractor distractors distracter distracters decoy falsch falsche faux
    fausse fausses mauvaise mauvaises incorrecte incorrecta incorrectas falsa errada erradas incorreta
    sbagliata errata fout foute fel feil forkert błędna zła väärä yanlış rossz salah λάθος неверный
    неправильный خطأ خاطئة الخاطئة गलत 错误答案 錯誤答案 誤答 不正解 오답`,
  option: `option options choice choices alternative alternatives choix opción opção alternativa
    opzione optie вариант خيار विकल्प 选项 選択肢 보기`,
  also: `also accept accepted acceptable auch aussi acceptées también aceptadas também anche ook भी أيضا`,
  square: `square squares space tile feld case casilla casa casella vak vakje ruta rute felt pole ruutu
    kare mező kotak τετράγωνο клетка клітинка مربع المربع खाना 格子 方格 マス 칸`,
  topic: `topic topics subject category theme unit thema kategorie thème sujet catégorie tema categoría
    argomento onderwerp ämne emne temat aihe konu topik θέμα тема موضوع الموضوع विषय 主题 主題 トピック 주제`,
  aside: "no nr id index note notes comment comments points marks score",
  filler: "the text number letter on optional",
};

const SENSES = new Map(
  Object.entries(WORDS).flatMap(([sense, list]) =>
    wordsOf(list).map((word) => [word, sense as HeadingSense] as const),
  ),
);
const LONGEST_HEADING = 60;

/** Undefined unless every word belongs in a heading: a question may well speak of answers. */
export function headingOf(text: string): QuestionHeading | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  // What stands in brackets, or in words after a dash, only explains.
  const bare = text.replace(/(.)\([^()]*\)/g, "$1").replace(/ [-–] \p{Ll}.*[^?]$/u, "");
  const plain = tidy(bare).replace(/[:.*]$/, "");
  if (/^[b-h]$/i.test(plain)) return { role: "option", label: placeOfKey(plain) };
  const spaced = plain.replace(/([a-z])([A-H])$/, "$1 $2");
  const [, name = spaced, digit, letter] = /^(.+?)(?:[ _#]*(\d)|[ _]([a-h]))$/i.exec(spaced) ?? [];
  const words = wordsOf(name);
  const senses = new Set(words.map((word) => SENSES.get(word)));
  if (senses.has(undefined) || (senses.size === 0 && plain !== "#")) return undefined;
  const isNumbering = /#|number|letter/i.test(name) || senses.has("aside");
  const label = placeOfKey(digit ?? letter ?? "");
  const isWeak = WEAK_WORDS.test(words.join(" "));
  // Kahoot and Blooket head their options' numbers "Correct answer(s)".
  const isKey = isNumbering || /\(s\)/.test(text);
  const answer = {
    role: isKey ? "key" : words.includes("text") ? "words" : "answer",
    isWeak,
  } as const;

  if (senses.has("wrong")) return { role: "wrong" };
  if (senses.has("also")) return { role: "also" };
  if (senses.has("right")) return answer;
  if (senses.has("option") || (label !== undefined && senses.has("answer")))
    return { role: "option", label };
  // "Question 1" and "Square 5" are entries.
  if (label !== undefined) return undefined;
  if (senses.has("square")) return { role: "square" };
  if (senses.has("topic")) return { role: "topic" };
  if (senses.has("answer") && /#|number|letter/i.test(name)) return answer;
  if (isNumbering) return { role: "aside" };
  // "Questions and answers" is a title.
  if (senses.has("question") === senses.has("answer")) return undefined;
  return senses.has("question") ? { role: "question", isWeak } : answer;
}

/** 1 for B, b or 2. A spreadsheet may have saved that as 2.0. */
export function placeOfKey(key: string): number | undefined {
  if (/^[a-h]$/i.test(key)) return "abcdefgh".indexOf(key.toLowerCase());
  return /^\d([.,]0+)?$/.test(key) ? parseInt(key) - 1 : undefined;
}

export function isAnswerHeading(text: string): boolean {
  return ANSWER_ROLES.some((role) => role === headingOf(text)?.role);
}

export function looksAsked({ text }: { readonly text: string }): boolean {
  return /[?？؟]$|[\d ]=$|\d( - | ?[+−×x*÷] ?)\d+$/.test(text);
}
