import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPlainName, MAX_NAME_LENGTH, shownName } from "../../core/game/players";
import { askingsOf } from "../../core/quiz/askings";
import type { StoredGame } from "../../core/storage/game-record";
import { makeCode } from "../../core/storage/hand-in";
import { isLocked, listSaves, openSave, QUIZ_RECORD_PREFIX } from "../../core/storage/save";
import { say } from "../../core/text/say";
import { Copier } from "../../ui/controls/Copier";
import { describeSave } from "../../ui/controls/describe-save";
import { Field, Screen } from "../../ui/controls/parts";
import type { Uses } from "../../ui/shell/parts";

/** A game's code. Whoever has played under a plain name can put their own in it. */
export function HandIn({
  doc,
  stored: { id, game },
}: Uses<"doc"> & { readonly stored: StoredGame }): JSX.Element {
  const [names, setNames] = useState<Readonly<Record<string, string>>>({});
  const unnamed = game.players.filter(
    ({ name, bot, members }) => !bot && !members && isPlainName(name),
  );
  const askings = askingsOf(game).map(({ question, answers }) => ({
    question,
    answers: answers.map((answer) => ({
      ...answer,
      pupils: answer.pupils.map((name) => (isPlainName(name) && names[name]?.trim()) || name),
    })),
  }));
  const code = makeCode(id, doc.questions.value, askings);
  return (
    <section class="card stack" aria-label={say("handIn")}>
      <p>{say("handInHint")}</p>
      {unnamed.map(({ name }) => (
        <Field
          key={name}
          label={say("realNameOf", { name: shownName(name) })}
          value={names[name] ?? ""}
          maxLength={MAX_NAME_LENGTH}
          onInput={(typed) => setNames({ ...names, [name]: typed })}
        />
      ))}
      <Copier key={code} label={say("yourCode")} action={say("copyCode")} text={code} />
    </section>
  );
}

/** The codes of all the games that have been played from this link. */
export function HandInScreen({
  store,
  notice,
  doc,
}: Uses<"store" | "notice" | "doc">): JSX.Element {
  const [played, setPlayed] = useState<readonly (readonly [title: string, stored: StoredGame])[]>(
    [],
  );
  useEffect(() => {
    void notice.attempt(async () => {
      const saves = listSaves(await store.read(), QUIZ_RECORD_PREFIX).filter(
        (save) => !isLocked(save),
      );
      setPlayed(
        await Promise.all(
          saves.map(async (save) => [describeSave(save), await openSave(save)] as const),
        ),
      );
    });
  }, []);
  return (
    <Screen title={say("handIn")}>
      {played.length === 0 && <p>{say("noCodeYet")}</p>}
      {played.map(([title, stored]) => (
        <div key={stored.id} class="stack">
          <h2>{title}</h2>
          <HandIn doc={doc} stored={stored} />
        </div>
      ))}
    </Screen>
  );
}
