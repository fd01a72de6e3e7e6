import { lowerFirst, upperFirst } from "../../../files/xlsx/xml";
import type { Member, InPane } from "./api/classes";
import { apiClass, ApiObject } from "./api/classes";
import { workbookObject } from "./api/workbook";
import { Refusal, refuse } from "./refusal";
import type { BatchAction, Call, ObjectPath, Reply, Request, ActionResult } from "./wire";
import { ACTION, PATH } from "./wire";

type Found = ApiObject | null;

export interface Failure {
  /** From 0. Past the end of the batch, it means the last action. */
  readonly atAction: number;
  readonly code?: string;
}

/** office.js calls this by itself as it starts. */
const startUpService = apiClass("AddinInternalService", {
  "1.1": { notifyActionHandlerReady: { call: () => undefined } },
});

/** Members that office.js sends under an older name. */
const RENAMED: Record<string, string> = { Gridlines: "showGridlines", Headings: "showHeadings" };

/** What fails while another workbook is in front, and how: excel-add-ins-troubleshooting.md. */
const NEED_THE_WINDOW: Record<string, string> = {
  "Range.select": "GeneralException",
  "Workbook.getActiveCell": "InvalidSelection",
  "Workbook.getSelectedRange": "InvalidSelection",
  "Worksheet.activate": "GeneralException",
  "Worksheet.delete": "InvalidSelection",
  "Worksheet.showGridlines": "GeneralException",
  "Worksheet.showHeadings": "GeneralException",
  "WorksheetCollection.add": "GeneralException",
  "WorksheetFreezePanes.freezeAt": "GeneralException",
  "WorksheetFreezePanes.freezeColumns": "GeneralException",
  "WorksheetFreezePanes.freezeRows": "GeneralException",
  "WorksheetFreezePanes.unfreeze": "GeneralException",
};

const minorOf = (version: string): number => Number(version.split(".")[1]);

let referencesMade = 0;

/** Carries out one request, action by action. What was done before a failure stays done. */
export class Batch {
  /** Each path is followed once, since one such as AddImage changes the workbook. */
  private readonly found = new Map<number, Found>();
  private location = "";

  constructor(
    private readonly session: InPane,
    private readonly api: string,
    private readonly request: Request,
  ) {}

  run(failure?: Failure): Reply {
    const { Actions } = this.request;
    const failAt = failure && Math.min(failure.atAction, Actions.length - 1);
    const Results: ActionResult[] = [];
    const TraceIds: number[] = [];
    for (const [ActionIndex, action] of Actions.entries()) {
      try {
        if (ActionIndex === failAt) refuse(failure?.code ?? "GeneralException", "Excel failed.");
        if (action.ActionType === ACTION.trace) TraceIds.push(action.Id);
        Results.push({ ActionId: action.Id, Value: this.perform(action) ?? null });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const Location = ActionIndex === failAt ? "" : this.location;
        const Error = { Code: error.code, Message: error.message, Location, ActionIndex };
        return { Error, ProcessedResults: { Results: withIds(Results) }, TraceIds };
      }
    }
    return { Results: withIds(Results), TraceIds };
  }

  private perform(action: BatchAction): unknown {
    // Without a result for its trace, office.js never attaches an event handler.
    if (action.ActionType === ACTION.trace) return null;
    const object = this.follow(action.ObjectPathId);
    switch (action.ActionType) {
      case ACTION.instantiate:
        return object;
      case ACTION.query: {
        const { Select = [], Expand = [] } = action.QueryInfo ?? {};
        const expanded = Expand.map((name) => `${name}/*`);
        return this.query(object, [...(Select.length > 0 ? Select : ["*"]), ...expanded]);
      }
      case ACTION.method:
        if (action.Name === "_KeepReference") return this.keep(object);
        return this.use(object, action.Name, "call", this.argumentsOf(action));
      case ACTION.set:
        return this.use(object, action.Name, "set", this.argumentsOf(action));
      default:
        return refuse("ApiNotFound", `The stand-in lacks action type ${action.ActionType}.`);
    }
  }

  private follow(id: number): Found {
    if (!this.found.has(id)) {
      const path = this.request.ObjectPaths[id] ?? refuse("InvalidObjectPath", "No such path.");
      this.found.set(id, this.find(path) as Found);
    }
    return this.found.get(id) ?? null;
  }

