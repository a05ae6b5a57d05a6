// Allows open requests only for the newest submission across all tabs. A response sets the session cookie whenever it
// arrives, so a late one would overwrite every game played since. An aborted request sets no cookie.

import { ignoreErrors } from "./dom.js";

/**
 * @typedef {object} Submission A form that has no response yet.
 * @property {() => void} send Sends the form, and retries it until `abort` is called.
 * @property {() => void} abort Aborts its open requests and its retry timer.
 */

/** @type {Submission | undefined} */
let pendingSubmission;
let isSuspended = false;

/** @type {BroadcastChannel | undefined} Carries one message whenever a tab starts or resumes a submission. */
let channel;

export function startSubmissionLock() {
  // A browser that blocks cookies may throw here.
  ignoreErrors(() => {
    channel = new BroadcastChannel("bridge");
    channel.onmessage = suspendSubmission;
  });

  // A frozen page, or one in the back/forward cache, keeps its requests open and cannot handle a message. A page that
  // is only hidden can, so it keeps sending: its form may be a winning step. The freeze event does not bubble.
  for (const type of ["pagehide", "freeze"]) addEventListener(type, suspendSubmission, true);

  // Only a user action resumes a submission. With a timer, two windows would keep aborting each other's requests.
  for (const type of ["pageshow", "visibilitychange", "focus", "submit"]) addEventListener(type, resumeSubmission);

  addEventListener("online", () => isSuspended || pendingSubmission?.send());
}

/**
 * Suspends the submissions of all other tabs, and sends `submission`.
 * @param {Submission} submission
 */
export function startSubmission(submission) {
  pendingSubmission = submission;
  isSuspended = false;
  channel?.postMessage(0);
  submission.send();
}

/** Aborts the remaining requests of the pending submission, which is then never resumed. */
export function endSubmission() {
  pendingSubmission?.abort();
  pendingSubmission = undefined;
}

function suspendSubmission() {
  pendingSubmission?.abort();
  isSuspended = true;
}

function resumeSubmission() {
  if (pendingSubmission && isSuspended && !document.hidden) startSubmission(pendingSubmission);
}
