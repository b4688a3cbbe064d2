// The code cell's editor, CodeMirror, which a page fetches when the cell is first used.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { Editor } from "../types" */

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--sim)" },
  { tag: tags.string, color: "var(--link)" },
  { tag: tags.number, color: "var(--you)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--wrong)" },
]);

/** Stand in for `box`. Tab is left to the browser, so the keyboard is never trapped.
 * @param {HTMLTextAreaElement} box @param {() => void} edited @param {() => void} run @returns {Editor} */
function replace(box, edited, run) {
  const runs = ["Mod-Enter", "Ctrl-Enter", "Shift-Enter"].map((key) => ({ key, run: () => (run(), true) }));
  const view = new EditorView({
    doc: box.value,
    selection: { anchor: box.selectionStart, head: box.selectionEnd },
    extensions: [
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      keymap.of([...runs, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": box.getAttribute("aria-label") ?? "", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && edited()),
    ],
  });
  const focused = document.activeElement === box;
  box.replaceWith(view.dom);
  if (focused) view.focus();
  return {
    read: () => view.state.doc.toString(),
    write: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: isolateHistory.of("full"),
      }),
  };
}

Reflect.set(globalThis, "wrongTurnsEditor", replace);
