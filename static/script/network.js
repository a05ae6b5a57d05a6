// Sends HTTP requests, with timeouts and retries for an unreliable network. A retry is idempotent, because the server
// accepts only one form for each turn.

import { getCurrentPath, getTurn, query } from "./dom.js";
import { showsEffect } from "./effect.js";
import { endSubmission, startSubmission } from "./exclusive.js";

/** Milliseconds without a response before another request is sent. The earlier requests stay open. */
const RETRY_INTERVAL_MS = 4000;

/** Milliseconds before a request is aborted, which is enough for a slow network. */
const REQUEST_TIMEOUT_MS = 20000;

/**
 * A failed request is retried after an exponential backoff instead of RETRY_INTERVAL_MS. The backoff starts at
 * INITIAL_BACKOFF_MS, and doubles with each request up to MAX_BACKOFF_MS.
 */
const INITIAL_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 1000;

const STATUS_CONFLICT = 409;

/**
 * Without a page of the game, these statuses mean that a proxy requires authentication, has rejected the headers, or
 * has replaced the game's 409, 413 or 422 page. The page is then reloaded, which sends no form and so cannot loop.
 * A redirect that is not followed has the status 0.
 * @type {(number | undefined)[]}
 */
const NON_RETRYABLE_STATUSES = [0, 400, 401, 403, STATUS_CONFLICT, 413, 422, 431];

/**
 * Sends one request to `path`. The result has no `status` after a network error or a timeout, and has a `page` only
 * if the response came from the game and not from a proxy.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<{status?: number, page?: Document}>}
 */
export async function fetchPage(path, options, controller = new AbortController()) {
  const timeoutTimer = setTimeout(() => controller.abort(), REQUEST_TIMEOUT_MS);
  try {
    // A relative URL would inherit the credentials in the page's URL, which fetch rejects.
    const response = await fetch(location.origin + path, { ...options, signal: controller.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { status: response.status, page: query("main .banners", page) ? page : undefined };
  } catch {
    return {};
  } finally {
    clearTimeout(timeoutTimer);
  }
}

/**
 * Posts `body` to `path`, and retries until the game responds. If a proxy responds with one of NON_RETRYABLE_STATUSES,
 * the page is reloaded and the promise never settles.
 * @param {string} path
 * @param {URLSearchParams} body
 * @returns {Promise<{page: Document, accepted: boolean}>}
 */
export function postWithRetry(path, body) {
  /** @type {RequestInit} */
  const options = { method: "POST", body, headers: { Prefer: "return=representation" } };
  /** @type {AbortController[]} One for each request, oldest first. */
  const controllers = [];
  let retryTimer = 0;

  return new Promise((resolve) => {
    async function sendRequest() {
      const controller = new AbortController();
      const isRetry = controllers.push(controller) > 1;
      scheduleRequest(RETRY_INTERVAL_MS);
      const { status, page } = await fetchPage(path, options, controller);
      if (controller.signal.aborted) return;

      const conflictTurn = status === STATUS_CONFLICT && page ? getTurn(page) : NaN;
      // Turn 0 means that the server received no session. Browsers sometimes omit their cookies, so the request is retried once.
      if (page && (conflictTurn !== 0 || isRetry)) {
        endSubmission();
        const isAlreadyApplied = isRetry && conflictTurn === Number(body.get("turn")) + 1 && showsEffect(page, body);
        if (isAlreadyApplied) query("#notice", page)?.remove();
        resolve({ page, accepted: status === 200 || isAlreadyApplied });
      } else if (!page && NON_RETRYABLE_STATUSES.includes(status)) {
        endSubmission();
        location.replace(location.origin + getCurrentPath());
      } else {
        // The failure may be a proxy's redirect to a cross-origin login page, which fetch reports as a network error.
        // So the next request follows no redirects: if it is redirected, its status is 0 and the page is reloaded.
        // The language form's own redirect then also causes a reload, which shows the new language.
        options.redirect = page ? "follow" : "manual";
        if (controller === controllers.at(-1))
          scheduleRequest(Math.min(INITIAL_BACKOFF_MS * 2 ** (controllers.length - 1), MAX_BACKOFF_MS));
      }
    }

    /** @param {number} delayMs */
    function scheduleRequest(delayMs) {
      clearTimeout(retryTimer);
      retryTimer = setTimeout(sendRequest, delayMs);
    }

    startSubmission({
      // Starting a request can delay a frame, so a 0 ms timer lets the browser paint the walker's move first.
      send: () => scheduleRequest(0),
      abort() {
        clearTimeout(retryTimer);
        for (const controller of controllers) controller.abort();
      },
    });
  });
}
