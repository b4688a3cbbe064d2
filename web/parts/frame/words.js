// Words that an author marked up travel as plain text, and take their maths and emphasis here.

/** @param {Node} node @param {Record<string, string>} marked the build's HTML, by its plain text */
export function dressWords(node, marked = {}) {
  for (const child of [...node.childNodes]) {
    const text = child.textContent ?? "";
    if (child.nodeType !== child.TEXT_NODE) {
      if (!/^(script|textarea|svg|pre)$/i.test(child.nodeName)) dressWords(child, marked);
    } else if (Object.hasOwn(marked, text)) {
      const words = document.createElement("span");
      words.innerHTML = marked[text];
      // A link cannot be pressed inside a button.
      if (child.parentElement?.closest("button, label")) {
        for (const link of words.querySelectorAll("a")) link.replaceWith(...link.childNodes);
      }
      child.replaceWith(words);
    }
  }
}
