import { delay } from "es-toolkit";
import { makePane, open, type Playing } from "../test/play/harness";
import { median } from "./measure";
import { printFigure, printHeading, printTarget, rounded } from "./print";

const [FEW, MANY] = [500, 5000];
const EDITS = 11;

interface EditCost {
  readonly milliseconds: number;
  readonly roundTrips: number;
}

export async function benchQuestions(): Promise<void> {
  printHeading("One edit on the Questions sheet, until the pane has it");
  const panes = [await withQuestions(FEW), await withQuestions(MANY)];
  const costs = panes.map((): EditCost[] => []);
  for (let edit = 0; edit < EDITS; edit++) {
    for (const [at, playing] of panes.entries()) costs[at]!.push(await costOfEdit(playing, edit));
  }
  for (const [figure, label] of [
    ["milliseconds", "Processor time in ms"],
    ["roundTrips", "Round trips"],
  ] as const) {
    const [few, many] = costs.map((each) => median(each.map((cost) => cost[figure]))) as [
      number,
      number,
    ];
    printFigure(`${label}, among 500 and among 5,000`, `${rounded(few)} and ${rounded(many)}`);
    printTarget("  their ratio", `${rounded(many / few)} ×`, "at most 10", many <= 10 * few);
  }
}

async function withQuestions(count: number): Promise<Playing> {
  const rows = Array.from({ length: count }, (_, n) => [
    `What is ${n} + 7?`,
    ...[7, 6, 8, 17].map((more) => n + more),
    "Adding",
  ]);
  const header = [
    "Question",
    "Answer",
    "Wrong answer 1",
    "Wrong answer 2",
    "Wrong answer 3",
    "Topic",
  ];
  const playing = await makePane({ sheets: { Questions: [header, ...rows] } });
  await open(playing);
  await playing.pane.table.readQuestions();
  return playing;
}

async function costOfEdit({ host, pane }: Playing, edit: number): Promise<EditCost> {
  const text = `Edit ${edit}?`;
  host.user.type("Questions", "A100", text);
  host.traffic.reset();
  const before = process.cpuUsage();
  while (pane.table.questions.peek()[98]?.text !== text) await delay(20);
  const { user, system } = process.cpuUsage(before);
  return { milliseconds: (user + system) / 1000, roundTrips: host.traffic.count };
}
