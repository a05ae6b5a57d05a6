package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

// tapWithWideTouch taps (x, y) with the contact area of a thumb, within which Chromium looks for a nearby button. It
// returns the id of the button that was clicked, if any, and cancels that click's action.
func (tab *browserTab) tapWithWideTouch(x, y float64) string {
	tab.runScript("window.clickedID = ''; onclick = e => { clickedID += e.target.closest('button')?.id ?? ''; e.preventDefault() }")
	points := []*input.TouchPoint{{X: x, Y: y, RadiusX: new(20.0), RadiusY: new(20.0)}}
	tab.call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: points, Timestamp: tab.advanceClock(idleDelay)})
	tab.call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: points, Timestamp: tab.advanceClock(40 * ms)})
	return tab.eval[string]("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(() => (onclick = null, clickedID))")
}

// pointNearUp returns the point that is distance CSS pixels from Up, in the direction of Try again.
func (tab *browserTab) pointNearUp(distance float64) (x, y float64) {
	up := tab.boundingRect("#up")
	x, y = up.center()
	if tab.boundingRect("#commands").Bottom < up.Top {
		return x, up.Top - distance
	}
	return up.Right + distance, y
}

func TestHitSlop_ActivatesRetryButNotQuit(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		tab.startGame(webtest.CodeUDU).playKeys("D")
		tab.waitForQuitEnabled()
		retry, quit := tab.boundingRect("#retry"), tab.boundingRect("#quit")
		x, y := quit.center()
		assert.Equal(t, "retry", tab.tapWithWideTouch(retry.Right+4, y), "button for a tap 4 px off Try again")
		assert.Equal(t, "retry", tab.tapWithWideTouch(quit.Left-2, y), "button for a tap just left of Quit")
		assert.Empty(t, tab.tapWithWideTouch(x, quit.Top-3), "button for a tap above Quit")
		assert.Empty(t, tab.tapWithWideTouch(x, quit.Bottom+3), "button for a tap below Quit")
		assert.Empty(t, tab.tapWithWideTouch(quit.Right+3, y), "button for a tap right of Quit")
		assert.Equal(t, "quit", tab.tapWithWideTouch(quit.Left+2, y), "button for a tap on the edge of Quit")
	})
}

func TestHitSlop_GapIsSplitBetweenStepsAndRetry(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		tab.startGame(webtest.CodeUDU).simulateTime(0)
		for _, testCase := range []struct{ keys, expectedAt15, expectedAt17 string }{{"", "up", ""}, {"D", "", "retry"}, {"RUDU", "", "show-result"}} {
			tab.pressKeys(testCase.keys)
			tab.advanceTime(ms)
			assert.Equal(t, testCase.expectedAt15, tab.tapWithWideTouch(tab.pointNearUp(15)), "button for a tap 15 px from Up after %q", testCase.keys)
			assert.Equal(t, testCase.expectedAt17, tab.tapWithWideTouch(tab.pointNearUp(17)), "button for a tap 17 px from Up after %q", testCase.keys)
		}
	})
}

func TestQuit_DisabledForHalfSecondAfterFall(t *testing.T) {
	for _, device := range []string{"touch", "mouse"} {
		tab := newTab(t)
		if device == "touch" {
			tab.emulateTouch(portrait)
		}
		player := &simulatedPlayer{browserTab: tab.playWithFakeTimers(webtest.CodeUDU, "DRD")}
		tab.advanceTime(400 * ms)
		tab.assertJS("after the second fall", "$('#quit').ariaDisabled == 'true' && getComputedStyle($('#quit')).opacity < 0.5 && $('#retry').ariaDisabled == 'false'")
		player.activateControl(device, "#quit")
		release := tab.pressAndHold(device, "#quit")
		tab.advanceTime(ms)
		release()
		tab.advanceTime(ms)
		assert.Equal(t, "D R D", tab.proxy.sentInputs(), "sent inputs after presses by %s that started during the delay", device)

		tab.pressKeys("RD")
		tab.advanceTime(510 * ms)
		tab.assertJS("after the delay", "getComputedStyle($('#quit')).opacity == 1")
		player.activateControl(device, "#quit")
		tab.advanceTime(ms)
		assert.Equal(t, "quit", tab.phase(), "phase after a press by "+device)
	}
}
