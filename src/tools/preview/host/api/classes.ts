import type * as v from "valibot";
import type { Area } from "../../../../files/xlsx/area";
import type { Chart, Sheet } from "../../../../files/xlsx/book";
import type { EventName } from "../events";
import { EVENTS } from "../events";
import { checked, INDEX, invalid, notFound, TEXT } from "../refusal";
import type { Workbook } from "../workbook";

/** What one open pane has of the workbook. */
export interface InPane {
  readonly workbook: Workbook;
  /** Tracked objects, by reference id. */
  readonly references: Map<string, ApiObject>;
  /** Such as "onChanged Workbook": an event and its target. */
  readonly subscriptions: Set<string>;
  /** A range leads back to its sheet, whose file could not be imported without a circle. */
  readonly worksheetObject: Maker<OnSheet>;
}

export interface OnSheet extends InPane {
  readonly sheet: Sheet;
}

export interface OnRange extends OnSheet {
  readonly area: Area;
}

export interface OnChart extends OnSheet {
  readonly chart: Chart;
}

/** A property, a method, or a property that leads to another object. */
export interface Member<T> {
  get?(self: T): unknown;
  set?(self: T, value: unknown): void;
  call?(self: T, ...args: unknown[]): unknown;
  object?(self: T): ApiObject;
}

export type Members<T> = Record<string, Member<T>>;

interface Traits<T> {
  /** What office.js needs to find the object again in a later batch. */
  ids?(self: T): Record<string, unknown>;
  /** False once it has been deleted. */
  exists?(self: T): boolean;
  items?(self: T): ApiObject[];
}

export interface ApiClass<T = unknown> extends Traits<T> {
  readonly name: string;
  readonly members: ReadonlyMap<string, Member<T> & { readonly since: string }>;
}

export class ApiObject {
  referenceId?: string;

  constructor(
    readonly type: ApiClass,
    readonly self: unknown,
  ) {}
}

export type Maker<T> = (self: T) => ApiObject;

/** Every class of Excel's API that the host has. */
export const CLASSES: ApiClass[] = [];

/** Declares a class by its members, grouped under the ExcelApi version that brought them. */
export function apiClass<T>(
  name: string,
  versions: Record<string, Members<T>>,
  traits: Traits<T> = {},
): Maker<T> {
  const members = Object.entries(versions).flatMap(([since, group]) =>
    Object.entries(group).map(([key, member]) => [key, { ...member, since }] as const),
  );
  const type: ApiClass<T> = { name, members: new Map(members), ...traits };
  CLASSES.push(type);
  return (self) => new ApiObject(type, self);
}

type Field<T, R> = <K extends keyof R>(key: K, schema: v.GenericSchema<unknown, R[K]>) => Member<T>;

/** Makes members that read and write one field of a record, once `guard` allows the change. */
export function fieldsOf<T, R>(record: (self: T) => R, guard: (self: T) => void): Field<T, R> {
  return (key, schema) => ({
    get: (self) => record(self)[key] ?? null,
    set(self, value) {
      guard(self);
      record(self)[key] = checked(schema, value);
    },
  });
}

type Lookups<T> = Record<"getItem" | "getItemOrNullObject" | "getItemAt" | "getCount", Member<T>>;

/** The usual ways into a collection, whose items answer to their `keys` in any case. */
export function lookups<T, I>(
  list: (self: T) => readonly I[],
  keys: (item: I) => string[],
  wrap: (self: T, item: I) => ApiObject,
): Lookups<T> & { items(self: T): ApiObject[] } {
  const find = (self: T, key: unknown): ApiObject | null => {
    const wanted = checked(TEXT, key).toLowerCase();
    const item = list(self).find((each) => keys(each).some((own) => own.toLowerCase() === wanted));
    return item === undefined ? null : wrap(self, item);
  };
  return {
    items: (self) => list(self).map((item) => wrap(self, item)),
    getItem: { call: (self, key) => find(self, key) ?? notFound(key) },
    getItemOrNullObject: { call: find },
    getItemAt: { call: (self, at) => wrap(self, list(self)[checked(INDEX, at)] ?? notFound(at)) },
    getCount: { call: (self) => list(self).length },
  };
}

/** Adds the hidden methods by which office.js starts and stops listening to events. */
export function withEvents<T extends InPane>(
  owner: "sheet" | "collection",
  target: (self: T) => string,
  versions: Record<string, Members<T>>,
): Record<string, Members<T>> {
  for (const name of Object.keys(EVENTS) as EventName[]) {
    const { wire, [owner]: since } = EVENTS[name];
    if (!since) continue;
    const key = (self: T): string => `${name} ${target(self)}`;
    versions[since] = {
      ...versions[since],
      [`_Register${wire}Event`]: { call: (self) => void self.subscriptions.add(key(self)) },
      [`_Unregister${wire}Event`]: { call: (self) => void self.subscriptions.delete(key(self)) },
    };
  }
  return versions;
}

export function sheetExists({ workbook, sheet }: OnSheet): boolean {
  return workbook.book.sheets.includes(sheet);
}

/** What stands behind an object that was passed as an argument. */
export function selfOf<T>(argument: unknown, className: string): T {
  const fits = argument instanceof ApiObject && argument.type.name === className;
  return fits ? (argument.self as T) : invalid(`The argument must be a ${className}.`);
}
