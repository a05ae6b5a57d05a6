package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

const ms = time.Millisecond

func forEachOrientation(t *testing.T, test func(*testing.T, *browserTab)) {
	for name, size := range map[string]viewport{"portrait": portrait, "landscape": landscape} {
		t.Run(name, func(t *testing.T) { test(t, newTab(t).emulateTouch(size)) })
	}
}

// countClicks resets window.clickCount, which counts the clicks on controls that the script does not suppress.
func (tab *browserTab) countClicks() {
	tab.runScript(`window.clickCount = 0; window.hasClickListener ??= !addEventListener('click', e => { clickCount += !!e.target.closest('a, button, input') })`)
}

func TestKeyboard_RepeatedEnterOrSpaceStartsNoAttemptOrGame(t *testing.T) {
	for _, event := range []keyEvent{enterKey, spaceKey} {
		tab := newTab(t).startGame(webtest.RepeatedStepsCode).simulateTime(0)
		pressRepeatedly := func(pressCount int) {
			tab.runScript("$('#down').focus()")
			for range pressCount {
				tab.advanceTime(800 * ms)
				tab.pressKeyAfter(0, event)
			}
			tab.advanceTime(800 * ms)
		}
		pressRepeatedly(9)
		assert.Equal(t, "DDDD 1 commands", tab.boardSteps()+" "+tab.textContent("#attempts")+" "+tab.focusedElement(), "a fall by "+event.Code)
		tab.pressKeyAfter(0, tabKey)
		tab.pressKeyAfter(100*ms, event)
		tab.pressKeys(webtest.RepeatedStepsSolution[:18])
		pressRepeatedly(5)
		assert.Equal(t, "won 2", tab.phase()+" "+tab.textContent("#attempts"), "a win by "+event.Code)
	}
}

func TestDebounce_AcceptsEnterAfterCorrectedLength(t *testing.T) {
	tab := newTab(t)
	tab.navigate("")
	tab.runScript("$('#size').value = '25'; $('#size').focus()")
	tab.pressKey(enterKey)
	tab.waitFor("$('#error')")
	tab.pressKeyAfter(200*ms, keyEvent{Key: "5", Code: "Digit5", Text: "5"})
	tab.pressKeyAfter(150*ms, enterKey)
	tab.waitForPhase("crossing")
}

func TestDebounce_PenDoubleTapActivatesOnce(t *testing.T) {
	tab := newTab(t)
	tab.navigate("")
	tapWithPen := func(delay time.Duration, control string) {
		x, y := tab.boundingRect(control).center()
		for _, event := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			tab.call(input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: event, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, PointerType: "pen", Timestamp: tab.advanceClock(delay / 2),
			})
		}
	}
	tapWithPen(idleDelay, ".daily button")
	tab.waitForPhase("crossing")
	tapWithPen(160*ms, "#down")
	tapWithPen(idleDelay, "#up")
	assert.Equal(t, "U", tab.waitForSentInputs(), "sent inputs")
}

func TestNoScript_RepeatedTapsDoNotRetry(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		tab.setScriptsEnabled(false)
		tab.startGame(webtest.RepeatedStepsCode)
		down := tab.boundingRect("#down")
		for i := range 7 {
			tab.tap(300*ms, down)
			tab.waitForTurn(min(i+2, 5))
		}
		tab.tap(idleDelay, tab.boundingRect("#retry"))
		tab.waitForTurn(6)
		assert.Equal(t, "D D D D R", tab.proxy.sentInputs(), "sent inputs")
	})
}

func TestDebounce_TripleTapActivatesOnce(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		startAndFall := func() { tab.startGame(webtest.CodeUDU).playKeys("D") }
		openStartPage := func() { tab.navigate("new") }
		for _, testCase := range []struct {
			control, phase string
			setup          func()
		}{
			{startButton, "crossing", openStartPage},
			{"button[name=size]", "crossing", openStartPage},
			{acceptButton, "crossing", func() { tab.navigate("b/" + webtest.CodeUDU) }},
			{"#retry", "crossing", func() { tab.playKeys("D") }},
			{"#quit", "quit", func() { tab.playKeys("D"); tab.waitForQuitEnabled() }},
			{startButton, "crossing", func() { startAndFall(); tab.playKeys("Q") }},
		} {
			testCase.setup()
			tab.runScript("$(%s).scrollIntoView({block: 'nearest'})", testCase.control)
			target, turn := tab.boundingRect(testCase.control), tab.turn()
			tab.countClicks()
			tab.tap(idleDelay, target)
			tab.waitForTurn(turn + 1)
			tab.tap(250*ms, target)
			tab.tap(250*ms, target)
			tab.waitForIdle()
			assert.Equal(t, fmt.Sprint(testCase.phase, turn+1, 1), fmt.Sprint(tab.phase(), tab.turn(), tab.eval[int]("clickCount")), "after a triple tap on "+testCase.control)
		}
	})
}

