import { supports } from "../../excel/office";
import type { Uses } from "../app/pane";

export function removeDrawing({
  drawing,
  queue,
  view,
}: Uses<"drawing" | "queue" | "view">): Promise<void> {
  drawing.stop();
  return queue.run((context) => view.sheet.erase(context, supports(queue.library, "1.18")));
}
