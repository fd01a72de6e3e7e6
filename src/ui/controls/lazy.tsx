import { createContext, type FunctionComponent, type JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { language, say } from "../../core/text/say";
import { Button } from "./parts";

/** The ways out of a part whose code cannot be fetched. */
export const Recovery = createContext<{ back(): void; renew(): Promise<void> } | null>(null);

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
    const recovery = useContext(Recovery);
    useLayoutEffect(() => {
      if (!Loaded) void fetchCode().then(setOutcome);
    }, []);
    const tryAgain = async (): Promise<void> => {
      setOutcome(await fetchCode());
      if (!Loaded) await recovery?.renew();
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
        {recovery && <Button onPress={recovery.back}>{say("back")}</Button>}
      </div>
    );
  }
  return Lazy;
}
