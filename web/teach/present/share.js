// Hand a part on: a link to copy, a QR code for the room, and a snippet for a course site.

import qrcode from "qrcode-generator";
import { button, copyFrom, h, svg } from "../../dom.js";
import { linkTo } from "../../page/links.js";
import { isTeaching } from "../../page/switches.js";

const QUIET_ZONE = 4;
const MOST_QR_LETTERS = 2000;
const FRAME_MARGIN = 120;

/** Links to a part at its present settings: in its page, and alone. @param {HTMLElement} root */
function links(root) {
  const { search, hash } = new URL(linkTo(root.id));
  // A slide's part belongs to another page.
  const home = root.closest("[data-home]")?.getAttribute("data-home") ?? location.href;
  const [page] = new URL(home, location.href).href.split(/[?#]/);
  // A class that follows its teacher's link can pool its games and hand in its work.
  const given = isTeaching() ? `${search ? `${search}&` : "?"}teach=1` : search;
  return { inPage: page + given + hash, alone: `${page}?only=${root.id}${search.replace("?", "&")}` };
}

/** A teacher's page is not for the class. @param {HTMLElement} root */
export function isForStudents(root) {
  return !/\/teach\/[^/]*$/.test(new URL(links(root).alone).pathname);
}

/** @param {HTMLElement} root @param {() => void} present */
export function share(root, present) {
  const { inPage, alone } = links(root);
  const title = document.getElementById(`${root.id}.title`)?.textContent ?? document.title;
  const frame = h("iframe", {
    src: alone,
    title,
    width: "100%",
    height: root.offsetHeight + FRAME_MARGIN,
    style: "border:0",
    allow: "fullscreen",
    loading: "lazy",
  });
  const snippet = `${frame.outerHTML}\n${h("p", {}, h("a", { href: alone, target: "_blank" }, "Open in a new tab")).outerHTML}`;
  const [enlarge, start] = [button("Show a QR code"), button("Present")];
  const dialog = openDialog(
    "share",
    "Share this part",
    copier(h("input", { readonly: true, value: inPage, "aria-label": "Link to these settings" }), "Copy link"),
    isTeaching() && warning(alone),
    h("div", { class: "buttons for-teaching" }, start, isForStudents(root) && enlarge),
    h(
      "details",
      {},
      h("summary", {}, "Embed it in another site"),
      copier(h("textarea", { readonly: true, rows: 4, "aria-label": "HTML to embed" }, snippet), "Copy the HTML"),
    ),
  );
  enlarge.addEventListener("click", () => (dialog.close(), invite(root)));
  start.addEventListener("click", () => (dialog.close(), present()));
}

/** Fill the screen with a QR code of the part alone, and its address. @param {HTMLElement} root */
export const invite = (root) => showCode("Join in", links(root).alone);

/** @param {string} title @param {string} link */
export function showCode(title, link) {
  const code =
    link.length > MOST_QR_LETTERS ? h("p", {}, "These settings make the address too long for a QR code.") : qr(link);
  openDialog("invitation", title, code, h("p", { class: "address", translate: "no" }, link), warning(link));
}

/** @param {string} look @param {string} title @param {...(Element | false)} children */
export function openDialog(look, title, ...children) {
  const close = button("Close");
  const dialog = h("dialog", { class: `sharing ${look}`, "aria-label": title }, h("h2", {}, title), children, close);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("button")?.focus();
  return dialog;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} label */
export function copier(field, label) {
  const copy = button(label, { class: "primary", "aria-live": "polite" });
  copy.addEventListener("click", () => {
    copy.textContent = copyFrom(field, "Copied");
  });
  return h("div", { class: "copier" }, field, copy);
}

/** @param {string} link */
export function warning(link) {
  const { protocol, hostname } = new URL(link);
  const say = (/** @type {string} */ why) =>
    h("p", { class: "share-warning" }, `Students cannot reach this address: ${why}`);
  if (protocol === "file:")
    return say("it is a file on this computer. Give them the offline copy, or put the book on a web server.");
  return (
    /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname) &&
    say("it works only on this computer. Run “python tasks.py serve --lan” and open the room's address that it prints.")
  );
}

/** @param {string} link */
export function qr(link) {
  const code = qrcode(0, "M");
  code.addData(link);
  code.make();
  const size = code.getModuleCount();
  let d = "";
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) if (code.isDark(row, column)) d += `M${column} ${row}h1v1h-1z`;
  }
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size + 2 * QUIET_ZONE} ${size + 2 * QUIET_ZONE}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": "A QR code of the address" },
    svg("path", { d }),
  );
}
