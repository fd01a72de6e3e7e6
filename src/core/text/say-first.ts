import { EN_FIRST } from "./en-first";
import { speaker } from "./speaker";

export { changeLanguage, inEnglish, isolate, language, listWords, sentences } from "./language";

/** For code in the pane's first load, which `say.ts` would burden with every English message. */
export const say = speaker(EN_FIRST);
