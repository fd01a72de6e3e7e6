import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { language, say } from "../../core/text/say";
import { Button } from "./parts";

/** A component whose code is fetched when it is first shown, or earlier by `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { preload(): Promise<"loaded" | "failed"> } {
  let Loaded: FunctionComponent<Props> | undefined;
  const preload = (): Promise<"loaded" | "failed"> =>
    load().then(
      (component) => ((Loaded = component), "loaded"),
      () => "failed",
    );

  function Lazy(props: Props): JSX.Element {
    const [outcome, setOutcome] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      if (!Loaded && outcome === "loading") void preload().then(setOutcome);
    }, [outcome]);

    if (Loaded) return <Loaded {...props} />;
    // It may stand in for a part that is in English.
    const { locale, direction } = language.value;
    if (outcome !== "failed")
      return (
        <p class="body hint" lang={locale} dir={direction}>
          {say("loading")}
        </p>
      );
    return (
      <div class="body stack" lang={locale} dir={direction}>
        <p role="alert">{say("notLoaded")}</p>
        <Button first onPress={() => setOutcome("loading")}>
          {say("tryAgain")}
        </Button>
      </div>
    );
  }
  return Object.assign(Lazy, { preload });
}
