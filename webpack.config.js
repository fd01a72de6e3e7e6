const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const MinimizerPlugin = require("minimizer-webpack-plugin");
const { BannerPlugin } = require("webpack");
const { GenerateSW } = require("workbox-webpack-plugin");
const { dependencies } = require("./package.json");
const oneFile = require("./src/hosts/web/one-file-plugin.cjs");

const dist = path.join(__dirname, "dist");

// Terser for scripts: webpack's own minifier has inlined a function whose local hid an argument.
const terser = new MinimizerPlugin({
  minify: MinimizerPlugin.terserMinify,
  minimizerOptions: { compress: { passes: 2 } },
});
// A page ships as it is written, for an administrator to read its security policy.
const minify = { minimizeOptions: { javascript: false, html: false }, minimizer: ["...", terser] };

const shared = {
  mode: "production",
  context: __dirname,
  stats: "errors-warnings",
  performance: false,
  optimization: minify,
  cache: {
    type: "filesystem",
    cacheDirectory: path.join(__dirname, ".cache", "webpack"),
    buildDependencies: { settings: [__filename, path.join(__dirname, "tsconfig.json")] },
  },
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: {
    rules: [
      // Types are checked once, by `npm run lint`, and not again in each bundle.
      { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
      { test: /\.ftl$/, type: "asset/source" },
      { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] },
    ],
  },
};

const pane = {
  ...shared,
  name: "pane",
  // Excel on a Mac or an iPad shows the pane in the system's Safari, which may be years old.
  target: "browserslist:safari 15.4, ios_saf 15.4, chrome 100, firefox 100",
  entry: { taskpane: "./src/hosts/excel/main.tsx" },
  output: {
    path: dist,
    filename: "pane/[name].[contenthash:8].js",
  },
  plugins: [
    new HtmlPlugin({
      template: "src/hosts/excel/taskpane.html",
      filename: "taskpane.html",
      minify: false,
    }),
    new CssPlugin({ filename: "pane/[name].[contenthash:8].css" }),
    new CopyPlugin({ patterns: ["assets/icon-*.png"] }),
  ],
};

const bigScreen = {
  ...pane,
  name: "big-screen",
  entry: { "big-screen": "./src/hosts/big-screen/window/main.tsx" },
  output: { path: dist, filename: "big-screen/[name].[contenthash:8].js" },
  plugins: [
    new HtmlPlugin({
      template: "src/hosts/big-screen/window/big-screen.html",
      filename: "big-screen.html",
      minify: false,
    }),
    new CssPlugin({ filename: "big-screen/[name].[contenthash:8].css" }),
  ],
};

const page = {
  ...shared,
  name: "page",
  target: pane.target,
  entry: { page: "./src/hosts/web/main.tsx" },
  // A script inside a page has no address to find its chunks by.
  output: { path: dist, filename: "play/[name].[contenthash:8].js", publicPath: "" },
  optimization: {
    ...minify,
    // One style sheet, and a worker that is whole, since the one file could not fetch the rest.
    splitChunks: {
      chunks: (chunk) => !chunk.canBeInitial() && chunk.name !== "worker",
      cacheGroups: {
        styles: { name: "styles", type: "css/mini-extract", chunks: "all", enforce: true },
      },
    },
  },
  plugins: [
    new HtmlPlugin({
      template: "src/hosts/web/play.html",
      filename: "play.html",
      minify: false,
    }),
    new CssPlugin({ filename: "play/[name].[contenthash:8].css", ignoreOrder: true }),
    new CopyPlugin({
      patterns: ["assets/icon-{32,192,512}.png", "src/hosts/web/play.webmanifest"],
    }),
    oneFile,
    new GenerateSW({
      swDest: "offline.js",
      cacheId: "UpDown",
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      // The one file, which is kept too, is larger than Workbox expects.
      maximumFileSizeToCacheInBytes: 5e6,
      // Whatever a mail program or a classroom adds to the address, it is the same page.
      ignoreURLParametersMatching: [/./],
    }),
  ],
};

const preview = {
  ...shared,
  name: "preview",
  entry: { preview: "./src/tools/preview/page/main.tsx" },
  output: { path: path.join(dist, "preview") },
  plugins: [new HtmlPlugin({ template: "src/tools/preview/page/index.html" }), new CssPlugin()],
};

const cli = {
  ...shared,
  name: "cli",
  target: "node20",
  entry: "./src/hosts/cli/main.ts",
  output: { path: dist, filename: "cli.js", asyncChunks: false },
  externals: Object.fromEntries(Object.keys(dependencies).map((name) => [name, `import ${name}`])),
  // office.js is looked up where the command is installed, not where it was built.
  module: { ...shared.module, parser: { javascript: { createRequire: false } } },
  optimization: { minimize: false },
  plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
};

// `npm run build` also clears out what earlier builds left. Plain `webpack` does not, so that a pane
// which is open meanwhile still finds its chunks.
module.exports = ({ clean }) => {
  if (clean) {
    pane.output.clean = { keep: (file) => !/^(pane|assets)\b/.test(file) };
    bigScreen.output.clean = { keep: (file) => !/^big-screen\b/.test(file) };
    page.output.clean = { keep: (file) => !/^play\b/.test(file) };
    preview.output.clean = true;
  }
  return [pane, bigScreen, page, preview, cli];
};
