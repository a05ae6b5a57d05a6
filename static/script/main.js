// Entry point. The script is a progressive enhancement that lowers the latency of forms that also work without it.
// It never decides whether a panel holds: only the server does. Importing any other module has no side effect.

import { startClickFilter } from "./clicks.js";
import { startSubmissionLock } from "./exclusive.js";
import { startIdleDetection } from "./idle.js";
import { startKeyboardInput } from "./keyboard.js";
import { startInputQueue } from "./queue.js";
import { startPageRefresh } from "./refresh.js";
import { startRendering } from "./render.js";
import { startSharing } from "./share.js";
import { initializeSound } from "./sound.js";
import { startTouchInput } from "./touch.js";

startSubmissionLock(); // Its submit listener must run before the input queue's.
startSharing();
initializeSound(); // Loads the setting that startRendering displays.
startRendering();
startInputQueue();
startIdleDetection();
startClickFilter();
startTouchInput();
startKeyboardInput();
startPageRefresh();
