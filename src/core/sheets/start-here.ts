import { lastSquare } from "../game/board";
import { snakeWord, type Setup } from "../game/setup";
import { LOOKS, textBlock, TOP_LEFT, type SheetPlan } from "./plan";
import { ruleWords } from "./words";

/** The first sheet that a pupil sees. `resultsSheet` names the class's list, if there is one. */
export function startHerePlan(setup: Setup, resultsSheet: string | null): SheetPlan {
  const steps = [
    "Look for the UpDown pane at the side. If it is not there, choose UpDown on the Home tab.",
    "Start a new game, type your names, and choose Start game.",
    "Choose Roll when it is your turn.",
    `Climb the ladders and slide down the ${snakeWord(setup.theme)}s. The first to reach ${lastSquare(setup.board)} wins.`,
    ...(resultsSheet ? [`When the game ends, find its row on the ${resultsSheet} sheet.`] : []),
  ];
  return {
    blocks: [
      textBlock("steps", TOP_LEFT, LOOKS.title, [
        "Start here",
        ...steps.map((step, index) => `${index + 1}. ${step}`),
      ]),
      textBlock("rules", { row: steps.length + 2, column: 0 }, LOOKS.heading, [
        "Today’s rules",
        ...ruleWords(setup),
      ]),
    ],
  };
}
