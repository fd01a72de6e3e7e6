import type { Context } from "./job";

/**
 * A batch can fail between adding a sheet or a shape and marking it as ours. Their ids are kept
 * here until the batch is known to have ended well, so that a second try knows them from the user's.
 */
export class Unmarked {
  private readonly ids = new Set<string>();

  has(id: string): boolean {
    return this.ids.has(id);
  }

  clear(): void {
    this.ids.clear();
  }

  /** Sends the batch that adds these objects. */
  async syncAdding(context: Context, added: readonly { readonly id: string }[]): Promise<void> {
    try {
      await context.sync();
    } catch (error) {
      for (const id of added.flatMap(idIfAdded)) this.ids.add(id);
      throw error;
    }
  }
}

function idIfAdded(object: { readonly id: string }): string[] {
  try {
    return [object.id];
  } catch {
    // office.js has no id for an object that the batch never reached.
    return [];
  }
}
