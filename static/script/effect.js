// Decides whether a page shows the effect of a form. A 409 for the turn after the form's own means that one form was
// accepted: either an earlier request of this form, or another tab's form. Only the page's content distinguishes them.

import { getAttemptCount, getPhase, query, queryRequired } from "./dom.js";
import { getConfirmedSteps, predictSteps } from "./steps.js";

/**
 * Reports whether `page` shows the current attempt followed by all of `moves`, or by those up to a fall.
 * @param {Document} page
 * @param {string[]} moves
 */
function showsSteps(page, moves) {
  const expected = predictSteps(moves);
  const actual = getConfirmedSteps(page);
  const isComplete = actual.length === expected.length || actual.at(-1)?.state === "broken";
  return isComplete && actual.every((step, i) => step.up === expected[i]?.up);
}

/**
 * @param {Document} page The 409 response, whose turn is one higher than that of `form`.
 * @param {URLSearchParams} form The fields that were sent from the current page.
 */
export function showsEffect(page, form) {
  const command = form.get("command");
  const size = form.get("size");
  if (form.has("move")) return showsSteps(page, form.getAll("move"));
  // #attempts on the current page was incremented optimistically when the retry was queued.
  if (command) return command === "R" ? getAttemptCount(page) === getAttemptCount() : getPhase(page) === "quit";
  // The import page has no form once the record token is merged.
  if (form.has("record")) return getPhase(page) === "import" && !query("[name=record]", page);
  // The response to a stale form with a code is its invitation page, unless that bridge is in progress.
  if (!size) return form.has("code") && !!query(".playing", page);
  // A new game on a random bridge has no step and no badge. NFKC converts full-width digits.
  const isNewGame = getAttemptCount(page) === 1 && !query("[data-steps], .badge", page);
  return isNewGame && Number(queryRequired("main", page).dataset.length) === Number(size.normalize("NFKC"));
}
