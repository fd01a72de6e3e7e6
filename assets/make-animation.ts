// Films four rolls in the preview, for the README: npm run animation
import { join } from "node:path";
import sharp from "sharp";
import { openPreview, type Preview } from "../test/support/browser";
import { setUp } from "../test/support/first-screen";

/** On the classic board: a ladder, a plain move, a snake, and a ladder. */
const SEED = 551;
const PERSON_ROLLS = 2;
const LAPTOP = { width: 1366, height: 768 };
const WINDOW = { width: 1310, height: 580 };
/** The title bar stays: it says that this is not Excel. */
const LEFT_OUT = ".ribbon, .status-bar { display: none }";
const FRAME_MS = 70;
/** The pane and the sheet each have a clock, so a batch gets across only between ticks. */
const TICK_MS = 10;
const REST_MS = 900;
const READY = ".roll:not([aria-disabled])";

interface Still {
  readonly png: Buffer;
  milliseconds: number;
}

async function startGame({ page, pane }: Preview): Promise<void> {
  await page.addStyleTag({ content: LEFT_OUT });
  await setUp(pane, { Seed: String(SEED) });
  await pane.getByRole("button", { name: "Start game" }).click();
  await pane.locator(READY).waitFor();
  await page.locator('[data-shape="UpDown piece 2"]').waitFor();
  await page.waitForTimeout(3000);
}

/** The script moves the page's clock, so a busy machine drops no frames. */
async function film({ page, pane }: Preview): Promise<Still[]> {
  const stills: Still[] = [];
  const shoot = async (milliseconds: number): Promise<void> => {
    const png = await page.screenshot({ animations: "disabled" });
    const last = stills.at(-1);
    if (last?.png.equals(png)) last.milliseconds += milliseconds;
    else stills.push({ png, milliseconds });
  };

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await shoot(REST_MS);
  for (let roll = 0; roll < PERSON_ROLLS; roll++) {
    await pane.locator(READY).press("Space");
    do {
      for (let time = 0; time < FRAME_MS; time += TICK_MS) await page.clock.runFor(TICK_MS);
      await shoot(FRAME_MS);
    } while (!(await pane.locator(READY).isVisible()));
    await shoot(REST_MS);
  }
  return stills;
}

async function main(): Promise<void> {
  const preview = await openPreview({
    screen: LAPTOP,
    viewport: WINDOW,
    prepare: (page) => page.clock.install(),
  });
  const stills = await startGame(preview)
    .then(() => film(preview))
    .finally(() => preview.close());
  if (preview.errors.length > 0) throw new Error(preview.errors.join("\n"));

  const pictures = stills.map(({ png }) => png);
  const { size } = await sharp(pictures, { join: { animated: true } })
    .gif({
      delay: stills.map(({ milliseconds }) => milliseconds),
      dither: 0,
      interFrameMaxError: 8,
    })
    .toFile(join(__dirname, "play.gif"));
  console.log(`assets/play.gif: ${stills.length} frames, ${Math.round(size / 1000)} KB`);
}

void main();
