// A whole table pasted into a pool takes the place of an empty one, or of an older copy of itself.

/** @param {HTMLTextAreaElement} box @param {(text: string) => void} replace */
export function onTablePaste(box, replace) {
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const pasted = lines(text);
    const [held, brought] = [lines(box.value).filter(numbers), pasted.filter(numbers)];
    if (pasted.length < 2) return;
    const headed = !numbers(pasted[0]) || /^(game|group)\|/.test(pasted[0]);
    // Two or three scores can come again by luck.
    const again =
      new Set(held).size > (box.defaultValue.includes("score") && !headed ? 3 : 0) &&
      held.every((line, i) => line === brought[i]);
    const whole = box.selectionEnd - box.selectionStart >= box.value.trimEnd().length;
    if (again || whole || (headed && !held.length)) {
      event.preventDefault();
      const [top] = box.value.trim().split("\n");
      replace(headed ? text : (top && !numbers(lines(top)[0] ?? "") ? `${top}\n` : box.defaultValue) + text);
    } else if (box.selectionStart === box.value.length && !box.value.endsWith("\n")) {
      box.setRangeText("\n", box.value.length, box.value.length, "end");
    }
  });
}

/** The lines of a table, alike whether they were typed or pasted. @param {string} text */
function lines(text) {
  return text
    .toLowerCase()
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .split(/[,;\t]/)
        .map((cell) => cell.trim())
        .filter(Boolean)
        .join("|"),
    )
    .filter(Boolean);
}

/** How many of a line's cells are numbers. @param {string} line */
function numbers(line) {
  return line.split("|").filter((cell) => /^"?[-−+]?[\d.]+"?$/.test(cell)).length;
}
