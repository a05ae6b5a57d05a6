package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

// These tests emulate in Chromium the iOS behaviors that WebKit's source and bug tracker describe.

func newTouchTab(t *testing.T, quirkScript string) *browserTab {
	tab := newTab(t).emulateTouch(portrait)
	tab.addInitScript(quirkScript)
	return tab.startGame(webtest.RepeatedStepsCode)
}

func TestIOS_TapCountsOnceIfTouchEndIsNotCancelable(t *testing.T) {
	tab := newTouchTab(t, "TouchEvent.prototype.preventDefault = () => {}")
	tab.runScript("window.nativeClickCount = 0; addEventListener('mouseup', () => nativeClickCount++)")
	for i, control := range []string{"#down", "label[for=down]"} {
		tab.tap(idleDelay, tab.boundingRect(control))
		tab.waitFor("nativeClickCount == %s", i+1)
	}
	assert.Equal(t, "DD", tab.waitForSentInputs(), "sent inputs")
	tab.tap(100*ms, tab.boundingRect("#sound"))
	tab.waitFor("$('#sound').ariaPressed == 'true'")
}

func TestIOS_TapCountsIfListenersAddedDuringTouchAreIgnored(t *testing.T) {
	tab := newTouchTab(t, `const addListener = Node.prototype.addEventListener;
		Node.prototype.addEventListener = function (type, ...rest) { if (!type.startsWith('touch')) addListener.call(this, type, ...rest) }`)
	tab.runScript("addEventListener('touchend', e => { window.isCanceled = e.defaultPrevented })")
	tab.tap(idleDelay, tab.boundingRect("#down"))
	assert.Equal(t, "D", tab.waitForSentInputs(), "sent inputs")
	tab.assertJS("touchend is canceled", "window.isCanceled")
}

func TestIOS_SwipeIsIgnoredIfTouchObjectsAreReused(t *testing.T) {
	tab := newTouchTab(t, `const getChangedTouches = Object.getOwnPropertyDescriptor(TouchEvent.prototype, 'changedTouches').get, sharedTouch = {};
		Object.defineProperty(TouchEvent.prototype, 'changedTouches', {get() {
			return [...getChangedTouches.call(this)].map(({identifier, target, clientX, clientY}) => Object.assign(sharedTouch, {identifier, target, clientX, clientY}));
		}})`)
	tab.swipe(tab.boundingRect("label[for=up]"), 0, 90)
	tab.tap(idleDelay, tab.boundingRect("#down"))
	assert.Equal(t, "D", tab.waitForSentInputs(), "sent inputs")
}

func TestIOS_TouchMoveIsNotCanceled(t *testing.T) {
	tab := newTouchTab(t, "")
	tab.runScript("window.canceledFlags = []; addEventListener('touchmove', e => canceledFlags.push(e.defaultPrevented))")
	tab.swipe(tab.boundingRect("label[for=down]"), 0, 28)
	assert.Equal(t, "D", tab.waitForSentInputs(), "sent inputs")
	tab.assertJS("after a short swipe", "canceledFlags.length && !canceledFlags.includes(true)")
}

func TestIOS_ZoomedPageAcceptsPanAndTap(t *testing.T) {
	tab := newTouchTab(t, "")
	x, y := tab.boundingRect("label[for=down]").center()
	tab.call(emulation.SetPageScaleFactor, emulation.SetPageScaleFactorParams{PageScaleFactor: 3})
	tab.runScript("$('label[for=down]').scrollIntoView({block: 'center', inline: 'center'})")
	lanePosition := func() rect {
		offset := tab.eval[[2]float64]("[visualViewport.offsetLeft, visualViewport.offsetTop]")
		return pointRect(x-offset[0], y-offset[1])
	}
	before := lanePosition()
	tab.tap(idleDelay, before)
	tab.waitForTurn(2)
	assert.Equal(t, before, lanePosition(), "lane position in the visual viewport after a tap")
	tab.swipe(before, -30, 0) // 90 pixels at a page scale of 3.
	waitUntil(t, "the pan", func() bool { return lanePosition() != before })
	assert.Equal(t, "D", tab.waitForSentInputs(), "sent inputs")
}

func TestIOS_ControlsWorkWithInvalidEventTimestamps(t *testing.T) {
	for _, timestamp := range []string{"0", "Date.now()"} {
		tab := newTouchTab(t, "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => "+timestamp+"})")
		tab.tap(100*ms, tab.boundingRect("#down")) // It is debounced, since the page was just replaced.
		tab.tap(idleDelay, tab.boundingRect("label[for=up]"))
		tab.waitForPhase("fallen")
		tab.tap(idleDelay, tab.boundingRect("#retry"))
		assert.Equal(t, "UR", tab.waitForSentInputs(), "sent inputs with timeStamp "+timestamp)
	}
}

func TestIOS_MovedTouchDoesNotCancelOtherTaps(t *testing.T) {
	tab := newTouchTab(t, "")
	restingTouch, down := tab.boundingRect(".map"), tab.boundingRect("#down")
	tab.dispatchTouch(idleDelay, "touchStart", 1, restingTouch)
	tab.dispatchTouch(100*ms, "touchMove", 1, restingTouch.translate(-40, 0))
	for jitter := range 3 {
		tab.dispatchTouch(400*ms, "touchStart", 2, down)
		tab.dispatchTouch(20*ms, "touchMove", 1, restingTouch.translate(-41-float64(jitter), 0))
		tab.dispatchTouch(20*ms, "touchEnd", 2, down)
	}
	assert.Equal(t, "DDD", tab.waitForSentInputs(), "sent inputs")
}
