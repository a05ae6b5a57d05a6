// Renders the deck: the confirmed steps, followed by the pending ones.
// Its elements are mutated and never replaced, so that a response cannot interrupt a press or an animation.

import { query, queryAll, queryRequired } from "./dom.js";
import { pageState } from "./state.js";
import { getConfirmedSteps, predictSteps } from "./steps.js";

/**
 * Renders the steps of the attempt, with the walker on the last one.
 * @param {string[]} pendingInputs The inputs that have no response yet.
 * @param {string} phase The next column is highlighted only while it is "crossing".
 */
export function renderDeck(pendingInputs, phase) {
  const columns = queryAll(".column");
  const steps = predictSteps(pendingInputs);
  const headingData = queryRequired("h1").dataset;
  queryRequired("main").classList.toggle("retrying", pendingInputs[0] === "R");
  const nextIndex = phase === "crossing" ? steps.length : -1;
  for (const [i, column] of columns.entries()) {
    column.className = `column ${steps[i]?.state ?? (i === nextIndex ? "next" : "")}`;
    column.toggleAttribute("data-up", !!steps[i]?.up);
    column.toggleAttribute("data-slip", "slip" in headingData);
  }
  const isOffDeck = !steps.length || pageState.isWon;
  setParent(queryRequired(".walker"), isOffDeck ? queryRequired(".deck") : columns[steps.length - 1]);
  if ("furthest" in headingData)
    setParent(query(".pennant") ?? createPennant(), columns[getConfirmedSteps().length - 1]);
}

const createPennant = () => Object.assign(document.createElement("span"), { className: "pennant" });

/**
 * Appends `element` to `parent`, unless it is already a child: moving an element restarts its animation.
 * @param {Element} element
 * @param {Element | undefined} parent
 */
function setParent(element, parent) {
  if (element.parentNode !== parent) parent?.append(element);
}