func TestDebounce_DoubleTapOnStepCountsTwice(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		for _, code := range []string{webtest.RepeatedStepsCode, "7p4ttj3zft"} {
			for _, control := range []string{"#down", "label[for=down]"} {
				target := tab.startGame(code).boundingRect(control)
				tab.tap(idleDelay, target)
				tab.tap(160*ms, target)
				tab.waitFor("$$('.held').length == 2")
				assert.Equal(t, "DD", tab.boardSteps(), "two taps on "+control)
				tab.playKeys("UQ")
			}
		}
	})
}

func TestDebounce_AcceptsStepsWhileRetryIsPending(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		tab.startGame(webtest.RepeatedStepsCode)
		up, down := tab.boundingRect("#up"), tab.boundingRect("#down")
		tab.tap(idleDelay, up)
		tab.waitForPhase("fallen")
		release := tab.proxy.holdRequests()
		tab.tap(400*ms, tab.boundingRect("#retry"))
		tab.tap(150*ms, down)
		tab.tap(150*ms, down)
		assert.Len(t, tab.visibleRects(".pending"), 2, "pending steps")
		assert.Empty(t, tab.visibleRects("#map, .held, .broken"), "board of the previous attempt")
		release()
		tab.waitForIdle()
		tab.tap(150*ms, down)
		tab.waitForIdle()
		assert.Equal(t, "U R DD D", tab.proxy.sentInputs(), "sent inputs")
	})
}

func TestPress_SpanningResponseCountsOnce(t *testing.T) {
	tab := newTab(t)
	for _, testCase := range []struct{ device, selector string }{{"mouse", "#down"}, {"Space", "#down"}, {"mouse", "label[for=down]"}, {"touch", "#down"}, {"touch", "label[for=down]"}} {
		if testCase.device == "touch" {
			tab.emulateTouch(portrait)
		}
		tab.startGame(webtest.LongBridgeCode).playKeys("DDU")
		releaseRequests := tab.proxy.holdRequests()
		tab.pressKeys("U")
		release := tab.pressAndHold(testCase.device, testCase.selector)
		releaseRequests()
		tab.waitFor("$$('.held').length >= 4")
		release()
		tab.waitFor("$$('.held').length >= 5")

		tab.pressAndHold(testCase.device, "#up")()
		tab.waitFor("$$('.held, .broken').length >= 6")
		assert.Equal(t, "DDUUDU", tab.boardSteps(), testCase.device+" on "+testCase.selector)
		tab.playKeys("Q")
	}
}

func TestTouch_SpanningGameEndActivatesNothing(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait)
	for _, selector := range []string{"#down", ".map"} {
		tab.startGame(webtest.CodeUDU).playKeys("UD")
		releaseRequests := tab.proxy.holdRequests()
		tab.pressKeys("U")
		endTouch := tab.pressAndHold("touch", selector)
		releaseRequests()
		tab.waitForPhase("won")
		tab.countClicks()
		tab.runScript("$('#share-button').style.cssText = 'position: fixed; inset: 0; z-index: 9'") // Move the share button under the active touch.
		endTouch()
		tab.tap(idleDelay, portrait.bounds())
		tab.waitFor("$('#share-status').textContent")
		assert.Equal(t, 1, tab.eval[int]("clickCount"), "share button clicks after a touch held on "+selector)
	}
}

