import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { LONGEST_LINK, makeLink, toHandOn, type SharedBoard } from "../../core/storage/link";
import { PLAY_PAGE } from "../../core/storage/link-file";
import { summarise } from "../../core/table/summary";
import { plural } from "../../core/text/english";
import type { Uses } from "../app/pane";
import { Art, Button, Screen } from "../controls/parts";
import { reachOf } from "./reach";
import { qrPicture } from "./qr-code";
import "./share.css";

interface ShareProps extends Uses<"navigation" | "pictures"> {
  /** Null while there is none to share. */
  readonly board: SharedBoard | null;
  readonly children?: ComponentChildren;
}

const REACHES = {
  computer:
    "This address works only on this computer. For a link that others can open, use UpDown from a published site.",
  network: "This address works only on this network, so it will not open at home.",
  anywhere: null,
};

/** A link and a QR code that open this board on the play page. */
export function ShareScreen({ navigation, pictures, board, children }: ShareProps): JSX.Element {
  const { board: photo, pieces } = pictures.photos.value;
  const hasPictures = !!photo || Object.keys(pieces).length > 0;
  return (
    <Screen title="Share" onBack={() => navigation.back()}>
      {board && <BoardLink {...toHandOn(board)} />}
      {board && hasPictures && (
        <p class="warning">
          Your own pictures are left out. The link shows UpDown’s in their place.
        </p>
      )}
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
      <p class="warning">
        There are too many questions for a link. Leave some out, or make one file to mail: open them
        on{" "}
        <a href={page.href} target="_blank" rel="noreferrer">
          the play page
        </a>
        , and choose Save as one file.
      </p>
    );
  }
  return (
    <>
      <p>
        <b>
          {summarise(setup)}
          {questions.length > 0 && `, ${plural(questions.length, "question")}`}
        </b>
      </p>
      {reach && <p class="warning">{reach}</p>}
      {code ? (
        <Art class="qr-code" picture={code} alt="QR code of the link" />
      ) : (
        <p class="warning">There is too much here for a QR code. The link still works.</p>
      )}
      <Copier key={address} address={address} />
      <p class="hint">
        It plays in any browser. The board, rules and questions are inside the link, so nothing is
        uploaded, and no player’s name is in it. After a change, share it again.
      </p>
    </>
  );
}

function Copier({ address }: { readonly address: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setTold("Copied. Paste it into your message.");
    } catch {
      // Excel on the web may keep the clipboard from its add-ins.
      box.current?.focus();
      box.current?.select();
      setTold("The link is selected. Press Ctrl+C, or ⌘C on a Mac, to copy it.");
    }
  };
  return (
    <div class="stack share-link">
      <input
        ref={box}
        type="text"
        readOnly
        dir="ltr"
        aria-label="Link"
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <Button first kind="primary" onPress={copy}>
          Copy the link
        </Button>
        <a class="button" href={address} target="_blank" rel="noreferrer">
          Try it
        </a>
      </div>
      <p role="status">{told}</p>
    </div>
  );
}
