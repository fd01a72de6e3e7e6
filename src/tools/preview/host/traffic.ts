import type { Request } from "./wire";
import { ACTION, PATH } from "./wire";

export interface LoggedBatch {
  /** The size of the request. */
  readonly bytes: number;
  /** The methods called and properties set, in order and as sent, such as "AddImage" or "Left". */
  readonly calls: readonly string[];
  readonly request: Request;
  /** Whether it changed the file. */
  wrote: boolean;
  /** Excel's error code, if it failed. */
  error?: string;
}

/** What has passed between the panes and Excel. */
export class Traffic {
  /** Round trips so far. */
  count = 0;
  /** Those of them that changed the file. */
  writes = 0;
  inFlight = 0;
  mostInFlight = 0;
  /** Stays empty unless `isLogging`. */
  log: LoggedBatch[] = [];

  constructor(public isLogging: boolean) {}

  reset(): void {
    this.count = this.writes = 0;
    this.mostInFlight = this.inFlight;
    this.log = [];
  }

  begin(request: Request, bytes: number): LoggedBatch {
    this.count++;
    this.mostInFlight = Math.max(this.mostInFlight, ++this.inFlight);
    const calls = this.isLogging ? callsIn(request) : [];
    const batch = { bytes, calls, request, wrote: false };
    if (this.isLogging) this.log.push(batch);
    return batch;
  }
}

function callsIn({ Actions, ObjectPaths }: Request): string[] {
  return Actions.flatMap(({ ActionType, Name, ObjectPathId }) => {
    if (ActionType === ACTION.method || ActionType === ACTION.set) return Name;
    const path = ActionType === ACTION.instantiate ? ObjectPaths[ObjectPathId] : undefined;
    return path?.ObjectPathType === PATH.method ? path.Name : [];
  });
}
