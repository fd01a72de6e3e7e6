import { render, type JSX } from "preact";
import { svgUrl } from "../../core/art/picture";
import { sum } from "../../core/game/dice";
import type { Random } from "../../core/game/random";
import type { Setup } from "../../core/game/setup";
import { plainSheet } from "../../core/sheets/plain-sheet";
import type { PlanArea, SheetPlan } from "../../core/sheets/plan";
import {
  CUT_COLOUR,
  PAGE_MARGIN,
  PRINT_FONT,
  type PrintLook,
  type PrintPlan,
} from "../../core/sheets/print/plan";
import { makeCsv } from "../../files/csv";
import { gameBook } from "../../files/game-book";
import { planSheet, tableSheet, workingSheet } from "../../files/plain-sheets";
import { bookOf } from "../../files/xlsx/blank";
import type { Sheet } from "../../files/xlsx/book";
import { writeXlsx, XLSX_TYPE } from "../../files/xlsx/write-book";
import type { ReportKind } from "../../session/document";
import { download } from "./download";
import "./print-pages.css";

export function downloadReport(kind: ReportKind, plan: SheetPlan): string {
  return downloadBook(planSheet(`UpDown ${kind}`, plan));
}

export function downloadWorking(setup: Setup): string {
  return downloadBook(workingSheet(setup), tableSheet(setup));
}

export function downloadGame(setup: Setup, players: number, random: Random): string {
  return save(
    "UpDown game.xlsx",
    new Blob([writeXlsx(gameBook(setup, players, random))], { type: XLSX_TYPE }),
  );
}

function downloadBook(first: Sheet, ...others: Sheet[]): string {
  return save(
    `${first.name}.xlsx`,
    new Blob([writeXlsx(bookOf(first, ...others))], { type: XLSX_TYPE }),
  );
}

export async function downloadCsv(
  name: string,
  rows: readonly (readonly string[])[],
): Promise<string> {
  return save(`${name}.csv`, new Blob([await makeCsv(rows)], { type: "text/csv" }));
}

function save(name: string, file: Blob): string {
  download(name, file);
  return `“${name}” is among your downloads.`;
}

/** Lays the pages out where only a printer sees them. They stay, as a phone prints after `print` is back. */
export async function printPages(plans: readonly PrintPlan[]): Promise<string> {
  document.querySelector(".print-pages")?.remove();
  const pages = Object.assign(document.createElement("div"), { className: "print-pages" });
  render(
    <>
      <style>{`@page { size: ${plans[0]?.paper} portrait; margin: ${PAGE_MARGIN}pt }`}</style>
      {plans.map((plan) => (
        <PrintSheet plan={plan} />
      ))}
    </>,
    document.body.appendChild(pages),
  );
  await Promise.all([...pages.querySelectorAll("img")].map((image) => image.decode()));
  print();
  return "The pages have gone to your browser’s print window.";
}

const pt = (length: number): string => `${length}pt`;

function holds(area: PlanArea, row: number, column: number): boolean {
  const isInRows = row >= area.row && row < area.row + area.rows;
  return isInRows && column >= area.column && column < area.column + area.columns;
}

function PrintSheet({ plan }: { readonly plan: PrintPlan }): JSX.Element {
  const { widths, heights, pictures } = plan;
  const words = new Map(
    plainSheet(plan).cells.map(({ row, column, content }) => [`${row} ${column}`, content]),
  );
  const [width, height] = [pt(sum(widths)), pt(sum(heights))];
  // Another font may need another line, and only pictures hold a row to its place.
  const rowSize = pictures.length > 0 ? "height" : "minHeight";
  // Not every browser turns the paper for one page, so the page is turned.
  const isTurned = plan.orientation === "Landscape";
  return (
    <section
      class={isTurned ? "turned" : undefined}
      style={isTurned ? { width: height, height: width } : { width }}
    >
      <div style={{ width, fontFamily: `${PRINT_FONT}, sans-serif` }}>
        {heights.map((size, row) => (
          <div class="print-row" style={{ [rowSize]: pt(size) }}>
            {widths.map((_, column) => (
              <p {...cellOf(plan, row, column)}>
                <span>{words.get(`${row} ${column}`)}</span>
              </p>
            ))}
          </div>
        ))}
        {pictures.map(({ picture, alt, left, top, width, height }) => (
          <img
            src={svgUrl(picture)}
            alt={alt}
            style={{ left: pt(left), top: pt(top), width: pt(width), height: pt(height) }}
          />
        ))}
      </div>
    </section>
  );
}

function cellOf(
  { widths, looks, lines }: PrintPlan,
  row: number,
  column: number,
): { dir: "rtl" | "auto"; style: string } {
  const look = looks.reduce<PrintLook>(
    (all, [area, each]) => (holds(area, row, column) ? { ...all, ...each } : all),
    {},
  );
  const borders = lines.flatMap(({ area, style, along }) => {
    const edge = along === "left" ? area.column : area.column + area.columns - 1;
    if (!holds(area, row, column) || (along !== "rows" && column !== edge)) return [];
    const line = `1px ${style === "Dash" ? "dashed" : "solid"} ${CUT_COLOUR}`;
    // Any row may be the first on a page, so each has its own top line, over the one above.
    return along === "rows"
      ? `border-block: ${line}; margin-bottom: -1px`
      : `border-${along}: ${line}`;
  });
  const align = look.align?.toLowerCase();
  const style = [
    `width: ${pt(widths[column] ?? 0)}`,
    look.size && `font-size: ${pt(look.size)}`,
    look.bold && "font-weight: bold",
    look.colour && `color: ${look.colour}`,
    look.fill && `background: ${look.fill}`,
    align && `justify-content: ${align}; text-align: ${align}`,
    look.wrap && "white-space: pre-wrap",
    ...borders,
  ];
  return { dir: look.readingOrder ? "rtl" : "auto", style: style.filter(Boolean).join(";") };
}
