import { expect, test } from "vitest";
import { finished, roll, started, useFakeTime, wait } from "./fake-time";
import { BOARD, ourShapes, type Playing } from "./harness";

useFakeTime();

const parts = ({ host }: Playing) =>
  ourShapes(host).filter(({ name, visible }) => visible && name.startsWith("UpDown backdrop"));

function covers(playing: Playing, cell: string): boolean {
  const { left, top, width, height } = playing.host.box(BOARD, cell);
  const [x, y] = [left + width / 2, top + height / 2];
  return parts(playing).some(
    (part) =>
      x > part.left && x < part.left + part.width && y > part.top && y < part.top + part.height,
  );
}

test("it lies all round the Roll cell, and over its place once that is gone", async () => {
  const playing = await started();
  const cells = ["A1", "A12", "L5", "M4", "M6", "N5", "M5"];
  expect(cells.filter((cell) => !covers(playing, cell))).toEqual(["M5"]);
  await finished(playing.pane.preferences.keep({ rollWay: "real" }));
  await wait(1000);
  expect(cells.filter((cell) => !covers(playing, cell))).toEqual([]);
});

test("it makes way for what the user types beside the board, and comes back behind their shapes", async () => {
  const playing = await started();
  const { host } = playing;
  const theirs = host.user.addShape(BOARD, { name: "Our logo" });
  host.user.type(BOARD, "A30", "far below");
  host.user.type(BOARD, "A1", " ");
  await wait(1000);
  expect(covers(playing, "N10")).toBe(true);

  host.user.type(BOARD, "N10", "Table 3");
  await wait(1000);
  expect(parts(playing)).toEqual([]);
  await roll(playing, 4);
  expect([parts(playing), host.values(BOARD, "N10")]).toEqual([[], [["Table 3"]]]);
  const fills = () => ["turn", "story"].map((card) => !!host.shape(BOARD, `UpDown ${card}`).fill);
  expect(fills()).toEqual([false, false]);

  host.user.type(BOARD, "N10", "");
  await wait(1000);
  const { shapes } = host.sheet(BOARD);
  expect(parts(playing).map((part) => shapes.indexOf(part) < shapes.indexOf(theirs))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(fills()).toEqual([true, true]);
  expect(host.style(BOARD, "N10").fill).toBeFalsy();
});

test("it makes way after the game has ended too", async () => {
  const playing = await started();
  await finished(playing.pane.session.rule({ kind: "finish" }));
  expect(playing.host.shape(BOARD, "UpDown banner").altTextDescription).toMatch(
    /Player 1.*Player 2/,
  );
  playing.host.user.type(BOARD, "N10", "Well played");
  await wait(1000);
  expect(parts(playing)).toEqual([]);
});

test("a part that a failed batch left on top of the user's shape goes back behind it", async () => {
  const playing = await started();
  const { host } = playing;
  const theirs = host.user.addShape(BOARD, { name: "Our logo" });
  const { shapes } = host.sheet(BOARD);
  shapes.push(...shapes.splice(shapes.indexOf(parts(playing)[0]!), 1));
  await finished(playing.pane.view.redraw());
  const order = host.sheet(BOARD).shapes;
  expect(parts(playing).filter((part) => order.indexOf(part) > order.indexOf(theirs))).toEqual([]);
});
