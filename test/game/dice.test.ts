import { expect, test } from "vitest";
import { outcomes, sum, throwDice } from "../../src/core/game/dice";
import { randomBelow, seededRandom } from "../../src/core/game/random";
import { DEFAULT_RULES } from "../../src/core/game/rules";

function chiSquared(faces: number[], chances: number[]): number {
  return sum(
    chances.map((chance, index) => {
      const expected = chance * faces.length;
      return (faces.filter((face) => face === index + 1).length - expected) ** 2 / expected;
    }),
  );
}

// Five degrees of freedom pass this once in a thousand times.
const CRITICAL = 20.52;
const FAIR = Array(6).fill(1 / 6);

test("bits that would favour low faces are drawn again", () => {
  // 2³² leaves 4 over when shared among six faces.
  const bits = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  expect(randomBelow(6, () => bits.shift()!)).toBe(5);
  expect(bits).toEqual([]);
});

test.each([
  [null, FAIR],
  [
    [1, 1, 1, 1, 1, 5],
    [0.1, 0.1, 0.1, 0.1, 0.1, 0.5],
  ],
  [Array(6).fill(1e308), FAIR],
])("weights %j come up in proportion", (weights, chances) => {
  const random = seededRandom(7);
  const faces = Array.from({ length: 30_000 }, () =>
    throwDice({ ...DEFAULT_RULES, weights }, random),
  ).flat();
  expect(chiSquared(faces, chances)).toBeLessThan(CRITICAL);
});

test("neighbouring seeds give unrelated first rolls", () => {
  const faces = Array.from({ length: 1200 }, (_, seed) =>
    throwDice(DEFAULT_RULES, seededRandom(seed)),
  ).flat();
  expect(chiSquared(faces, FAIR)).toBeLessThan(CRITICAL);
});

test.each([0, 2 ** 32 - 1])("a face without weight never comes up, even from bits %i", (bits) => {
  const [face] = throwDice({ ...DEFAULT_RULES, weights: [0, 0.1, 0.2, 0.7, 0, 0] }, () => bits);
  expect(face).toBe(bits === 0 ? 2 : 4);
});

test("two dice give each total once, and doubles apart where a rule asks for them", () => {
  const two = { ...DEFAULT_RULES, dice: 2 } as const;
  expect(outcomes(two).map(({ chance }) => Math.round(chance * 36))).toEqual([
    1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1,
  ]);
  const sixes = outcomes({ ...two, againOn: "doubles" }).filter(({ faces }) => sum(faces) === 6);
  expect(sixes.map(({ chance }) => Math.round(chance * 36))).toEqual([4, 1]);
});
