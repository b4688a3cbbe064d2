// Words as a search compares them: "Méré’s" is found by typing "mere".

export const WORD = /[\p{L}\p{N}]+(?:['’]s\b)?/gu;

const SMALL = new Set("a an and are as at by do does for how in is it of on or the to what why with".split(" "));
// Words that lie further apart than this are not about one thing, and might not share a screen.
const MOST_APART = 12;

/** @param {string} word */
export function folded(word) {
  return word
    .normalize("NFD")
    .replace(/\p{M}|['’]s$/gu, "")
    .toLowerCase();
}

/** @param {string} text */
export const wordsOf = (text) => (text.match(WORD) ?? []).map(folded);

/** Leave out words such as "the", unless there are no others. @param {string[]} words */
export function telling(words) {
  const kept = words.filter((word) => !SMALL.has(word));
  return kept.length ? kept : words;
}

/** Whether `word` is `wanted`, or a longer form of it. @param {string | undefined} word @param {string} wanted */
export const fits = (word, wanted) => word === wanted || (wanted.length > 3 && Boolean(word?.startsWith(wanted)));

/** The places in `words` of the phrase `wanted`, or else of its telling words where they first come
 * close together. Empty if they never do. @param {string[]} words @param {string[]} wanted */
export function placesOf(words, wanted) {
  for (const alike of [Object.is, fits]) {
    const start = words.findIndex((_, at) => wanted.every((each, i) => alike(words[at + i], each)));
    if (start >= 0) return wanted.map((_, i) => start + i);
  }
  const keys = [...new Set(telling(wanted))];
  const latest = keys.map(() => -Infinity);
  for (const [at, word] of words.entries()) {
    keys.forEach((key, i) => fits(word, key) && (latest[i] = at));
    if (at - Math.min(...latest) <= MOST_APART) return [...new Set(latest)].sort((a, b) => a - b);
  }
  return [];
}
