// Each diagram as a PNG, in the colours that it has on paper.

import { h, one } from "../../dom.js";

/** @typedef {{ data: ArrayBuffer, width: number, height: number, about: string }} Picture */

const SHARPNESS = 3;
// An image cannot reach the page's fonts, and Arial is wider than they are.
const NARROWER = 0.92;
const PAINTED =
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin paint-order opacity font-weight".split(
    " ",
  );

/** @param {Element[]} diagrams @returns {Promise<Map<Element, Picture>>} */
export async function pictures(diagrams) {
  const alike = new Map(diagrams.map((diagram) => [diagram.outerHTML, diagram]));
  const { dataset } = document.documentElement;
  const theme = dataset.theme;
  dataset.theme = "light";
  const sources = [...alike].map(([html, diagram]) => ({ html, diagram, source: standalone(diagram) }));
  dataset.theme = theme;
  const made = new Map();
  for (const { html, diagram, source } of sources) {
    const { width, height } = /** @type {SVGSVGElement} */ (diagram).viewBox.baseVal;
    const about = [
      diagram.getAttribute("aria-label"),
      diagram.nextElementSibling?.closest(".unseen")?.textContent,
    ].join(" ");
    made.set(html, { data: await png(source, width, height), width, height, about });
  }
  return new Map(diagrams.map((diagram) => [diagram, made.get(diagram.outerHTML)]));
}

/** The diagram as a file that needs no style sheet. @param {Element} diagram */
function standalone(diagram) {
  const copy = painted(diagram);
  copy.setAttribute("style", "font-family:Arial,Helvetica,sans-serif");
  copy.append(painted(one(document, "#hatch")));
  return new XMLSerializer().serializeToString(copy);
}

/** @param {Element} original */
function painted(original) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  const twins = copy.querySelectorAll("*");
  original.querySelectorAll("*").forEach((each, i) => {
    const look = getComputedStyle(each);
    const rules = PAINTED.map((name) => `${name}:${look.getPropertyValue(name).replace(/url\(.*#/, 'url("#')}`);
    twins[i].setAttribute("style", `${rules.join(";")};font-size:${NARROWER * parseFloat(look.fontSize)}px`);
  });
  return copy;
}

/** @param {string} source @param {number} width @param {number} height */
async function png(source, width, height) {
  const [across, down] = [width, height].map((length) => Math.round(SHARPNESS * length));
  const sized = source.replace("<svg", `<svg width="${across}" height="${down}"`);
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(sized)}` });
  await image.decode();
  const canvas = h("canvas", { width: across, height: down });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  /** @type {Blob | null} */
  const blob = await new Promise((done) => canvas.toBlob(done));
  if (!blob) throw new Error("a diagram could not be drawn");
  return blob.arrayBuffer();
}
