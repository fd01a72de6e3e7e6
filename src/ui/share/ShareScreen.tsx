import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState, useEffect } from "preact/hooks";
import type { Setup } from "../../core/game/setup";
import {
  LONGEST_LINK,
  makeLink,
  toHandOn,
  PLAY_PAGE,
  type SharedBoard,
} from "../../core/storage/link";
import { tellSummary } from "../../core/table/summary";
import { say } from "../../core/text/say";
import { TableProblems } from "../controls/Problems";
import type { Uses } from "../shell/parts";
import { Art, Button, Screen } from "../controls/parts";
import { reachOf, qrPicture } from "./address";
import "./share.css";

interface ShareProps extends Uses<"navigation" | "notice" | "doc"> {
  readonly children?: ComponentChildren;
}

const REACHES = {
  computer: "addressOnlyHere",
  network: "addressOnlyNearby",
  anywhere: null,
} as const;

/** A link and a QR code that open on the play page what a new game would play. */
export function ShareScreen({ children, ...parts }: ShareProps): JSX.Element {
  const { navigation, notice, doc } = parts;
  const [setup, setSetup] = useState<Setup | null | undefined>();
  useEffect(() => {
    void notice.attempt(async () => setSetup(await doc.forNewGame()));
  }, [doc.lastGood.value, doc.reading.value?.problems.length, doc.lacksQuestions.value]);
  return (
    <Screen title={say("share")} onBack={() => navigation.back()}>
      {setup === undefined && <p class="hint">{say("loading")}</p>}
      {setup === null && <p>{say("noLinkYet")}</p>}
      {setup && <BoardLink {...toHandOn({ setup, questions: doc.questions.value })} />}
      {setup && doc.pictures.hasAny && <p class="warning">{say("picturesLeftOut")}</p>}
      <TableProblems {...parts} />
      {children}
    </Screen>
  );
}

function BoardLink({ setup, questions }: SharedBoard): JSX.Element {
  const page = new URL(PLAY_PAGE, location.href);
  const link = useMemo(() => makeLink({ setup, questions }), [setup, questions]);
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
      <Copier key={address} address={address} />
      <p class="hint">{say("linkHint")}</p>
    </>
  );
}

function Copier({ address }: { readonly address: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setTold(say("linkCopied"));
    } catch {
      // Excel on the web may keep the clipboard from its add-ins.
      box.current?.focus();
      box.current?.select();
      setTold(say("linkSelected"));
    }
  };
  return (
    <div class="stack share-link">
      <input
        ref={box}
        type="text"
        readOnly
        dir="ltr"
        aria-label={say("link")}
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <Button first kind="primary" onPress={copy}>
          {say("copyLink")}
        </Button>
        <a class="button" href={address} target="_blank" rel="noreferrer">
          {say("tryLink")}
        </a>
      </div>
      <p role="status">{told}</p>
    </div>
  );
}
