// Short sounds, synthesised with the Web Audio API so that the page needs no audio files.

import { prefs } from "./prefs.svelte";

/**
 * Each note is a frequency in hertz, a start and a length in seconds, and a gain. A negative frequency stands
 * for noise around that pitch.
 */
const SOUNDS = {
  card: [[-2600, 0, 0.06, 0.3]],
  chips: [
    [-5200, 0, 0.03, 0.3],
    [-4300, 0.05, 0.04, 0.25],
  ],
  move: [
    [210, 0, 0.07, 0.2],
    [-1100, 0, 0.03, 0.2],
  ],
  capture: [
    [330, 0, 0.09, 0.16],
    [495, 0.07, 0.13, 0.14],
  ],
  loss: [
    [260, 0, 0.1, 0.16],
    [175, 0.08, 0.18, 0.16],
  ],
  bomb: [
    [-160, 0, 0.45, 1.2],
    [70, 0, 0.35, 0.3],
  ],
  flag: [
    [587, 0, 0.12, 0.1],
    [587, 0.14, 0.12, 0.1],
    [784, 0.28, 0.25, 0.1],
  ],
  turn: [[660, 0, 0.18, 0.05]],
  tick: [[990, 0, 0.05, 0.06]],
  win: [
    [523, 0, 0.2, 0.08],
    [659, 0.1, 0.2, 0.08],
    [784, 0.2, 0.4, 0.08],
  ],
} as const;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers allow audio to start only from a user's gesture.
function unlockAudio(): void {
  if (!prefs.sound) return;
  audio ??= new AudioContext();
  void audio.resume();
}
addEventListener("click", unlockAudio, { capture: true });
addEventListener("keydown", unlockAudio, { capture: true });

/** Makes white noise behind a band-pass filter, and gives the source and the filter. */
function noise(audio: AudioContext, pitch: number, length: number): [AudioScheduledSourceNode, AudioNode] {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  return [source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch }))];
}

export function play(sound: Sound | undefined): void {
  if (!sound || !prefs.sound || audio?.state !== "running") return;
  for (const [pitch, delay, length, gain] of SOUNDS[sound]) {
    const tone = new OscillatorNode(audio, { frequency: Math.abs(pitch) });
    const [source, output] = pitch < 0 ? noise(audio, -pitch, length) : [tone, tone];
    const fade = new GainNode(audio);
    const start = audio.currentTime + delay;
    fade.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
    output.connect(fade).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}
