// Queues the player's inputs, submits them in order with one form pending at a time, and handles each response.

import { renderControls } from "./controls.js";
import { recordPageChange } from "./debounce.js";
import { renderDeck } from "./deck.js";
import { closestTarget, getPhase, query, queryAll, queryRequired } from "./dom.js";
import { cancelIdleTimer, fireIdleTimer, isIdleTimerActive, startIdleTimer } from "./idle.js";
import { postWithRetry } from "./network.js";
import {
  announcePage,
  applyGameFragment,
  renderColumnStatus,
  renderGameEnd,
  renderNewAttempt,
  renderPendingNotice,
  replacePage,
} from "./render.js";
import { playSound } from "./sound.js";
import { pageState } from "./state.js";
import { predictSteps } from "./steps.js";

/** Milliseconds without a response before the slow-network notice is shown. */
const PENDING_NOTICE_DELAY_MS = 1000;

/** Milliseconds without a press after which Up and Down are enabled again, following a rejection. */
const REJECTION_IDLE_TIMEOUT_MS = 1500;

/** Milliseconds without a press after which the result is shown. A shorter timeout would race with See result. */
const RESULT_IDLE_TIMEOUT_MS = 4000;

/** Milliseconds after a fall for which Quit is disabled for pointer input, since it is irreversible. */
const QUIT_DELAY_MS = 500;

/** @type {HTMLButtonElement[]} The pressed buttons that have no response yet, oldest first. */
let pendingButtons = [];

/** The timer that enables Quit after a fall, or 0 once it has fired. */
let quitTimer = 0;

export function startInputQueue() {
  addEventListener("submit", onSubmit);
  addEventListener("click", (event) => closestTarget(event, "#show-result") && fireIdleTimer());
}

export const isBusy = () => pendingButtons.length > 0 || isIdleTimerActive();

const getPendingInputs = () => pendingButtons.map((button) => button.value);

/** @param {HTMLButtonElement} button */
const isStepButton = (button) => button.name === "move";

/**
 * Reports whether `button` continues the current game. Any other button navigates to another page.
 * @param {HTMLButtonElement} button
 */
const continuesGame = (button) => isStepButton(button) || button.id === "retry";

const isNavigationPending = () => !pendingButtons.every(continuesGame);

const hasRemainingColumn = () => predictSteps(getPendingInputs()).length < queryAll(".column").length;

const showPendingNotice = () => renderPendingNotice(!isNavigationPending());

/**
 * Reports whether `button` currently submits nothing.
 * @param {HTMLButtonElement} button
 */
const isDisabled = (button) =>
  isNavigationPending() ||
  (isIdleTimerActive() && !!button.closest("main")) ||
  (isStepButton(button) && !hasRemainingColumn());

function renderInputState() {
  const pendingInputs = getPendingInputs();
  // A pending retry clears the fall optimistically.
  const phase = pendingInputs[0] === "R" ? "crossing" : pageState.phase;
  if (query(".playing")) renderDeck(pendingInputs, phase);
  if (pendingButtons.some(continuesGame)) renderColumnStatus(predictSteps(pendingInputs).length);
  // The style sheet removes a disabled Quit from hit testing. It still submits, so the Q key works immediately.
  renderControls((button) => isDisabled(button) || (button.id === "quit" && !!quitTimer), phase);
}

/** Disables Quit for QUIT_DELAY_MS. */
function delayQuit() {
  clearTimeout(quitTimer);
  quitTimer = setTimeout(() => {
    quitTimer = 0;
    renderInputState();
  }, QUIT_DELAY_MS);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (button.formMethod === "get") return; // A GET form only navigates, as a link does.
  event.preventDefault();
  if (isDisabled(button)) return;

  pendingButtons.push(button);
  if (!continuesGame(button)) button.classList.add("submitting");
  if (button.id === "retry") renderNewAttempt();
  renderInputState();
  if (pageState.notice) showPendingNotice();
  playSound(button.value);
  if (pendingButtons.length === 1) drainQueue();
}

/** Submits `pendingButtons` until none remains. Queued steps are batched into one form. */
async function drainQueue() {
  while (pendingButtons.length) {
    const [firstButton] = pendingButtons;
    const batch = isStepButton(firstButton) ? pendingButtons.filter(isStepButton) : [firstButton];
    const form = /** @type {HTMLFormElement} */ (isStepButton(firstButton) ? query("#steps") : firstButton.form);
    const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)])); // No field is a file.
    for (const { name, value } of batch) if (name) body.append(name, value);

    const noticeTimer = setTimeout(showPendingNotice, PENDING_NOTICE_DELAY_MS);
    const response = await postWithRetry(`${form.getAttribute("action")}`, body);
    clearTimeout(noticeTimer);
    pageState.notice = undefined; // Every response replaces the banners.
    pendingButtons = pendingButtons.slice(batch.length);
    firstButton.classList.remove("submitting");
    handleResponse(response, firstButton);
    renderInputState();
  }
}

/**
 * @param {{page: Document, accepted: boolean}} response
 * @param {HTMLButtonElement} button The button that submitted the form.
 */
function handleResponse({ page, accepted }, button) {
  const phase = getPhase(page);
  const isGameUpdate = accepted && continuesGame(button);
  const isStillCrossing = isGameUpdate && phase === "crossing";
  if (!isStillCrossing) {
    // After a fall, the end of the game or a rejection, the queued steps and the presses in progress are stale.
    pendingButtons = pendingButtons.filter((pendingButton) => !isStepButton(pendingButton));
    recordPageChange();
  }
  if (isGameUpdate) playSound(phase);
  if (isGameUpdate && phase === "fallen") delayQuit();
  cancelIdleTimer();

  // The result page is deferred, since more taps may follow. An accepted Quit renders it immediately.
  if (query("#result", page) && (accepted ? isGameUpdate : button.closest(".controls"))) {
    renderGameEnd(page, accepted);
    return startIdleTimer(RESULT_IDLE_TIMEOUT_MS, () => showResultPage(page));
  }

  // A fragment has no lang attribute. A full page has one, which may differ from that of the current page.
  const { lang } = queryRequired("main", page);
  if (isGameUpdate && (!lang || lang === queryRequired("main").lang)) applyGameFragment(page);
  else replacePage(page, button.name === "lang" ? "[name=lang]" : undefined);
  announcePage();
  // After a rejection the walker is not where the player expects, so the next tap could cause a slip. The steps are
  // disabled until the player is idle.
  if (!accepted && phase === "crossing") startIdleTimer(REJECTION_IDLE_TIMEOUT_MS, renderInputState);
}

/**
 * Replaces the game page with the result page. It announces nothing, since renderGameEnd announced the outcome.
 * @param {Document} page
 */
function showResultPage(page) {
  replacePage(page);
  renderInputState();
}
