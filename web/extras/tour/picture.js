// A score as a row of road signs. The wrong turns come first, so it does not say which they were.

// A picture to send looks the same whatever the sender's theme.
const [PAPER, INK, SIGN, TEAL, MUTED] = ["#fbf7ee", "#26221c", "#ffc933", "#0a6e72", "#6b6357"];
const U_TURN = "M20 34V-10a20 20 0 0 0-40 0V22M-35 8L-20 25L-5 8";
const TICK = "M-28 2L-8 22L29-20";
const GAP = 205;

/** @param {HTMLCanvasElement} canvas @param {{ fooled: number, of: number }} score @param {string} boast */
export async function drawScore(canvas, { fooled, of }, boast) {
  // With no network the fallback faces will do.
  await Promise.allSettled(["600 1em Fraunces", '1em "Source Sans 3"'].map((font) => document.fonts.load(font)));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const middle = canvas.width / 2;
  /** @param {string} text @param {number} y @param {string} font @param {string} colour */
  function write(text, y, font, colour) {
    Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
    pen.fillText(text, middle, y, canvas.width - 80);
  }

  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write(boast, 135, "600 88px Fraunces, serif", INK);
  for (let n = 0; n < of; n++) signpost(pen, middle + GAP * (n - (of - 1) / 2), n < fooled);
  pen.fillStyle = INK;
  pen.fillRect(0, 450, canvas.width, canvas.height);
  pen.fillStyle = SIGN;
  for (let x = 20; x < canvas.width; x += 100) pen.fillRect(x, 468, 60, 6);
  write("Can you do better?", 545, "600 50px Fraunces, serif", PAPER);
  write(
    `Take the tour of ${document.querySelector(".brand")?.textContent}`,
    597,
    '32px "Source Sans 3", sans-serif',
    SIGN,
  );
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {boolean} wrong */
function signpost(pen, x, wrong) {
  pen.save();
  pen.translate(x, 290);
  pen.fillStyle = MUTED;
  pen.fillRect(-6, 0, 12, 160);
  Object.assign(pen, { fillStyle: wrong ? SIGN : TEAL, strokeStyle: INK, lineWidth: 6 });
  pen.save();
  pen.rotate(Math.PI / 4);
  pen.beginPath();
  pen.roundRect(-66, -66, 132, 132, wrong ? 16 : 66);
  pen.fill();
  pen.stroke();
  pen.restore();
  Object.assign(pen, { strokeStyle: wrong ? INK : PAPER, lineWidth: 12, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(wrong ? U_TURN : TICK));
  pen.restore();
}
