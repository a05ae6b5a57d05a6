// Renders the disabled state of the buttons, and keeps the keyboard focus on the enabled ones.

import { query, queryAll, queryRequired } from "./dom.js";
import { pageState } from "./state.js";

/** @type {Record<string, string | undefined>} The name of a phase's enabled buttons. See result has no name. */
const BUTTON_NAME_BY_PHASE = { crossing: "move", fallen: "command" };

/**
 * Returns the selector of the element to focus on the game page. If Up or Down had the focus at a fall, that is the
 * form around Try again: on the button itself, one more Enter would retry before the player had seen the fall.
 * @param {string} phase
 */
export function getFocusSelector(phase) {
  const stepButton = document.activeElement?.closest("#up, #down");
  if (phase === "fallen") return stepButton ? "#commands" : "#retry";
  if (phase === "crossing") return `#${stepButton?.id ?? "steps"}`;
  return "#show-result";
}

/**
 * @param {(button: HTMLButtonElement) => boolean} isDisabled Reports whether `button` is temporarily disabled.
 * @param {string} phase Selects the game's enabled buttons: Up and Down, Try again and Quit, or See result.
 */
export function renderControls(isDisabled, phase) {
  // A temporarily disabled button gets aria-disabled, since the disabled attribute would remove its focus.
  for (const button of queryAll("[method=post] button"))
    button.setAttribute("aria-disabled", `${isDisabled(button) && button.formMethod !== "get"}`);
  if (!query(".playing")) return;
  queryRequired("main").classList.toggle("steps-disabled", isDisabled(queryRequired("#up")));

  const needsFocus = phase !== pageState.controlsPhase || document.activeElement === document.body;
  const focusTarget = queryRequired(getFocusSelector(phase));
  pageState.controlsPhase = phase;
  for (const button of queryAll(".controls button"))
    button.disabled = button.name !== (BUTTON_NAME_BY_PHASE[phase] ?? "");
  if (needsFocus) focusTarget.focus({ preventScroll: true });
}
