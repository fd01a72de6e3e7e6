import type { Picture } from "../../../core/art/picture";
import { DOTS_PER_POINT, type PrintPlan } from "../../../core/sheets/print/plan";
import { shortCode } from "../../../core/text/short-code";
import type { Rasterise } from "../board/board-sheet";
import { stillShows } from "../classroom/blocks";
import { Drafts } from "../classroom/drafts";
import type { Context } from "../job";
import { OwnSheets, type SheetRole } from "../own-sheets";
import type { ExcelQueue } from "../queue";
import { layOutPages, type PlacedImage } from "./lay-out";

/** Writes the sheets that print. Each is a new one, unless one that shows the same is there. */
export class PrintBook {
  private readonly drafts = new Drafts();
  private readonly sheets = new OwnSheets();
  private lastWritten: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly queue: ExcelQueue,
    private readonly rasterise: Rasterise,
  ) {}

  /** Goes to the first sheet, and gives the names of all. A second call waits for the first. */
  write(plans: readonly PrintPlan[]): Promise<string[]> {
    const work = async (): Promise<string[]> => {
      const ids: string[] = [];
      for (const plan of plans) ids.push(await this.sheetFor(plan));
      return this.queue.run((context) => show(context, ids));
    };
    return (this.lastWritten = this.lastWritten.then(work, work));
  }

  private async sheetFor(plan: PrintPlan): Promise<string> {
    const role = { name: plan.name, mark: `UpDown_print_${shortCode(JSON.stringify(plan))}` };
    const known = await this.queue.run((context) => this.find(context, role, plan));
    if (known) return known;

    const images = await this.draw(plan);
    const sheetId = await this.queue.run(async (context) => {
      await this.drafts.sweep(context);
      const draft = this.drafts.begin(context);
      await layOutPages(context, draft.sheet, plan, images);
      await this.drafts.fill(context, draft, plan);
      return draft.sheet.id;
    });
    await this.queue.run((context) => this.drafts.publish(context, [{ ...role, sheetId }]));
    return sheetId;
  }

  private async find(context: Context, role: SheetRole, plan: PrintPlan): Promise<string | null> {
    const sheet = await this.sheets.find(context, role);
    if (!sheet) return null;
    const shapes = sheet.shapes.load("items/name");
    if (!(await stillShows(context, sheet, plan))) return null;
    const names = new Set(shapes.items.map(({ name }) => name));
    return plan.pictures.every(({ name }) => names.has(name)) ? sheet.id : null;
  }

  private async draw({ pictures }: PrintPlan): Promise<PlacedImage[]> {
    const drawn = new Map<Picture, string>();
    const images: PlacedImage[] = [];
    for (const place of pictures) {
      const { picture, width } = place;
      const dots = (DOTS_PER_POINT * width) / picture.width;
      const image = drawn.get(picture) ?? (await this.rasterise(picture, dots));
      drawn.set(picture, image);
      images.push([place, image]);
    }
    return images;
  }
}

async function show(context: Context, ids: readonly string[]): Promise<string[]> {
  const sheets = ids.map((id) => context.workbook.worksheets.getItem(id).load("name,visibility"));
  await context.sync();
  for (const sheet of sheets) if (sheet.visibility !== "Visible") sheet.visibility = "Visible";
  sheets[0]?.activate();
  return sheets.map(({ name }) => name);
}
