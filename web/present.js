// Show one part full screen, with a link and a QR code for the room.

import qrcode from "qrcode-generator";
import { button, h, one, svg } from "./dom.js";
import { linkTo } from "./links.js";

const QUIET_ZONE = 4;

/** @param {HTMLElement} root */
export function enablePresenting(root) {
  const toggle = one(root, '[data-do="present"]');
  const share = h("div", { class: "share" });
  /** @type {Element[]} */
  let silenced = [];
  const presenting = () => root.classList.contains("presenting");
  const refresh = () => presenting() && share.replaceChildren(...invitation(linkTo(root.id)));

  function enter() {
    root.classList.add("presenting");
    toggle.textContent = "Leave full screen";
    if (!root.matches("[data-pool]")) root.append(share); // A teacher's page is not for the class.
    refresh();
    silenced = outside(root);
    for (const element of silenced) element.setAttribute("inert", "");
    // Where full screen is refused, as on an iPhone, the part still fills the window.
    root.requestFullscreen?.().catch(() => {});
  }

  function leave() {
    if (!presenting()) return;
    root.classList.remove("presenting");
    toggle.textContent = "Present";
    share.remove();
    for (const element of silenced) element.removeAttribute("inert");
    if (document.fullscreenElement) document.exitFullscreen();
    root.scrollIntoView({ block: "nearest" });
    toggle.focus({ preventScroll: true });
  }

  toggle.addEventListener("click", () => (presenting() ? leave() : enter()));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  // A part's link is up to date whenever it stops being busy.
  new MutationObserver(() => root.ariaBusy !== "true" && refresh()).observe(root, { attributeFilter: ["aria-busy"] });
}

/** Everything on the page that does not hold `element`. @param {Element} element @returns {Element[]} */
function outside(element) {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  return [...[...parent.children].filter((child) => child !== element), ...outside(parent)];
}

/** @param {string} link */
function invitation(link) {
  const field = h("input", { readonly: true, value: link, "aria-label": "Link to these settings" });
  const copy = button("Copy link");
  copy.addEventListener("click", () => {
    // The newer clipboard API is missing on a classroom's plain HTTP.
    field.select();
    copy.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C to copy";
  });
  const warning = unreachable(new URL(link));
  const heading = h("p", { class: "share-title" }, "Join in");
  return [heading, qr(link), ...(warning ? [h("p", { class: "share-warning" }, warning)] : []), field, copy];
}

/** @param {URL} url */
function unreachable({ protocol, hostname }) {
  if (protocol === "file:") {
    return "Students cannot reach this address: it is a file on this computer. Give them wrong-turns-offline.zip, or put the book on a web server.";
  }
  if (!/^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return "";
  return "Students cannot reach this address: it works only on this computer. Run “python tasks.py serve --lan” and open the room's address that it prints.";
}

/** @param {string} link */
function qr(link) {
  const code = qrcode(0, "M");
  code.addData(link.slice(0, 2000));
  code.make();
  const size = code.getModuleCount();
  let d = "";
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) if (code.isDark(row, column)) d += `M${column} ${row}h1v1h-1z`;
  }
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size + 2 * QUIET_ZONE} ${size + 2 * QUIET_ZONE}`;
  return svg("svg", { class: "qr", viewBox, role: "img", "aria-label": "A QR code of the link below" }, svg("path", { d }));
}
