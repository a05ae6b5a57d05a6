// The idle timer runs a callback after a period without input. Up and Down are disabled while it is active.

/** @type {(() => void) | undefined} The callback of the active timer. */
let onIdle;
let idleTimeoutMs = 0;
let timeoutId = 0;

export function startIdleDetection() {
  // touchstart is needed because a second touch fires no pointerdown event while the first may scroll the page.
  for (const type of ["pointerdown", "touchstart", "keydown"]) addEventListener(type, resetIdleTimer);
}

export const isIdleTimerActive = () => !!onIdle;

/**
 * @param {number} timeoutMs Milliseconds without a press before the timer fires. Every press restarts the timeout.
 * @param {() => void} callback Runs when the timer fires, unless it was cancelled.
 */
export function startIdleTimer(timeoutMs, callback) {
  idleTimeoutMs = timeoutMs;
  onIdle = callback;
  resetIdleTimer();
}

function resetIdleTimer() {
  clearTimeout(timeoutId);
  if (onIdle) timeoutId = setTimeout(fireIdleTimer, idleTimeoutMs);
}

/** Runs the callback of the active timer now. */
export function fireIdleTimer() {
  const callback = onIdle;
  cancelIdleTimer();
  callback?.();
}

export function cancelIdleTimer() {
  onIdle = undefined;
}
