import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import officeAddins from "eslint-plugin-office-addins";
import globals from "globals";
import typescript from "typescript-eslint";

/** Every other folder of ui/ is a screen, which only ui/App.tsx and the hosts may import. */
const UI_SHARED = ["ui/controls", "ui/maths", "ui/shell"];
const UI_FOLDERS = readdirSync(new URL("src/ui", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `ui/${name}`);

/** Which other folders of src/ each folder may import. */
const MAY_IMPORT = {
  "core/text": ["locales"],
  "core/game": ["core/text", "core/quiz"],
  "core/quiz": ["core/text", "core/game"],
  "core/table": ["core/text", "core/game", "core/quiz"],
  "core/odds": ["core/text", "core/game"],
  "core/art": ["core/text", "core/game", "core/quiz"],
  "core/scene": ["core/text", "core/game", "core/quiz", "core/art"],
  "core/storage": ["core/text", "core/game", "core/quiz", "core/art"],
  "core/sheets": ["core/text", "core/game", "core/quiz", "core/art", "core/table", "core/odds"],
  files: ["core"],
  session: ["core"],
  ui: ["core", "files", "session"],
  ...Object.fromEntries(
    UI_FOLDERS.map((folder) => [folder, ["core", "files", "session", ...UI_SHARED]]),
  ),
  "hosts/excel": ["core", "session", "ui", "hosts/big-screen"],
  "hosts/big-screen": ["core", "session", "ui", "hosts/excel"],
  "hosts/web": ["core", "files", "session", "ui"],
  "hosts/cli": ["core", "files", "session", "tools/preview"],
  "tools/preview": ["core", "files"],
  "tools/site": ["core", "files", "tools/launch"],
  "tools/launch": [],
};

const zones = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  target: `src/${folder}`,
  from: "src",
  except: [...new Set([folder, ...allowed])],
  message: `${folder} may import only ${allowed.join(", ") || "itself"}: see docs/developers/architecture.md.`,
}));

const EXTENSIONS = [".ts", ".tsx", ".mjs"];
const OFFICE = ["Excel", "Office", "OfficeExtension"];
const IMPURE = ["window", "document", "Date", "performance", "crypto", "setTimeout", "process"];

export default typescript.config(
  { ignores: ["dist", "site"] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["webpack.config.js", "**/*.cjs"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["{src,bench}/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-unsafe-assignment": "error",
      "@typescript-eslint/no-unsafe-member-access": "error",
    },
  },
  // Hot numeric loops index typed arrays whose bounds they have just set.
  {
    files: ["src/core/odds/**", "src/core/game/reach.ts", "bench/**", "test/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/**"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": EXTENSIONS,
      "import-x/resolver-next": [createNodeResolver({ extensions: EXTENSIONS })],
    },
    rules: { "import-x/no-restricted-paths": ["error", { zones }] },
  },
  {
    files: ["src/**"],
    ignores: ["src/hosts/excel/**"],
    rules: { "no-restricted-globals": ["error", ...OFFICE] },
  },
  {
    files: ["src/core/**"],
    rules: {
      "no-restricted-globals": ["error", ...OFFICE, ...IMPURE],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  // A salt and an IV must come from the system.
  {
    files: ["src/core/storage/lock.ts"],
    rules: {
      "no-restricted-globals": ["error", ...OFFICE, ...IMPURE.filter((name) => name !== "crypto")],
    },
  },
  {
    files: ["src/hosts/excel/**"],
    plugins: { "office-addins": officeAddins },
    rules: {
      "office-addins/no-empty-load": "error",
      "office-addins/no-navigational-load": "error",
      "office-addins/test-for-null-using-isNullObject": "error",
    },
  },
);
