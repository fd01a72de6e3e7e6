const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const path = require("node:path");

const WORKER = "worker";
const isWorker = (/** @type {string} */ name) => name.includes(WORKER) && name.endsWith(".js");

/**
 * A webpack plugin that writes game.html: play.html with its styles, its icon and every chunk
 * inside. `import()` fetches no chunk that has already run.
 * @param {import("webpack").Compiler} compiler
 */
module.exports = function oneFile({ context, hooks, webpack }) {
  hooks.thisCompilation.tap("oneFile", (compilation) => {
    // Once the chunks have their last names, and before the offline copy lists its files.
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
    compilation.hooks.processAssets.tap({ name: "oneFile", stage }, (assets) => {
      const read = (/** @type {(name: string) => boolean} */ isWanted) =>
        Object.entries(assets)
          .flatMap(([name, asset]) => (isWanted(name) ? String(asset.source()) : []))
          .join("\n");
      const page = read((name) => name === "play.html");
      const worker = read(isWorker);
      const lazy = read((name) => name.endsWith(".js") && !page.includes(name) && !isWorker(name));
      const entry = read((name) => name.endsWith(".js") && page.includes(name));
      const styles = read((name) => name.endsWith(".css"));
      const icon = readFileSync(path.join(context, "assets", "icon-32.png"), "base64");
      const html = inline({ page, code: `${lazy}\n${entry}`, worker, styles, icon });
      compilation.emitAsset("game.html", new webpack.sources.RawSource(html));
    });
  });
};

/**
 * An HTML parser would end the script at these, or change it and so its hash.
 * @param {string} code
 */
function forHtml(code) {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C").replace(/\r\n?/g, "\n");
}

/** @param {Record<"page" | "code" | "worker" | "styles" | "icon", string>} parts */
function inline({ page, code, worker, styles, icon }) {
  const script = forHtml(code);
  const carried = `<script type="text/plain" id="${WORKER}">${forHtml(worker)}</script>`;
  const hash = createHash("sha256").update(script).digest("base64");
  return page
    .replace(
      "script-src 'self'; connect-src 'self'; manifest-src 'self'",
      `script-src 'sha256-${hash}'; worker-src blob:`,
    )
    .replace("assets/icon-32.png", `data:image/png;base64,${icon}`)
    .replace(/<script .*?<\/script>|<link [^>]*(stylesheet|manifest|touch-icon)[^>]*>/g, "")
    .replace("</body>", () => `${carried}<script>${script}</script></body>`)
    .replace("</head>", () => `<style>${styles}</style></head>`);
}
