import { expect, it } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { axeViolations } from "../support/browser";
import { button, press, usePreviews } from "./player";

const open = usePreviews();
const { classic } = BOARDS;

it("takes a teacher from no questions, through a slip, to a quiz that starts", async () => {
  const setup = { ...classic.setup, rules: { ...classic.setup.rules, ask: "jumps" } };
  const preview = await open({ setup, paneWidth: 300, colorScheme: "dark" });
  const { pane } = preview;
  await press(preview, "Start game");
  await pane.getByText("The game cannot start").waitFor();
  await press(preview, "Add some");

  for (const table of ["2", "5", "10", "7"]) await press(preview, table);
  await button(preview, "Add 12 questions").dblclick();
  await pane.getByRole("heading", { name: "12 questions" }).waitFor();
  await button(preview, "You have all of these").waitFor();
  await preview.host((host) => host.user.type("Questions", "A15", "<b>Half of 1?</b>"));
  await press(preview, /B15.*<b>Half of 1\?<\/b>.* has no answer/);
  const selection = () => preview.host((host) => host.sheet("Questions").selection);
  await expect.poll(selection).toMatchObject({ top: 14, left: 1 });
  expect(await axeViolations(pane)).toEqual([]);
  await preview.host((host) => host.user.type("Questions", "B15", "1/2"));
  await pane.getByRole("heading", { name: "13 questions" }).waitFor();

  await pane.getByLabel("Ask on").selectOption("squares");
  await pane.getByLabel("Squares", { exact: true }).fill("5 500");
  await pane.getByLabel("Squares", { exact: true }).press("Enter");
  await pane.getByText("Not changed. Ask on lists 500").waitFor();
  await pane.getByLabel("Ask on").selectOption("never");
  await press(preview, "Back");
  await press(preview, "Ask them");
  const table = () => preview.host((host) => host.values("UpDown").join());
  await expect.poll(table).toContain("Ask on,every");
  await press(preview, "Start game");
  await button(preview, "Roll").waitFor();
});
