import { expect, test } from "vitest";
import { axeViolations } from "../support/browser";
import { setUp } from "../support/first-screen";
import { storedInPreview } from "../support/stored";
import { button, logLines, press, squaresInPane, untilReady, usePreviews } from "./player";

const open = usePreviews();

const QUESTIONS = [
  ["Question", "Answer"],
  ...[3, 4, 5, 6, 7, 8].map((n) => [`${n} × 7`, `${n * 7}`]),
];
const PUPILS = [
  "Amira Khan",
  "Ben Okafor",
  "Chloe Li",
  "Devi Patel",
  "Ella Brown",
  "Finn Reid",
  "Gita Rao",
  "Hugo Silva",
  "Isla Wood",
];
const PASTED = [
  "Name",
  ...PUPILS.map((name, at) => `${at + 1}. ${name.split(" ").reverse().join(", ")}`),
].join("\n");

const teamsIn = ({ pane }) =>
  pane
    .locator(".team:has(input)")
    .evaluateAll((cards) =>
      cards.map((card) =>
        [...card.querySelectorAll(".members button")].map((name) => name.textContent),
      ),
    );

async function answer(preview, judgement) {
  const { pane } = preview;
  const turn = await pane.locator(".turn h2").innerText();
  await press(preview, "Roll");
  const question = await pane.locator(".question h3").innerText();
  await press(preview, judgement);
  await pane.locator(".question").waitFor({ state: "detached" });
  await untilReady(preview);
  return { turn, question };
}

