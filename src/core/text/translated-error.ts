/** Its message is in the player's language. Any other error's is English. */
export class TranslatedError extends Error {}
