import { toBase64 } from "../../core/storage/base64";
import { newChart, newShape } from "./blank";
import type { Book, Bounds, Shape, Sheet } from "./book";
import {
  ACROSS,
  DOWN,
  fillIn,
  GEOMETRIES,
  OPAQUE,
  pointsIn,
  UNITS_PER_DEGREE,
} from "./drawing-words";
import { imageFacts } from "./image";
import { Lines } from "./lines";
import type { PartReader } from "./read-parts";
import { readChart } from "./read-chart";
import { defined, ourWord } from "./styles";
import type { Element } from "./xml";
import { all, attributesOf, childrenOf, first, isSet, linkIdOf, numberIn, upperFirst } from "./xml";

/** Gives a sheet its pictures, text boxes and charts. Groups and other drawings are left out. */
export function readDrawing(parts: PartReader, path: string, sheet: Sheet, book: Book): void {
  const links = parts.links(path);
  const isFree = (id: string): boolean =>
    [...sheet.shapes, ...sheet.charts].every((other) => other.id !== id);
  for (const anchor of childrenOf(parts.xml(path))) {
    const element = first(anchor, "pic") ?? first(anchor, "sp") ?? first(anchor, "graphicFrame");
    const identity = first(childrenOf(element)[0], "cNvPr");
    if (!element || !identity) continue;
    const { id } = attributesOf(identity, "extLst/ext/creationId");
    const keptId = id && isFree(id) ? { id } : {};
    const { name = "", title, descr, hidden } = attributesOf(identity);
    const placed = { name, ...boxOf(anchor, sheet) };

    if (element.name === "graphicFrame") {
      const chart = parts.xml(links[linkIdOf(first(element, "graphic/graphicData/chart"))]);
      if (chart)
        sheet.charts.push({ ...newChart({ ...placed, ...readChart(chart, book) }), ...keptId });
      continue;
    }
    const body = element.name === "sp" ? textBoxOf(element) : pictureOf(element, parts, links);
    if (!body) continue;
    const details = {
      ...placed,
      ...body,
      altTextTitle: title,
      altTextDescription: descr,
      visible: !isSet(hidden),
      rotation: (numberIn(attributesOf(element, "spPr/xfrm").rot) ?? 0) / UNITS_PER_DEGREE,
      placement: upperFirst(attributesOf(anchor).editAs ?? anchor.name.replace("Anchor", "")),
    };
    sheet.shapes.push({ ...newShape(defined(details)), ...keptId });
  }
}

function boxOf(anchor: Element, sheet: Sheet): Bounds {
  const along = (
    corner: string,
    name: string,
    direction: "rows" | "columns",
  ): number | undefined => {
    const index = numberIn(first(anchor, `${corner}/${name}`)?.text);
    const offset = pointsIn(first(anchor, `${corner}/${name}Off`)?.text) ?? 0;
    return index === undefined ? undefined : new Lines(sheet, direction).start(index) + offset;
  };
  const { x, y } = attributesOf(anchor, "pos");
  const { cx, cy } = attributesOf(anchor, "ext");
  const left = along("from", "col", "columns") ?? pointsIn(x) ?? 0;
  const top = along("from", "row", "rows") ?? pointsIn(y) ?? 0;
  return {
    left,
    top,
    width: pointsIn(cx) ?? (along("to", "col", "columns") ?? left) - left,
    height: pointsIn(cy) ?? (along("to", "row", "rows") ?? top) - top,
  };
}

function pictureOf(
  element: Element,
  parts: PartReader,
  links: Partial<Record<string, string>>,
): Partial<Shape> | null {
  const path = links[attributesOf(element, "blipFill/blip")["r:embed"] ?? ""];
  const bytes = parts.unpack(path);
  const image = bytes && toBase64(bytes);
  const { noChangeAspect } = attributesOf(element, "nvPicPr/cNvPicPr/picLocks");
  return image && imageFacts(image) ? { image, lockAspectRatio: isSet(noChangeAspect) } : null;
}

function textBoxOf(element: Element): Partial<Shape> {
  const look = first(element, "spPr");
  const lineColor = fillIn(first(look, "ln"));
  const body = attributesOf(element, "txBody/bodyPr");
  const font = first(element, "txBody/p/r/rPr");
  const { sz, b, i } = attributesOf(font);
  const paragraphs = all(element, "txBody/p").map((line) =>
    all(line, "r/t")
      .map(({ text }) => text)
      .join(""),
  );
  return {
    geometry: ourWord(GEOMETRIES, attributesOf(look, "prstGeom").prst) ?? "Rectangle",
    isTextBox: isSet(attributesOf(element, "nvSpPr/cNvSpPr").txBox) || undefined,
    fill: fillIn(look),
    fillTransparency:
      1 - (numberIn(attributesOf(look, "solidFill/srgbClr/alpha").val) ?? OPAQUE) / OPAQUE,
    lineVisible: lineColor !== undefined,
    lineColor,
    lineWeight: pointsIn(attributesOf(look, "ln").w),
    text: paragraphs.join("\n"),
    fontName: attributesOf(font, "latin").typeface,
    fontSize: sz ? Number(sz) / 100 : undefined,
    fontColor: fillIn(font),
    bold: isSet(b),
    italic: isSet(i),
    horizontalAlignment: ourWord(ACROSS, attributesOf(element, "txBody/p/pPr").algn),
    readingOrder: isSet(attributesOf(element, "txBody/p/pPr").rtl) ? "RightToLeft" : undefined,
    verticalAlignment: ourWord(DOWN, body.anchor),
    autoSizeSetting: first(element, "txBody/bodyPr/normAutofit") && "AutoSizeTextToFitShape",
    leftMargin: pointsIn(body.lIns),
    topMargin: pointsIn(body.tIns),
    rightMargin: pointsIn(body.rIns),
    bottomMargin: pointsIn(body.bIns),
  };
}
