import {
  cellsUnder,
  isMostly,
  topCells,
  type ColumnChoice,
  type ShownCell,
  type ShownRow,
} from "../shown-rows";
import { wordsOf } from "../vocabulary";
import type { ListRows } from "./rows";

/** Each column of whole names is other pupils. */
export const NAME_ROLES = ["name", "first", "surname"] as const;
export type NameRole = (typeof NAME_ROLES)[number];
type Roles = Partial<Record<number, NameRole>>;

type NameSense = NameRole | "pupil" | "other" | "filler";

const WORDS: Record<NameSense, string> = {
  name: "name names fullname nom noms nombre nombres nome naam имя नाम اسم الاسم 姓名 名前 氏名",
  first:
    "first given christian forename forenames firstname prénom prénoms vorname voornaam पहला الأول",
  surname:
    "last family surname surnames lastname famille apellido apellidos nachname familienname cognome sobrenome achternaam фамилия उपनाम العائلة",
  pupil:
    "pupil pupils student students child children learner learners élève élèves alumno alumna alumnos estudiante schüler छात्र الطالب",
  other:
    "id no number age email dob birth gender sex class year group form grade section house reg",
  filler: "full legal preferred s de del du l completo complet का",
};
const SENSES = new Map(
  Object.entries(WORDS).flatMap(([sense, list]) =>
    wordsOf(list).map((word) => [word, sense as NameSense] as const),
  ),
);
/** Each of these is someone's surname too. */
const WEAK_HEADING = /^(child|first|last|student|pupil|learner|christian|nome)$/i;
const TITLE = /:$|\b(class list|register|roster)\b|^(class|year|grade|form|period|room)\b/i;
const SEX = /^([mf]|male|female|boy|girl)$/i;
const LOWEST_HEADER = 5;

/** Such as 5B or Y4. */
export function hasClassCode(text: string): boolean {
  return /(^|\s)(\d{1,2}\p{L}{1,2}|\p{L}\d{1,2})(\s|$)/u.test(text);
}

/** What a list's headings or shape say that its columns hold. With no roles, that is unclear. */
export function findNameColumns({ rows, hasCommas }: ListRows): ColumnChoice<NameRole> {
  const header = rows.slice(0, LOWEST_HEADER).find(isHeader);
  const isTitle = ({ cells }: ShownRow): boolean =>
    cells.length === 1 && TITLE.test(cells[0]?.text ?? "");
  const firstRow = header ? header.row + 1 : (rows.find((row) => !isTitle(row))?.row ?? Infinity);
  const body = rows.filter(({ row }) => row >= firstRow);
  const isWide = header && header.cells.length > 1;
  // An unquoted "Surname, First" has pushed its row's other cells along.
  if (
    isWide &&
    hasCommas &&
    body.some(({ cells }) => (cells.at(-1)?.column ?? 0) > (header.cells.at(-1)?.column ?? 0))
  ) {
    return { firstRow, roles: {} };
  }
  return { firstRow, roles: isWide ? rolesUnder(header, body) : rolesByShape(body, hasCommas) };
}

function roleOf({ text }: ShownCell): NameRole | undefined {
  const senses = new Set(wordsOf(text).map((word) => SENSES.get(word)));
  if (senses.has(undefined) || senses.has("other") || /\d/.test(text)) return undefined;
  if (senses.has("first") !== senses.has("surname"))
    return senses.has("first") ? "first" : "surname";
  return senses.has("first") || senses.has("name") || senses.has("pupil") ? "name" : undefined;
}

function isHeader({ cells }: ShownRow, at: number, rows: readonly ShownRow[]): boolean {
  const named = cells.filter(roleOf);
  if (named.some(({ text }) => !WEAK_HEADING.test(text))) return true;
  if (
    named.length === 0 ||
    rows.slice(0, at).some((above) => !TITLE.test(above.cells[0]?.text ?? ""))
  )
    return false;
  const isOther = ({ text }: ShownCell): boolean =>
    wordsOf(text).some((word) => SENSES.get(word) === "other");
  const words = cells
    .map(({ text }) => text.toLowerCase())
    .sort()
    .join();
  return (
    cells.some(isOther) || words === "first,last" || (cells.length === 1 && words !== "christian")
  );
}

function rolesUnder(header: ShownRow, body: readonly ShownRow[]): Roles {
  const columnOf = (role: NameRole): number | undefined => {
    // A column that is headed Student may hold ids.
    const headed = header.cells.filter(
      (cell) => roleOf(cell) === role && holdsNames(cellsUnder(body, cell.column)),
    );
    return (headed.find(({ text }) => /preferred/i.test(text)) ?? headed[0])?.column;
  };
  const [name, first, surname] = NAME_ROLES.map(columnOf);
  if (first !== undefined && surname !== undefined)
    return { [first]: "first", [surname]: "surname" };
  const part = first ?? surname;
  if (name === undefined) return part === undefined ? {} : { [part]: "name" };
  // Beside Prénom or Surname, Nom or Name is the other part, unless it has that part in it.
  const isWhole =
    part === undefined ||
    isMostly(body, ({ cells }) => {
      const [whole, own] = [name, part].map(
        (column) => cells.find((cell) => cell.column === column)?.text ?? "",
      );
      return !own || !!whole?.includes(own);
    }) ||
    /full|complet/i.test(header.cells.find(({ column }) => column === name)?.text ?? "");
  if (isWhole || part === undefined) return { [name]: "name" };
  return part === first
    ? { [part]: "first", [name]: "surname" }
    : { [name]: "first", [part]: "surname" };
}

/** As against numbers, dates, classes, addresses and M or F. */
function holdsNames(cells: readonly ShownCell[]): boolean {
  const isOther = (text: string): boolean =>
    /^\S*[@\d]|^(year|grade|class) \d|^\P{L}*$/iu.test(text) || SEX.test(text);
  return isMostly(cells, ({ text }) => !isOther(text));
}

function rolesByShape(body: readonly ShownRow[], hasCommas: boolean): Roles {
  const all = topCells(body).map(({ column }) => ({ column, cells: cellsUnder(body, column) }));
  const columns = all.filter(({ cells }) => holdsNames(cells));
  const [one, two] = columns;
  if (!one || !two) return one ? { [one.column]: "name" } : {};
  // Words that come again and again are a class's or a house's.
  if (columns.some(({ cells }) => new Set(cells.map(({ text }) => text)).size * 2 <= cells.length))
    return {};

  const isWhole = ({ text }: ShownCell): boolean => text.includes(" ");
  const rests = columns.filter(({ cells }) => cells.length < body.length);
  const isRagged =
    rests.length > 0 && body.slice(0, -1).every(({ cells }) => cells.length >= columns.length);
  const areWhole = columns.every(({ cells }) => cells.every(isWhole));
  if ((areWhole && isRagged) || (hasCommas && columns.length > 2 && rests.length > 0)) {
    return Object.fromEntries(columns.map(({ column }) => [column, "name"]));
  }
  if (columns.length > 2 || columns.some(({ cells }) => isMostly(cells, isWhole))) return {};
  return hasCommas
    ? { [one.column]: "surname", [two.column]: "first" }
    : { [one.column]: "first", [two.column]: "surname" };
}
