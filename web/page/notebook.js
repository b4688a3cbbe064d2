// A notebook is saved with this site's address in it, so that its first cell can find the package.

import { h } from "../dom.js";

const BLANK = 'site = ""';
const KEPT_MS = 60_000;

export function enableNotebooks() {
  if (!location.protocol.startsWith("http")) return;
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest('a[download][href$=".ipynb"]');
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const href = await addressed(link.href).catch(() => link.href);
    h("a", { href, download: link.pathname.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  });
}

/** @param {string} address of a notebook, in the site's downloads/notebooks */
async function addressed(address) {
  const notebook = await (await fetch(address)).json();
  const [install] = notebook.cells;
  const filled = `site = ${JSON.stringify(new URL("../..", address).href)}`;
  install.source = install.source.map((/** @type {string} */ line) => line.replace(BLANK, () => filled));
  return URL.createObjectURL(new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" }));
}
