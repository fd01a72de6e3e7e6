import * as v from "valibot";
import { expect, test } from "vitest";
import { makeStored, parseStored, type StoredFormat } from "../../src/core/storage/versioned";

/** Made up: version 1 had one pet, version 2 a list of names, and version 3 gives each its legs. */
const PETS: StoredFormat<{ pets: { name: string; legs: number }[] }> = {
  schema: v.object({ pets: v.array(v.object({ name: v.string(), legs: v.number() })) }),
  migrations: [
    (older) => ({ names: [v.parse(v.object({ pet: v.string() }), older).pet] }),
    (older) => {
      const { names } = v.parse(v.object({ names: v.array(v.string()) }), older);
      return { pets: names.map((name) => ({ name, legs: 4 })) };
    },
  ],
};
const cat = { pets: [{ name: "cat", legs: 4 }] };

test("a format's version follows from its migrations", () => {
  expect(makeStored(PETS, cat)).toBe('{"version":3,"pets":[{"name":"cat","legs":4}]}');
  expect(makeStored({ ...PETS, migrations: [] }, cat)).toMatch('{"version":1,');
});

test.each([
  [{ version: 1, pet: "cat" }, cat],
  [{ version: 2, names: ["cat"] }, cat],
  [{ version: 3, ...cat }, cat],
  [{ version: 4, ...cat }, "newer"],
  [{ version: 1, names: ["cat"] }, "damaged"],
  [{ version: 3, pet: "cat" }, "damaged"],
  [{ version: 1.5, pet: "cat" }, "damaged"],
  [{ version: 0, names: ["cat"] }, "damaged"],
  [cat, "damaged"],
  [undefined, "damaged"],
])("%j is read as %j", (json, expected) => {
  expect(parseStored(PETS, json)).toEqual(expected);
});
