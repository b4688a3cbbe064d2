// A sheet's paragraphs, lists, tables and room to write, as Word's own, so that they can be edited.

import { ImageRun, Paragraph, Table, TableCell, TableRow, TextRun } from "docx";
import { all } from "../../dom.js";
import { runs, tab } from "./runs.js";

/** @import { INumberingOptions, IParagraphOptions, IStylesOptions } from "docx" */
/** @import { Picture } from "./pictures.js" */
/** Where a block lies: how deep in lists, and the number that its item is still owed.
 * @typedef {{ depth: number, item?: { numbering?: IParagraphOptions["numbering"] } }} Place */

// In twentieths of a point.
const [STEP, LEAD, ABOVE_LINE, MILLIMETRE] = [420, 760, 230, 56.7];
const DIAGRAM_SCALE = 0.85;
const GREY = "635B4E";

/** @param {number} size @param {number} before */
const heading = (size, before) => ({
  run: { font: "Arial", size, bold: true, color: "000000" },
  paragraph: { keepNext: true, spacing: { before, after: 80 } },
});

/** @type {IStylesOptions} */
export const STYLES = {
  default: {
    document: {
      run: { font: "Arial", size: 21, language: { value: "en-GB" } },
      paragraph: { spacing: { after: 60 } },
    },
    heading1: heading(40, 0),
    heading2: heading(30, 120),
    heading3: heading(22, 60),
  },
  paragraphStyles: [{ id: "Aside", name: "Aside", basedOn: "Normal", run: { size: 18, color: GREY } }],
};

/** @param {number} level @param {"decimal" | "lowerLetter"} format @param {string} text */
const numbers = (level, format, text) => ({ level, format, text, style: { run: { bold: true, italics: false } } });

/** @type {INumberingOptions} */
export const NUMBERING = {
  config: [
    { reference: "questions", levels: [numbers(0, "decimal", "%1."), numbers(1, "lowerLetter", "(%2)")] },
    { reference: "parts", levels: [numbers(0, "lowerLetter", "(%1)")] },
  ],
};

export class Blocks {
  #width;
  #pictures;
  #lists = 0;

  /** @param {number} width between the margins @param {Map<Element, Picture>} pictures */
  constructor(width, pictures) {
    this.#width = width;
    this.#pictures = pictures;
  }