func TestDebounce_DependsOnDelayAndDistanceAndIsNeverRenewed(t *testing.T) {
	type press struct {
		delay  time.Duration // Milliseconds since the previous press. The first follows the page replacement.
		offset float64       // CSS pixels to the right of the press that preceded the page replacement.
	}
	for _, device := range []string{"touch", "mouse"} {
		tab := newTab(t)
		if device == "touch" {
			tab.emulateTouch(portrait)
		}
		tab.startGame(webtest.RepeatedStepsCode)
		pressAt := func(delay time.Duration, target rect) {
			if device == "touch" {
				tab.dispatchTouchAt(delay, "touchStart", target)
				tab.dispatchTouchAt(0, "touchEnd", target)
				return
			}
			tab.dispatchMouse(delay, "mousePressed", target)
			tab.dispatchMouse(0, "mouseReleased", target)
		}
		for _, testCase := range []struct {
			presses       []press
			expectedCount int
		}{
			{[]press{{280, 40}}, 0},
			{[]press{{320, 40}}, 1},
			{[]press{{580, 30}}, 0},
			{[]press{{620, 30}}, 1},
			{[]press{{200, 40}, {200, 0}}, 1},
			{[]press{{250, 0}, {250, 0}, {250, 0}}, 1},
			{[]press{{320, 40}, {150, 40}}, 2},
		} {
			down, language := tab.boundingRect("#down"), tab.eval[string]("$('[name=lang]').value")
			tab.runScript("$('#down').disabled = true") // The first press only sets the position of the previous tap.
			pressAt(idleDelay, down)
			tab.runScript("$('[name=lang]').click()")
			tab.waitFor("$('main').lang == %s", language)
			tab.runScript("window.stepCount = 0; $('#down').onclick = e => { stepCount++; e.preventDefault() }")
			for _, press := range testCase.presses {
				pressAt(press.delay*ms, down.translate(press.offset, 0))
			}
			assert.Equal(t, testCase.expectedCount, tab.eval[int]("stepCount"), "accepted presses of %v by %s", testCase.presses, device)
		}
	}
}

func TestDebounce_DoesNotFollowPageLoad(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).startGame(webtest.CodeUDU)
	tab.navigate("")
	tab.tap(100*ms, tab.boundingRect("#up"))
	assert.Equal(t, "U", tab.waitForSentInputs(), "sent inputs")
}

func TestDebounce_DoesNotFollowFall(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		tab.startGame(webtest.CodeUDU)
		up, down := tab.boundingRect("#up"), tab.boundingRect("#down")
		tab.tap(idleDelay, down)
		tab.waitForPhase("fallen")
		tab.tap(100*ms, up)
		tab.tap(150*ms, tab.boundingRect("#retry"))
		tab.tap(150*ms, up)
		tab.tap(150*ms, down)
		assert.Equal(t, "DRUD", tab.waitForSentInputs(), "sent inputs")
	})
}

func TestTouch_SpanningFallPressesNeitherRetryNorQuit(t *testing.T) {
	for _, pageScale := range []float64{1, 1.2} { // The browser handles the touches of a zoomed page.
		tab := newTab(t).emulateTouch(portrait).startGame(webtest.CodeUDU)
		tab.playKeys("D")
		targets := tab.visibleRects("#retry, #quit")
		tab.call(emulation.SetPageScaleFactor, emulation.SetPageScaleFactorParams{PageScaleFactor: pageScale})
		tab.runScript("$('#retry').scrollIntoView()")
		for _, target := range targets {
			target = pointRect(target.Left+20, target.Top+20-tab.eval[float64]("visualViewport.offsetTop"))
			tab.playKeys("R")
			tab.dispatchTouchAt(idleDelay, "touchStart", target)
			tab.playKeys("D")
			tab.runScript("$('#quit').ariaDisabled = false") // Waiting for the delay would turn the touch into a long press.
			tab.dispatchTouchAt(40*ms, "touchEnd", target)
		}
		assert.Equal(t, "DRDRD", tab.waitForSentInputs(), "sent inputs at page scale %v", pageScale)
	}
}

func TestRetry_DoubleClickSelectsNoText(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("D")
	retry := tab.boundingRect("#retry")
	for clickCount := range int64(2) {
		for _, event := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			tab.call(input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: event, X: retry.Right - 60, Y: retry.Bottom - 10, Button: input.MouseButtonLeft, ClickCount: clickCount + 1, Timestamp: tab.advanceClock(200 * ms),
			})
		}
	}
	assert.Equal(t, "DR", tab.waitForSentInputs(), "sent inputs")
	assert.Empty(t, tab.eval[string]("getSelection().toString()"), "selected text")
}
