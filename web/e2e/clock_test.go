package e2e

import "time"

// fakeTimersScript drives the page's timers and fetch responses from the tab's clock, so that a test needs no real
// delays and is deterministic on a slow machine. It defines advanceTo(time), which runs the timers that are due, and
// the map stateStartTimes, which holds when each of the states below started and when each button became visibly
// enabled.
const fakeTimersScript = `const delay = %s, nativeFetch = fetch, nativeSetTimeout = setTimeout, timers = new Map();
	let lastID = 1e6;
	window.setTimeout = (callback, ms, response) => (timers.set(++lastID, {due: clock + ms, callback, response}), lastID);
	window.clearTimeout = id => timers.delete(id);
	window.fetch = (...request) => {
		const response = nativeFetch(...request).then(async r => (body => ({status: r.status, text: () => body}))(await r.text()));
		return new Promise(resolve => setTimeout(() => resolve(response), delay, response));
	};
	window.stateStartTimes = new Map();
	const trackState = (state, isActive) => isActive ? stateStartTimes.has(state) || stateStartTimes.set(state, clock) : stateStartTimes.delete(state);
	const sampleStates = () => {
		trackState('inputStopped', $('.game-over, #result, [data-phase=fallen]:not(.retrying)'));
		trackState('resultShown', $('#result'));
		for (const button of $$('button')) trackState(button, !button.disabled && getComputedStyle(button).opacity == 1);
	};
	window.advanceTo = async time => {
		time -= performance.timeOrigin;
		for (sampleStates(); ; sampleStates()) {
			const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
			if (!(timer?.due <= time)) break;
			timers.delete(id);
			clock = Math.max(clock, timer.due);
			await timer.response;
			timer.callback();
			await new Promise(resolve => nativeSetTimeout(resolve));
		}
		clock = time;
	}`

// simulateTime installs fake timers in the current page. Timers then fire only in advanceTime, and each response
// arrives responseDelay after its request.
func (tab *browserTab) simulateTime(responseDelay time.Duration) *browserTab {
	tab.runScript(fakeTimersScript, responseDelay.Milliseconds())
	return tab
}

func (tab *browserTab) advanceTime(delay time.Duration) {
	tab.t.Helper()
	tab.runScript("advanceTo(%s)", 1000*float64(tab.advanceClock(delay)))
}

// elapsedSince returns how long the page has been in a state, or a negative duration if it is not in it. key is a
// JavaScript expression for a key of stateStartTimes.
func (tab *browserTab) elapsedSince(key string) time.Duration {
	tab.t.Helper()
	return time.Duration(tab.eval[float64]("clock - (stateStartTimes.get("+key+") ?? clock + 1)") * float64(ms))
}

// Keys of stateStartTimes, as JavaScript expressions. Input stops at a fall and at the end of the game.
const (
	inputStopped = "'inputStopped'"
	resultShown  = "'resultShown'"
)
