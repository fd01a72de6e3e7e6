import { readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import type { Setup } from "../../core/game/setup";
import { MOST_PLAYERS } from "../../core/sheets/cells/source";
import { CannotWrite } from "../../core/sheets/plan";
import { makeLink, TOO_MUCH_TO_SHARE, ONE_FILE } from "../../core/storage/link";
import { withBoard } from "../../core/storage/one-file";
import { plural } from "../../core/text/english";
import { isWorkbook } from "../../files/bad-file";
import { readBoardBytes } from "../../files/board-file";
import { readBookPictures } from "../../files/book-pictures";
import { tellSummary } from "../../core/table/summary";
import { gameBook } from "../../files/game-book";
import { writeXlsx } from "../../files/xlsx/write-book";
import { boardCommand, boardOf, loadSetup, refusingBadFiles } from "./board";
import { randomFor, seedOption, wholeNumber } from "./options";
import { loadQuestions } from "./questions";
import { BadInput, type Terminal } from "./terminal";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  EEXIST: "It is there already. Give another name, or --force to replace it.",
  ENOENT: "There is no such folder.",
  EISDIR: "This is a folder. Give a file's name.",
  EACCES: "You are not allowed to write there.",
};

interface ExportFlags {
  readonly out: string;
  readonly force?: boolean;
  readonly players?: number;
  readonly seed?: number;
}

export function addExport(program: Command, terminal: Terminal): void {
  const command = boardCommand(
    program,
    "export",
    "write a page, or a workbook, that plays by itself",
  )
    .option("--out <file>", "the .html or .xlsx file to write", ONE_FILE)
    .option(
      "--players <n>",
      `how many play in a workbook, 1 to ${MOST_PLAYERS} (default: 2)`,
      wholeNumber(1, MOST_PLAYERS),
    )
    .addOption(seedOption())
    .option("--force", "replace that file if it is there");
  command.action(async (_, flags: ExportFlags) => {
    const { out, players, seed } = flags;
    const isBook = /\.xlsx$/i.test(out);
    if (!isBook && !/\.html?$/i.test(out)) {
      throw new BadInput(
        `--out ${out}: End the name with .html for a page, or .xlsx for a workbook.`,
      );
    }
    if (!isBook && (players ?? seed) !== undefined)
      throw new BadInput("--players and --seed are for a workbook. End --out with .xlsx.");
    const setup = await loadSetup(command, terminal, "refuse traps");
    const path = boardOf(command);
    if (await isSameFile(out, path))
      throw new BadInput(`--out ${out} is the board’s own file. Give another name.`);
    if (isBook) {
      await write(flags, bookBytes(setup, flags));
      return terminal.out(
        `Wrote ${out}: ${tellSummary(setup, 0)}, for ${plural(players ?? 2, "player")}.`,
      );
    }
    const board = { setup, questions: await loadQuestions(command, terminal, setup) };
    const link = makeLink(board);
    if (!link) throw new BadInput(TOO_MUCH_TO_SHARE);
    const pictures = isWorkbook(path)
      ? await refusingBadFiles(path, async () => readBookPictures(await readBoardBytes(path)))
      : new Map<string, string>();
    const page = withBoard(await readFile(join(__dirname, ONE_FILE), "utf8"), link, pictures);
    await write(flags, page);
    terminal.out(`Wrote ${out}: ${tellSummary(setup, board.questions.length)}.`);
    if (pictures.size > 0)
      terminal.out(`It holds ${plural(pictures.size, "picture")} from ${path}.`);
  });
}

function bookBytes(setup: Setup, { players = 2, seed }: ExportFlags): Uint8Array {
  try {
    return writeXlsx(gameBook(setup, players, randomFor(seed)));
  } catch (error) {
    throw error instanceof CannotWrite ? new BadInput(error.message) : error;
  }
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map((path) => realpath(path).catch(() => null)));
  return !!one && one === other;
}

function write({ out, force }: ExportFlags, content: string | Uint8Array): Promise<void> {
  return writeFile(out, content, { flag: force ? "w" : "wx" }).catch(
    ({ code = "", message }: NodeJS.ErrnoException) => {
      throw new BadInput(`${out}: ${WRITE_FAULTS[code] ?? message}`);
    },
  );
}
