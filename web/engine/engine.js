// The page's side of a Python worker. It holds every open request, so the worker is replaceable.

import { launch } from "./launch.js";

/** @import { Result, Spec } from "../types" */
/** @typedef {{ message: string, done: (result: Result) => void, onProgress?: (share: number) => void, onOutput?: (output: any) => void }} Request */

const FIRST_PATIENCE_MS = 6000;
const MOST_START_MS = 180_000;
const MOST_CRASHES = 2;

export class Engine extends EventTarget {
  /** @type {"idle" | "starting" | "ready" | "failed"} */
  state = "idle";
  /** Why it failed, as a sentence. */
  fault = "";
  /** @type {Set<string>} Python modules that the page will need. */
  modules = new Set();

  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Request>} */
  #open = new Map();
  #tickets = 0;
  #launches = 0;
  #crashes = 0;
  #watchdog = 0;
  #supervised;

  /** A supervised worker that crashes or falls silent is replaced, and its requests are repeated.
   * @param {{ supervised: boolean }} options */
  constructor({ supervised }) {
    super();
    this.#supervised = supervised;
  }

  async start() {
    if (this.state === "starting" || this.state === "ready") return;
    this.#become("starting");
    const mine = ++this.#launches;
    this.#waitForFiles();
    try {
      const worker = await launch([...this.modules]);
      if (mine !== this.#launches) return worker.terminate();
      this.#worker = worker;
      worker.onmessage = ({ data }) => this.#hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#broke(event.message || "its script did not load; check the connection, or reload the page");
      };
    } catch (error) {
      if (mine === this.#launches) this.#broke(error instanceof Error ? error.message : String(error));
    }
  }

  /** @param {Spec} part @param {object} request @param {Request["onProgress"]} [onProgress] @param {Request["onOutput"]} [onOutput] */
  ask({ module, id }, request, onProgress, onOutput) {
    const ticket = ++this.#tickets;
    const message = JSON.stringify({ module, id, request });
    /** @type {Promise<Result>} */
    const result = new Promise((done) => {
      if (this.state === "failed") return done({ fault: this.fault });
      this.#open.set(ticket, { message, done, onProgress, onOutput });
      if (this.state !== "ready") return void this.start();
      this.#worker?.postMessage({ ticket, message });
      if (this.#open.size === 1) this.#watch();
    });
    const cancel = () => {
      if (this.state === "ready") this.#worker?.postMessage({ cancel: ticket });
      else this.#close(ticket, { cancelled: true });
    };
    return { result, cancel };
  }

  /** End the worker, whatever it is doing. */
  stop() {
    this.#discard();
    this.#become("idle");
    for (const ticket of this.#open.keys()) this.#close(ticket, { cancelled: true });
  }

  /** @param {any} data */
  #hear(data) {
    if (data.broken) return this.#broke(data.broken);
    if (data.fetching) return this.#waitForFiles();
    if (data.ready) {
      for (const [ticket, { message }] of this.#open) this.#worker?.postMessage({ ticket, message });
      this.#become("ready");
    } else if (data.result) {
      if (data.result.reply) this.#crashes = 0;
      this.#close(data.ticket, data.result);
    } else if (data.output) {
      this.#open.get(data.ticket)?.onOutput?.(data.output);
    } else {
      this.#open.get(data.ticket)?.onProgress?.(data.progress);
    }
    this.#watch();
  }

  #waitForFiles() {
    clearTimeout(this.#watchdog);
    if (!this.#supervised && this.state === "ready") return;
    this.#watchdog = window.setTimeout(() => this.#broke("it took over three minutes"), MOST_START_MS);
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (!this.#supervised || !this.#open.size) return;
    // A slow machine looks like a dead worker, so wait longer each time.
    const patience = FIRST_PATIENCE_MS * 3 ** this.#crashes;
    this.#watchdog = window.setTimeout(() => this.#broke("it stopped answering"), patience);
  }

  /** @param {string} why */
  #broke(why) {
    const crashed = this.state === "ready";
    this.#discard();
    if (crashed && this.#supervised && ++this.#crashes <= MOST_CRASHES) {
      this.state = "idle";
      return void this.start();
    }
    this.#crashes = 0;
    this.fault = `Python ${crashed ? "crashed" : "could not start"}: ${why.replace(/\.$/, "")}.`;
    this.#become("failed");
    if (!crashed) window.dispatchEvent(new Event("unstarted")); // For publish/theme/renew.html.
    for (const ticket of this.#open.keys()) this.#close(ticket, { fault: this.fault });
  }

  #discard() {
    clearTimeout(this.#watchdog);
    this.#launches++;
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {number} ticket @param {Result} result */
  #close(ticket, result) {
    this.#open.get(ticket)?.done(result);
    this.#open.delete(ticket);
  }

  /** @param {Engine["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
