// Applies the server's responses to the DOM, and announces them to screen readers.

import { getFocusSelector } from "./controls.js";
import { startDebounce } from "./debounce.js";
import {
  announce,
  getAttemptCount,
  getCurrentPath,
  getPhase,
  getTurn,
  ignoreErrors,
  query,
  queryAll,
  queryRequired,
} from "./dom.js";
import { replaceInferredOrigin } from "./share.js";
import { renderSoundToggle } from "./sound.js";
import { pageState, resetPageState } from "./state.js";

/** Initializes the page that the browser loaded. */
export function startRendering() {
  initializePage();
  selectInvalidField();
  document.body.classList.add("js"); // The style sheet then shows the controls that require the script.
}

function initializePage() {
  resetPageState();
  renderSoundToggle();
  replaceInferredOrigin();
  // After a back navigation, WebKit would otherwise restore a stale turn into these fields, even in a refetched page.
  for (const field of queryAll("[name=turn]")) field.autocomplete = "off";
}

/** Selects an invalid length, so that typing replaces it, and scrolls it and its error into the viewport. */
function selectInvalidField() {
  for (const field of queryAll("[aria-invalid]")) {
    field.select();
    for (const element of [field, queryRequired("#error")]) element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Replaces the current page with `page`, without a page load.
 * @param {Document} page
 * @param {string} [focusSelector] The element of `page` to focus. It defaults to the one for the player's next input.
 */
export function replacePage(page, focusSelector) {
  // Between two game pages the scroll position is kept, so that the controls do not move.
  const keepsScroll = !!query(".playing") && !!query(".playing", page);
  focusSelector ??= keepsScroll ? getFocusSelector(getPhase(page)) : "[autofocus]";
  const focusTarget = query(focusSelector, page) ?? queryRequired("h1", page);
  // Browsers apply autofocus only during a page load, and log a warning otherwise.
  query("[autofocus]", page)?.removeAttribute("autofocus");
  focusTarget.removeAttribute("aria-describedby"); // The error is announced separately, and would be read twice.
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  for (const selector of ["header", "main"]) queryRequired(selector).replaceWith(queryRequired(selector, page));
  initializePage();
  startDebounce();

  ignoreErrors(() => history.replaceState(null, "", location.origin + getCurrentPath()));
  if (!keepsScroll) scrollTo(0, 0);
  focusTarget.focus({ preventScroll: keepsScroll });
  selectInvalidField();
}

/**
 * Applies the response to a step or a retry. The buttons are not replaced, so a press in progress is not lost.
 * @param {Document} page The fragment, or a full game page.
 */
export function applyGameFragment(page) {
  pageState.phase = getPhase(page);
  queryRequired("main").dataset.phase = pageState.phase;
  for (const field of queryAll("[name=turn]")) field.value = `${getTurn(page)}`;
  for (const selector of ["h1", "#column", "#attempts", "#duel", ".banners", ".map"]) {
    const replacement = query(selector, page);
    if (replacement) query(selector)?.replaceWith(replacement);
  }
}

/**
 * Renders the end of a game on the game page.
 * @param {Document} page The result page. Its elements are cloned, since it is shown later.
 * @param {boolean} isWon False after a rejection. `page` may then show another bridge, so the deck is not updated.
 */
export function renderGameEnd(page, isWon) {
  const { textContent, dataset } = queryRequired("h1", page);
  queryRequired("h1").textContent = textContent;
  queryRequired("main").classList.add("game-over");
  pageState.phase = getPhase(page);
  pageState.isWon = isWon;
  queryRequired(".scene").classList.toggle("won", isWon);
  for (const selector of isWon ? [".banners", ".map"] : [".banners"]) {
    queryRequired(selector).replaceWith(queryRequired(selector, page).cloneNode(true));
  }
  announce(`${queryRequired(".banners").textContent} ${dataset.announce}`.trim());
}

/** Announces the error or notice, or else the outcome or game status. On other pages, the focused heading suffices. */
export function announcePage() {
  const statusLines = queryAll(".playing h1, #column, .note").map((element) => element.textContent);
  announce(query("#error, #notice")?.textContent ?? queryRequired("h1").dataset.announce ?? statusLines.join("\n"));
}

/** Renders the heading and the number of the next attempt optimistically, before the response to Try again. */
export function renderNewAttempt() {
  queryRequired("#attempts").textContent = `${getAttemptCount() + 1}`;
  queryRequired("h1").textContent = `${queryRequired("#retry").dataset.heading}`;
}

/**
 * Renders the status of the next column optimistically, or that of the last column if no step remains.
 * @param {number} stepCount The number of steps in the attempt, including the pending ones.
 */
export function renderColumnStatus(stepCount) {
  const labels = `${queryRequired("#steps").dataset.columns}`.split("|");
  queryRequired("#column").textContent = labels[stepCount] ?? labels.at(-1);
}

/**
 * Renders the slow-network notice, which the next response removes.
 * @param {boolean} queuesInput Whether to add the message that further inputs are queued.
 */
export function renderPendingNotice(queuesInput) {
  const { slow = "", queued } = queryRequired("main").dataset;
  const textContent = queuesInput ? `${slow} ${queued}` : slow;
  if (pageState.notice === textContent) return;
  pageState.notice = textContent;
  const notice = Object.assign(document.createElement("p"), { id: "notice", textContent });
  queryRequired(".banners").replaceChildren(notice);
  if (!query(".playing")) notice.scrollIntoView({ block: "nearest" });
  announcePage();
}
