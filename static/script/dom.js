// DOM helpers. An optional `root` or `page` parameter defaults to the current document.

/** Matches the controls that submit a step. The labels are the two lanes. */
export const STEP_SELECTOR = "#up, #down, label";

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement | null}
 */
export const query = (selector, root = document) => root.querySelector(selector);

/** @typedef {HTMLButtonElement & Omit<HTMLInputElement, "type">} FormControl A button or a field. */

/** Returns the first match of `selector`, which the caller knows to exist. */
export const queryRequired = /** @type {(selector: string, root?: ParentNode) => FormControl} */ (query);

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const queryAll = (selector, root = document) =>
  /** @type {FormControl[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Returns the target of `event`, or its closest ancestor, that matches `selector`.
 * @param {UIEvent} event A click or a key event, whose target is always an element.
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closestTarget = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/**
 * Clicks `control`, or its button if it is a lane. The lookup is by id, since a response may have replaced the element.
 * @param {HTMLElement} control
 */
export function clickControl(control) {
  const id = control.getAttribute("for") ?? control.id;
  (id ? query(`#${id}`) : control)?.click();
}

/**
 * Returns the phase, which is empty on an error page.
 * @param {ParentNode} [page]
 */
export const getPhase = (page) => queryRequired("main", page).dataset.phase ?? "";

/** @param {ParentNode} [page] */
export const getDay = (page) => queryRequired("main", page).dataset.day;

/**
 * Returns the next midnight, in milliseconds since the epoch.
 * @param {ParentNode} [page] Must have just been received, since data-midnight-in holds the remaining seconds.
 */
export const getNextMidnight = (page) => Date.now() + 1000 * Number(queryRequired("main", page).dataset.midnightIn);

/** @param {ParentNode} [page] */
export const getTurn = (page) => Number(query("[name=turn]", page)?.getAttribute("value"));

/** @param {ParentNode} [page] */
export const getAttemptCount = (page) => Number(query("#attempts", page)?.textContent);

/**
 * Writes `text` to the live region, which screen readers announce.
 * @param {string} text
 */
export const announce = (text) => queryRequired("#announcer").replaceChildren(text);

/** Returns the path that renders the current page again, from the `back` field of the language form. */
export const getCurrentPath = () => queryRequired("[name=back]").value;

/**
 * Runs an optional `task`, and ignores any exception or rejection. Browsers may block audio, storage and history.
 * @param {() => unknown} task
 */
export async function ignoreErrors(task) {
  try {
    await task();
  } catch {}
}