  private find(path: ObjectPath): unknown {
    const parent = path.ParentObjectPathId ? this.follow(path.ParentObjectPathId) : null;
    switch (path.ObjectPathType) {
      case PATH.root:
        return workbookObject(this.session);
      case PATH.method:
        return parent && this.use(parent, path.Name, "call", this.argumentsOf(path));
      case PATH.property:
        return parent && this.use(parent, path.Name, "object");
      case PATH.indexer:
        return parent && this.use(parent, "getItem", "call", this.argumentsOf(path));
      case PATH.reference:
        return this.session.references.get(path.Name) ?? refuse("InvalidObjectPath", "Released.");
      case PATH.null:
        return null;
      default:
        if (path.Name.endsWith(".AddinInternalService")) return startUpService(null);
        return refuse("ApiNotFound", `The stand-in lacks ${path.Name}.`);
    }
  }

  private argumentsOf({ ArgumentInfo }: Call): unknown[] {
    return (ArgumentInfo?.Arguments ?? []).map((value, index) =>
      ArgumentInfo?.ReferencedObjectPathIds?.[index] ? this.follow(Number(value)) : value,
    );
  }

  private keep(object: Found): void {
    if (!object || object.referenceId) return;
    object.referenceId = `reference ${++referencesMade}`;
    this.session.references.set(object.referenceId, object);
  }

  /** The one door to every member, which office.js does not check against the version itself. */
  private use(
    object: Found,
    wireName: string,
    way: keyof Member<unknown>,
    args: unknown[] = [],
  ): unknown {
    const name = RENAMED[wireName] ?? lowerFirst(wireName);
    if (!object && name === "delete") return undefined;
    if (!object) refuse("InvalidObjectPath", `${name} was used on a null object.`);
    const { type, self } = object;
    this.location = `${type.name}.${name}`;
    const member = type.members.get(name);
    const run = member?.[way] as ((...all: unknown[]) => unknown) | undefined;
    if (!member || !run) refuse("ApiNotFound", `The stand-in lacks ${this.location} (${way}).`);
    if (!this.has(member.since)) {
      refuse("ApiNotFound", `${this.location} needs ExcelApi ${member.since}, not ${this.api}.`);
    }
    if (type.exists?.(self) === false) refuse("ItemNotFound", `The ${type.name} has been deleted.`);
    const code = this.session.workbook.conditions.inactive && NEED_THE_WINDOW[this.location];
    if (code) refuse(code, "Excel could not do that.");
    return run(self, ...args);
  }

  private has(version: string): boolean {
    return minorOf(version) <= minorOf(this.api);
  }

  /** Each selection is a property, "*" for all of them, or a path such as "format/fill/color". */
  private query(object: Found, selections: readonly string[]): unknown {
    if (!object) return null;
    const { type, self } = object;
    const reply = idsOf(object);
    const isOwn = (selection: string): boolean => type.members.get(selection)?.get !== undefined;
    if (type.items) {
      const forItems = selections.filter((selection) => !isOwn(selection));
      reply._Items = type.items(self).map((item) => this.query(item, forItems));
    }
    const nested = new Map<string, string[]>();
    for (const selection of type.items
      ? selections.filter(isOwn)
      : this.spelt(object, selections)) {
      const [name = "", ...rest] = selection.split(/[/.]/);
      if (rest.length === 0 && !type.members.get(name)?.object) {
        reply[upperFirst(name)] = this.use(object, name, "get");
      } else {
        const inner = rest.join("/").replace(/^(items)?$/, "*");
        nested.set(name, [...(nested.get(name) ?? []), inner]);
      }
    }
    for (const [name, inner] of nested) {
      reply[upperFirst(name)] = this.query(this.use(object, name, "object") as Found, inner);
    }
    return reply;
  }

  private spelt({ type }: ApiObject, selections: readonly string[]): string[] {
    return selections.flatMap((selection) => {
      if (selection === "isNullObject") return [];
      if (selection !== "*") return [selection];
      return [...type.members]
        .filter(([, { get, since }]) => get && this.has(since))
        .map(([name]) => name);
    });
  }
}

function idsOf({ type, self, referenceId }: ApiObject): Record<string, unknown> {
  return { ...type.ids?.(self), _ReferenceId: referenceId };
}

/** Ids are filled in last, since an object is tracked only after it has been made. */
function withIds(results: ActionResult[]): ActionResult[] {
  for (const result of results) {
    if (result.Value instanceof ApiObject) result.Value = idsOf(result.Value);
  }
  return results;
}
