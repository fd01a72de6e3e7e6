import type { FunctionComponent, JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { language, say } from "../../core/text/say";
import { Button } from "./parts";
import { WaysOut } from "./ways-out";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const fetchCode = (): Promise<"loaded" | "failed"> =>
    load().then(
      (component) => ((Loaded = component), "loaded"),
      () => "failed",
    );

  function Lazy(props: Props): JSX.Element {
    const [outcome, setOutcome] = useState<"loading" | "loaded" | "failed">("loading");
    const waysOut = useContext(WaysOut);
    useLayoutEffect(() => {
      if (!Loaded) void fetchCode().then(setOutcome);
    }, []);
    const tryAgain = async (): Promise<void> => {
      setOutcome(await fetchCode());
      if (!Loaded) await waysOut?.renew();
    };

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
        <Button first onPress={tryAgain}>
          {say("tryAgain")}
        </Button>
        {waysOut && <Button onPress={() => waysOut.navigation.back()}>{say("back")}</Button>}
      </div>
    );
  }
  return Lazy;
}
