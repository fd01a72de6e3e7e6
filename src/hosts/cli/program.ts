import { Command, CommanderError } from "commander";
import manifest from "../../../package.json";
import { addAnalyze } from "./analyze";
import { addCheck } from "./check";
import { addExport } from "./export";
import { addPlay } from "./play";
import { addPreview } from "./preview";
import { addReplay } from "./replay";
import { addSimulate } from "./simulate";
import { BadInput, type Terminal } from "./terminal";

const COMMANDS = [addPreview, addCheck, addPlay, addReplay, addAnalyze, addSimulate, addExport];
const BAD_INPUT = 2;

/** Runs `updown` with these arguments, and gives its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command("updown")
    .description(`${manifest.description}\nWith no command, it opens the preview in your browser.`)
    .version(manifest.version)
    .showHelpAfterError("Add --help to see the commands and flags.")
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.out(text.trimEnd()),
      writeErr: (text) => terminal.err(text.trimEnd()),
    });
  for (const add of COMMANDS) add(program, terminal);

  const isBare = args.length === 0 || /^--(?!help$|version$)/.test(args[0] ?? "");
  try {
    await program.parseAsync(isBare ? ["preview", ...args] : args, { from: "user" });
    return 0;
  } catch (error) {
    // Commander has had its say by now.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!(error instanceof BadInput)) throw error;
    terminal.err(error.message);
    return BAD_INPUT;
  }
}
