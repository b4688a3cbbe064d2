// Turn the sheets on a page into a Word file. Fetched only when a teacher asks for one.

import { Document, Footer, Header, Packer, PageNumber, Paragraph, TextRun } from "docx";
import { all } from "../dom.js";
import { Blocks, NUMBERING, STYLES } from "./word/blocks.js";
import { pictures } from "./word/pictures.js";
import { legal } from "./word/runs.js";

// In twentieths of a point.
/** @type {Record<string, { width: number, height: number }>} */
const SIZES = { A4: { width: 11906, height: 16838 }, Letter: { width: 12240, height: 15840 } };
const MARGIN = { top: 900, bottom: 900, left: 960, right: 960, header: 600, footer: 450 };

/** Each sheet is a section, so that it starts a page and has its own running head.
 * @param {HTMLElement[]} sheets @param {string} sizeName */
async function word(sheets, sizeName) {
  const size = SIZES[sizeName];
  const drawn = await pictures(sheets.flatMap((sheet) => all(sheet, "svg.diagram")));
  const blocks = new Blocks(size.width - MARGIN.left - MARGIN.right, drawn);
  const sections = sheets.map((sheet) => {
    const parts = [...sheet.children];
    const [head, body] = [true, false].map((wanted) =>
      parts.filter((part) => part.matches("header, .kicker, h1 + .blanks") === wanted),
    );
    const page = new Paragraph({
      style: "Aside",
      alignment: "center",
      children: [new TextRun({ children: [PageNumber.CURRENT] })],
    });
    return {
      properties: { page: { size, margin: MARGIN, pageNumbers: { start: 1 } } },
      headers: { default: new Header({ children: blocks.of(head) }) },
      footers: { default: new Footer({ children: [page] }) },
      children: blocks.of(body),
    };
  });
  const title = legal(sheets[0].dataset.name ?? "");
  return Packer.toBlob(new Document({ title, creator: "", styles: STYLES, numbering: NUMBERING, sections }));
}

Reflect.set(globalThis, "wrongTurns.word", word);
