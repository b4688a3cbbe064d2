// A diagram of plain shapes: trees, cubes, circles of dice.

import { svg } from "../dom.js";
import { wordsWidth } from "./lettering.js";
import { dieFace } from "./pieces.js";

/** @import { Diagram, Point, Shape } from "../types" */

/** @param {Diagram} block */
export function diagram({ summary, width, height, shapes }) {
  const frame = { class: "diagram", viewBox: `0 0 ${width} ${height}`, style: `--width:${width}` };
  const solids = shapes.filter((shape) => shape.kind === "Box" && shape.solid);
  const drawn = shapes.flatMap((shape) => {
    const elements = keyed(shape);
    if (shape.kind === "Label" && solids.some((box) => hides(box, shape))) elements[0].classList.add("edged");
    return elements;
  });
  return svg("svg", { ...frame, role: "img", "aria-label": summary }, drawn);
}

/** Whether a label lies on a box that is dark or of its own colour, and so needs a pale edge. @param {Shape} box @param {Shape} label */
function hides(box, label) {
  if (box.kind !== "Box" || label.kind !== "Label") return false;
  if (box.tone !== label.tone && (box.tone === "you" || box.tone === "faint")) return false;
  if (label.y + label.size / 2 < box.y || label.y - label.size / 2 > box.y + box.height) return false;
  const width = wordsWidth(label.text, label.size);
  const left = label.x - width * { start: 0, middle: 0.5, end: 1 }[label.anchor];
  return left < box.x + box.width && left + width > box.x;
}

/** @param {Shape} shape */
function keyed(shape) {
  const drawn = drawShape(shape);
  if (shape.key) drawn.forEach((element, i) => element.setAttribute("data-key", `${shape.kind}${i}:${shape.key}`));
  return drawn;
}

/** @param {Shape} shape @returns {SVGElement[]} */
function drawShape(shape) {
  if (shape.kind === "DieAt") {
    const { x, y, size, die } = shape;
    return [svg("g", { transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})` }, dieFace(die))];
  }
  const tone = `tone-${shape.tone}`;
  switch (shape.kind) {
    case "Path": {
      const stroke = svg("path", {
        class: `stroke ${tone}`,
        d: `M${shape.points.join("L")}`,
        "stroke-width": shape.width,
      });
      return shape.arrow
        ? [stroke, svg("path", { class: `ink ${tone}`, d: arrowhead(shape.points, shape.width) })]
        : [stroke];
    }
    case "Box": {
      const { x, y, width, height, radius, solid } = shape;
      return [svg("rect", { class: `${solid ? "fill" : "tint"} ${tone}`, x, y, width, height, rx: radius })];
    }
    case "Label": {
      const { x, y, text, anchor, size, bold } = shape;
      const type = { "text-anchor": anchor, "font-size": size, "font-weight": bold && 600 };
      return [svg("text", { class: `words ${tone}`, x, y, dy: "0.35em", ...type }, text)];
    }
  }
}

/** @param {Point[]} points @param {number} width */
function arrowhead(points, width) {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const heading = Math.atan2(y - fromY, x - fromX);
  const corner = (/** @type {number} */ turn, /** @type {number} */ reach) =>
    [x + reach * Math.cos(heading + turn), y + reach * Math.sin(heading + turn)].map((n) => n.toFixed(1));
  return `M${corner(0, 1.5 * width)}L${corner(2.6, 4 + 2 * width)}L${corner(-2.6, 4 + 2 * width)}z`;
}
