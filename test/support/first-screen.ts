import type { Frame, Page } from "playwright-core";
import { say } from "../../src/core/text/say";

type Screen = Frame | Page;

const press = (screen: Screen, name: string): Promise<void> =>
  screen.getByRole("button", { name, exact: true }).click();

/** Opens Settings, chooses by each field's label, and comes back. True ticks a switch for young players. */
export async function setUp(
  screen: Screen,
  choices: Record<string, string | boolean>,
): Promise<void> {
  await press(screen, say("settings"));
  await screen.getByText(say("forYoungPlayers")).click();
  for (const [label, choice] of Object.entries(choices)) {
    const field = screen.getByLabel(label, { exact: typeof choice === "string" });
    if (typeof choice === "boolean") await field.setChecked(choice);
    else if (label !== say("seed")) await field.selectOption(choice);
    else {
      if (!(await field.isVisible())) await screen.getByText(say("sameDice")).click();
      await field.fill(choice);
    }
  }
  await press(screen, say("done"));
}

export const openPlayer = (screen: Screen, number: number): Promise<void> =>
  screen
    .locator(".player")
    .nth(number - 1)
    .click();

export async function changePlayer(
  screen: Screen,
  number: number,
  { name, bot }: { name?: string; bot?: boolean },
): Promise<void> {
  await openPlayer(screen, number);
  if (bot !== undefined) await screen.getByLabel(say("playerIsBot", { number })).setChecked(bot);
  if (name !== undefined) await screen.getByLabel(say("nameOfPlayer", { number })).fill(name);
  await press(screen, say("done"));
}

export async function removePlayer(screen: Screen, number: number): Promise<void> {
  await openPlayer(screen, number);
  await press(screen, say("removePlayer", { number }));
}
