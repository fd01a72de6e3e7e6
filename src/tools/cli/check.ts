import type { Command } from "commander";
import { isLadder, type Jump } from "../../core/game/board";
import { snakeWord } from "../../core/game/setup";
import { plural } from "../../core/text/english";
import type { Reading } from "../../core/table/read";
import { DEFAULT_SETTINGS, SETTING_KEYS, SETTINGS, showSetting } from "../../core/table/settings";
import { boardCommand, boardOf, listNotes, readBoard, refusalOf } from "./board";
import { jsonOption } from "./options";
import type { Terminal } from "./terminal";

export function addCheck(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "check", "read a board and list its problems");
  command.addOption(jsonOption()).action(async (_, { json }: { json?: boolean }) => {
    const reading = await readBoard(command);
    const lines = json ? [toJson(reading)] : describe(reading, boardOf(command));
    lines.forEach(terminal.out);
    if (reading.problems.length > 0) throw refusalOf(command, reading);
  });
}

function toJson({ jumps, problems, notes, settings }: Reading): string {
  return JSON.stringify({ jumps, problems, notes, settings });
}

function describe({ jumps, problems, notes, settings }: Reading, board: string): string[] {
  const list = (noun: string, some: readonly Jump[]): string =>
    [plural(some.length, noun), some.map((jump) => jump.join("→")).join(" ")]
      .filter(Boolean)
      .join(": ");
  const changed = SETTING_KEYS.filter(
    (key) => key !== "size" && showSetting(key, settings) !== showSetting(key, DEFAULT_SETTINGS),
  );
  return [
    `${board}: ${settings.size.columns} × ${settings.size.rows} squares`,
    list("ladder", jumps.filter(isLadder)),
    list(
      snakeWord(settings.theme),
      jumps.filter((jump) => !isLadder(jump)),
    ),
    ...changed.map((key) => `${SETTINGS[key].label}: ${showSetting(key, settings)}`),
    ...(notes.length > 0 ? ["Note:", ...listNotes(notes)] : []),
    ...(problems.length > 0 ? [] : ["No problems."]),
  ];
}
