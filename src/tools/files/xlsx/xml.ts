import type { XmlElement } from "@rgrove/parse-xml";
import { parseXml } from "@rgrove/parse-xml";

export type Element = XmlElement;
type Attributes = Record<string, string | number | boolean | undefined>;

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Drops the few characters that XML cannot hold at all. */
export function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "")
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element. The children are XML already, and any that is not a string is left out. */
export function tag(name: string, attributes: Attributes = {}, ...children: unknown[]): string {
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

export function parse(xml: string): Element | undefined {
  return parseXml(xml).root ?? undefined;
}

export function localName({ name }: Element): string {
  return name.slice(name.indexOf(":") + 1);
}

export function childrenOf(element?: Element): Element[] {
  return element?.children.filter((child): child is Element => child.type === "element") ?? [];
}

/** The elements at the end of a path of names without prefixes, such as "spPr/xfrm". */
export function all(element: Element | undefined, path: string): Element[] {
  return path
    .split("/")
    .reduce(
      (found, name) => found.flatMap(childrenOf).filter((child) => localName(child) === name),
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

export function isSet(flag?: string): boolean {
  return flag === "1" || flag === "true";
}

export function numberIn(text?: string): number | undefined {
  return text === undefined || Number.isNaN(Number(text)) ? undefined : Number(text);
}

export const lowerFirst = (word: string): string => word.charAt(0).toLowerCase() + word.slice(1);
export const upperFirst = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
