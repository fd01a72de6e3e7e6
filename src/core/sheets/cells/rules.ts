// The sheet that reads UpDown: the settings, each square's jump, and where each throw leads.
import { times } from "../../art/svg";
import { lastSquare } from "../../game/board";
import { movePiece } from "../../game/move";
import { pieceOn } from "../../game/piece-state";
import { DIE_FACE_LIMITS, type Trigger } from "../../game/rules";
import { columnName } from "../../table/grid";
import { SETTINGS, settingsOf, showSetting, type SettingKey } from "../../table/settings";
import {
  computed,
  LOOKS,
  tableBlock,
  textBlock,
  TOP_LEFT,
  type PlanCell,
  type SheetPlan,
} from "../plan";
import type { PlanArea } from "../plan";
import { quoted, type GameSource } from "./source";

export const LAST_GAME_NUMBER = 9999;
const FACES = DIE_FACE_LIMITS.max;
/** Rows count from 0, and their addresses from 1. */
const SETTINGS_ROW = 3;
const FACES_ROW = 23;
const SQUARES_ROW = FACES_ROW + 4;
const FIRST_FACE_COLUMN = 4;

const FOLLOWED: readonly SettingKey[] = [
  "dieFaces",
  "start",
  "enterOn",
  "overshoot",
  "againOn",
  "hit",
];
const UNHEEDED: readonly SettingKey[] = ["offset", "theme", "right"];

type Line = readonly [name: string, label: string, value: PlanCell, check?: string];

export function rulesPlan(source: GameSource, players: number): SheetPlan {
  const lines = settingLines(source, players);
  const checks = lines.flatMap(([, , , check], at) => (check ? `C${SETTINGS_ROW + at + 2}` : []));
  const all: Line[] = [
    ...lines,
    ["Fault", "All that is wrong", computed(`=${checks.join("&")}`, "")],
  ];
  const rows = all.map(([, label, value, check]) => [
    label,
    value,
    computed(`=${check ?? '""'}`, ""),
  ]);
  const last = lastSquare(source.setup.board);
  const area = (row: number, column: number, rows = 1, columns = 1): PlanArea => ({
    row,
    column,
    rows,
    columns,
  });
  return {
    blocks: [
      textBlock("title", TOP_LEFT, LOOKS.title, [
        "The rules",
        "These formulas read the UpDown sheet. To change a rule or a jump, change it there.",
      ]),
      tableBlock(
        "settings",
        { row: SETTINGS_ROW, column: 0 },
        [["What", "Value", "Check"], ...rows],
        [{ width: 156 }, { width: 66 }, { width: 48, align: "Left" }],
      ),
      tableBlock("faces", { row: FACES_ROW, column: FIRST_FACE_COLUMN - 1 }, faceRows(source), [
        { width: 66 },
        ...times(FACES, () => ({ width: 30 })),
      ]),
      tableBlock("squares", { row: SQUARES_ROW, column: 0 }, squareRows(source), [
        { align: "Right" },
      ]),
    ],
    names: {
      ...Object.fromEntries(
        all.flatMap(([name], at) =>
          name ? [[name, area(SETTINGS_ROW + 1 + at, 1)] as const] : [],
        ),
      ),
      FaceList: area(FACES_ROW, FIRST_FACE_COLUMN, 1, FACES),
      Enters: area(FACES_ROW + 1, FIRST_FACE_COLUMN, 1, FACES),
      RollsAgain: area(FACES_ROW + 2, FIRST_FACE_COLUMN, 1, FACES),
      Squares: area(SQUARES_ROW + 1, 0, last + 1),
      Leads: area(SQUARES_ROW + 1, 1, last + 1),
      NextSquare: area(SQUARES_ROW + 1, FIRST_FACE_COLUMN, last + 1, FACES),
    },
  };
}

