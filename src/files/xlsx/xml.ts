import { SaxesParser } from "saxes";

export interface Element {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Partial<Record<string, string>>;
  readonly children: Element[];
  /** Its own, without that of its children. */
  text: string;
}

/** Each is given the elements of one name as they end, which are then left out of the tree. */
export type ElementTakers = Partial<Record<string, (element: Element) => void>>;

export type TagAttributes = Record<string, string | number | boolean | undefined>;

export const OPEN_XML = "http://schemas.openxmlformats.org";
export const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;
export const SPREADSHEET_ML = `${OPEN_XML}/spreadsheetml/2006/main`;
export const PART_TYPES = "application/vnd.openxmlformats-officedocument";
export const WORKBOOK_PART = "xl/workbook.xml";

/** The part that lists the links of another. */
export const linksPath = (part: string): string => part.replace(/[^/]*$/, "_rels/$&.rels");

/** A list with no repeats, whose items a file refers to by their places. */
export class Numbered {
  readonly items: string[] = [];
  private readonly places = new Map<string, number>();

  constructor(...first: string[]) {
    for (const item of first) this.numberOf(item);
  }

  numberOf(item: string): number {
    const place = this.places.get(item) ?? this.items.push(item) - 1;
    this.places.set(item, place);
    return place;
  }
}

/** Drops the few characters that XML cannot hold at all. */
export function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "")
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element. The children are XML already, and any that is not a string is left out. */
export function tag(name: string, attributes: TagAttributes = {}, ...children: unknown[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return ` ${key}="${escaped(String(typeof value === "boolean" ? Number(value) : value))}"`;
  });
  const inner = children.flat().filter((child) => typeof child === "string");
  return `<${name}${written.join("")}>${inner.join("")}</${name}>`;
}

/** Elements each inside the one before, such as "c:tx/c:rich", with the children in the last. */
export function nest(path: string, ...children: unknown[]): string {
  const [name = "", ...rest] = path.split("/");
  return rest.length > 0
    ? tag(name, {}, nest(rest.join("/"), ...children))
    : tag(name, {}, ...children);
}

/** Takes XML piece by piece, and gives its root at the end. Throws if it is not well formed. */
export function xmlReader(takers: ElementTakers = {}): {
  write(piece: string): void;
  end(): Element | undefined;
} {
  const parser = new SaxesParser({ xmlns: false, position: false } as const);
  const takerOf = new Map(Object.entries(takers));
  const document: Element = { name: "", attributes: {}, children: [], text: "" };
  const open = [document];
  const addText = (text: string): void => void ((open.at(-1) ?? document).text += text);
  parser.on("opentag", ({ name, attributes }) => {
    open.push({ name: name.slice(name.indexOf(":") + 1), attributes, children: [], text: "" });
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    const element = open.pop() ?? document;
    const take = takerOf.get(element.name);
    if (take) take(element);
    else open.at(-1)?.children.push(element);
  });
  return {
    write: (piece) => void parser.write(piece),
    end() {
      parser.close();
      return document.children[0];
    },
  };
}

export function parse(xml: string): Element | undefined {
  const reader = xmlReader();
  reader.write(xml);
  return reader.end();
}

export function childrenOf(element?: Element): Element[] {
  return element?.children ?? [];
}

/** The elements at the end of a path of names without prefixes, such as "spPr/xfrm". */
export function all(element: Element | undefined, path: string): Element[] {
  return path
    .split("/")
    .reduce(
      (found, name) => found.flatMap(childrenOf).filter((child) => child.name === name),
      element ? [element] : [],
    );
}

export function first(element: Element | undefined, path: string): Element | undefined {
  return all(element, path)[0];
}

export function attributesOf(
  element: Element | undefined,
  path?: string,
): Partial<Record<string, string>> {
  return (path ? first(element, path) : element)?.attributes ?? {};
}

/** The id of the link that an element has to another part, under whatever prefix. */
export function linkIdOf(element?: Element): string {
  return Object.entries(attributesOf(element)).find(([name]) => name.endsWith(":id"))?.[1] ?? "";
}

export function isSet(flag?: string): boolean {
  return flag === "1" || flag === "true";
}

export function numberIn(text?: string): number | undefined {
  return text === undefined || Number.isNaN(Number(text)) ? undefined : Number(text);
}

export const lowerFirst = (word: string): string => word.charAt(0).toLowerCase() + word.slice(1);
export const upperFirst = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
