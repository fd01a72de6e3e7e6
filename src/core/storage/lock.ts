import * as v from "valibot";
import { fromBase64, toBase64 } from "./base64";
import { wholeNumber } from "./setup-record";

/** The OWASP Password Storage Cheat Sheet's count for PBKDF2 with HMAC-SHA-256. */
export const ITERATIONS = 600_000;

const base64 = v.pipe(v.string(), v.base64());

export const Sealed = v.object({
  // The cap keeps a damaged count from freezing the pane.
  iterations: wholeNumber({ min: 1, max: 10_000_000 }),
  salt: base64,
  iv: base64,
  data: base64,
  /** AES-GCM fails alike for damage and for a wrong password. This checksum tells them apart. */
  checksum: base64,
});
export type Sealed = v.InferOutput<typeof Sealed>;

/** A key made from a password. It lives only in the pane's memory. */
export interface Lock {
  readonly key: CryptoKey;
  readonly salt: string;
  readonly iterations: number;
}

const utf8 = new TextEncoder();

function randomBase64(bytes: number): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(bytes)));
}

export async function makeLock(
  password: string,
  salt: string = randomBase64(16),
  iterations: number = ITERATIONS,
): Promise<Lock> {
  // Keyboards differ in how they compose a letter such as é.
  const typed = utf8.encode(password.normalize("NFKC"));
  const secret = await crypto.subtle.importKey("raw", typed, "PBKDF2", false, ["deriveKey"]);
  const key = await crypto.subtle.deriveKey(
    { name: "PBKDF2", hash: "SHA-256", salt: fromBase64(salt), iterations },
    secret,
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );
  return { key, salt, iterations };
}

async function checksumOf({
  iterations,
  salt,
  iv,
  data,
}: Omit<Sealed, "checksum">): Promise<string> {
  const covered = utf8.encode([iterations, salt, iv, data].join());
  return toBase64(await crypto.subtle.digest("SHA-256", covered));
}

export async function seal(text: string, { key, salt, iterations }: Lock): Promise<Sealed> {
  const iv = randomBase64(12);
  const cipher = { name: "AES-GCM", iv: fromBase64(iv) };
  const data = toBase64(await crypto.subtle.encrypt(cipher, key, utf8.encode(text)));
  const sealed = { iterations, salt, iv, data };
  return { ...sealed, checksum: await checksumOf(sealed) };
}

export async function isWhole(sealed: Sealed): Promise<boolean> {
  return sealed.checksum === (await checksumOf(sealed));
}

/** Null if the key does not fit. */
export async function unseal({ iv, data }: Sealed, { key }: Lock): Promise<string | null> {
  try {
    const cipher = { name: "AES-GCM", iv: fromBase64(iv) };
    return new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, fromBase64(data)));
  } catch {
    return null;
  }
}
