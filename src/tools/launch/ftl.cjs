// Lets scripts that tsx runs import a .ftl file as text, as webpack and vitest do.
const { readFileSync } = require("node:fs");

/** @type {(module: NodeJS.Module, path: string) => void} */
require.extensions[".ftl"] = (module, path) => (module.exports = readFileSync(path, "utf8"));
