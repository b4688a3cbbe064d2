/** What is left of a record when its question is started again. A solution cannot be unseen.
 * @param {import("../../page/storage.js").Saved} saved */
export const afresh = ({ told, toldBefore }) => (told || toldBefore ? { toldBefore: true } : null);
