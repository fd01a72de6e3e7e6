import * as v from "valibot";
import { newShape } from "../../../../files/xlsx/blank";
import type { Bounds, Shape } from "../../../../files/xlsx/book";
import { imageFacts } from "../../../../files/xlsx/image";
import { POINTS_PER_PIXEL } from "../../../../files/xlsx/lines";
import { reportedForShape } from "../drift";
import { SHAPE_ACTIVATED } from "../events";
import {
  between,
  checked,
  COLOUR,
  DISTANCE,
  FLAG,
  invalid,
  LENGTH,
  NUMBER,
  oneOf,
  TEXT,
  upTo,
} from "../refusal";
import type { ApiObject, Maker, Member, OnSheet } from "./classes";
import { apiClass, fieldsOf, lookups, sheetExists } from "./classes";

interface OnShape extends OnSheet {
  readonly shape: Shape;
}

const guard = ({ workbook, sheet }: OnSheet): void => workbook.edit(sheet, "shapes");
const field = fieldsOf(({ shape }: OnShape) => shape, guard);

function change(self: OnShape, details: Partial<Shape>): void {
  guard(self);
  Object.assign(self.shape, details);
}

/** Setting one side leaves the other, even with the aspect ratio locked. */
function measure(key: keyof Bounds, schema: v.GenericSchema<number>): Member<OnShape> {
  return {
    ...field(key, schema),
    get: ({ workbook, shape }) => reportedForShape(shape[key], workbook.conditions.zoom),
  };
}

const DEGREES = v.pipe(
  NUMBER,
  v.transform((degrees) => ((degrees % 360) + 360) % 360),
);

function setZOrder(self: OnShape, move: unknown): void {
  guard(self);
  const { shapes } = self.sheet;
  const from = shapes.indexOf(self.shape);
  const moves: Record<string, number> = {
    BringToFront: shapes.length,
    BringForward: from + 1,
    SendBackward: Math.max(0, from - 1),
    SendToBack: 0,
  };
  const to = moves[checked(TEXT, move)] ?? invalid(`There is no move ${String(move)}.`);
  self.sheet.shapes = shapes.toSpliced(from, 1).toSpliced(to, 0, self.shape);
}

const shapeObject: Maker<OnShape> = apiClass<OnShape>(
  "Shape",
  {
    "1.9": {
      id: { get: ({ shape }) => shape.id },
      type: { get: ({ shape }) => (shape.image ? "Image" : "GeometricShape") },
      name: field("name", v.pipe(upTo(255), v.nonEmpty())),
      left: measure("left", DISTANCE),
      top: measure("top", DISTANCE),
      width: measure("width", LENGTH),
      height: measure("height", LENGTH),
      rotation: field("rotation", DEGREES),
      visible: field("visible", FLAG),
      lockAspectRatio: field("lockAspectRatio", FLAG),
      altTextTitle: field("altTextTitle", upTo(255)),
      altTextDescription: field("altTextDescription", TEXT),
      zOrderPosition: { get: ({ sheet, shape }) => sheet.shapes.indexOf(shape) },
      setZOrder: { call: setZOrder },
      _RegisterActivatedEvent: {
        call: (self) => void self.subscriptions.add(`${SHAPE_ACTIVATED.name} ${self.shape.id}`),
      },
      fill: { object: (self) => fillObject(self) },
      lineFormat: { object: (self) => lineObject(self) },
      textFrame: {
        object: (self) =>
          self.shape.image ? invalid("A picture has no text.") : frameObject(self),
      },
      delete: {
        call(self) {
          guard(self);
          self.sheet.shapes = self.sheet.shapes.filter((other) => other !== self.shape);
        },
      },
    },
    "1.10": { placement: field("placement", oneOf("TwoCell", "OneCell", "Absolute")) },
  },
  {
    ids: ({ shape }) => ({ Id: shape.id }),
    exists: (self) => sheetExists(self) && self.sheet.shapes.includes(self.shape),
  },
);

