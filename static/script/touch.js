// Converts touches on the game's lanes and buttons into clicks on those buttons. The start position of a touch selects
// the control. Controls are clicked in touchstart order, each when its own touch or a later one ends.
//
// The native click event is insufficient: none is dispatched after a short drag, or while another touch is active.
// So are pointer events, which are cancelled as soon as the page might scroll.

import { recordTouchEnd } from "./clicks.js";
import { acceptInput, getPageVersion } from "./debounce.js";
import { clickControl, query, queryAll, STEP_SELECTOR } from "./dom.js";

/** Maximum distance in CSS pixels between a touch and the control that it presses. */
const HIT_SLOP_PX = 16;

/** Distance in CSS pixels beyond which a moving touch is a scroll or zoom gesture. */
const TOUCH_SLOP_PX = 32;

/** A touch on a lane within this many CSS pixels of a side of the viewport is ignored, for palm rejection. */
const EDGE_MARGIN_PX = 24;

/** Milliseconds after which a touch is a long press. A long press on a lane is ignored. */
const LONG_PRESS_MS = 700;

/** Above this visualViewport.scale the browser handles all touches, since the player needs them to pan. */
const MAX_UNZOOMED_SCALE = 1.1;

/**
 * @typedef {object} TouchState
 * @property {number} x The clientX at touchstart. It is copied, because Safari may reuse the Touch object.
 * @property {number} y The clientY at touchstart.
 * @property {number} version The page version at touchstart.
 * @property {number} startTime The value of performance.now() at touchstart.
 * @property {boolean} allowsClick Whether the browser may dispatch its native click, as for a tap on a link.
 * @property {HTMLElement} [control] The lane or button that the touch is pressing, until it is clicked or released.
 */

/** @type {Map<number, TouchState>} The active touches by identifier, in touchstart order. */
const activeTouches = new Map();

export function startTouchInput() {
  // A touchend event is cancelable only if non-passive listeners were registered before the touch started.
  addEventListener("touchstart", onTouchStart, { passive: false });
  addTouchListeners(window);
}

/** @param {TouchState} touch */
const isLongPress = (touch) => performance.now() - touch.startTime >= LONG_PRESS_MS;

/** @param {TouchEvent} event */
function onTouchStart(event) {
  const isZoomed = (visualViewport?.scale ?? 1) > MAX_UNZOOMED_SCALE;
  for (const { clientX: x, clientY: y, identifier, target } of event.changedTouches) {
    const control = isZoomed ? undefined : findControl(x, y);
    const isAccepted = acceptInput(x, y);
    // In a game, even a touch that misses every control is handled: the browser would retarget it to the nearest button.
    const isInGame = !isZoomed && query(".playing") && !control?.closest("header");
    // The browser dispatches no click during another touch's long press, so the script then handles links and buttons.
    const isDuringLongPress = event.touches.length > 1 && [...activeTouches.values()].every(isLongPress);
    const isHandled = isInGame || (isDuringLongPress && control?.matches("a, button"));
    const isLane = control?.matches("label");
    const isEdgeTouch = isLane && Math.min(x, innerWidth - x) < EDGE_MARGIN_PX;
    const touch = {
      x,
      y,
      version: getPageVersion(),
      startTime: performance.now(),
      allowsClick: isAccepted && !isHandled,
      control: isAccepted && isHandled && !isEdgeTouch ? control : undefined,
    };
    activeTouches.delete(identifier);
    activeTouches.set(identifier, touch);
    touch.control?.classList.add("pressed");
    if (isLane) setTimeout(() => touch.control?.classList.remove("pressed"), LONG_PRESS_MS);
    // If a response detaches `target`, the touch's later events still go to it, and no longer bubble to the window.
    addTouchListeners(target);
  }
}

/**
 * Returns the control that a touch at (`x`, `y`) presses. A step control takes priority over a nearer one, so that
 * rapid taps that miss Up or Down do not press Try again. Quit cannot be undone, so it requires a direct hit.
 * @param {number} x
 * @param {number} y
 * @returns {HTMLElement | undefined}
 */
const findControl = (x, y) =>
  findNearest(STEP_SELECTOR, x, y) ??
  document.elementFromPoint(x, y)?.closest("#quit") ??
  findNearest("a, button:not(#quit), input, textarea", x, y);

/**
 * Returns the visible match of `selector` that is nearest to (`x`, `y`), or undefined if none is within HIT_SLOP_PX.
 * @param {string} selector
 * @param {number} x
 * @param {number} y
 */
function findNearest(selector, x, y) {
  let nearestControl;
  let minDistance = HIT_SLOP_PX;
  for (const control of queryAll(selector)) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance <= minDistance && right > left && getComputedStyle(control).visibility === "visible") {
      nearestControl = control;
      minDistance = distance;
    }
  }
  return nearestControl;
}

/**
 * Listens on `target` for the events that follow touchstart.
 * A touchmove is never cancelled, because iOS would then block panning and pinching for the whole gesture.
 * @param {EventTarget} target
 */
function addTouchListeners(target) {
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    target.addEventListener(type, /** @type {EventListener} */ (onTouchChange), { passive: type === "touchmove" });
  }
}

/** @param {TouchEvent} event */
function onTouchChange(event) {
  for (const { clientX, clientY, identifier } of event.changedTouches) {
    const touch = activeTouches.get(identifier);
    if (!touch) continue;
    const exceedsSlop = Math.hypot(clientX - touch.x, clientY - touch.y) > TOUCH_SLOP_PX;
    // A gesture releases every control, since one touch of a pinch may be stationary.
    if (exceedsSlop) activeTouches.forEach(releaseControl);
    else if (event.type === "touchmove") continue;
    else if (event.type === "touchend") onTouchEnd(touch, event);
    releaseControl(touch);
    activeTouches.delete(identifier);
  }
}

/**
 * Clicks the controls of all touches that started before `endedTouch`, and then its own.
 * @param {TouchState} endedTouch
 * @param {TouchEvent} event
 */
function onTouchEnd(endedTouch, event) {
  const isHandled = !endedTouch.allowsClick || endedTouch.version !== getPageVersion();
  recordTouchEnd(isHandled);
  if (isHandled && event.cancelable) event.preventDefault();
  if (!endedTouch.control) return;
  for (const touch of activeTouches.values()) {
    const { control } = touch;
    releaseControl(touch);
    if (control && touch.version === getPageVersion() && !(control.matches("label") && isLongPress(touch)))
      clickControl(control);
    if (touch === endedTouch) return;
  }
}

/** @param {TouchState} touch */
function releaseControl(touch) {
  touch.control?.classList.remove("pressed");
  touch.control = undefined;
}
