/** Follows Office's theme where it tells its background, as "#rrggbb", and else the system's. */
export function followTheme(officeBackground: string | undefined): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const isDark = officeBackground ? isDarkColour(officeBackground) : system.matches;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  };
  system.addEventListener("change", apply);
  apply();
}

function isDarkColour(colour: string): boolean {
  // Green carries most of a colour's brightness, and Office's backgrounds are greys.
  return parseInt(colour.slice(-4, -2), 16) < 128;
}
