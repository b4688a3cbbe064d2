// The clack of dice, made from filtered noise. It is silent until the reader asks for it.

import { recall } from "../../page/storage.js";
import { SWITCHES } from "../../page/switches.js";
import { BOUNCES, THROW_MS } from "./throw.js";

const MOST_HEARD = 5;

/** @type {AudioContext | undefined} */
let audio;
let resting = 0;

/** Returns a way to hush it. @param {number} dice */
export function rattle(dice) {
  if (recall(SWITCHES).sound !== true) return () => {};
  const speaker = (audio ??= new AudioContext());
  speaker.resume();
  clearTimeout(resting);
  resting = window.setTimeout(() => speaker.suspend(), 3 * THROW_MS);
  const buffer = new AudioBuffer({ length: 1500, sampleRate: 44100 });
  buffer.copyToChannel(
    Float32Array.from({ length: 1500 }, (_, n) => (2 * Math.random() - 1) * Math.exp(-n / 220)),
    0,
  );
  const volume = new GainNode(speaker, { gain: 0.5 });
  volume.connect(speaker.destination);
  for (let die = 0; die < Math.min(dice, MOST_HEARD); die++) {
    for (const [n, share] of [...BOUNCES, 0.78, 0.9].entries()) {
      const clack = new AudioBufferSourceNode(speaker, { buffer });
      const body = new BiquadFilterNode(speaker, { type: "bandpass", frequency: 1500 + 1500 * Math.random(), Q: 4 });
      clack
        .connect(body)
        .connect(new GainNode(speaker, { gain: 0.6 ** n }))
        .connect(volume);
      clack.start(speaker.currentTime + (share * (0.75 + 0.3 * Math.random()) * THROW_MS) / 1000);
    }
  }
  return () => volume.disconnect();
}
