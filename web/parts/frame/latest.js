// The latest input wins: one request is in flight, and only the newest waits behind it.

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Result, Spec } from "../../types" */
/** @import { Panel } from "./panel.js" */

/**
 * @param {Engine} engine @param {Spec} spec @param {Panel} panel
 * @param {(reply: any, current: boolean) => void} show `current` is false in the middle of a drag
 * @returns {(request: object, known?: object) => void} asks; a `known` reply needs no engine
 */
export function latestWins(engine, spec, panel, show) {
  /** @type {(() => void) | null} */
  let cancel = null;
  /** @type {object} */
  let wanted;
  let asked = 0;
  let shown = 0;

  /** @param {number} turn @param {Result} result */
  function settle(turn, result) {
    if (turn <= shown || result.cancelled) return;
    shown = turn;
    if (result.reply) show(result.reply, turn === asked);
    if (turn !== asked) return;
    panel.report(result);
    panel.setBusy(false);
  }

  async function send() {
    while (shown < asked) {
      const turn = asked;
      const job = engine.ask(spec, wanted, panel.progress);
      cancel = job.cancel;
      settle(turn, await job.result);
    }
    cancel = null;
  }

  /** @param {object} request @param {object} [known] */
  function ask(request, known) {
    wanted = request;
    asked++;
    panel.setBusy(true);
    if (known) settle(asked, { reply: known });
    if (cancel) cancel();
    else send();
  }

  panel.onStop = () => {
    shown = asked;
    cancel?.();
  };
  panel.onRetry = () => asked && ask(wanted);
  return ask;
}
