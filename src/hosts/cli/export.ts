import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { makeLink, TOO_MUCH_TO_SHARE, ONE_FILE } from "../../core/storage/link";
import { withBoard } from "../../core/storage/one-file";
import { plural } from "../../core/text/english";
import { isWorkbook } from "../../files/bad-file";
import { readBoardBytes } from "../../files/board-file";
import { readBookPictures } from "../../files/book-pictures";
import { tellSummary } from "../../core/table/summary";
import { boardCommand, boardOf, loadSetup, refusingBadFiles } from "./board";
import { loadQuestions } from "./questions";
import { BadInput, type Terminal } from "./terminal";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  EEXIST: "It is there already. Give another name, or --force to replace it.",
  ENOENT: "There is no such folder.",
  EISDIR: "This is a folder. Give a file's name.",
  EACCES: "You are not allowed to write there.",
};

export function addExport(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "export", "write one page that plays with no network")
    .option("--out <file>", "the .html file to write", ONE_FILE)
    .option("--force", "replace that file if it is there");
  command.action(async (_, { out, force }: { out: string; force?: boolean }) => {
    // This also keeps --force from the board's own file.
    if (!/\.html?$/i.test(out)) {
      throw new BadInput(`--out ${out}: End the name with .html, so that it opens in a browser.`);
    }
    const setup = await loadSetup(command, terminal, "refuse traps");
    const board = { setup, questions: await loadQuestions(command, terminal, setup) };
    const link = makeLink(board);
    if (!link) throw new BadInput(TOO_MUCH_TO_SHARE);
    const path = boardOf(command);
    const pictures = isWorkbook(path)
      ? await refusingBadFiles(path, async () => readBookPictures(await readBoardBytes(path)))
      : new Map<string, string>();
    const page = withBoard(await readFile(join(__dirname, ONE_FILE), "utf8"), link, pictures);
    await writeFile(out, page, { flag: force ? "w" : "wx" }).catch(
      ({ code = "", message }: NodeJS.ErrnoException) => {
        throw new BadInput(`${out}: ${WRITE_FAULTS[code] ?? message}`);
      },
    );
    terminal.out(`Wrote ${out}: ${tellSummary(setup, board.questions.length)}.`);
    if (pictures.size > 0)
      terminal.out(`It holds ${plural(pictures.size, "picture")} from ${path}.`);
  });
}
