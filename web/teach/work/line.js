// A piece of work as one line to hand in, and back. docs/homework.md gives the format.

/** How one part of a question went. `turns` are the `turnCode`s of the wrong turns that were taken.
 * @typedef {{ marks: number, outOf: number, verdict: string, tries: number, hinted: boolean, told: boolean, turns: number[] }} Result */
/** `code` is the `idCode` of a maker, or of a chapter's part. @typedef {{ code: number, parts: Result[] }} Item */
/** A chapter's work has that `chapter`'s code. Homework has a `set`, the student's `seed`, and which `go` it was.
 * @typedef {{ name: string, chapter?: number, set?: number, seed?: number, go?: number, items: Item[] }} Work */

export const VERSION = 2;
export const CODE_BITS = 20;
const TURN_BITS = 12;
const NAME_CHECK_BITS = 8;
const CHECK_LETTERS = 6;
// Crockford's base 32: no capitals to lose, and no letter that looks like a digit.
const LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERDICTS = ["right", "", "wrong-turn", "wrong", "close", "skipped", "too high", "too low", "guessed"];

/** The lowest `bits` of a CRC-32. @param {string} text @param {number} bits */
export function checksum(text, bits) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return (~sum >>> 0) % 2 ** bits;
}

/** @param {string} id */
export const idCode = (id) => checksum(id, CODE_BITS);
/** @param {string} words */
export const turnCode = (words) => checksum(words, TURN_BITS);
/** As much of a name as plain letters can show. @param {string} name */
export const labelOf = (name) =>
  name
    .normalize("NFKD")
    .replace(/[^a-z]/gi, "")
    .slice(0, 12);

/** @param {number} number @param {number} width */
const fixed = (number, width) => number.toString(2).padStart(width, "0");
/** Small numbers take few bits (Elias's gamma code). @param {number} number */
const small = (number) => fixed(number + 1, 2 * (number + 1).toString(2).length - 1);
/** @template T @param {T[]} list @param {(each: T) => string} write */
const listed = (list, write) => small(list.length) + list.map(write).join("");
/** @param {string} bits */
const spelt = (bits) => bits.replace(/.{1,5}/g, (five) => LETTERS[parseInt(five.padEnd(5, "0"), 2)]);
/** @param {string} letters */
const checkOn = (letters) => spelt(fixed(checksum(letters, 5 * CHECK_LETTERS), 5 * CHECK_LETTERS));

/** @param {Work} work */
export function writeLine({ name, chapter, set = 0, seed = 0, go = 1, items }) {
  /** @param {Result} result */
  const part = ({ outOf, marks, verdict, tries, hinted, told, turns }) =>
    [outOf, outOf - marks, VERDICTS.indexOf(verdict), tries, +hinted, +told]
      .map((number) => small(Math.max(0, number)))
      .join("") + listed(turns, (turn) => fixed(turn, TURN_BITS));
  const body = spelt(
    listed([...new TextEncoder().encode(name)], (byte) => fixed(byte, 8)) +
      fixed(checksum(name, NAME_CHECK_BITS), NAME_CHECK_BITS) +
      (chapter === undefined
        ? `1${small(set)}${fixed(seed, CODE_BITS)}${small(go)}`
        : `0${fixed(chapter, CODE_BITS)}`) +
      listed(items, ({ code, parts }) => fixed(code, CODE_BITS) + listed(parts, part)),
  );
  return `WT${VERSION}-${labelOf(name) || "x"}-${body}${checkOn(body)}-END${VERSION}`;
}

/** The work in the middle of a line, unless it is damaged. Its name has a check of its own, and may outlast the rest.
 * @param {string} letters in capitals @returns {{ name: string, work?: Work }} */
export function readBody(letters) {
  const bits = [...letters].map((letter) => fixed(Math.max(0, LETTERS.indexOf(letter)), 5)).join("");
  let [at, name] = [0, ""];
  /** @param {number} width */
  function take(width) {
    if (width < 1 || at + width > bits.length) throw new RangeError("The line ends too soon");
    return parseInt(bits.slice(at, (at += width)), 2);
  }
  const number = () => take(2 * (bits.indexOf("1", at) - at) + 1) - 1;
  /** @template T @param {() => T} read */
  function list(read) {
    const found = [];
    for (let left = number(); left > 0; left--) found.push(read());
    return found;
  }
  function part() {
    const [outOf, lost, verdict, tries, hinted, told] = Array.from({ length: 6 }, number);
    const turns = list(() => take(TURN_BITS));
    return { marks: outOf - lost, outOf, verdict: VERDICTS[verdict], tries, hinted: !!hinted, told: !!told, turns };
  }

  try {
    const claimed = new TextDecoder().decode(Uint8Array.from(list(() => take(8))));
    if (take(NAME_CHECK_BITS) === checksum(claimed, NAME_CHECK_BITS)) name = claimed;
    if (checkOn(letters.slice(0, -CHECK_LETTERS)) !== letters.slice(-CHECK_LETTERS)) return { name };
    const which = take(1) ? { set: number(), seed: take(CODE_BITS), go: number() } : { chapter: take(CODE_BITS) };
    return { name, work: { name, ...which, items: list(() => ({ code: take(CODE_BITS), parts: list(part) })) } };
  } catch (error) {
    if (error instanceof RangeError) return { name };
    throw error;
  }
}
