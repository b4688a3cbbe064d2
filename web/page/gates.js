// When a guess or a flaw stops holding a page back. `publish/pages/holding.py` also writes this file
// into each page, to run before the first paint, so it imports nothing.

/** Whether a flaw's bad step has been found. @param {Record<string, unknown>} saved @param {unknown} bad */
export function isCaught({ tried }, bad) {
  return Array.isArray(tried) && tried.includes(Number(bad));
}

/** @param {Record<string, unknown>} saved @param {unknown} [bad] */
export function isPassed(saved, bad) {
  return Boolean(
    typeof saved.value === "string" || isCaught(saved, bad) || saved.told || saved.skipped || saved.passed,
  );
}

/** How many gates lie open. A tour's guesses may have been made out of turn, in their own chapters.
 * @param {HTMLElement[]} gates @param {(id: string) => Record<string, unknown>} recall */
export function gatesPassed(gates, recall) {
  const passed = gates.map(({ dataset }) => isPassed(recall(String(dataset.gate)), dataset.bad));
  return gates[0]?.hasAttribute("data-in-turn") ? [...passed, false].indexOf(false) : passed.lastIndexOf(true) + 1;
}
