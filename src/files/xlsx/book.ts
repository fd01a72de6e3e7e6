import type { Area } from "./area";

// A workbook as plain JSON data. Rows and columns count from 0, and lengths are in points.

export interface BookCell {
  /** What was entered, or a formula's last result. A formula never computed has none. */
  readonly value?: string | number | boolean;
  readonly isError?: boolean;
  /** With its leading "=". */
  readonly formula?: string;
  readonly style?: Style;
}

export interface Border {
  readonly style: string;
  readonly weight: string;
  readonly color: string;
}

export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

/** Colours are "#RRGGBB", and choices are spelt as in Office JS. */
export interface Style extends Readonly<Partial<Record<Side, Border>>> {
  readonly numberFormat?: string;
  /** Empty for no fill. */
  readonly fill?: string;
  readonly fontName?: string;
  readonly fontSize?: number;
  readonly fontColor?: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underline?: string;
  readonly horizontalAlignment?: string;
  readonly verticalAlignment?: string;
  readonly readingOrder?: string;
  readonly wrapText?: boolean;
  readonly shrinkToFit?: boolean;
  readonly indentLevel?: number;
}

/** The style of an area too large to hold cell by cell. */
export interface Layer {
  readonly area: Area;
  readonly style: Style;
}

/** Rows or columns, first to last inclusive, that are not the usual size or are hidden. */
export interface Span {
  readonly first: number;
  readonly last: number;
  readonly size?: number;
  readonly hidden?: boolean;
}

export interface ValidationLimits {
  readonly operator: string;
  readonly formula1: string | number;
  readonly formula2?: string | number;
}

export interface AreaValidation {
  readonly area: Area;
  readonly rule?: {
    readonly list?: { readonly source: string; readonly inCellDropDown: boolean };
    readonly wholeNumber?: ValidationLimits;
    readonly decimal?: ValidationLimits;
    readonly textLength?: ValidationLimits;
    readonly custom?: { readonly formula: string };
  };
  readonly ignoreBlanks?: boolean;
  readonly prompt?: {
    readonly showPrompt: boolean;
    readonly title: string;
    readonly message: string;
  };
  readonly errorAlert?: {
    readonly showAlert: boolean;
    readonly style: string;
    readonly title: string;
    readonly message: string;
  };
}

/** A conditional format for cells that contain some text. */
export interface Highlight {
  readonly area: Area;
  readonly text: string;
  readonly fill?: string;
  readonly colour?: string;
}

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Shape extends Bounds {
  readonly id: string;
  name: string;
  /** Base64 of a PNG or JPEG, for a picture. */
  image?: string;
  /** Such as "RoundRectangle", for anything else. */
  geometry?: string;
  isTextBox?: boolean;
  rotation: number;
  visible: boolean;
  lockAspectRatio: boolean;
  placement: string;
  altTextTitle: string;
  altTextDescription: string;
  /** Empty for no fill. */
  fill: string;
  fillTransparency: number;
  lineVisible: boolean;
  lineColor: string;
  lineWeight: number;
  text: string;
  fontName: string;
  fontSize: number;
  fontColor: string;
  bold: boolean;
  italic: boolean;
  horizontalAlignment: string;
  verticalAlignment: string;
  readingOrder: string;
  autoSizeSetting: string;
  leftMargin: number;
  topMargin: number;
  rightMargin: number;
  bottomMargin: number;
}

export interface Reference {
  readonly sheetId: string;
  readonly area: Area;
}

export interface Series {
  name: string;
  chartType: string;
  values?: Reference;
  categories?: Reference;
  gapWidth?: number;
  fill?: string;
  lineColor?: string;
  lineWeight?: number;
}

export interface Caption {
  text: string;
  visible: boolean;
}

export interface Axis {
  readonly title: Caption;
  minimum?: number;
  maximum?: number;
  majorUnit?: number;
  tickLabelSpacing?: number;
  numberFormat?: string;
  hasGridlines: boolean;
}

export interface Chart extends Bounds {
  readonly id: string;
  name: string;
  chartType: string;
  readonly title: Caption;
  readonly legend: { visible: boolean; position: string };
  readonly categoryAxis: Axis;
  readonly valueAxis: Axis;
  series: Series[];
}

export interface DefinedName {
  readonly name: string;
  formula: string;
  visible: boolean;
  comment?: string;
}

export interface PrintSetup extends Partial<Record<`${Side}Margin`, number>> {
  /** "A4" or "Letter". */
  paperSize?: string;
  centerHorizontally?: boolean;
  centerVertically?: boolean;
  orientation?: string;
  area?: Area;
  fitToPages?: { readonly wide: number; readonly tall: number };
}

export interface Sheet {
  readonly id: string;
  name: string;
  visibility: string;
  showGridlines: boolean;
  showHeadings: boolean;
  tabColor: string;
  isProtected: boolean;
  frozen: { readonly rows: number; readonly columns: number };
  print: PrintSetup;
  selection: Area;
  /** By row, then column. */
  cells: Record<number, Record<number, BookCell>>;
  layers: readonly Layer[];
  rows: readonly Span[];
  columns: readonly Span[];
  merges: readonly Area[];
  validations: readonly AreaValidation[];
  /** The last comes over the others. They are written to a file, but not read from one. */
  highlights?: readonly Highlight[];
  /** From back to front. */
  shapes: Shape[];
  charts: Chart[];
  /** Comments are only counted. */
  commentCount?: number;
  names: DefinedName[];
}

export interface CustomXmlPart {
  readonly id: string;
  /** The root element's `xmlns`, or empty. */
  readonly namespaceUri: string;
  readonly xml: string;
}

export interface Book {
  name: string;
  sheets: Sheet[];
  activeSheetId: string;
  isProtected: boolean;
  names: DefinedName[];
  /** The add-in's settings, each as JSON text. */
  settings: Record<string, string>;
  customXml: readonly CustomXmlPart[];
}
