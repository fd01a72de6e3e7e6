import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Board } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import { blankBoardOf } from "../../core/table/picking";
import type { Uses } from "../shell/parts";
import { Calculator } from "../maths/calculator";
import { BoardPicker } from "./BoardPicker";
import { pickBoard } from "../../hosts/excel/table/pick-board";

/** Picks a board for the UpDown sheet. */
export function SheetPicker(parts: Uses<"dialogs" | "table" | "notice" | "device">): JSX.Element {
  const { table, notice, device } = parts;
  const calculator = useMemo(() => new Calculator(), []);
  useEffect(() => () => calculator.stop(), []);

  const shuffle = async (): Promise<Setup | null> => {
    // Behind any change that is still on its way to the sheet.
    const blank = blankBoardOf(await table.refresh());
    if (!blank)
      throw new Error("A random board takes the sheet’s size and rules. Fix those first.");
    const seed = device.random();
    const board = await calculator.ask<Board>((maths) => maths.randomBoard(blank, seed));
    return board && { ...blank, board };
  };
  return (
    <BoardPicker
      notice={notice}
      reading={table.reading.value}
      onPick={(board) => pickBoard(parts, board)}
      shuffle={shuffle}
    />
  );
}
