// The messages between office.js and Excel. The requests are Microsoft's; the replies are inferred
// from how office.js reads them.

export const PATH = {
  root: 1,
  newObject: 2,
  method: 3,
  property: 4,
  indexer: 5,
  reference: 6,
  null: 7,
};
export const ACTION = { instantiate: 1, query: 2, method: 3, set: 4, trace: 5 };

export interface Call {
  readonly Name: string;
  readonly ArgumentInfo?: {
    readonly Arguments?: readonly unknown[];
    /** Not 0 where the argument in the same place is the id of an object's path. */
    readonly ReferencedObjectPathIds?: readonly number[];
  };
}

export interface ObjectPath extends Call {
  readonly ObjectPathType: number;
  readonly ParentObjectPathId?: number;
}

export interface BatchAction extends Call {
  readonly Id: number;
  readonly ActionType: number;
  readonly ObjectPathId: number;
  readonly QueryInfo?: { readonly Select?: readonly string[]; readonly Expand?: readonly string[] };
}

export interface Request {
  readonly Actions: readonly BatchAction[];
  readonly ObjectPaths: Readonly<Record<number, ObjectPath>>;
}

export interface ActionResult {
  readonly ActionId: number;
  Value: unknown;
}

export interface Reply {
  readonly TraceIds?: readonly number[];
  readonly Results?: readonly ActionResult[];
  readonly ProcessedResults?: { readonly Results: readonly ActionResult[] };
  readonly Error?: {
    readonly Code: string;
    readonly Message: string;
    readonly Location?: string;
    readonly ActionIndex?: number;
  };
}