function settingLines(source: GameSource, players: number): Line[] {
  const { setup, settings, from, to } = source;
  const { board, offset } = setup;
  const last = lastSquare(board);
  const shown = (key: SettingKey): string | number => showSetting(key, settingsOf(setup));
  const follow = (name: string, key: SettingKey, isSound: string, expects: string): Line => {
    const [value, at, { label }] = [shown(key), settings.get(key), SETTINGS[key]];
    const isNumber = key === "dieFaces" || key === "start";
    const text = `TRIM(SUBSTITUTE(LOWER(${at?.cell}),","," "))`;
    const [first, later] = isNumber
      ? [value, `IFERROR(VALUE(${text}),-1)`]
      : [quoted(String(value)), text];
    const formula = `=${at ? `IF(${at.isAsItWas},${first},${later})` : first}`;
    const check = `IF(${isSound},"",${quoted(`On UpDown, set ${label} to ${expects}. `)})`;
    return [name, label, computed(formula, isNumber ? value : String(value)), check];
  };
  const isList = (name: string, flags: string): string =>
    `OR(${name}="none",SUM(${flags})=LEN(${name})-LEN(SUBSTITUTE(${name}," ",""))+1)`;
  const others = [...settings].filter(([key]) => ![...FOLLOWED, ...UNHEEDED].includes(key));
  const changes = others.map(
    ([key, { isAsItWas }]) =>
      `IF(${isAsItWas},"",${quoted(`On UpDown, put ${SETTINGS[key].label} back to ${shown(key)}. `)})`,
  );
  const column = (letter: string): string =>
    `${letter}${SQUARES_ROW + 2}:${letter}${SQUARES_ROW + 2 + last}`;
  const asFirst = quoted(FOLLOWED.slice(0, 4).map(shown).join("|"));
  return [
    ["Across", "Squares across", board.columns],
    ["Tall", "Squares up", board.rows],
    ["Finish", "Last square", computed("=Across*Tall", last)],
    ["Margin", "Offset", offset],
    ["Players", "Players", players],
    follow(
      "Faces",
      "dieFaces",
      `AND(Faces=INT(Faces),Faces>1,Faces<=MIN(${FACES},Finish))`,
      `a number from 2 to ${Math.min(FACES, last)}`,
    ),
    follow("StartOn", "start", "OR(StartOn=0,StartOn=1)", "0 or 1"),
    follow("EnterOn", "enterOn", isList("EnterOn", "Enters"), "none, or faces such as 1 6"),
    follow(
      "Overshoot",
      "overshoot",
      'OR(Overshoot="stay",Overshoot="bounce",Overshoot="win")',
      "stay, bounce or win",
    ),
    follow("AgainOn", "againOn", isList("AgainOn", "RollsAgain"), "none, or faces such as 1 6"),
    follow("HitRule", "hit", 'OR(HitRule="yes",HitRule="no")', "yes or no"),
    ["", "Other settings", "not followed", changes.join("&") || undefined],
    [
      "BadJump",
      "A jump that cannot be",
      computed(`=MAX(${column("C")})`, 0),
      'IF(BadJump=0,"","On UpDown, mend the jump from "&BadJump&". ")',
    ],
    [
      "",
      "Jumps",
      computed(`=SUMPRODUCT(--(Leads<>Squares))`, board.jumps.size),
      `IF(AND(COUNTA(${from})-COUNT(${from})<=${source.words},COUNT(${from})-COUNT(${to})=${source.unpaired},MAX(${from})<Finish),"","On UpDown, give each jump two squares of this board. ")`,
    ],
    [
      "",
      "Game number",
      "on the game",
      `IF(IFERROR(AND(GameNumber=INT(GameNumber),GameNumber>0,GameNumber<=${LAST_GAME_NUMBER}),FALSE),"","Type a game number from 1 to ${LAST_GAME_NUMBER}. ")`,
    ],
    [
      "Changes",
      "Changes since it was made",
      computed(
        `=SUMPRODUCT(--(Leads<>${column("D")}))+IF(Faces&"|"&StartOn&"|"&EnterOn&"|"&Overshoot=${asFirst},0,1)`,
        0,
      ),
    ],
  ];
}

function faceRows({ setup: { rules } }: GameSource): PlanCell[][] {
  const flags = (name: string, trigger: Trigger): PlanCell[] =>
    times(FACES, (at) => {
      const face = `${columnName(FIRST_FACE_COLUMN + at)}$${FACES_ROW + 1}`;
      const isListed = `ISNUMBER(SEARCH(" "&${face}&" "," "&${name}&" "))`;
      return computed(
        `=IF(${isListed},1,0)`,
        Number(trigger !== "doubles" && trigger.includes(at + 1)),
      );
    });
  return [
    [
      "Face",
      ...times(FACES, (at) =>
        computed(`=IF(Faces<${at + 1},"",${at + 1})`, at < rules.dieFaces ? at + 1 : ""),
      ),
    ],
    ["Enters", ...flags("EnterOn", rules.enterOn)],
    ["Rolls again", ...flags("AgainOn", rules.againOn)],
  ];
}

/** The experiment looks each throw up here, so that a roll is one short formula. */
function squareRows({ setup, from, to }: GameSource): PlanCell[][] {
  const { board, rules } = setup;
  const last = lastSquare(board);
  const faceAt = (at: number): string => `${columnName(FIRST_FACE_COLUMN + at)}$${FACES_ROW + 1}`;
  const rows = times(last + 1, (square): PlanCell[] => {
    const [here, there] = ["$A", "B"].map((letter) => `${letter}${SQUARES_ROW + 2 + square}`);
    const leads = board.jumps.get(square) ?? square;
    const isSound = `AND(ISNUMBER(MATCH(${there},Squares,0)),${there}<>0,${there}<>${here},COUNTIFS(${from},${here},${to},${there})=COUNTIF(${from},${here}))`;
    const next = times(FACES, (at): PlanCell => {
      const [face, count] = [faceAt(at), `${here}+${faceAt(at)}`];
      const past = `IF(Overshoot="win",Finish,IF(Overshoot="bounce",INDEX(Leads,2*Finish-(${count})+1),${here}))`;
      const walk = `IF(${count}<=Finish,INDEX(Leads,${count}+1),${past})`;
      const move =
        square > 0 ? walk : `IF(EnterOn="none",${walk},INDEX(Enters,${face})*INDEX(Leads,2))`;
      if (square === last) return computed('=""', "");
      return computed(
        `=IF(${face}="","",${move})`,
        at < rules.dieFaces ? movePiece(setup, pieceOn(square), [at + 1]).to : "",
      );
    });
    return [
      square,
      square > 0 ? computed(`=IFERROR(INDEX(${to},MATCH(${here},${from},0)),${here})`, leads) : 0,
      square > 0 ? computed(`=IF(COUNTIF(${from},${here})=0,0,IF(${isSound},0,${here}))`, 0) : 0,
      leads,
      ...next,
    ];
  });
  const faces = times(FACES, (at) => computed(`=${faceAt(at)}`, at < rules.dieFaces ? at + 1 : ""));
  return [["Square", "Leads to", "Fault", "Led at first", ...faces], ...rows];
}
