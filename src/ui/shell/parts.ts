import type { Signal } from "@preact/signals";
import type { Random } from "../../core/game/random";
import type { Extent } from "../../core/scene/layout";
import type { Rasterise } from "../../hosts/excel/board/board-sheet";
import type { ExcelBoardView } from "../../hosts/excel/board/board-view";
import type { OwnSheets } from "../../hosts/excel/own-sheets";
import type { ExcelQueue } from "../../hosts/excel/queue";
import type { LiveTable } from "../../hosts/excel/table/live-table";
import type { Senses } from "../../session/animator";
import type { Play } from "../../session/play";
import type { SetupSource } from "../../session/setup-source";
import type { BigScreen } from "../controls/charts/big-screen";
import type { Navigation } from "./navigation";
import type { Notice } from "./notice";

/** What the pane needs from the browser. Tests and the benchmark bring their own. */
export interface Device extends Senses {
  readonly random: Random;
  /** In pixels. */
  readonly screen?: Extent;
}

/** What the screens have on any host. The play page shows only screens that need no more. */
export interface CommonParts extends Play {
  /** For words and controls that are true of only one. */
  readonly host: "excel" | "page";
  readonly device: Device;
  readonly navigation: Navigation;
  readonly notice: Notice;
  readonly setups: SetupSource;
}

/** The parts of one task pane in Excel, free of the DOM. */
export interface Pane extends CommonParts {
  readonly rasterise: Rasterise;
  /** Whether this workbook has been played in before. */
  readonly isKnown: Signal<boolean>;
  readonly queue: ExcelQueue;
  readonly sheets: OwnSheets;
  readonly view: ExcelBoardView;
  readonly table: LiveTable;
  readonly bigScreen: BigScreen;
}

/** A view names the parts that it uses, and can reach no others. */
export type Uses<Part extends keyof Pane> = Pick<Pane, Part>;
