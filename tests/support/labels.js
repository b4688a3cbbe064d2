// Draws views as a page would, and says where their labels and solid shapes stand. labels.py runs it.

import { json } from "node:stream/consumers";
import { stdin, stdout } from "node:process";
import { parseHTML } from "linkedom";
import { drawView } from "../../web/views/index.js";

globalThis.document = parseHTML("<!doctype html><html><body></body></html>").document;

const CHART_TYPE = 13;

/** The shape, and the groups round it out to the picture. */
const lineage = (shape) => (shape.localName === "svg" ? [shape] : [shape, ...lineage(shape.parentNode)]);
const inherited = (shape, name) =>
  lineage(shape)
    .find((each) => each.hasAttribute(name))
    ?.getAttribute(name);
const classes = (shape) => lineage(shape).flatMap((each) => [...each.classList]);
const tone = (shape) => classes(shape).find((name) => name.startsWith("tone-")) ?? "";
const length = (shape, name, size) => {
  const text = shape.getAttribute(name) ?? "0";
  return parseFloat(text) * (text.endsWith("em") ? size : 1);
};

function corner(shape, size = 0) {
  let [x, y] = [length(shape, "x", size), length(shape, "y", size) + length(shape, "dy", size)];
  for (const each of lineage(shape)) {
    const [, across = 0, down = 0] = each.getAttribute("transform")?.match(/translate\(([^, ]+)[, ]([^)]+)/) ?? [];
    [x, y] = [x + Number(across), y + Number(down)];
  }
  return { x, y };
}

function survey(picture) {
  const [, , width, height] = picture.getAttribute("viewBox").split(" ").map(Number);
  const isChart = picture.classList.contains("plot");
  // A die's own face is drawn to another scale.
  const own = (kind) => [...picture.querySelectorAll(kind)].filter((shape) => !shape.closest("[transform*=scale]"));
  const labels = own("text").map((label) => {
    const size = Number(label.getAttribute("font-size") ?? CHART_TYPE);
    return {
      ...corner(label, size),
      text: label.textContent,
      size,
      anchor: inherited(label, "text-anchor") ?? "start",
      bold: label.hasAttribute("font-weight") || (isChart && classes(label).includes("words")),
      squeezed: length(label, "textLength", size),
      edged: isChart || label.classList.contains("edged"),
      tone: tone(label),
    };
  });
  const solids = own("rect")
    .filter((box) => classes(box).includes("fill"))
    .map((box) => ({ ...corner(box), width: length(box, "width"), height: length(box, "height"), tone: tone(box) }));
  return { width, height, isChart, labels, solids };
}

const surveys = (await json(stdin)).map(([view, width]) =>
  drawView(view, width).flatMap((block) => [...block.querySelectorAll("svg.plot, svg.diagram")].map(survey)),
);
stdout.write(JSON.stringify(surveys));
