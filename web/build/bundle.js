// Run by the build: bundles the page's script, styles and worker, and each script in extras/, under
// names that change with their content. Prints those names, and the packages that went in.

import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [outdir, paletteCss] = process.argv.slice(2);

/** Every browser that runs Pyodide reads woff2, so drop the older copies of each font.
 * @type {import("esbuild").Plugin} */
const woff2Only = {
  name: "woff2-only",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules.*\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      return { contents: css.replace(/,\s*url\([^)]*\.(woff|ttf)\) format\([^)]*\)/g, ""), loader: "css" };
    });
  },
};

/** @type {import("esbuild").Plugin} */
const palette = {
  name: "palette",
  setup(bundler) {
    bundler.onResolve({ filter: /^palette$/ }, ({ path }) => ({ path, namespace: "palette" }));
    bundler.onLoad({ filter: /^/, namespace: "palette" }, () => ({ contents: paletteCss, loader: "css" }));
  },
};

const extras = (await readdir(new URL("../extras", import.meta.url))).filter((name) => name.endsWith(".js"));
const { metafile } = await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: {
    book: "main.js",
    worker: "engine/worker.js",
    ...Object.fromEntries(extras.map((name) => [basename(name, ".js"), `extras/${name}`])),
  },
  outdir,
  entryNames: "[name]-[hash]",
  assetNames: "fonts/[name]-[hash]",
  bundle: true,
  minify: true,
  format: "iife", // Module scripts do not load from file://.
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".woff2": "file" },
  // Pyodide reaches for these only under Node.
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"https://engine.invalid/"' },
  plugins: [woff2Only, palette],
  metafile: true,
  logLevel: "error",
});

const names = Object.keys(metafile.outputs)
  .map((path) => basename(path))
  .filter((name) => /\.(js|css)$/.test(name));
const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
  Object.entries(inputs).filter(([, { bytesInOutput }]) => bytesInOutput),
);
const packages = new Set(used.flatMap(([path]) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
console.log(
  JSON.stringify({
    files: Object.fromEntries(names.map((name) => [name.replace(/-\w+(\.\w+)$/, "$1"), name])),
    packages: [...packages].sort(),
  }),
);
