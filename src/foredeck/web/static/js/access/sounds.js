// Sounds, made on the spot. They go with words and never stand in for them.

import { settings } from "../settings.js";

/**
 * A note, or with "noise" a hiss around that pitch: its wave, its pitch at start and end, its delay and length in
 * seconds, and its loudness.
 * @typedef {[OscillatorType | "noise", number, number, number, number, number]} Note
 */

/** @param {number} pitch @param {number} delay @returns {Note[]} */
const bell = (pitch, delay) => [
  ["sine", pitch, pitch, delay, 0.7, 0.1],
  ["sine", pitch * 2.76, pitch * 2.76, delay, 0.25, 0.025],
];

/** @type {Record<string, Note[] | undefined>} */
const SOUNDS = {
  card: [["noise", 2600, 1200, 0, 0.07, 0.3]],
  shuffle: [0, 1, 2, 3, 4, 5].map((flick) => ["noise", 3000, 1800, flick * 0.05, 0.045, 0.2]),
  turn: bell(784, 0),
  refuse: [["triangle", 190, 140, 0, 0.16, 0.2]],
  coin: [...bell(1976, 0), ...bell(2637, 0.08)],
  win: [523, 659, 784, 1047].flatMap((pitch, place) => bell(pitch, place * 0.13)),
  end: [440, 349].flatMap((pitch, place) => bell(pitch, place * 0.22)),
  chime: [...bell(2093, 0), ...bell(3136, 0.07)],
  knock: [0, 0.12].map((delay) => ["sine", 620, 380, delay, 0.07, 0.35]),
  squawk: [0, 0.16].map((delay) => ["sawtooth", 900, 1700, delay, 0.13, 0.07]),
  gong: [147, 233, 361].map((pitch) => ["sine", pitch, pitch * 0.98, 0, 1.1, 0.13]),
  clash: [
    ["noise", 4000, 8000, 0, 0.3, 0.3],
    ["square", 2400, 2350, 0.04, 0.35, 0.02],
  ],
  shot: [
    ["noise", 1400, 120, 0, 0.35, 0.9],
    ["sine", 130, 40, 0, 0.25, 0.4],
  ],
};

/** @type {AudioContext | undefined} */
let context;

/** @param {AudioContext} audio @param {Note} note @param {number} after */
function strike(audio, [wave, from, to, delay, length, loudness], after) {
  const start = audio.currentTime + after + delay;
  const gain = new GainNode(audio);
  gain.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(audio.destination);
  let source;
  let pitched;
  if (wave === "noise") {
    const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    source = new AudioBufferSourceNode(audio, { buffer });
    pitched = source.connect(new BiquadFilterNode(audio, { type: "bandpass" }));
  } else {
    source = pitched = new OscillatorNode(audio, { type: wave });
  }
  /** @type {OscillatorNode} */ (pitched).frequency
    .setValueAtTime(from, start)
    .exponentialRampToValueAtTime(to, start + length);
  pitched.connect(gain);
  source.start(start);
  source.stop(start + length);
}

function audio() {
  // A page that has not been touched may not make a sound.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  return context;
}

/** @param {Note[]} notes @param {number} after */
function play(notes, after) {
  const ready = audio();
  // While it is held up, sounds would pile up, and all play at the next touch.
  if (ready?.state === "running") for (const note of notes) strike(ready, note, after);
}

/** @param {string | null | undefined} name @param {number} after seconds */
export function sound(name, after = 0) {
  const notes = SOUNDS[name ?? ""];
  if (notes && settings.now.sounds) play(notes, after);
}

/** A ship's bell, for whoever has asked to be called to their turn. It rings even if the game's sounds are off. */
export const ring = () =>
  play(
    [0, 0.25, 0.8, 1.05].flatMap((delay) => bell(1175, delay)),
    0,
  );

/** Safari starts audio only during a touch or a key, and there will be none when a sound is due. */
export function keepAudioReady() {
  const start = () => (settings.now.sounds || settings.now.alert !== "off") && audio();
  for (const type of ["click", "keydown"]) addEventListener(type, start, true);
}
