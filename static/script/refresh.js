// Refreshes the page when its tab becomes visible, and at midnight.

import { getPageVersion } from "./debounce.js";
import { getCurrentPath, getDay, getNextMidnight, getTurn, query, queryAll, queryRequired } from "./dom.js";
import { fetchPage } from "./network.js";
import { isBusy } from "./queue.js";
import { announcePage, replacePage } from "./render.js";
import { pageState } from "./state.js";

const CLOCK_POLL_INTERVAL_MS = 2000;
const RETRY_DELAY_MS = 10000;

/**
 * Milliseconds after midnight during which a return to the tab keeps the result page instead of showing the new day's
 * page. The player may only have left to paste the share text into a chat.
 */
const RESULT_GRACE_PERIOD_MS = 10 * 60 * 1000;

/** A game page or result page is not replaced at midnight. Only these elements of it depend on the date. */
const DATE_DEPENDENT_SELECTORS = [".daily", ".playing .status", ".playing .banners"];

/**
 * The earliest time at which polling refreshes again, in milliseconds since the epoch: the next midnight according to
 * the last response, or RETRY_DELAY_MS after a request that failed.
 */
let nextRefreshTime = 0;

export function startPageRefresh() {
  addEventListener("visibilitychange", () => refreshPage(true));
  // A timeout set for midnight would fire late after the device has slept, so the clock is polled instead.
  setInterval(refreshIfExpired, CLOCK_POLL_INTERVAL_MS);
}

function refreshIfExpired() {
  if (Date.now() < Math.max(pageState.expiry, nextRefreshTime)) return;
  // The messages about the daily bridge have expired, so they are removed even if the server is unreachable.
  for (const element of queryAll(".daily p, .expires")) element.remove();
  pageState.day = undefined;
  refreshPage(false);
}

/** @param {boolean} isTabReturn Whether a visibilitychange event triggered the refresh. */
async function refreshPage(isTabReturn) {
  if (document.hidden || !pageState.phase) return;
  const pageVersion = getPageVersion();
  nextRefreshTime = Date.now() + RETRY_DELAY_MS;
  const { status, page } = await fetchPage(`${getCurrentPath()}?lang=${queryRequired("main").lang}`);
  // A lower turn means that the request was sent without its cookies.
  if (!page || status !== 200 || getPageVersion() !== pageVersion || isBusy() || getTurn(page) < getTurn()) return;

  const isNewDay = getDay(page) !== getDay();
  const keepsResult = !!query("#result") && !(isTabReturn && Date.now() > pageState.expiry + RESULT_GRACE_PERIOD_MS);
  nextRefreshTime = getNextMidnight(page);
  if (getTurn(page) > getTurn() || (isNewDay && !keepsResult && !query(".playing"))) {
    const editedField = queryAll("#size").find((field) => field.value !== field.defaultValue);
    if (editedField) query("#size", page)?.setAttribute("value", editedField.value);
    replacePage(page);
    announcePage();
  } else replaceStaleElements(page);
}

/**
 * Replaces only the time-dependent elements that differ in `page`. The others keep their focus, their edited values
 * and any browser translation.
 * @param {Document} page
 */
function replaceStaleElements(page) {
  const isSameDay = pageState.day === getDay(page);
  pageState.day = getDay(page);
  for (const selector of isSameDay ? ["[data-minutes]"] : DATE_DEPENDENT_SELECTORS) {
    const current = query(selector);
    const replacement = query(selector, page);
    if (!current || !replacement || getComparisonKey(current) === getComparisonKey(replacement)) continue;
    current.replaceWith(replacement);
    if (query(".note", replacement)) announcePage();
  }
}

/**
 * Returns the value by which `element` is compared with its replacement. The countdown to the next daily bridge is
 * compared by data-minutes, since browser translation may have changed its text.
 * @param {HTMLElement} element
 */
const getComparisonKey = (element) => element.dataset.minutes ?? element.textContent;
