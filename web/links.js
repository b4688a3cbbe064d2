// Settings in the address, as ?<id>.<name>=<value>.

/** @import { Control, Settings } from "./types" */

const WRITE_DELAY_MS = 120;
const query = new URLSearchParams(location.search);
let writing = 0;

/** The settings that the link asks for, as near as the controls allow, and what had to change.
 * @param {string} id @param {Control[]} controls @param {Settings} defaults */
export function readLink(id, controls, defaults) {
  const settings = { ...defaults };
  const changes = [];
  for (const [key, given] of [...query]) {
    if (!key.startsWith(`${id}.`)) continue;
    const name = key.slice(id.length + 1);
    const control = controls.find((each) => each.name === name);
    if (!control) {
      changes.push(`The link sets ${quoted(name)}, which is not a setting here, so it was left out.`);
      query.delete(key);
      continue;
    }
    const [value, faithful] = nearest(control, given);
    settings[name] = value ?? defaults[name];
    if (!faithful) changes.push(`The link set “${control.label}” to ${quoted(given)}, so it now reads ${settings[name] || "none"}.`);
  }
  for (const control of controls) {
    if (control.kind !== "Toggles" || !control.up_to || !query.has(`${id}.${control.name}`)) continue;
    const top = Number(settings[control.up_to[0]]) * control.up_to[1];
    const beyond = settings[control.name].split(",").filter((n) => Number(n) > top);
    if (beyond.length) changes.push(`The link's “${control.label}” go past ${top}, so it leaves out ${beyond.join(", ")}.`);
  }
  return { settings, changes };
}

/** The parameters that name no part of this page. @param {string[]} ids */
export function strayKeys(ids) {
  return [...new Set(query.keys())].filter((key) => key.includes(".") && !ids.includes(key.split(".")[0]));
}

/** @param {string} text */
export function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** The nearest allowed value (null for the default), and whether it means what was given.
 * @param {Control} control @param {string} given @returns {[string | null, boolean]} */
function nearest(control, given) {
  if (control.kind === "Choice") {
    const option = control.options.find(([value]) => value.toLowerCase() === given.trim().toLowerCase());
    return option ? [option[0], true] : [null, false];
  }
  if (control.kind === "Slider") {
    const { low, high, step } = control;
    const [, top, bottom = "1"] = given.trim().replace(",", ".").match(/^([-+]?[\d.]+(?:e[-+]?\d+)?)(?:\/([\d.]+))?$/i) ?? [];
    const wanted = Number(top) / Number(bottom);
    if (Number.isNaN(wanted)) return [null, false];
    const steps = Math.round((Math.min(high, Math.max(low, wanted)) - low) / step);
    const value = Number(Math.min(high, low + steps * step).toFixed(9));
    return [String(value), value === wanted];
  }
  const words = given.split(/[\s,;]+/).filter(Boolean);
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

/** @param {URLSearchParams} params @param {string} id @param {Settings} settings @param {Settings} defaults */
function place(params, id, settings, defaults) {
  for (const [name, value] of Object.entries(settings)) {
    if (value === defaults[name]) params.delete(`${id}.${name}`);
    else params.set(`${id}.${name}`, value);
  }
  const text = params.toString().replaceAll("%2C", ",");
  return location.href.split(/[?#]/)[0] + (text && `?${text}`);
}

/** @param {string} id @param {Settings} settings @param {Settings} defaults */
export function writeLink(id, settings, defaults) {
  const address = place(query, id, settings, defaults);
  const write = () => {
    try {
      history.replaceState(history.state, "", address + location.hash);
    } catch {
      // Browsers refuse when the address changes too often. The next change catches up.
    }
  };
  // The first change is written at once, and those that follow in a drag when it pauses.
  if (!writing) write();
  clearTimeout(writing);
  writing = window.setTimeout(() => {
    writing = 0;
    write();
  }, WRITE_DELAY_MS);
}

/** A link to one part, with its own settings only. @param {string} id */
export function linkTo(id) {
  const own = [...query].filter(([key]) => key.startsWith(`${id}.`));
  return `${place(new URLSearchParams(own), id, {}, {})}#${id}`;
}
