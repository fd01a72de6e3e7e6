import type { Context } from "../job";

/** Hears clicks on the dice and on lit squares. The squares' cells lie under the board's picture. */
export class ShapePresses {
  /** Handlers end with the pane, and a shape that has one needs no other. */
  private readonly heard = new Set<string>();

  constructor(private readonly onPress: (name: string) => void) {}

  /** `names` is by id. Takes a batch of its own, and only for shapes that are new to it. */
  async listen(
    context: Context,
    sheetId: string,
    names: ReadonlyMap<string, string>,
  ): Promise<void> {
    const fresh = [...names].filter(([id]) => !this.heard.has(id));
    if (fresh.length === 0) return;
    const { shapes } = context.workbook.worksheets.getItem(sheetId);
    for (const [id, name] of fresh) {
      this.heard.add(id);
      shapes
        .getItem(id)
        .load("id")
        .onActivated.add(async () => this.onPress(name));
    }
    // The pane can do all of it too, so an Excel that refuses must not hold up the board.
    await context.sync().catch(() => undefined);
  }
}
