// Debounces input: ignores a press that spans a page change, and presses shortly after a page replacement.

/** Milliseconds after a page replacement for which presses are ignored. A deliberate reaction takes longer. */
const DEBOUNCE_MS = 300;

/** The debounce in milliseconds for a tap within REPEAT_RADIUS_PX of the previous one. It covers a triple tap. */
const REPEAT_DEBOUNCE_MS = 600;
const REPEAT_RADIUS_PX = 32;

let debounceStartTime = -Infinity;
let previousX = NaN;
let previousY = NaN;
let pageVersion = 0;

/** Returns the number of page changes. A press is ignored if this changes between its start and its end. */
export const getPageVersion = () => pageVersion;

/** Increments pageVersion, which invalidates active presses. Call it whenever a response changes the controls. */
export function recordPageChange() {
  pageVersion++;
}

/** Starts the debounce interval. Call it after a full page replacement. */
export function startDebounce() {
  recordPageChange();
  debounceStartTime = performance.now();
}

/**
 * Reports whether to accept a tap, a click, Enter or Space. Call it at the start of each press. An ignored press never
 * extends the debounce, and an accepted one ends it, so that two quick steps on one button both count.
 * It does not use event.timeStamp, which Safari has set to 0 or taken from another clock.
 * @param {number} [x] The clientX of the press. A key has no position.
 * @param {number} [y] The clientY of the press.
 */
export function acceptInput(x = NaN, y = NaN) {
  const isRepeat = Math.hypot(x - previousX, y - previousY) <= REPEAT_RADIUS_PX;
  const isAccepted = performance.now() - debounceStartTime >= (isRepeat ? REPEAT_DEBOUNCE_MS : DEBOUNCE_MS);
  previousX = x;
  previousY = y;
  if (isAccepted) debounceStartTime = -Infinity;
  return isAccepted;
}
