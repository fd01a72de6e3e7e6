import type { Labelled } from "./find-settings";
import type { Table } from "./layout/find-table";
import type { SheetTokens, Token } from "./tokens";
import { quote, type Findings } from "./problem";
import { parseSetting, SETTING_KEYS } from "./settings";

// A label that is mistyped, or names a rule that there is not, would otherwise go unseen.

const LONGEST_LABEL = 40;
const LIST_HEADING = /^(game |house )?(setting|rule|option|name|key|parameter)s?:?$/i;

const isValue = (text: string): boolean =>
  SETTING_KEYS.some((key) => parseSetting(key, text) !== undefined);

/** Unknown labels and their values, next to known ones. Their numbers are no part of the table. */
export function findListedLabels(sheet: SheetTokens, found: readonly Labelled[]): [Token, Token][] {
  const labels = new Set(found.map(({ label }) => label));
  const neighbours = [...labels].flatMap(({ row, column }) =>
    [row - 1, row + 1].flatMap((other) => sheet.at(other, column) ?? []),
  );
  return [...new Set(neighbours)].flatMap((label): [Token, Token][] => {
    const value = sheet.at(label.row, label.column + 1);
    if (!value || labels.has(label) || label.isFigure || label.end || label.isKind) return [];
    return isValue(value.text) ? [[label, value]] : [];
  });
}

/** Words that stand as a setting's label would, among the cells that nothing else has read. */
export function findOtherLabels(
  sheet: SheetTokens,
  found: readonly Labelled[],
  table: Table,
): Token[] {
  const settings = new Set(found.flatMap(({ label, holder }) => [label, holder]));
  const labelColumns = new Set(found.map(({ label }) => label.column));
  const near = ({ row, column }: Token, down: number, across: number): Token | undefined =>
    sheet.at(row + down, column + across);

  return sheet.tokens.filter((label) => {
    const { text, row, column, address } = label;
    if (label.isFigure || label.isKind || settings.has(label) || table.cells.has(address)) {
      return false;
    }
    const isListed = labelColumns.has(column);
    if (text.length > LONGEST_LABEL || LIST_HEADING.test(text) || !/\p{L}/u.test(text))
      return false;
    if (!isListed && near(label, 0, -1)) return false;

    const value = near(label, 0, 1);
    if (!value) {
      const [above, inCell] = [near(label, -1, 0), /[:=] ?(.+)/.exec(text)?.[1]];
      return (isListed && !!above && settings.has(above)) || (!!inCell && isValue(inCell));
    }
    if (table.cells.has(value.address)) return false;
    const headsNumbers = near(label, 1, 1)?.isFigure && !isValue(value.text);
    return isListed || (!headsNumbers && (row >= table.top || isValue(value.text)));
  });
}

export function noteUnknownLabels(labels: readonly Token[], findings: Findings): void {
  for (const { address, text } of labels) {
    findings.ignored.add(address);
    if (findings.names(address)) continue;
    findings.note([address], `${quote(text)} is not a setting, so it changes nothing.`);
  }
}
