// Passes the share text or a record link to the Web Share API or the clipboard.

import { announce, closestTarget, queryAll, queryRequired } from "./dom.js";

export function startSharing() {
  addEventListener("click", onShareClick);
}

/** @param {MouseEvent} event */
async function onShareClick(event) {
  const button = closestTarget(event, "#share-button");
  if (!button) return;
  const status = queryRequired("#share-status");
  status.textContent = button.dataset[await shareText(queryRequired("textarea"))] ?? "";
  announce(status.textContent);
}

/**
 * Shares the value of `field` through the share sheet. Falls back to the clipboard, and then to selecting the text:
 * over plain HTTP and in the web views of chat apps, either API may be missing or may reject the call.
 * @param {import("./dom.js").FormControl} field
 * @returns {Promise<"shared" | "copied" | "selected">} The dataset key of the button's status message, if it has one.
 */
async function shareText(field) {
  try {
    await navigator.share({ text: field.value });
    return "shared";
  } catch (error) {
    // The player dismissed the share sheet, or it had no share target. AbortError does not distinguish the two.
    if (/** @type {Error} */ (error).name === "AbortError") {
      field.className = "revealed";
      return "shared";
    }
  }
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    field.className = "revealed";
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return "selected";
  }
}

/** Replaces the origin that the server inferred (data-origin) with location.origin. They differ behind some proxies. */
export function replaceInferredOrigin() {
  for (const field of queryAll("[data-origin]")) {
    field.textContent = field.value.replace(`${field.dataset.origin}/`, `${location.origin}/`);
  }
}
