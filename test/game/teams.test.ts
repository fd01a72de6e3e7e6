import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/game/random";
import { dealTeams, membersOf, moveMember } from "../../src/core/quiz/teams";

const pupils = (count) => Array.from({ length: count }, (_, n) => `Pupil ${n}`);

test("everyone is dealt once, into even teams that differ in name and piece", () => {
  const random = seededRandom(1);
  for (let count = 2; count <= 8; count++) {
    for (const names of [8, 29, 200].map(pupils)) {
      const teams = dealTeams(names, count, random);
      const sizes = teams.map(({ members }) => members.length);
      expect(membersOf(teams).sort()).toEqual([...names].sort());
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(new Set(teams.flatMap(({ name, piece }) => [name, piece])).size).toBe(2 * count);
    }
  }
});

test("dealing again shuffles, and keeps pieces and given names, and calls any other team after its piece", () => {
  const random = seededRandom(1);
  const [first, second] = dealTeams(pupils(20), 2, random);
  const old = [
    { ...first, name: "Table 1", piece: "gem" },
    { ...second, name: "Foxes" },
  ];
  const teams = dealTeams(pupils(20), 4, random, old);
  expect(teams.map(({ name, piece }) => `${name} ${piece}`)).toEqual([
    "Table 1 gem",
    "Rockets rocket",
    "Stars star",
    "Hearts heart",
  ]);
  expect(membersOf(dealTeams(pupils(20), 2, random, old))).not.toEqual(membersOf(old));
});

test("a name moves to another team or to none, but never leaves one empty", () => {
  const teams = [{ members: ["A", "B"] }, { members: ["C"] }, { bot: true }];
  expect(moveMember(teams, "A", 1)).toEqual([
    { members: ["B"] },
    { members: ["C", "A"] },
    { bot: true },
  ]);
  expect(membersOf(moveMember(teams, "A", null))).toEqual(["B", "C"]);
  expect(membersOf(moveMember(teams, "D", 0))).toEqual(["A", "B", "D", "C"]);
  expect(moveMember(teams, "C", 0)).toBeNull();
});
