// Holds the state of the current page that several modules share. It is reset whenever the page is replaced.

import { getDay, getNextMidnight, getPhase } from "./dom.js";

/**
 * @typedef {object} PageState
 * @property {string} phase The phase of the last response that was rendered. It is empty on an error page.
 * @property {string} [day] The day for which the date-dependent elements are valid. Unset once they have expired.
 * @property {number} expiry The first midnight after the page was received, in milliseconds since the epoch.
 * @property {string} controlsPhase The phase for which the controls were last rendered.
 * @property {boolean} [isWon] Whether the game page shows a win, until the result page replaces it.
 * @property {string} [notice] The text of the slow-network notice, while it is shown.
 */

/** @type {PageState} */
export let pageState;

/** Initializes `pageState` from the server's markup. Call it as soon as a page is loaded or replaced. */
export function resetPageState() {
  const phase = getPhase();
  pageState = { phase, day: getDay(), expiry: getNextMidnight(), controlsPhase: phase };
}