test("a four-team quiz, from pasted names to the missed list", async () => {
  const preview = await open({ sheets: { Questions: QUESTIONS }, paneWidth: 300 });
  await setUp(preview.pane, { Speed: "Instant" });
  await press(preview, "Class quiz");
  await press(preview, "Next");

  await preview.pane.getByLabel("Class list").fill(PASTED);
  await press(preview, "Deal");
  const dealt = await teamsIn(preview);
  expect(dealt.map(({ length }) => length)).toEqual([3, 2, 2, 2]);
  expect(dealt.flat().sort()).toEqual(PUPILS);

  // One is absent, and two change places: by click and by key.
  const [[star, toRockets, absent], [rocket, toStars], hearts, frogs] = dealt;
  await button(preview, absent).press("Delete");
  await press(preview, toRockets);
  expect(await axeViolations(preview.pane)).toEqual([]);
  await press(preview, "Rockets");
  await button(preview, toStars).press("1");
  await preview.pane.getByLabel("Team 3").fill("Table 3");
  expect(await teamsIn(preview)).toEqual([[star, toStars], [rocket, toRockets], hearts, frogs]);
  // Here the teams take turns, which a new quiz with teams does not.
  await preview.pane.getByText("those who are right roll").waitFor();
  await press(preview, "Questions");
  await preview.pane.getByLabel("Ask on").selectOption("Every move");
  await press(preview, "Teams");
  await preview.pane.getByText("those who are right roll").waitFor({ state: "detached" });

  const estimate = () => preview.pane.getByText(/9 games in 10/).innerText();
  const within = async () => Number(/within (\d+)/.exec(await estimate())[1]);
  expect(await estimate()).toMatch(
    /^About \d+ questions, \d+ minutes; 9 games in 10 end within \d+\.\n/,
  );
  expect(await estimate()).toContain("You have 6 questions, so expect repeats.");
  expect(await within()).toBeGreaterThan(45);
  await press(preview, "Fit it to 20 minutes");
  await preview.pane.getByText("You have a new board").waitFor();
  expect(await within()).toBeLessThanOrEqual(20);
  await preview.pane.getByLabel("Clock").check();
  expect(await axeViolations(preview.pane)).toEqual([]);

  await press(preview, "Start game");
  await untilReady(preview);
  const round = [];
  for (const judgement of ["Wrong", "Right", "Wrong", "Right"])
    round.push(await answer(preview, judgement));
  expect(round.map(({ turn }) => turn)).toEqual([
    `Stars: ${star}’s go`,
    `Rockets: ${rocket}’s go`,
    `Table 3: ${hearts[0]}’s go`,
    `Frogs: ${frogs[0]}’s go`,
  ]);

  await press(preview, "Pause the clock");
  const left = await preview.pane.getByRole("timer").innerText();
  await expect
    .poll(() => storedInPreview(preview).then(JSON.stringify))
    .toContain('paused\\":true');
  await preview.reload();
  await press(preview, "Resume");
  await untilReady(preview);
  const { pane } = preview;
  expect(await pane.getByRole("timer").innerText()).toBe(left);
  expect(await pane.locator(".turn h2").innerText()).toBe(`Stars: ${toStars}’s go`);

  await press(preview, "More");
  await pane.getByText("Teacher’s controls").click();
  await button(preview, "Skip this turn").dblclick();
  await expect.poll(() => pane.locator(".turn h2").innerText()).toBe(`Rockets: ${toRockets}’s go`);
  for (const [team, square] of [
    ["Stars", 9],
    ["Rockets", 1],
    ["Table 3", 9],
    ["Frogs", 2],
  ]) {
    await pane.getByLabel("Piece", { exact: true }).selectOption(team);
    await pane.getByLabel("To square").fill(String(square));
    await pane.getByLabel("To square").press("Enter");
    await expect
      .poll(async () => (await logLines(preview)).at(-1))
      .toBe(`The teacher puts ${team} on ${square}.`);
  }
  expect(await squaresInPane(preview)).toEqual([9, 1, 9, 2]);
  expect(await axeViolations(pane)).toEqual([]);
  await press(preview, "Finish now");
  await pane.getByRole("dialog").getByRole("button", { name: "Finish now" }).click();
  expect(await pane.locator(".finish h2").innerText()).toBe("Stars and Table 3 share the win!");

  await press(preview, "How the questions went");
  await pane.getByText("“UpDown missed” is ready").waitFor();
  const rows = await preview.host((host) => host.values("UpDown missed", "A5:F8"));
  expect(rows.map(([question, , , , missed, got]) => [question, missed, got])).toEqual([
    [round[0].question, `${star} (Stars)`, "–"],
    [round[2].question, `${hearts[0]} (Table 3)`, "–"],
    [round[1].question, "–", `${rocket} (Rockets)`],
    [round[3].question, "–", `${frogs[0]} (Frogs)`],
  ]);

  await press(preview, "Rematch");
  await expect.poll(() => pane.locator(".turn h2").innerText()).toBe(`Rockets: ${toRockets}’s go`);

  expect((await logLines(preview)).join()).not.toContain(absent);
  await press(preview, "Menu");
  await press(preview, "Questions");
  await press(preview, /^Stars, Rockets/);
  await pane.getByText(`Missed by ${star} (Stars)`).waitFor();
  expect(await axeViolations(pane)).toEqual([]);

  await press(preview, "Back");
  await press(preview, /^Classroom/);
  await press(preview, /^Prepare for pupils/);
  await press(preview, "Clear and prepare");
  await pane.getByText("hand out copies").waitFor();
  const book = await preview.host((host) => JSON.stringify(host.book));
  expect(book).toContain("3 × 7");
  expect(PUPILS.filter((name) => book.includes(name))).toEqual([]);
});

test("names are read from whole columns of a sheet, and the teams outlast a reload", async () => {
  const register = PUPILS.map((name, at) => [at + 1, ...name.split(" ").reverse()]);
  const preview = await open({
    sheets: { Class: [["No.", "Surname", "First name"], ...register] },
  });
  await press(preview, "Class quiz");
  await press(preview, "Teams");
  await preview.host((host) => host.user.select("Class", "F1:G9"));
  await press(preview, "Use the selected cells");
  await preview.pane.getByText("Select the names on their sheet first").waitFor();
  await preview.host((host) => host.user.select("Class", "A:C"));
  await press(preview, "Use the selected cells");
  await preview.pane.getByText("9 names").waitFor();
  await press(preview, "Deal");
  const dealt = await teamsIn(preview);
  expect(dealt.flat().sort()).toEqual(PUPILS);

  await expect.poll(() => storedInPreview(preview).then(JSON.stringify)).toContain("Isla Wood");
  await preview.reload();
  await press(preview, "Class quiz");
  await press(preview, "Teams");
  expect(await teamsIn(preview)).toEqual(dealt);
});