  /** @param {Element[]} elements */
  of(elements) {
    return elements
      .flatMap((element) => this.#block(element, { depth: 0 }))
      .map((block) => (block instanceof Table ? block : new Paragraph(block)));
  }

  /** @param {Element} element @param {Place} place @returns {(IParagraphOptions | Table)[]} */
  #block(element, place) {
    if (element.matches(".editing, .unseen, div:empty")) return [];
    if (element.matches("table")) return [this.#table(element), { spacing: { after: 0 } }];
    if (element.matches("ol")) return this.#list(element, place);
    if (element.matches(".example")) return [this.#box(element), { spacing: { after: 0 } }];
    if (element.matches(".room")) return [...element.children].map(() => this.#lineToWriteOn(place));
    if (element.matches("svg"))
      return [{ ...this.#placed(place), alignment: "center", children: [this.#image(element)] }];
    if (element.matches(".blanks")) return [this.#blanks(element)];
    if (element.matches("h1, h2, h3")) {
      const style = `Heading${element.localName[1]}`;
      return [
        { ...this.#placed(place), style, pageBreakBefore: element.matches(".questions-head"), children: runs(element) },
      ];
    }
    return element.matches("p, [data-typeset]") || !element.children.length
      ? [this.#paragraph(element, place)]
      : this.#inside(element, place);
  }

  /** @param {Element} element @param {Place} place */
  #inside(element, place) {
    return [...element.children].flatMap((child) => this.#block(child, place));
  }

  /** @param {Element} list @param {Place} place */
  #list(list, place) {
    const instance = place.depth ? this.#lists : ++this.#lists;
    const reference = list.matches(".parts") && !place.depth ? "parts" : "questions";
    return [...list.children].flatMap((item) => {
      // A question with no words before its parts has its number on a line of its own.
      const bare = place.item?.numbering ? [this.#placed(place)] : [];
      const numbering = { reference, level: place.depth, instance };
      const blocks = this.#block(item, { ...place, depth: place.depth + 1, item: { numbering } });
      return [...bare, ...(place.depth ? blocks : together(blocks))];
    });
  }

  /** The first paragraph of an item takes its number. @param {Place} place @returns {IParagraphOptions} */
  #placed({ depth, item }) {
    const numbering = item?.numbering;
    delete item?.numbering;
    return {
      numbering,
      indent: { left: depth * STEP, hanging: numbering ? STEP : undefined },
      ...(numbering && depth === 1 && { spacing: { before: 160, after: 60 } }),
    };
  }

  /** Marks stand in the right margin, at a tab. @param {Element} element @param {Place} place @returns {IParagraphOptions} */
  #paragraph(element, place) {
    const placed = this.#placed(place);
    const { depth } = place;
    const led = element.querySelector(".before");
    const indent = led ? { left: (depth + 1) * STEP + LEAD, hanging: LEAD } : placed.indent;
    return {
      ...placed,
      style: element.matches(".aside, .kicker, .credit") ? "Aside" : undefined,
      indent,
      tabStops: element.matches(".marked") ? [{ type: "right", position: this.#width }] : undefined,
      children: runs(element),
    };
  }

  /** @param {Place} place @returns {IParagraphOptions} */
  #lineToWriteOn(place) {
    return {
      ...this.#placed(place),
      style: "Aside",
      spacing: { before: ABOVE_LINE, after: 0 },
      tabStops: [{ type: "right", position: this.#width, leader: "dot" }],
      children: [tab()],
    };
  }

  /** The first blank is twice as long as the others. @param {Element} element @returns {IParagraphOptions} */
  #blanks({ children }) {
    const share = this.#width / (children.length + 1);
    return {
      spacing: { before: 200, after: 160 },
      tabStops: [...children].map((_, i) => ({
        type: "left",
        position: Math.floor((i + 2) * share) - 20,
        leader: "underscore",
      })),
      children: [...children].flatMap((blank, i) => [new TextRun(`${i ? "  " : ""}${blank.textContent} `), tab()]),
    };
  }

  /** @param {Element} element */
  #box({ children }) {
    const cell = new TableCell({ children: this.of([...children]) });
    return this.#grid([new TableRow({ children: [cell], cantSplit: true })], 1);
  }

  /** @param {Element} diagram */
  #image(diagram) {
    const { data, width, height, about } = /** @type {Picture} */ (this.#pictures.get(diagram));
    const transformation = { width: DIAGRAM_SCALE * width, height: DIAGRAM_SCALE * height };
    return new ImageRun({ type: "png", data, transformation, altText: { name: "Diagram", description: about } });
  }

  /** @param {Element} table */
  #table(table) {
    const tall = Math.round(MILLIMETRE * parseFloat(getComputedStyle(table).getPropertyValue("--row")));
    const columns = all(table, "thead th").length;
    const rows = all(table, "tr").map((row) => {
      const cells = [...row.children].map(
        (cell) =>
          new TableCell({
            verticalAlign: "center",
            children: [new Paragraph({ spacing: { after: 0 }, children: runs(cell) })],
          }),
      );
      return new TableRow({
        children: cells,
        height: row.matches("tbody tr") ? { value: tall, rule: "atLeast" } : undefined,
      });
    });
    return this.#grid(rows, columns);
  }

  /** @param {TableRow[]} rows @param {number} columns */
  #grid(rows, columns) {
    const columnWidths = Array(columns).fill(Math.floor(this.#width / columns));
    return new Table({
      rows,
      columnWidths,
      layout: "fixed",
      width: { size: this.#width, type: "dxa" },
      margins: { left: 90, right: 90 },
    });
  }
}

/** Keep these on one page. @param {(IParagraphOptions | Table)[]} blocks */
function together(blocks) {
  return blocks.map((block, i) =>
    block instanceof Table ? block : { ...block, keepLines: true, keepNext: i < blocks.length - 1 },
  );
}
