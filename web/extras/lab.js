// The dice lab: a question, its link, the hunch, and the rolls.

import { h, inputs, one, onPress } from "../dom.js";
import { freshSeed, MOST_SEED } from "../parts/frame/seed.js";
import { chartImage } from "./lab/image.js";
import { Letters } from "./lab/letters.js";
import { offerCards } from "./lab/offers.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { KIT } from "../parts/frame/extra.js" */
/** @import { Control, Slider, Spec } from "../types" */

const TYPING_PAUSE_MS = 60;
const ALPHABET = [..."abcefghijklmnopqrstuvwxyz"];

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine @param {typeof KIT} kit */
function lab(root, spec, engine, { Canvas, Panel, download, followLink, latestWins, onFlick, readLink, writeLink }) {
  const { id, most } = spec;
  const unset = Object.fromEntries(ALPHABET.map((name) => [name, ""]));
  const defaults = { ...spec.defaults, ...unset, chart: spec.measure.default, hunch: "off", seed: "1", rolls: "0" };
  /** @type {Control[]} */
  const linked = [
    spec.measure,
    {
      kind: "Choice",
      name: "hunch",
      label: "Hunch",
      default: "off",
      options: [
        ["off", ""],
        ["first", ""],
      ],
    },
    count("seed", MOST_SEED),
    count("rolls", most.rolls),
    ...ALPHABET.map((name) => count(name, MOST_SEED)),
  ];
  const [box, first, guess] = inputs(root, '[name="question"], [name="hunch"], .lab-hunch input');
  const [asking, notice] = [one(root, ".lab-hunch"), one(root, ".notice")];
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const letters = new Letters(id, one(root, ".controls"), () => change({ hunch: "", rolls: 0 }));
  let state = { hunch: "", veiled: false, seed: 1, rolls: 0 };
  /** The request that the picture answers. */
  let drawn = request();
  let typing = 0;
  let sent = "";
  /** Which way the dice are being thrown, or 0 if the change is not a throw. */
  let heading = 0;

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    if (!current) return void (reply.view && !state.veiled && canvas.show(reply.view));
    root.classList.remove("unread");
    // The box follows a slider, unless the reader has typed since.
    if (reply.text && box.value === sent) box.value = sent = reply.text;
    if (reply.view) {
      drawn = request();
      state.veiled = false;
      const onLanding = () => {
        panel.announce([{ kind: "Text", text: reply.words.join(" "), tone: "plain" }, ...reply.view]);
        panel.setFlying(false);
      };
      panel.setFlying(true);
      if (heading) canvas.play(reply.view, { heading, onLanding });
      else {
        canvas.show(reply.view, { holding: letters.dragging });
        onLanding();
      }
    }
    // A reply that comes during a pause in typing has the old text's sliders.
    if (!reply.at && box.value === sent) letters.offer(reply.sliders, reply.stated);
    one(root, "[data-words]").replaceChildren(
      ...reply.words.map((/** @type {string} */ line) => h("p", {}, line)),
      // Beside another reading, this one needs its own headline.
      ...(reply.headline ? [h("p", { class: "lab-headline" }, reply.headline)] : []),
      ...reply.notes.map((/** @type {string} */ line) => h("p", { class: "aside" }, line)),
    );
    one(root, ".lab-offers").replaceChildren(...offerCards(reply.offers, take));
    one(asking, "label").textContent = reply.prompt;
    if (reply.words.length) root.classList.toggle("unordered", !reply.ordered);
    root.classList.toggle("stale", !reply.view);
    root.classList.toggle("veiled", state.veiled);
    if (reply.view && asking.contains(document.activeElement))
      one(root, "[data-action]").focus({ preventScroll: true });
    asking.hidden = !state.veiled || !reply.prompt;
    // The panel clears its complaint as soon as this returns.
    if (reply.fault) queueMicrotask(() => one(root, '[role="alert"]').replaceChildren(...pointed(reply)));
  });

  function request() {
    const chart = inputs(root, '[name="chart"]:checked')[0].value;
    return { question: box.value, letters: letters.values, chart, ...state };
  }

  /** @param {Partial<typeof state>} changes @param {number} [throwing] its heading */
  function change(changes, throwing = 0) {
    clearTimeout(typing);
    canvas.land();
    heading = throwing;
    state = { ...state, ...changes };
    const { question, chart, seed, rolls } = request();
    const run = { seed: String(rolls ? seed : 1), rolls: String(rolls) };
    // A link too long for a server would lose the page.
    const kept = question.slice(0, most.letters + 1);
    writeLink(
      id,
      { question: kept, ...unset, ...letters.values, chart, hunch: first.checked ? "first" : "off", ...run },
      defaults,
    );
    notice.textContent = "";
    if (state.veiled) root.classList.add("veiled");
    const untouched =
      question === defaults.question &&
      chart === defaults.chart &&
      !state.veiled &&
      !state.hunch &&
      !rolls &&
      !spec.sliders.length;
    sent = question;
    // Until Python starts, the frame on show answers some other question.
    if (!untouched && engine.state !== "ready" && question !== drawn.question) root.classList.add("unread");
    ask(request(), untouched ? spec : undefined);
  }

  /** Back returns to the question as it was typed. @param {string} question */
  function take(question) {
    history.pushState(null, "");
    box.value = question;
    letters.forgetStated();
    grow();
    askAfresh();
    one(root, "[data-words]").focus({ preventScroll: true });
  }

  /** @param {Partial<typeof state>} [run] */
  function askAfresh(run) {
    guess.value = "";
    change({ hunch: "", veiled: first.checked, rolls: 0, ...run });
  }

  /** @param {string} ending */
  function fileName(ending) {
    const words = `dice lab ${drawn.question}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    return `${words.join("-").slice(0, 60)}.${ending}`;
  }

  function grow() {
    box.style.height = "";
    if (box.scrollHeight > box.clientHeight)
      box.style.height = `${(box.scrollHeight + 2) / parseFloat(getComputedStyle(box).fontSize)}em`;
  }

  /** @param {Record<string, string>} settings */
  function set(settings) {
    box.value = settings.question;
    first.checked ||= settings.hunch === "first";
    for (const chip of inputs(root, '[name="chart"]')) chip.checked = chip.value === settings.chart;
    letters.reset(Object.fromEntries(ALPHABET.flatMap((name) => (settings[name] ? [[name, settings[name]]] : []))));
    grow();
    askAfresh({ seed: Number(settings.seed), rolls: Number(settings.rolls) });
  }

  /** @param {string} otherwise the question, if the link has none */
  function obeyLink(otherwise) {
    const { settings, changes } = readLink(id, linked, { ...defaults, question: otherwise });
    set(settings);
    notice.textContent = changes.join(" ");
  }

  box.addEventListener("input", () => {
    grow();
    letters.forgetStated();
    panel.setBusy(true);
    clearTimeout(typing);
    typing = window.setTimeout(askAfresh, TYPING_PAUSE_MS);
  });
  addEventListener("resize", grow);
  first.addEventListener("input", () => askAfresh());
  one(root, '[data-control="chart"]').addEventListener("input", () => change({}));
  asking.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ hunch: guess.value });
  });
  const table = one(root, "[data-view]");
  table.dataset.flick = "1";
  onFlick(table, (action, towards) => roll(Number(action), towards));
  table.addEventListener(
    "click",
    ({ target }) => target instanceof HTMLElement && roll(Number(target.dataset.action), 1),
  );

  /** @param {number} more @param {number} towards */
  function roll(more, towards) {
    if (!more) return;
    if (state.rolls === most.rolls)
      notice.textContent = `The limit is ${most.rolls.toLocaleString("en-GB")} rolls of one question.`;
    else
      change(
        { seed: state.rolls ? state.seed : freshSeed(), rolls: Math.min(most.rolls, state.rolls + more) },
        towards,
      );
  }

  onPress(root, "reset", () => {
    first.checked = false;
    set(defaults);
  });
  onPress(root, "csv", async () => {
    const result = await engine.ask(spec, { ...drawn, csv: true }).result;
    // The mark tells a spreadsheet that this is UTF-8.
    if (result.reply) download(fileName("csv"), "text/csv", `\ufeff${result.reply.csv}`);
    else panel.report(result);
  });
  onPress(root, "image", async () => {
    const title = [
      drawn.question.replace(/\s*\n\s*/g, "; "),
      ...Object.entries(drawn.letters).map(([name, value]) => `with ${name} at ${value}`),
    ].join(", ");
    download(fileName("png"), "image/png", await chartImage(one(root, ".drawing"), title));
  });
  followLink(id, () => obeyLink(defaults.question));
  // A reader may have typed before this script arrived.
  obeyLink(box.value);
}

/** A complaint, and under it the question with the place marked. @param {{ fault: string, at?: string[] }} reply */
function pointed({ fault, at }) {
  return at?.join("").trim()
    ? [fault, h("code", { translate: "no" }, at[0], h("mark", {}, at[1].trim() ? at[1] : " "), at[2])]
    : [fault];
}

/** @param {string} name @param {number} high @returns {Slider} */
function count(name, high) {
  return { kind: "Slider", name, label: name, low: 0, high, step: 1, default: 0, unit: "" };
}

Reflect.set(globalThis, "wrongTurns.lab", lab);
