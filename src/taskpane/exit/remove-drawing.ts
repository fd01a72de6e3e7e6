import type { Uses } from "../app/pane";

export function removeDrawing({ drawing, view }: Uses<"drawing" | "view">): Promise<void> {
  drawing.stop();
  return view.erase();
}
