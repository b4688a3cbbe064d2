// A chart as a PNG that stands on its own: with its question, its key and its colours.

import { all, one } from "../../dom.js";

const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "paint-order",
  "font-size",
  "font-family",
];
const SHARPNESS = 2;
const MARGIN = 20;
const LINE = 24;

/** @param {HTMLElement} drawing @param {string} title @returns {Promise<Blob>} */
export async function chartImage(drawing, title) {
  const plot = one(drawing, "svg.plot");
  const [width, height] = ["width", "height"].map((side) => Number(plot.getAttribute(side)));
  const key = all(drawing, ".key li");
  const canvas = document.createElement("canvas");
  canvas.width = SHARPNESS * (width + 2 * MARGIN);
  canvas.height = SHARPNESS * (height + 2 * MARGIN + LINE * (key.length + 1));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { color, fontFamily } = getComputedStyle(drawing);
  pen.fillStyle = getComputedStyle(drawing).getPropertyValue("--card");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SHARPNESS, SHARPNESS);
  pen.translate(MARGIN, MARGIN);
  Object.assign(pen, { fillStyle: color, textBaseline: "middle", font: `600 17px ${fontFamily}` });
  pen.fillText(title, 0, LINE / 3, width);
  pen.drawImage(await painted(plot, width, height), 0, LINE, width, height);
  pen.font = `14px ${fontFamily}`;
  for (const [row, entry] of key.entries()) {
    const y = height + LINE * (row + 1.5);
    pen.drawImage(await painted(one(entry, "svg"), 26, 12), 0, y - 6, 26, 12);
    pen.fillText(entry.textContent ?? "", 34, y, width - 34);
  }
  return new Promise((done) => canvas.toBlob((blob) => done(/** @type {Blob} */ (blob))));
}

/** An image has no style sheet, so each shape takes its paint with it.
 * @param {HTMLElement} picture @param {number} width @param {number} height */
async function painted(picture, width, height) {
  const copy = /** @type {HTMLElement} */ (picture.cloneNode(true));
  const shapes = all(copy, "*");
  all(picture, "*").forEach((shape, at) => {
    const style = getComputedStyle(shape);
    for (const name of PAINT) shapes[at].style.setProperty(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
