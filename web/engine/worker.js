// The worker: starts Python, then works through requests in slices.

import { Files } from "./files.js";
import { startPython } from "./python.js";

const SWOLLEN_BYTES = 2 ** 27;

/** @type {Map<number, any>} Python `Job`s, by ticket, in the order that they get a slice. */
const jobs = new Map();
/** @type {any} */
let python;
// A message to ourselves lets other messages in between slices, without a timer's delay.
const turns = new MessageChannel();
let turnBooked = false;

self.onmessage = guarded(async ({ data }) => {
  if (data.start) {
    python = await startPython(new Files(data.start, data.carried), data.modules);
    for (const module of data.modules) python.warm(module);
    postMessage({ ready: true });
  } else if (data.cancel) {
    if (jobs.has(data.cancel)) end(data.cancel, { cancelled: true });
  } else {
    const emit = (/** @type {string} */ output) => postMessage({ ticket: data.ticket, output: JSON.parse(output) });
    jobs.set(data.ticket, python.Job(data.message, emit));
    if (!turnBooked) takeTurn();
  }
});
turns.port1.onmessage = guarded(takeTurn);

function takeTurn() {
  for (const [ticket, job] of jobs) {
    const result = advance(job);
    if ("progress" in result) postMessage({ ticket, progress: result.progress });
    else end(ticket, result);
  }
  turnBooked = jobs.size > 0;
  if (turnBooked) turns.port2.postMessage(null);
}

/** @param {any} job */
function advance(job) {
  try {
    return JSON.parse(job.advance());
  } catch (error) {
    // A Python error spoils one request. Anything else may have spoiled the interpreter.
    if (!(error instanceof Error) || error.name !== "PythonError") throw error;
    return { fault: `The book's Python hit an error (${cause(error)}).` };
  }
}

/** @param {number} ticket @param {object} result */
function end(ticket, result) {
  jobs.get(ticket).destroy();
  jobs.delete(ticket);
  postMessage({
    ticket,
    result: { ...result, swollen: Reflect.get(self, "pyodide")._module.HEAP8.length > SWOLLEN_BYTES },
  });
}

/** @param {(event: MessageEvent) => unknown} handle */
function guarded(handle) {
  return async (/** @type {MessageEvent} */ event) => {
    try {
      await handle(event);
    } catch (error) {
      postMessage({ broken: cause(error) });
    }
  };
}

/** A Python error's message is a whole traceback, whose last line says why. @param {unknown} error */
function cause(error) {
  // Emscripten throws plain objects too.
  const { message, name } = Object(error);
  const lines = String(message ?? name ?? error)
    .trim()
    .split("\n");
  return lines[lines.length - 1].replace(/^pyodide\.ffi\.JsException: Error: /, "");
}
