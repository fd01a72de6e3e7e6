import { TranslatedError } from "../core/text/say";

/** Something that the host of a game would not do. Its message is written for the user. */
export class HostError extends TranslatedError {}

/** For work whose refusal is not worth a message. Any other error passes through. */
export function ignoreHostError(error: unknown): void {
  if (!(error instanceof HostError)) throw error;
}
