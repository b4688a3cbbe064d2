// Settings in the address, as ?<id>.<name>=<value>.

import { nearest } from "../parts/controls/nearest.js";

/** @import { Control, Settings } from "../types" */

const WRITE_DELAY_MS = 120;
/** Changes that the address does not show yet. Null removes a key. @type {Map<string, string | null>} */
const unwritten = new Map();
/** For each part that follows the address, what it last had from it. @type {Map<string, { had: string, set: () => void }>} */
const followers = new Map();
let writing = 0;

function query() {
  const params = new URLSearchParams(location.search);
  for (const [key, value] of unwritten) {
    if (value === null) params.delete(key);
    else params.set(key, value);
  }
  return params;
}

/** @param {string} id @param {URLSearchParams} [params] */
function own(id, params = query()) {
  return new URLSearchParams([...params].filter(([key]) => key.startsWith(`${id}.`)));
}

/** @param {URLSearchParams} params */
function address(params) {
  const text = params.toString().replaceAll("%2C", ",");
  return location.href.split(/[?#]/)[0] + (text && `?${text}`);
}

/** The settings that the link asks for, as near as the controls allow, and what had to change.
 * @param {string} id @param {Control[]} controls @param {Settings} defaults */
export function readLink(id, controls, defaults) {
  const settings = { ...defaults };
  const changes = [];
  for (const [key, given] of own(id)) {
    const name = key.slice(id.length + 1);
    const control = controls.find((each) => each.name === name);
    if (!control && Object.hasOwn(defaults, name)) {
      settings[name] = given; // Free text, which the part itself will judge.
      continue;
    }
    if (!control) {
      changes.push(`The link sets ${quoted(name)}, which is not a setting here, so it was left out.`);
      unwritten.set(key, null);
      continue;
    }
    const [value, faithful] = nearest(control, given);
    settings[name] = value ?? defaults[name];
    if (!faithful)
      changes.push(`The link set “${control.label}” to ${quoted(given)}, so it now reads ${settings[name] || "none"}.`);
  }
  for (const control of controls) {
    if (control.kind !== "Toggles" || !control.up_to || !query().has(`${id}.${control.name}`)) continue;
    const top = Number(settings[control.up_to[0]]) * control.up_to[1];
    const beyond = settings[control.name].split(",").filter((n) => Number(n) > top);
    if (beyond.length)
      changes.push(`The link's “${control.label}” go past ${top}, so it leaves out ${beyond.join(", ")}.`);
  }
  return { settings, changes };
}

/** The parameters that name no part of this page. @param {string[]} ids */
export function strayKeys(ids) {
  return [...new Set(query().keys())].filter((key) => key.includes(".") && !ids.includes(key.split(".")[0]));
}

/** @param {string} text */
export function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

function write() {
  if (!unwritten.size) return;
  try {
    history.replaceState(history.state, "", address(query()) + location.hash);
    unwritten.clear();
  } catch {
    // Browsers refuse when the address changes too often. The next change catches up.
  }
}

/** @param {string} id @param {Settings} settings @param {Settings} defaults */
export function writeLink(id, settings, defaults) {
  for (const [name, value] of Object.entries(settings))
    unwritten.set(`${id}.${name}`, value === defaults[name] ? null : value);
  const follower = followers.get(id);
  if (follower) follower.had = String(own(id));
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
  return `${address(own(id))}#${id}`;
}

/** Call `set`, which should `readLink`, whenever something else changes this part's settings in the
 * address: Back, Forward, or a link in the prose. @param {string} id @param {() => void} set */
export function followLink(id, set) {
  followers.set(id, { had: String(own(id)), set });
}

function catchUp() {
  for (const [id, follower] of followers) {
    if (follower.had === String(own(id))) continue;
    follower.had = String(own(id));
    follower.set();
  }
}

/** Put a part at these settings, and the rest at their defaults. @param {string} id @param {Settings} settings */
export function setPart(id, settings) {
  for (const key of own(id).keys()) unwritten.set(key, null);
  for (const [name, value] of Object.entries(settings)) unwritten.set(`${id}.${name}`, value);
  write();
  catchUp();
}

/** Keep the parts and the address in step, and let a link to a part of this page set it in place. */
export function enableLinks() {
  addEventListener("popstate", () => {
    unwritten.clear(); // They belong to the address that has just been left.
    catchUp();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement)) return;
    write();
    const id = link.hash.slice(1);
    const elsewhere =
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey ||
      event.altKey ||
      link.target ||
      link.pathname !== location.pathname;
    if (elsewhere || event.defaultPrevented || !link.matches('.preset[href*="?"]') || !followers.has(id)) return;
    event.preventDefault();
    const wanted = [...own(id, new URLSearchParams(link.search))];
    // A new entry, so that Back returns to the prose and the old settings.
    if (location.hash === link.hash) history.pushState(null, "");
    location.assign(link.hash);
    setPart(id, Object.fromEntries(wanted.map(([key, value]) => [key.slice(id.length + 1), value])));
  });
}
