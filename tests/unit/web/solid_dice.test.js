// The geometry of solid dice, and what is on show while they fly. test_under_node.py runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { interim, thrownIn } from "../../../web/views/place/interim.js";
import { solidFor } from "../../../web/views/solid/solids.js";
import { facesInSight } from "../../../web/views/solid/strokes.js";
import { flight } from "../../../web/views/solid/throw.js";

const die = (face, more) => ({ face, tone: "plain", note: "", action: "", icon: "", sides: 6, faces: [], ...more });
/** A face as a reader would name it: by counting its pips, or reading it. */
const read = ({ marks: { d, text } }) => text ?? String(d.split("M").length - 1);
const highest = (faces) => faces.reduce((best, face) => (face.up > best.up ? face : best));

test("a throw of any die ends with the face rolled lying level on top, where the still die is", () => {
  for (const sides of [2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 20, 30, 100]) {
    for (let face = 1; face <= sides; face++) {
      const { x, y, pose } = flight([undefined, [0, 0], [2, -1]][face % 3], 1)(1);
      assert.equal(Math.hypot(x, y, pose.height), 0);
      const [top, next] = facesInSight(die(face, { sides }), 0.2, pose).sort((a, b) => b.up - a.up);
      assert.equal(read(top), String(face), `d${sides}`);
      assert.ok(top.up > 0.9999 && next.up < 0.8, `d${sides}`);
    }
  }
});

test("a die shows other faces on its way", () => {
  const fly = flight(undefined, 1);
  const tops = Array.from({ length: 40 }, (_, n) => read(highest(facesInSight(die(1), 0, fly(n / 40).pose))));
  assert.ok(new Set(tops).size >= 3);
});

test("each solid has the faces that its name says", () => {
  for (const [sides, corners] of Object.entries({ 4: 3, 6: 4, 8: 3, 10: 4, 12: 5, 20: 3 })) {
    const found = solidFor(Number(sides)).faces.map((face) => face.corners.length);
    assert.deepEqual(found, Array(Number(sides)).fill(corners));
  }
});

test("the underside adds up with the top, as on a real die", () => {
  const over = { axis: [1, 0, 0], roll: Math.PI, spin: 0, height: 0 };
  for (const sides of [6, 8, 10, 12, 20]) {
    for (let face = 1; face <= sides; face++)
      assert.equal(Number(read(highest(facesInSight(die(face, { sides }), 0, over)))), sides + 1 - face);
  }
});

test("a die with faces of its own has those, and no others", () => {
  const faces = [0, 0, 4, 4, 4, 4];
  const poses = [0, 1, 2, 3].map((n) => [[1, 0, 0], n]).concat([1, 3].map((n) => [[0, 1, 0], n]));
  const seen = poses.map(([axis, quarters]) =>
    read(highest(facesInSight(die(4, { faces }), 0, { axis, roll: (quarters * Math.PI) / 2, spin: 0, height: 0 }))),
  );
  assert.equal(seen[0], "4");
  assert.deepEqual(seen.map(Number).sort(), faces);
});

test("nothing but the dice tells the result while they fly", () => {
  const group = (key, x, more) => ({ kind: "Group", key, x, shapes: [], ...more });
  const at = (rolled) => ({ kind: "DieAt", key: "", x: 0, y: 0, size: 9, start: null, die: rolled });
  const view = (news, ...shapes) => [
    { kind: "Place", summary: news, shapes },
    { kind: "Text", text: news },
  ];
  const [room, cage] = [group("", 0), group("", 1)];
  const banner = group("banner", 0, { fleeting: true });
  const before = view("Old", room, group("horse", 1), at(die(2)), cage, group("lid", 0), banner);
  const six = die(6, { rolled: true, tone: "you", note: "match" });
  const lid = group("lid", 5, { early: true });
  const after = view("New", room, group("horse", 2), at(six), cage, lid, banner);
  const flying = at(die(6, { rolled: true }));
  assert.deepEqual(interim(before, after), view("Old", room, group("horse", 1), flying, cage, lid));
  assert.deepEqual(thrownIn(after), [{ die: six, from: undefined }]);
});
