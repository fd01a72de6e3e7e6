/** Something that the host of a game would not do. Its message is written for the user. */
export class HostError extends Error {}
