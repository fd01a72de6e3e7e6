import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../core/text/say";
import { Button } from "./parts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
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
    if (outcome !== "failed") return <p class="body hint">{say("loading")}</p>;
    return (
      <div class="body stack">
        <p role="alert">{say("notLoaded")}</p>
        <Button first onPress={() => setOutcome("loading")}>
          {say("tryAgain")}
        </Button>
      </div>
    );
  };
}
