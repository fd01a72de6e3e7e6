import type { EN } from "./en";

export type MessageId = keyof typeof EN;

/** A language's Fluent patterns. One may leave out a selector that only English needs. */
export type Messages = Readonly<Record<MessageId, string>>;
