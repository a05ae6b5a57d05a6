// Plays the sound effects for a step, a fall and a win, and persists the sound toggle in localStorage.

import { closestTarget, ignoreErrors, queryRequired } from "./dom.js";

const STORAGE_KEY = "bridge-sound";

/** @type {Record<string, number[] | undefined>} The tones of each sound in hertz, keyed by direction or phase. */
const FREQUENCIES_BY_SOUND = {
  U: [784],
  D: [523],
  fallen: [3136, 2217, 2794, 1865, 311, 220, 147],
  won: [523, 659, 784, 1047, 784, 1047, 1319],
};

let isSoundEnabled = false;
/** @type {AudioContext | undefined} */
let audioContext;

/** @type {Set<OscillatorNode>} The oscillators that are scheduled or playing. */
const activeOscillators = new Set();

export function initializeSound() {
  ignoreErrors(() => {
    isSoundEnabled = localStorage.getItem(STORAGE_KEY) === "true";
  });
  addEventListener("click", onSoundToggleClick);
}

/** @param {MouseEvent} event */
function onSoundToggleClick(event) {
  if (!closestTarget(event, "#sound")) return;
  isSoundEnabled = !isSoundEnabled;
  renderSoundToggle();
  for (const oscillator of activeOscillators) oscillator.stop();
  playSound("U");
  ignoreErrors(() => localStorage.setItem(STORAGE_KEY, `${isSoundEnabled}`));
}

export const renderSoundToggle = () => queryRequired("#sound").setAttribute("aria-pressed", `${isSoundEnabled}`);

/** @param {string} [name] A key of FREQUENCIES_BY_SOUND. Any other value plays nothing. */
export function playSound(name = "") {
  const frequencies = FREQUENCIES_BY_SOUND[name];
  if (frequencies && isSoundEnabled) ignoreErrors(() => scheduleTones(frequencies, name === "fallen"));
}

/**
 * @param {number[]} frequencies In hertz. Each tone lasts 0.3 s.
 * @param {boolean} isFall Selects a sawtooth wave, a lower gain and a shorter interval between tones.
 */
function scheduleTones(frequencies, isFall) {
  audioContext ??= new AudioContext();
  for (const [i, frequency] of frequencies.entries()) {
    const startTime = audioContext.currentTime + i * (isFall ? 0.04 : 0.11);
    const oscillator = new OscillatorNode(audioContext, { frequency, type: isFall ? "sawtooth" : "triangle" });
    const gainNode = new GainNode(audioContext);
    gainNode.gain.setValueAtTime(isFall ? 0.07 : 0.2, startTime).exponentialRampToValueAtTime(0.001, startTime + 0.3);
    oscillator.connect(gainNode).connect(audioContext.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + 0.3);
    activeOscillators.add(oscillator);
    oscillator.onended = () => releaseOscillator(oscillator);
  }
  return audioContext.resume();
}

/**
 * Suspends the AudioContext if `oscillator` was the last active one. A running context uses CPU time even in silence.
 * @param {OscillatorNode} oscillator
 */
function releaseOscillator(oscillator) {
  activeOscillators.delete(oscillator);
  if (!activeOscillators.size) audioContext?.suspend();
}
