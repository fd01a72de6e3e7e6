import { EN } from "./en";
import { speaker } from "./speaker";

export { changeLanguage, inEnglish, isolate, language, listWords, sentences } from "./language";

/** Any message for a player. */
export const say = speaker(EN);
