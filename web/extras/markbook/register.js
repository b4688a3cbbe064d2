// Read a register, as it is typed or as it comes from a spreadsheet.

export const MOST_NAMES = 500;
const LONGEST_NAME = 60;
const HEADING =
  /^(?:(?:first|last|full|given|family|preferred|legal|student|pupil)(?:'s)?[ _]?)*(?:(?:sur|fore)?names?)$|^(?:students?|pupils?|first|last)$/i;

/** @param {string} row @param {string} divider */
const cellsOf = (row, divider) =>
  row.split(new RegExp(`${divider}(?=(?:[^"]*"[^"]*")*[^"]*$)`)).map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .replaceAll('""', '"')
      .replace(/\s+/g, " "),
  );

/** The names, and a sentence on all that was changed or left out. With `refusal`, nothing is to be saved.
 * @param {string} text @returns {{ names: string[], notes: string[], refusal?: string }} */
export function readRegister(text) {
  const typed = text.split(/[\r\n]+/).filter((row) => /[^\s,;"]/.test(row));
  const refused = (/** @type {string} */ refusal) => ({ names: [], notes: [], refusal });
  const tooMany = refused(`A register has at most ${MOST_NAMES} names. Paste one class at a time.`);
  if (typed.length > MOST_NAMES + 1 || text.length > 200 * MOST_NAMES) return tooMany;
  const divider = ["\t", ";"].find((each) => text.includes(each)) ?? ",";
  let rows = typed.map((row) => cellsOf(row, divider));
  const notes = [];
  const top = rows.slice(0, 5).findIndex((cells) => cells.some((cell) => HEADING.test(cell)));
  if (top >= 0) {
    const heads = rows[top];
    if (heads.length > 1) rows = rows.map((cells) => cells.filter((_, column) => HEADING.test(heads[column] ?? "")));
    notes.push(`The names are from under “${rows[top].join("” and “")}”. Anything above or beside them is left out.`);
    rows = rows.slice(top + 1);
  } else if (rows.length === 1 && rows[0].length > 2 && rows[0].every((cell) => !/[\d@]/.test(cell)))
    rows = rows[0].map((cell) => [cell]);

  const isName = (/** @type {string} */ cell) => /\p{L}/u.test(cell) && !/\S@\S|^\d+ ?\p{L}{0,2}\d*$/u.test(cell);
  const mixed = rows.filter((cells) => cells.some(isName));
  const [other] = mixed.flat().filter((cell) => cell && !isName(cell));
  if (other) notes.push(`Numbers, forms and addresses beside a name, such as “${other.slice(0, 40)}”, are left out.`);
  const read = rows
    .map((cells) => (cells.some(isName) ? cells.filter(isName) : cells).filter(Boolean))
    .map((cells) => cells.join(divider === "," && top < 0 ? ", " : " ").replace(/^(?:\d+[.)]|[-•*]) +/, ""))
    .filter(Boolean);
  if (read.length > MOST_NAMES) return tooMany;
  const wrong = read.find((name) => name.length > LONGEST_NAME || /WT\d-/.test(name));
  if (wrong)
    return refused(`“${wrong.slice(0, 30)}…” is not a name. Give one to a row, and paste lines in the box below.`);

  const twins = [...new Set(read.filter((name, at) => read.indexOf(name) < at))];
  if (twins.length) notes.push(`More than one student is called ${twins.join(", and ")}, so they are numbered.`);
  const names = read.map((name, at) =>
    twins.includes(name) ? `${name} (${read.slice(0, at + 1).filter((each) => each === name).length})` : name,
  );
  return { names, notes };
}
