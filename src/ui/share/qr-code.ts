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
