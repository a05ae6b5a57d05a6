// Maps keyboard shortcuts to clicks on the game's buttons, debounces Enter and Space, and detects a physical one.

import { acceptInput } from "./debounce.js";
import { closestTarget, query, STEP_SELECTOR } from "./dom.js";

/** @type {Record<string, string | undefined>} The keys are lowercase key names. */
const BUTTON_ID_BY_KEY = { u: "up", arrowup: "up", d: "down", arrowdown: "down", r: "retry", q: "quit" };

/** @type {HTMLElement | null} The button on which Space is held down. Firefox does not match it with :active. */
let spaceKeyTarget = null;

export function startKeyboardInput() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  // A key event outside a text field indicates a physical keyboard, so the focus ring is enabled.
  const isTyping = closestTarget(event, "input, textarea");
  if (!isTyping) document.body.classList.add("keyboard");
  if (event.key === "Enter" || event.key === " ") {
    const isRepeatedActivation = event.repeat && (event.key === "Enter" || closestTarget(event, "button"));
    if (isRepeatedActivation || !acceptInput()) event.preventDefault();
    else if (event.key === " ") spaceKeyTarget = closestTarget(event, "button");
    return;
  }
  // With a Korean layout event.key is not a Latin letter, so the physical key in event.code is used.
  const keyName = /^([ -~]|Arrow\w+)$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const buttonId = BUTTON_ID_BY_KEY[keyName.toLowerCase()];
  const button = buttonId && !isTyping && query(`#${buttonId}`);
  if (!button) return;
  event.preventDefault();
  if (event.repeat) return;
  // A fast player steps before releasing Try again. The retry must be submitted first, or the step would be ignored.
  if (button.matches(STEP_SELECTOR) && isRetryPressed()) {
    spaceKeyTarget = null;
    query("#retry")?.click();
  }
  button.click();
}

/** Reports whether Space, the mouse or a touch is holding down Try again. */
const isRetryPressed = () => spaceKeyTarget?.id === "retry" || query("#retry:is(:active, .pressed)");

/**
 * Prevents the click that Firefox dispatches to the focused button on the keyup of Space, if that press was already
 * handled.
 * @param {KeyboardEvent} event
 */
function onKeyUp(event) {
  if (event.key !== " ") return;
  if (event.target !== spaceKeyTarget) event.preventDefault();
  spaceKeyTarget = null;
}
