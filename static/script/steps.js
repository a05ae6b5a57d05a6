// Computes the steps of the current attempt from the data-steps attribute and the pending inputs.

import { query } from "./dom.js";

/**
 * @typedef {object} Step
 * @property {string} state "held", "broken" or "pending", which is also the class of its column.
 * @property {boolean} up Whether the step is on the upper panel.
 */

/**
 * Returns the steps that the server has confirmed. Its data-steps attribute has U or D for a panel that held, and u or
 * d for one that broke. The attribute is absent if there is no step.
 * @param {ParentNode} [page] Defaults to the current page.
 * @returns {Step[]}
 */
export const getConfirmedSteps = (page) =>
  [...(query(".map", page)?.dataset.steps ?? "")].map((letter) => ({
    state: /[UD]/.test(letter) ? "held" : "broken",
    up: /[Uu]/.test(letter),
  }));

/**
 * Returns the steps of the attempt with `pendingInputs` applied optimistically.
 * @param {string[]} pendingInputs The inputs that have no response yet: an optional R, then any number of U and D.
 * @returns {Step[]}
 */
export function predictSteps(pendingInputs) {
  const moves = pendingInputs.filter((input) => input === "U" || input === "D");
  const pendingSteps = moves.map((move) => ({ state: "pending", up: move === "U" }));
  return pendingInputs[0] === "R" ? pendingSteps : [...getConfirmedSteps(), ...pendingSteps];
}
