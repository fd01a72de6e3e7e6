import { language, sentences } from "../../../core/text/say";
import { coachingOf } from "../../../session/coach";
import { isPaused } from "../../../session/lesson-clock";
import { obey, promptOf } from "../../../session/prompt";
import { standingsOf } from "../../../ui/play/Standings";
import { lastingWarnings, type Pane } from "../../excel/parts";
import type { ScreenPress } from "../to-pane";
import type { Panel } from "../to-screen";

/** The game waits while the pane shows something else. */
function isAway({ navigation, dialogs }: Pane): boolean {
  return navigation.screen.value !== "play" || dialogs.current.value !== null;
}

export function panelOf(parts: Pane): Omit<Panel, "moment"> {
  const { session, animator, notice } = parts;
  const shown = session.shown.value;
  return {
    language: language.value.tag,
    prompt: promptOf(parts),
    isAway: isAway(parts),
    standings: shown ? standingsOf(shown) : [],
    counted: { remark: animator.counting.remark.value, squares: animator.counting.counted.value },
    coaching: coachingOf(parts) ?? "",
    canUndo: session.undoesTo.value !== null,
    hasVoice: animator.voice.value !== null,
    isPaused: shown && !shown.over ? isPaused(session) : null,
    clock: session.phase.value === "over" ? null : (session.running.value?.clock ?? null),
    // The pane, which would say these, is hidden behind the big screen.
    warning: sentences(...lastingWarnings(parts)) || notice.text.value,
  };
}

export function obeyScreen(parts: Pane, press: ScreenPress): unknown {
  const { navigation, bigScreen, session } = parts;
  if (press.on === "close") return bigScreen.close();
  if (press.on !== "game") return !isAway(parts) && obey(parts, press);
  bigScreen.chart.value = null;
  return session.shown.value && navigation.go("play");
}
