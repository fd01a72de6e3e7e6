import { useEffect } from "preact/hooks";
import type { Uses } from "../../shell/parts";
import type { VoiceParts } from "./read-aloud";

/** The voice lasts as long as the screen that asks for it. Its code is fetched only if it is wanted. */
export function useVoice(parts: VoiceParts & Uses<"notice">): void {
  const { readAloud, muted } = parts.preferences.current.value;
  const isWanted = readAloud && !muted;
  useEffect(() => {
    if (!isWanted) return;
    const wanted = new AbortController();
    void parts.notice.attempt(async () =>
      (await import("./read-aloud")).readAloud(parts, wanted.signal),
    );
    return () => wanted.abort();
  }, [isWanted]);
}
