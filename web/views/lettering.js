// How wide words will be, with no browser to ask: the build draws charts too.

// Source Sans 3 at weight 600, in ems, rounded up. Any other letter is taken as 0.57.
/** @type {[RegExp, number][]} */
const WIDTHS = [
  [/ /, 0.21],
  [/[',.:;Iijl’|]/, 0.29],
  [/[-!()/frt[\]]/, 0.38],
  [/[\d?acekszvxy+=−]/, 0.53],
  [/[%@MWmw…]/, 0.85],
  [/[A-Z&]/, 0.67],
];

/** In pixels, by default at a chart's size of type. @param {string} text */
export function wordsWidth(text, size = 13) {
  return size * [...text].reduce((sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.57), 0);
}