const fillObject = apiClass<OnShape>("ShapeFill", {
  "1.9": {
    foregroundColor: field("fill", COLOUR),
    transparency: field("fillTransparency", between(0, 1)),
    setSolidColor: { call: (self, colour) => change(self, { fill: checked(COLOUR, colour) }) },
    clear: { call: (self) => change(self, { fill: "" }) },
  },
});

const lineObject = apiClass<OnShape>("ShapeLineFormat", {
  "1.9": {
    visible: field("lineVisible", FLAG),
    color: field("lineColor", COLOUR),
    weight: field("lineWeight", DISTANCE),
  },
});

const frameObject = apiClass<OnShape>("TextFrame", {
  "1.9": {
    textRange: { object: (self) => textObject(self) },
    hasText: { get: ({ shape }) => shape.text !== "" },
    horizontalAlignment: field("horizontalAlignment", oneOf("Left", "Center", "Right")),
    verticalAlignment: field("verticalAlignment", oneOf("Top", "Middle", "Bottom")),
    readingOrder: field("readingOrder", oneOf("LeftToRight", "RightToLeft")),
    autoSizeSetting: field("autoSizeSetting", oneOf("AutoSizeNone", "AutoSizeTextToFitShape")),
    leftMargin: field("leftMargin", DISTANCE),
    topMargin: field("topMargin", DISTANCE),
    rightMargin: field("rightMargin", DISTANCE),
    bottomMargin: field("bottomMargin", DISTANCE),
  },
});

const textObject = apiClass<OnShape>("TextRange", {
  "1.9": { text: field("text", TEXT), font: { object: (self) => fontObject(self) } },
});

const fontObject = apiClass<OnShape>("ShapeFont", {
  "1.9": {
    name: field("fontName", TEXT),
    size: field("fontSize", between(1, 409)),
    color: field("fontColor", COLOUR),
    bold: field("bold", FLAG),
    italic: field("italic", FLAG),
  },
});

function add(self: OnSheet, noun: string, details: Partial<Shape>): ApiObject {
  guard(self);
  const shape = newShape({ name: `${noun} ${self.sheet.shapes.length + 1}`, ...details });
  self.sheet.shapes.push(shape);
  return shapeObject({ ...self, shape });
}

function addImage(self: OnSheet, given: unknown): ApiObject {
  const image = checked(TEXT, given);
  const facts =
    imageFacts(image) ?? invalid("A picture must be the plain base64 of a PNG or JPEG.");
  const [width, height] = [facts.width * POINTS_PER_PIXEL, facts.height * POINTS_PER_PIXEL];
  return add(self, "Picture", { image, width, height, lockAspectRatio: true });
}

function addTextBox(self: OnSheet, text: unknown): ApiObject {
  return add(self, "TextBox", {
    geometry: "Rectangle",
    isTextBox: true,
    text: checked(TEXT, text ?? ""),
    fill: "#FFFFFF",
    lineVisible: true,
    lineColor: "#BCBCBC",
  });
}

function addGeometricShape(self: OnSheet, given: unknown): ApiObject {
  const geometry = checked(oneOf("Rectangle", "RoundRectangle", "Ellipse"), given);
  const look = { fill: "#4472C4", fontColor: "#FFFFFF", lineVisible: true, lineColor: "#2F528F" };
  return add(self, geometry, { geometry, ...look });
}

const { items, getItemOrNullObject, ...ways } = lookups(
  ({ sheet }: OnSheet) => sheet.shapes,
  ({ id, name }) => [id, name],
  (self, shape) => shapeObject({ ...self, shape }),
);

export const shapesObject: Maker<OnSheet> = apiClass<OnSheet>(
  "ShapeCollection",
  {
    "1.9": {
      ...ways,
      addImage: { call: addImage },
      addTextBox: { call: addTextBox },
      addGeometricShape: { call: addGeometricShape },
    },
    "1.14": { getItemOrNullObject },
  },
  { items },
);
