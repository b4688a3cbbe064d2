// Read a setting as a person typed it, in a link or beside a slider.

/** @import { Control } from "../../types" */

/** The nearest allowed value (null for the default), and whether it means what was given.
 * @param {Control} control @param {string} given @returns {[string | null, boolean]} */
export function nearest(control, given) {
  if (control.kind === "Choice") {
    const option = control.options.find(([value]) => value.toLowerCase() === given.trim().toLowerCase());
    return option ? [option[0], true] : [null, false];
  }
  if (control.kind === "Slider") {
    const { low, high, step } = control;
    // A comma is a decimal point, unless it marks thousands that the slider can reach.
    const typed = given.replace(control.unit.trim(), "").replace("−", "-").trim();
    const figure =
      high >= 1000 && /^-?[1-9]\d{0,2}(,\d{3})+$/.test(typed) ? typed.replaceAll(",", "") : typed.replace(",", ".");
    const [, top, bottom] = figure.match(/^([-+]?[\d.]+(?:e[-+]?\d+)?)(?: *(?:\/|in|out of) *([\d.]+))?$/i) ?? [];
    const number = Number(top) / Number(bottom ?? 1);
    // With no % sign, 1/11 or 0.09 is a chance, and not a sliver of one per cent.
    const share = bottom ? number <= 1 : 0 < number && number < Math.min(1, step);
    const chance = control.unit.trim() === "%" && !given.includes("%") && share;
    const wanted = chance ? Number((100 * number).toFixed(9)) : number;
    if (Number.isNaN(wanted)) return [null, false];
    const steps = Math.round((Math.min(high, Math.max(low, wanted)) - low) / step);
    const value = Number(Math.min(high, low + steps * step).toFixed(9));
    return [String(value), value === wanted && !chance];
  }
  const words = given.split(control.kind === "Numbers" && control.run ? /[\s,;–-]+/ : /[\s,;]+/).filter(Boolean);
  const numbers = words.filter((word) => /^-?\d+$/.test(word)).map(Number);
  const ascending = (/** @type {Iterable<number>} */ list) => [...list].sort((a, b) => a - b).join(",");
  if (control.kind === "Arrangement") {
    const whole = numbers.length === words.length && ascending(numbers) === ascending(control.default);
    return whole ? [numbers.join(","), true] : [null, false];
  }
  const inRange = numbers.filter((n) => control.low <= n && n <= control.high);
  const faithful = inRange.length === words.length;
  if (control.kind === "Toggles") return [inRange.length || faithful ? ascending(new Set(inRange)) : null, faithful];
  if (numbers.length < control.fewest) return [null, false];
  const clamped = numbers.slice(0, control.most).map((n) => Math.min(control.high, Math.max(control.low, n)));
  return [clamped.join(","), faithful && numbers.length <= control.most];
}
