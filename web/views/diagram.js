// A diagram of plain shapes: trees, cubes, circles of dice.

import { svg } from "../dom.js";
import { dieFace } from "./pieces.js";

/** @import { Diagram, Point, Shape } from "../types" */

/** @param {Diagram} block */
export function diagram({ summary, width, height, shapes }) {
  const frame = { class: "diagram", viewBox: `0 0 ${width} ${height}`, style: `--width:${width}` };
  return svg("svg", { ...frame, role: "img", "aria-label": summary }, shapes.flatMap(keyed));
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
