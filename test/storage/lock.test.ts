import { createDecipheriv, pbkdf2Sync } from "node:crypto";
import { expect, test } from "vitest";
import { makeLock, seal } from "../../src/core/storage/lock";

const bytes = (base64: string) => Buffer.from(base64, "base64");
const [lock, another] = await Promise.all([makeLock("secret"), makeLock("secret")]);

test("one password gets a new salt of 16 bytes each time", () => {
  expect(bytes(lock.salt)).toHaveLength(16);
  expect(another.salt).not.toBe(lock.salt);
});

test("one lock gets a new IV of 12 bytes for each save", async () => {
  const [first, second] = await Promise.all([seal("game", lock), seal("game", lock)]);
  expect(bytes(first.iv)).toHaveLength(12);
  expect(second.iv).not.toBe(first.iv);
  expect(second.data).not.toBe(first.data);
});

test("node:crypto opens a save with its salt, its IV and 600,000 iterations", async () => {
  const { salt, iv, data, iterations } = await seal("game 🐍", lock);
  const key = pbkdf2Sync("secret", bytes(salt), 600_000, 32, "sha256");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes(iv));
  decipher.setAuthTag(bytes(data).subarray(-16));
  const text = Buffer.concat([decipher.update(bytes(data).subarray(0, -16)), decipher.final()]);
  expect([text.toString(), iterations]).toEqual(["game 🐍", 600_000]);
});
