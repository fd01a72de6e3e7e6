import * as v from "valibot";
import { checked, notFound, TEXT } from "../refusal";
import type { ApiObject, InPane } from "./classes";
import { apiClass } from "./classes";

interface OnSetting extends InPane {
  readonly key: string;
}

function store({ workbook, key }: OnSetting, value: unknown): void {
  workbook.replaceSettings({ ...workbook.book.settings, [key]: JSON.stringify(value ?? null) });
}

function exists({ workbook, key }: OnSetting): boolean {
  return Object.hasOwn(workbook.book.settings, key);
}

const settingObject = apiClass<OnSetting>(
  "Setting",
  {
    "1.4": {
      key: { get: ({ key }) => key },
      value: {
        get: ({ workbook, key }): unknown => JSON.parse(workbook.book.settings[key] ?? "null"),
        set: store,
      },
      delete: {
        call({ workbook, key }) {
          const others = Object.entries(workbook.book.settings).filter(([other]) => other !== key);
          workbook.replaceSettings(Object.fromEntries(others));
        },
      },
    },
  },
  { ids: ({ key }) => ({ _Id: key }), exists },
);

function find(session: InPane, key: unknown): ApiObject | null {
  const setting = { ...session, key: checked(TEXT, key) };
  return exists(setting) ? settingObject(setting) : null;
}

const keysOf = ({ workbook }: InPane): string[] => Object.keys(workbook.book.settings);

export const settingsObject = apiClass<InPane>(
  "SettingCollection",
  {
    "1.4": {
      add: {
        call(self, key, value) {
          const setting = { ...self, key: checked(v.pipe(TEXT, v.nonEmpty()), key) };
          store(setting, value);
          return settingObject(setting);
        },
      },
      getItem: { call: (self, key) => find(self, key) ?? notFound(key) },
      getItemOrNullObject: { call: find },
      getCount: { call: (self) => keysOf(self).length },
    },
  },
  { items: (self) => keysOf(self).map((key) => settingObject({ ...self, key })) },
);
