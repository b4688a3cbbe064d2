// Run by the build: turns a JSON object of SVG posters into a folder of PNG files.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import "./brief-wasm.js";

/** @param {string} name */
const packaged = (name) => readFileSync(new URL(import.meta.resolve(name)));

await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = ["source-sans-3/files/source-sans-3-latin-600", "fraunces/files/fraunces-latin-600"].map((name) =>
  packaged(`@fontsource/${name}-normal.woff2`),
);
const [orders, folder] = process.argv.slice(2);
for (const [name, poster] of Object.entries(JSON.parse(readFileSync(orders, "utf8")))) {
  writeFileSync(join(folder, `${name}.png`), new Resvg(poster, { font: { fontBuffers } }).render().asPng());
}
