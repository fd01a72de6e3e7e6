/**
 * Puts a seeded generator in the place of the system's, so that no test depends on luck. It runs
 * in Node and, as text, in pages: it can use nothing outside itself.
 */
export function seedSystemRandom(seed: number): void {
  // Dice, ids and salts are drawn in different sizes. With a stream for each size, an id that is
  // drawn early or late changes no throw.
  const streams = new Map<number, number>();
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    let state = streams.get(bytes.length) ?? Math.imul(seed, 0x632be5ab) + bytes.length;
    for (let at = 0; at < bytes.length; at++) {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      bytes[at] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 24;
    }
    streams.set(bytes.length, state);
    return array;
  };
}

/** Counts a page's loads, so that each has other dice, as it would from the system. */
function countLoad(): number {
  try {
    const name = `loads${location.pathname.replace(/\W/g, "")}`;
    const loads = Number(new RegExp(`${name}=(\\d+)`).exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `${name}=${loads}; path=/`;
    return loads;
  } catch {
    // A blank or sandboxed frame has no cookies.
    return 1;
  }
}

/** A script that seeds the page that it runs in. Each computer of a test has dice of its own. */
export function seedPage(computer: number = 0): string {
  return `(${seedSystemRandom})(${1000 * computer} + (${countLoad})())`;
}
