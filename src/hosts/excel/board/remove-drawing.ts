import type { Uses } from "../../../ui/shell/parts";

export function removeDrawing({ drawing, view }: Uses<"drawing" | "view">): Promise<void> {
  drawing.stop();
  return view.erase();
}
