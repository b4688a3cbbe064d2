// A diagram of plain shapes: trees, cubes, circles of dice.

import { h, svg } from "../dom.js";
import { wordsWidth } from "./lettering.js";
import { dieFace, dieName, isSolid } from "./pieces.js";
import { solidDie } from "./solid/still.js";
import { slantOf } from "./solid/strokes.js";

/** @import { Diagram, Place, Point, Shape } from "../types" */

/** @param {Diagram | Place} block */
export function diagram({ kind, summary, width, height, shapes }) {
  const frame = { class: "diagram", viewBox: `0 0 ${width} ${height}`, style: `--width:${width}` };
  const solids = shapes.filter((shape) => shape.kind === "Box" && shape.solid);
  const drawn = shapes.flatMap((shape) => {
    const elements = keyed(shape, kind === "Place");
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

/** A diagram with real buttons over whatever can be pressed. @param {Place} block */
export function place(block) {
  const { width, height, shapes, flick } = block;
  /** @param {number} length @param {number} whole */
  const share = (length, whole) => `${((100 * length) / whole).toFixed(2)}%`;
  const buttons = spots(shapes, 0, 0, 1).map(({ x, y, across, down, name, action }) => {
    const style = `left:${share(x, width)};top:${share(y, height)};width:${share(across, width)};height:${share(down, height)}`;
    return h("button", { type: "button", "data-action": action, "aria-label": name, style });
  });
  return h("div", { class: "place", style: `--width:${width}`, "data-flick": flick || null }, diagram(block), buttons);
}

/** @param {Shape[]} shapes @param {number} left @param {number} top @param {number} scale
 * @returns {{ x: number, y: number, across: number, down: number, name: string, action: string }[]} */
function spots(shapes, left, top, scale) {
  return shapes.flatMap((shape, n) => {
    if (!("x" in shape)) return [];
    const [x, y] = [left + scale * shape.x, top + scale * shape.y];
    if (shape.kind === "Group") return spots(shape.shapes, x, y, scale * shape.scale);
    if (shape.kind === "Spot") {
      const name = [shape.text, shape.note].filter(Boolean).join(", ");
      return shape.action
        ? [{ x, y, across: scale * shape.width, down: scale * shape.height, name, action: shape.action }]
        : [];
    }
    if (shape.kind !== "DieAt" || !shape.die.action) return [];
    const [size, number] = [
      1.1 * scale * shape.size,
      shapes.slice(0, n + 1).filter(({ kind }) => kind === "DieAt").length,
    ];
    return [{ x, y, across: size, down: size, name: `Die ${number}: ${dieName(shape.die)}`, action: shape.die.action }];
  });
}

/** @param {Shape} shape @param {boolean} solid whether every die is */
function keyed(shape, solid) {
  const drawn = drawShape(shape, solid);
  if (shape.key) drawn.forEach((element, i) => element.setAttribute("data-key", `${shape.kind}${i}:${shape.key}`));
  return drawn;
}

/** @param {string} name */
const paint = (name) => (name ? `var(--paint-${name})` : "none");

/** @param {Shape} shape @param {boolean} solid @returns {SVGElement[]} */
function drawShape(shape, solid) {
  if (shape.kind === "Spot") return [];
  if (shape.kind === "Group") {
    const { x, y, turn, scale, key, motion, wait, seconds, via } = shape;
    const transform = `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
    const inside = shape.shapes.flatMap((each) => keyed(each, solid));
    return [svg("g", { transform, "data-move": key ? JSON.stringify([motion, wait, seconds, via]) : null }, inside)];
  }
  if (shape.kind === "Patch") {
    const { outline, fill, edge, width, opacity } = shape;
    const style = `fill:${paint(fill)}${edge && `;stroke:${paint(edge)};stroke-width:${width}`}`;
    return [svg("path", { class: edge ? "patch" : null, d: outline, style, opacity: opacity < 1 && opacity })];
  }
  if (shape.kind === "DieAt") {
    const { x, y, size, die } = shape;
    const drawn = solid || isSolid(die) ? solidDie(die, slantOf(`${shape.key || x + y}${die.face}`)) : dieFace(die);
    return [svg("g", { transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})` }, drawn)];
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
      const look = shape.paint ? { class: "painted", style: `fill:${paint(shape.paint)}` } : { class: `words ${tone}` };
      return [svg("text", { ...look, x, y, dy: "0.35em", ...type }, text)];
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
