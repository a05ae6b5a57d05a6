// Suppresses the browser's click event if its press was debounced, spans a page change, or was handled as a touch.

import { acceptInput, getPageVersion } from "./debounce.js";
import { clickControl, closestTarget } from "./dom.js";

/** Maximum milliseconds between a touchend event and the click event that the browser synthesizes for it. */
const MAX_CLICK_DELAY_MS = 500;

/** @type {{accepted: boolean, version: number} | undefined} The last mouse or pen press, until its click event. */
let pointerPress;
let suppressClicksUntil = 0;

export function startClickFilter() {
  addEventListener("pointerdown", recordPointerPress);
  addEventListener("click", suppressIgnoredClick, true);
  addEventListener("click", forwardLaneClick);
}

/**
 * Records whether to suppress the click event that may follow a touch.
 * Cancelling touchend should prevent that event, but on iOS touchend is not always cancelable.
 * @param {boolean} isHandled Whether the script handled or ignored the touch, so that the browser must not click.
 */
export function recordTouchEnd(isHandled) {
  suppressClicksUntil = isHandled ? performance.now() + MAX_CLICK_DELAY_MS : 0;
}

/** @param {PointerEvent} event */
function recordPointerPress(event) {
  pointerPress =
    event.pointerType === "touch" || event.button
      ? undefined
      : { accepted: acceptInput(event.x, event.y), version: getPageVersion() };
}

/** @param {MouseEvent} event */
function suppressIgnoredClick(event) {
  if (!event.detail) return; // The keyboard or the script dispatched the event.
  const isIgnored = pointerPress && (!pointerPress.accepted || pointerPress.version !== getPageVersion());
  pointerPress = undefined;
  if (isIgnored || performance.now() < suppressClicksUntil) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * Forwards a click on a lane to its button. The default action of a label would also focus that button and scroll to
 * it, which moves the bridge out of the viewport on a zoomed page.
 * @param {MouseEvent} event
 */
function forwardLaneClick(event) {
  const lane = closestTarget(event, "label");
  if (!lane) return;
  event.preventDefault();
  clickControl(lane);
}
