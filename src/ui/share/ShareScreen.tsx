import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState, useEffect } from "preact/hooks";
import type { Setup } from "../../core/game/setup";
import { handoutOf } from "../../core/storage/hand-in";
import {
  forPupils,
  LONGEST_LINK,
  makeLink,
  toHandOn,
  PLAY_PAGE,
  type SharedBoard,
} from "../../core/storage/link";
import { tellSummary } from "../../core/table/summary";
import { say } from "../../core/text/say";
import { Copier } from "../controls/Copier";
import { TableProblems } from "../controls/Problems";
import type { Uses } from "../shell/parts";
import { Art, Screen, Switch } from "../controls/parts";
import { reachOf, qrPicture } from "./address";
import "./share.css";

interface ShareProps extends Uses<"notice" | "doc" | "store"> {
  /** Other ways to hand the same board on. */
  readonly otherWays?: (board: SharedBoard) => ComponentChildren;
}

const REACHES = {
  computer: "addressOnlyHere",
  network: "addressOnlyNearby",
  anywhere: null,
} as const;

/** A link and a QR code that open on the play page what a new game would play. */
export function ShareScreen({ otherWays, ...parts }: ShareProps): JSX.Element {
  const { notice, doc } = parts;
  const [setup, setSetup] = useState<Setup | null | undefined>();
  useEffect(() => {
    void notice.attempt(async () => setSetup(await doc.forNewGame()));
  }, [doc.lastGood.value, doc.reading.value?.problems.length, doc.lacksQuestions.value]);
  const [isForPupils, setForPupils] = useState(false);
  const isQuiz = !!setup && setup.rules.ask !== "never";
  const board = useMemo(() => {
    const whole = setup && toHandOn({ setup, questions: doc.questions.value });
    return whole && isQuiz && isForPupils ? forPupils(whole) : whole;
  }, [setup, doc.questions.value, isForPupils]);
  useEffect(() => {
    if (board?.isForPupils) void notice.attempt(() => parts.store.change([handoutOf(board)]));
  }, [board]);
  return (
    <Screen title={say("share")}>
      {setup === undefined && <p class="hint">{say("loading")}</p>}
      {setup === null && <p>{say("noLinkYet")}</p>}
      {isQuiz && (
        <Switch
          label={say("forPupils")}
          hint={say("forPupilsHint")}
          checked={isForPupils}
          onChange={setForPupils}
        />
      )}
      {board && <BoardLink board={board} />}
      {setup && doc.pictures.hasAny && <p class="warning">{say("picturesLeftOut")}</p>}
      <TableProblems {...parts} />
      {board && otherWays?.(board)}
    </Screen>
  );
}

function BoardLink({ board }: { readonly board: SharedBoard }): JSX.Element {
  const { setup, questions } = board;
  const page = new URL(PLAY_PAGE, location.href);
  const link = useMemo(() => makeLink(board), [board]);
  const address = link && link.length <= LONGEST_LINK ? `${page.href}#${link}` : null;
  const code = useMemo(() => address && qrPicture(address), [address]);
  const reach = REACHES[reachOf(page.hostname)];
  if (!address) {
    return (
      <>
        <p class="warning">{say("tooMuchForLink")}</p>
        <a class="button" href={page.href} target="_blank" rel="noreferrer">
          {say("openPlayPage")}
        </a>
      </>
    );
  }
  return (
    <>
      {setup.board.name && <h2 dir="auto">{setup.board.name}</h2>}
      <p>
        <b>{tellSummary(setup, questions.length)}</b>
      </p>
      {reach && <p class="warning">{say(reach)}</p>}
      {code ? (
        <Art class="qr-code" picture={code} alt={say("codeAlt")} />
      ) : (
        <p class="warning">{say("tooMuchForCode")}</p>
      )}
      <Copier key={address} isFirst label={say("link")} action={say("copyLink")} text={address}>
        <a class="button" href={address} target="_blank" rel="noreferrer">
          {say("tryLink")}
        </a>
      </Copier>
      <p class="hint">{say("linkHint")}</p>
    </>
  );
}
