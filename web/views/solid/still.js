// A solid die at rest, as SVG.

import { svg } from "../../dom.js";
import { brief } from "./outlines.js";
import { strokesOf } from "./strokes.js";

/** @import { Die } from "../../types" */

/** In a 100 by 100 box, whose empty frame tells a throw where to land. @param {Die} die @param {number} slant */
export function solidDie(die, slant) {
  const { shadow, body } = strokesOf(die, slant);
  const look = { class: `solid tone-${die.tone}`, transform: "translate(50 50)", "data-face": die.face };
  return svg(
    "g",
    { ...look, "data-thrown": die.rolled && String(slant) },
    svg("rect", { x: -50, y: -50, width: 100, height: 100, fill: "none" }),
    [shadow, ...body].map(({ d, text, size, colour, width, alpha, matrix }) => {
      const paint = {
        class: size ? "marks" : null,
        fill: width ? "none" : colour,
        opacity: alpha !== 1 && alpha,
        transform: matrix && `matrix(${matrix.map((n) => brief(n, 1000))})`,
      };
      return d
        ? svg("path", { d, ...paint, stroke: width && colour, "stroke-width": width })
        : svg("text", { x: 50, y: 50, dy: "0.35em", "font-size": size, ...paint }, text);
    }),
  );
}
