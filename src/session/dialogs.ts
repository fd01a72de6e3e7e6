import { signal } from "@preact/signals";

export interface YesOrNo {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

export type Dialog =
  | { readonly kind: "yes-or-no"; readonly question: YesOrNo; answer(yes: boolean): void }
  | { readonly kind: "password"; readonly mistake?: string; answer(typed: string | null): void };

/** The question that is being put to the user, for a view to show and answer. */
export class Dialogs {
  readonly current = signal<Dialog | null>(null);

  ask(question: YesOrNo): Promise<boolean> {
    return this.open((answer) => ({ kind: "yes-or-no", question, answer }));
  }

  /** Null if the player gives up. */
  askPassword(mistake?: string): Promise<string | null> {
    return this.open((answer) => ({ kind: "password", mistake, answer }));
  }

  private async open<T>(make: (answer: (value: T) => void) => Dialog): Promise<T> {
    const value = await new Promise<T>((answer) => (this.current.value = make(answer)));
    this.current.value = null;
    return value;
  }
}
