// What is on show while dice are in the air: the new dice, among the old words and scenery.

/** @import { Block, Die, Shape, View } from "../../types" */

/** The dice that `view` throws, in the order that they are drawn.
 * @param {View} view @returns {{ die: Die, from?: number[] }[]} */
export function thrownIn(view) {
  return view.flatMap((block) => {
    if (block.kind === "Row") return block.views.flatMap(thrownIn);
    if (block.kind === "Dice") return block.dice.filter((die) => die.rolled).map((die) => ({ die }));
    return "shapes" in block ? block.shapes.flatMap(thrownAmong) : [];
  });
}

/** @param {Shape} shape @returns {{ die: Die, from?: number[] }[]} */
function thrownAmong(shape) {
  if (shape.kind === "Group") return shape.shapes.flatMap(thrownAmong);
  if (shape.kind !== "DieAt" || !shape.die.rolled) return [];
  const { x, y, size, start, die } = shape;
  return [{ die, from: start ? [(start[0] - x) / size, (start[1] - y) / size] : undefined }];
}

/** @param {View} before @param {View} after @returns {View} */
export function interim(before, after) {
  const spare = [...before];
  return after.flatMap(
    /** @returns {Block[]} */ (block) => {
      const at = spare.findIndex(({ kind }) => kind === block.kind);
      const [old] = at < 0 ? [] : spare.splice(at, 1);
      if (!thrownIn([block]).length) return old ? [old] : [];
      if (block.kind === "Dice") return [{ ...block, dice: block.dice.map(inFlight) }];
      if (block.kind === "Row")
        return [
          { ...block, views: block.views.map((view, n) => interim((old?.kind === "Row" && old.views[n]) || [], view)) },
        ];
      if (!("shapes" in block)) return [];
      const setting = old && "shapes" in old ? old : { shapes: block.shapes, summary: "" };
      return [{ ...block, summary: setting.summary, shapes: mixed(setting.shapes, block.shapes) }];
    },
  );
}

/** A die's tone and note would give the result away. @param {Die} die @returns {Die} */
const inFlight = (die) => (die.rolled ? { ...die, tone: "plain", note: "", action: "" } : die);

/** @param {Shape} shape @returns {Shape} */
function hushed(shape) {
  if (shape.kind === "Group") return { ...shape, shapes: shape.shapes.map(hushed) };
  return shape.kind === "DieAt" ? { ...shape, die: inFlight(shape.die) } : shape;
}

/** @param {Shape} shape @returns {boolean} */
const leads = (shape) =>
  thrownAmong(shape).length > 0 || (shape.kind === "Group" && (shape.early || shape.shapes.some(leads)));
/** @param {Shape} shape */
const isEarly = (shape) => shape.kind === "DieAt" || leads(shape);
/** @param {Shape} shape @returns {string} */
const keyIn = (shape) => shape.key || (shape.kind === "Group" && shape.shapes.map(keyIn).find(Boolean)) || "";
/** @param {Shape} shape */
const nameOf = (shape) => keyIn(shape) || JSON.stringify(shape);

/** The old shapes, with the new ones that do not wait put in among them. @param {Shape[]} olds @param {Shape[]} news */
function mixed(olds, news) {
  const coming = new Map(news.map((shape) => [nameOf(shape), shape]));
  const shapes = olds.filter((old) => {
    if (old.kind === "Group" && old.fleeting) return false;
    return !isEarly(coming.get(nameOf(old)) ?? old);
  });
  // What has only changed its looks goes on standing in for itself.
  const stale = shapes.filter((old) => !coming.has(nameOf(old)));
  const standing = new Map(shapes.map((shape) => [nameOf(shape), shape]));
  let at = 0;
  for (const shape of news) {
    if (isEarly(shape)) shapes.splice(at++, 0, hushed(shape));
    else {
      const same =
        standing.get(nameOf(shape)) ?? (stale.includes(shapes[at]) && shapes[at].kind === shape.kind && shapes[at]);
      if (same) at = Math.max(at, shapes.indexOf(same) + 1);
    }
  }
  return shapes;
}
