import { encode } from "uqr";
import type { Picture } from "../../core/art/picture";

/** What a code of 117 × 117 modules holds. In a pane, each is then about two pixels wide. */
export const LONGEST_CODED = 1273;
/** The blank border that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Dark on white in any theme. Null if a camera could not read so much from a screen. */
export function qrPicture(address: string): Picture | null {
  if (address.length > LONGEST_CODED) return null;
  const { size, data } = encode(address, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">` +
    `<path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${modules.join("")}"/></svg>`;
  return { svg, width: size, height: size };
}

const THIS_COMPUTER = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** The private ranges of RFC 1918, and names that only a local network knows. */
const THIS_NETWORK =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[\w-]+|.+\.(local|internal))$/;

/** Where an address with this host name can be opened. */
export function reachOf(hostname: string): "computer" | "network" | "anywhere" {
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return THIS_NETWORK.test(hostname) ? "network" : "anywhere";
}
