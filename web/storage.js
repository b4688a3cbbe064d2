// What the book remembers, in the reader's own browser. docs/storage.md gives the format.

const PREFIX = "wrong-turns:";
const VERSION = 1;

/** @param {string} id @returns {{ version?: unknown, data?: unknown }} */
function stored(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** What a part saved, or nothing. It may be damaged, so check each field.
 * @param {string} id @returns {Record<string, unknown>} */
export function recall(id) {
  const { version, data } = stored(id);
  return version === VERSION && data && typeof data === "object" ? { ...data } : {};
}

/** Save, or with null forget. Returns whether it worked. @param {string} id @param {object | null} data */
export function remember(id, data) {
  const { version } = stored(id);
  if (typeof version === "number" && version > VERSION) return false; // A later edition's record.
  try {
    if (data) localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, data }));
    else localStorage.removeItem(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

export function forgetEverything() {
  try {
    for (const name of Object.keys(localStorage)) if (name.startsWith(PREFIX)) localStorage.removeItem(name);
  } catch {
    // Storage is blocked, so there is nothing to forget.
  }
}
