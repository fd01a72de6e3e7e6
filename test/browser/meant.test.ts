import { expect, test } from "vitest";
import { button, logLines, press, startGame, takeTurn, untilReady, usePreviews } from "./player";

const open = usePreviews();

test("a double click presses once, but for buttons that are meant to repeat", async () => {
  const preview = await open();
  const players = () => button(preview, /^Piece of player/).count();
  for (let bot = 0; bot < 3; bot++) await press(preview, "Add a BOT");
  await button(preview, "Remove player 2").dblclick({ delay: 60 });
  expect(await players()).toBe(4);
  await button(preview, "Remove player 2").click({ clickCount: 3, delay: 60 });
  expect(await players()).toBe(3);
  // This one brings Add a BOT under the pointer.
  await button(preview, "Remove player 3").dblclick({ delay: 60 });
  expect(await players()).toBe(2);

  await startGame(preview);
  await takeTurn(preview);
  await takeTurn(preview);
  await button(preview, "Undo").dblclick({ delay: 60 });
  await untilReady(preview);
  expect(await logLines(preview)).toHaveLength(2);
});
