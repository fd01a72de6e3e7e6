import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./parts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props): JSX.Element {
    const [outcome, setOutcome] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      if (Loaded || outcome !== "loading") return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, [outcome]);

    if (Loaded) return <Loaded {...props} />;
    if (outcome !== "failed") return <p class="body hint">Loading…</p>;
    return (
      <div class="body stack">
        <p role="alert">This part of UpDown could not be loaded. Check your connection.</p>
        <Button first onPress={() => setOutcome("loading")}>
          Try again
        </Button>
      </div>
    );
  };
}
