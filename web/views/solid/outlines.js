// Rounded outlines. Filling these is far quicker than stroking a polygon with round joins.

/** @param {number} n @param {number} [steps] */
export const brief = (n, steps = 10) => Math.round(n * steps) / steps;

/** The corners of the smallest convex shape that holds `points`, clockwise. @param {number[][]} points */
export function hull(points) {
  const sorted = points.map(([x, y]) => [brief(x), brief(y)]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  /** @param {number[][]} run */
  function half(run) {
    /** @type {number[][]} */
    const kept = [];
    for (const point of run) {
      while (kept.length > 1) {
        const [a, b] = [kept[kept.length - 2], kept[kept.length - 1]];
        if ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]) > 1) break;
        kept.pop();
      }
      kept.push(point);
    }
    return kept.slice(0, -1);
  }
  return [...half(sorted), ...half(sorted.reverse())];
}

/** A clockwise polygon, grown by `pad` all round. @param {number[][]} corners @param {number} pad */
export function padded(corners, pad) {
  const outwards = corners.map(([x, y], n) => {
    const [toX, toY] = corners[(n + 1) % corners.length];
    const scale = pad / Math.hypot(toX - x, toY - y);
    return [(toY - y) * scale, (x - toX) * scale];
  });
  let d = "";
  corners.forEach(([x, y], n) => {
    const [from, to] = [outwards[(n || corners.length) - 1], outwards[n]];
    d += `${n ? "L" : "M"}${brief(x + from[0])} ${brief(y + from[1])}`;
    d += `A${pad} ${pad} 0 0 1 ${brief(x + to[0])} ${brief(y + to[1])}`;
  });
  return `${d}z`;
}
