import type { Context } from "../job";

/** Hears clicks on the lit squares of an open pick. Their cells lie under the board's picture. */
export class PickShapes {
  /** Handlers end with the pane, and a shape that has one needs no other. */
  private heard = new Set<string>();

  constructor(private readonly onPick: (face: number) => void) {}

  /** Takes a batch of its own, and only for shapes that are new to it. */
  async listen(
    context: Context,
    sheetId: string,
    faces: ReadonlyMap<string, number>,
  ): Promise<void> {
    const fresh = [...faces].filter(([id]) => !this.heard.has(id));
    this.heard = new Set(faces.keys());
    if (fresh.length === 0) return;
    const { shapes } = context.workbook.worksheets.getItem(sheetId);
    for (const [id, face] of fresh) {
      shapes
        .getItem(id)
        .load("id")
        .onActivated.add(async () => this.onPick(face));
    }
    // The pane can pick too, so an Excel that refuses must not hold up the board.
    await context.sync().catch(() => undefined);
  }
}
