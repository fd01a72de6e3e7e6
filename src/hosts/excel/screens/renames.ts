import { useEffect } from "preact/hooks";
import type { LiveTable } from "../table/live-table";

const RENAME_CHECK_MS = 3_000;

/** Excel tells of no renaming, so a screen that is about a sheet keeps looking. */
export function useRenameChecks(table: LiveTable): void {
  useEffect(() => {
    const timer = setInterval(() => void table.checkNames(), RENAME_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
}
