import { fromBase64 } from "../../core/storage/base64";
import type { Book, Bounds, Chart, Shape, Sheet } from "./book";
import {
  ACROSS,
  DOWN,
  DRAWING_ML,
  emus,
  fillXml,
  GEOMETRIES,
  UNITS_PER_DEGREE,
} from "./drawing-words";
import { imageFormat } from "./image";
import { Lines } from "./lines";
import { theirWord } from "./styles";
import { chartXml } from "./write-chart";
import type { PartWriter } from "./write-parts";
import { escaped, lowerFirst, nest, PART_TYPES, RELATIONSHIPS, tag } from "./xml";

const CREATION_ID = "{FF2B5EF4-FFF2-40B4-BE49-F238E27FC236}";
const DRAWING_2014 = "http://schemas.microsoft.com/office/drawing/2014/main";

/** Adds a sheet's charts and shapes, each tied to the cells that it lies on. Gives the link to them. */
export function writeDrawing(
  parts: PartWriter,
  sheetPath: string,
  sheet: Sheet,
  book: Book,
  scaling: number,
): string | undefined {
  const path = parts.newPath("xl/drawings/drawing#.xml");
  const anchors: string[] = [];
  const anchor = (box: Bounds, placement: string, xml: string): void => {
    const corners = cornersXml(sheet, box, scaling);
    anchors.push(
      tag(
        "xdr:twoCellAnchor",
        { editAs: lowerFirst(placement) },
        corners,
        xml,
        tag("xdr:clientData"),
      ),
    );
  };
  for (const chart of sheet.charts) {
    const part = parts.newPath("xl/charts/chart#.xml");
    const link = parts.add(
      path,
      `${RELATIONSHIPS}/chart`,
      part,
      `${PART_TYPES}.drawingml.chart+xml`,
      chartXml(chart, book),
    );
    anchor(chart, "TwoCell", frameXml(identityXml(chart, anchors.length), link));
  }
  for (const shape of sheet.shapes) {
    const identity = identityXml(shape, anchors.length);
    if (shape.image) {
      const format = imageFormat(shape.image);
      const part = parts.newPath(`xl/media/image#.${format}`);
      const link = parts.add(
        path,
        `${RELATIONSHIPS}/image`,
        part,
        `image/${format}`,
        fromBase64(shape.image),
      );
      anchor(shape, shape.placement, pictureXml(shape, identity, link));
    } else anchor(shape, shape.placement, textBoxXml(shape, identity));
  }
  if (anchors.length === 0) return undefined;

  const spaces = {
    "xmlns:xdr": `${DRAWING_ML}/spreadsheetDrawing`,
    "xmlns:a": `${DRAWING_ML}/main`,
    "xmlns:r": RELATIONSHIPS,
  };
  const drawing = tag("xdr:wsDr", spaces, anchors);
  return parts.add(
    sheetPath,
    `${RELATIONSHIPS}/drawing`,
    path,
    `${PART_TYPES}.drawing+xml`,
    drawing,
  );
}

function cornersXml(sheet: Sheet, { left, top, width, height }: Bounds, scaling: number): string {
  const along = (name: string, direction: "rows" | "columns", distance: number): string => {
    const lines = new Lines(sheet, direction, scaling);
    const index = Math.floor(lines.place(distance));
    const offset = Math.max(0, emus(distance - lines.start(index)));
    return nest(`xdr:${name}`, String(index)) + nest(`xdr:${name}Off`, String(offset));
  };
  return (
    nest("xdr:from", along("col", "columns", left), along("row", "rows", top)) +
    nest("xdr:to", along("col", "columns", left + width), along("row", "rows", top + height))
  );
}

function identityXml(drawing: Shape | Chart, index: number): string {
  const shape = "visible" in drawing ? drawing : undefined;
  const id = tag("a16:creationId", { "xmlns:a16": DRAWING_2014, id: drawing.id });
  return tag(
    "xdr:cNvPr",
    {
      id: index + 2,
      name: drawing.name,
      descr: shape?.altTextDescription,
      hidden: shape?.visible === false,
      title: shape?.altTextTitle,
    },
    nest("a:extLst", tag("a:ext", { uri: CREATION_ID }, id)),
  );
}

function outlineXml({ left, top, width, height, rotation, geometry }: Shape): string {
  const place = [
    tag("a:off", { x: emus(left), y: emus(top) }),
    tag("a:ext", { cx: emus(width), cy: emus(height) }),
  ];
  return (
    tag("a:xfrm", { rot: Math.round(rotation * UNITS_PER_DEGREE) }, place) +
    tag("a:prstGeom", { prst: theirWord(GEOMETRIES, geometry) ?? "rect" }, tag("a:avLst"))
  );
}

function pictureXml(shape: Shape, identity: string, link: string): string {
  return nest(
    "xdr:pic",
    nest(
      "xdr:nvPicPr",
      identity,
      nest("xdr:cNvPicPr", tag("a:picLocks", { noChangeAspect: shape.lockAspectRatio })),
    ),
    nest("xdr:blipFill", tag("a:blip", { "r:embed": link }), nest("a:stretch/a:fillRect")),
    nest("xdr:spPr", outlineXml(shape)),
  );
}

function textBoxXml(shape: Shape, identity: string): string {
  const body = tag(
    "a:bodyPr",
    {
      wrap: "square",
      lIns: emus(shape.leftMargin),
      tIns: emus(shape.topMargin),
      rIns: emus(shape.rightMargin),
      bIns: emus(shape.bottomMargin),
      anchor: theirWord(DOWN, shape.verticalAlignment),
    },
    shape.autoSizeSetting === "AutoSizeTextToFitShape" && tag("a:normAutofit"),
  );
  const font = tag(
    "a:rPr",
    { sz: Math.round(shape.fontSize * 100), b: shape.bold, i: shape.italic },
    fillXml(shape.fontColor),
    tag("a:latin", { typeface: shape.fontName }),
  );
  const alignment = tag("a:pPr", {
    algn: theirWord(ACROSS, shape.horizontalAlignment),
    rtl: shape.readingOrder === "RightToLeft" || undefined,
  });
  const paragraphs = shape.text
    .split("\n")
    .map((line) => nest("a:p", alignment, nest("a:r", font, nest("a:t", escaped(line)))));
  const edge = tag(
    "a:ln",
    { w: emus(shape.lineWeight) },
    fillXml(shape.lineVisible ? shape.lineColor : ""),
  );
  return nest(
    "xdr:sp",
    nest("xdr:nvSpPr", identity, tag("xdr:cNvSpPr", { txBox: shape.isTextBox })),
    nest("xdr:spPr", outlineXml(shape), fillXml(shape.fill, shape.fillTransparency), edge),
    nest("xdr:txBody", body, paragraphs),
  );
}

function frameXml(identity: string, link: string): string {
  const uri = `${DRAWING_ML}/chart`;
  return nest(
    "xdr:graphicFrame",
    nest("xdr:nvGraphicFramePr", identity, tag("xdr:cNvGraphicFramePr")),
    nest("xdr:xfrm", tag("a:off", { x: 0, y: 0 }), tag("a:ext", { cx: 0, cy: 0 })),
    nest(
      "a:graphic",
      tag("a:graphicData", { uri }, tag("c:chart", { "xmlns:c": uri, "r:id": link })),
    ),
  );
}
