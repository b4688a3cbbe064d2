// Run by the build: bundles the page's script, styles and worker into a folder, under names that
// change with their content, and prints those names and the packages that went in.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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

const { metafile } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: { book: "main.js", worker: "engine/worker.js" },
  outdir: process.argv[2],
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
  plugins: [woff2Only],
  metafile: true,
  logLevel: "error",
});

const files = Object.keys(metafile.outputs).map((path) => basename(path));
const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs).filter(([, { bytesInOutput }]) => bytesInOutput));
const packages = new Set(used.flatMap(([path]) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
console.log(JSON.stringify({
  script: files.find((name) => /^book-.*\.js$/.test(name)),
  styles: files.find((name) => /^book-.*\.css$/.test(name)),
  worker: files.find((name) => name.startsWith("worker-")),
  packages: [...packages].sort(),
}));
