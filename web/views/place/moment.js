// The moment of a win or a loss, which every game gets.

import { h } from "../../dom.js";

const SCRAPS = 26;
const PAINTS = ["gold", "red", "chalk", "teal", "gold", "pink"];

/** @param {Element} view @param {boolean} won @param {number} delay */
export function moment(view, won, delay) {
  const stage = view.querySelector(".place, .dice.tray") ?? view;
  const layer = h("div", { class: won ? "moment" : "moment gloom", "aria-hidden": "true" });
  stage.append(layer);
  const opacity = won ? [1, 1, 1, 0] : [0, 1, 0.6, 0];
  layer.animate({ opacity }, { delay, duration: won ? 1000 : 700, fill: "forwards" }).onfinish = () => layer.remove();
  if (!won) return;
  const { width, height } = stage.getBoundingClientRect();
  for (let n = 0; n < SCRAPS; n++) {
    const side = n % 2 ? 1 : -1;
    const scrap = h("i", {
      style: `left:${50 - 50 * side}%;background:var(--paint-${PAINTS[(n >> 1) % PAINTS.length]})`,
    });
    const [reach, rise, spin] = [0.05 + 0.4 * Math.random(), 0.45 + 0.5 * Math.random(), 900 * Math.random()];
    const frames = Array.from({ length: 11 }, (_, step) => {
      const time = 1 - (1 - step / 10) ** 1.6;
      const [x, y] = [side * width * reach * time, -height * rise * time * (2.9 - 2.1 * time)];
      return { transform: `translate(${x}px,${y}px) rotate(${spin * time}deg) scaleY(${Math.cos(n + 9 * time)})` };
    });
    layer.append(scrap);
    scrap.animate(frames, { delay, duration: 1000, fill: "forwards" });
  }
}
