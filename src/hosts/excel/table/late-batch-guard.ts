import { freshId } from "../../../session/fresh-random";
import { isOfficeError } from "../excel-error";
import type { Context } from "../job";
import { setHiddenName, MARKED } from "../own-sheets";

/**
 * Stops a batch that was given up on from landing over newer work. Excel has no conditional write,
 * but it ends a batch at a name that is taken. So each batch first adds and deletes a name of its
 * own, and giving it up takes that name for good.
 */
export class LateBatchGuard {
  private unanswered: string | null = null;

  /** Takes the name of a batch that may yet land. Without one, it sends nothing. */
  async shutOut(context: Context): Promise<void> {
    if (!this.unanswered) return;
    setHiddenName(context.workbook.names, this.unanswered, MARKED);
    await context.sync();
    this.unanswered = null;
  }

  /** Sends what `write` queues as one batch. Call `shutOut` earlier in the same job. */
  async send(context: Context, write: () => void): Promise<void> {
    const name = `UpDown_batch_${freshId()}`;
    context.workbook.names.add(name, MARKED).delete();
    write();
    try {
      await context.sync();
    } catch (error) {
      // A workbook that refuses all writing has answered, and would refuse the name too.
      if (!isOfficeError(error) || error.code !== "AccessDenied") this.unanswered = name;
      throw error;
    }
  }
}
