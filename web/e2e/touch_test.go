package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

var stepControls = [][2]string{{"#up", "#down"}, {"label[for=up]", "label[for=down]"}}

// waitForSentInputs waits until no input is pending, and returns all sent moves and commands without separators.
func (tab *browserTab) waitForSentInputs() string {
	tab.runScript("new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(() => resolve())))") // Touch events may be deferred until the next animation frame.
	tab.waitForIdle()
	return strings.ReplaceAll(tab.proxy.sentInputs(), " ", "")
}

func TestTouch_HighlightsOnStartAndStepsOnEnd(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).startGame(webtest.RepeatedStepsCode)
	for i, control := range []string{"#down", "label[for=down]"} {
		computedStyle := func() string {
			return tab.eval[string]("const s = getComputedStyle($(%s)); s.boxShadow + s.backgroundColor", control)
		}
		initialStyle := computedStyle()
		endTouch := tab.pressAndHold("touch", control)
		assert.NotEqualf(t, initialStyle, computedStyle(), "style of %s during a touch", control)
		assert.Equal(t, i, tab.walkerColumn(), "walker column during the touch")
		endTouch()
		assert.Equal(t, i+1, tab.walkerColumn(), "walker column after the touch")
		assert.Empty(t, tab.visibleRects(".pressed"), "pressed elements after the touch")
	}
}

func TestTouch_StepsWithinSlopAndScrollsBeyond(t *testing.T) {
	tab := newTab(t).emulateTouch(viewport{360, 400})
	tab.setFontSize(24)
	tab.startGame(webtest.RepeatedStepsCode).runScript("scrollTo(0, 0)")
	const lane = "label[for=down]"
	tab.swipe(tab.boundingRect(lane), 0, -30)
	tab.swipe(tab.boundingRect(lane), 18, 0)
	tab.waitFor("$$('.held').length == 2")
	tab.runScript("scrollTo(0, 0)")
	tab.swipe(tab.boundingRect(lane), 0, -120)
	tab.waitFor("scrollY > 0")
	assert.Equal(t, "DD", tab.waitForSentInputs(), "steps after a long swipe")
}

func TestTouch_OverlappingTouchesCountInStartOrder(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		for _, controls := range stepControls {
			for _, endOrder := range [][2]int{{1, 0}, {0, 1}} {
				tab.startGame(webtest.RepeatedStepsCode).playKeys("DD")
				targets := []rect{tab.boundingRect(controls[0]), tab.boundingRect(controls[1])}
				tab.dispatchTouchAt(idleDelay, "touchStart", targets[1])
				tab.dispatchTouchAt(80*ms, "touchStart", targets[0])
				tab.dispatchTouchAt(15*ms, "touchEnd", targets[endOrder[0]])
				tab.dispatchTouchAt(60*ms, "touchEnd", targets[endOrder[1]])
				tab.waitForIdle()
				assert.Equal(t, "DDDU", tab.boardSteps(), fmt.Sprint("steps by ", controls, " with end order ", endOrder))
				tab.playKeys("UQ")
			}
		}
	})
}

func TestTouch_IgnoresCancelLongPressOnLaneAndEdgeTouch(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).startGame(webtest.RepeatedStepsCode)
	lane := tab.boundingRect("label[for=up]")
	for _, target := range []rect{tab.boundingRect("#up"), lane} {
		tab.dispatchTouchAt(idleDelay, "touchStart", target)
		tab.dispatchTouchAt(50*ms, "touchCancel", target)
	}
	tab.dispatchTouchAt(idleDelay, "touchStart", lane)
	tab.tap(750*ms, tab.boundingRect("#down"))
	tab.dispatchTouchAt(50*ms, "touchEnd", lane)
	_, y := lane.center()
	tab.tap(idleDelay, pointRect(18, y))
	tab.tap(idleDelay, pointRect(float64(portrait[0])-18, y))
	tab.dispatchTouchAt(idleDelay, "touchStart", tab.boundingRect("#down"))
	tab.dispatchTouchAt(900*ms, "touchEnd", tab.boundingRect("#down"))
	assert.Equal(t, "DD", tab.waitForSentInputs(), "sent inputs: only the tap and the long press on Down count")
}

func TestTouch_TapWithinHitSlopStepsWithoutRetryOrQuit(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).startGame(webtest.RepeatedStepsCode)
	down := tab.boundingRect("#down")
	tab.advanceClock(idleDelay)
	for i := range 16 {
		tab.tap(400*ms, pointRect([]float64{down.Right - 40, down.Left + 10}[i%2], down.Top-15))
		tab.waitForIdle()
	}
	assert.Equal(t, "DDDD", tab.waitForSentInputs(), "sent inputs")
}

func TestTouch_PinchZoomsButDoubleTapDoesNot(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).startGame(webtest.LongBridgeCode)
	assert.Equal(t, 0, tab.eval[int]("$$('*').filter(e => getComputedStyle(e).touchAction == 'auto').length"), "elements that allow a double tap to zoom")
	tab.tap(idleDelay, tab.boundingRect("#down"))
	tab.tap(160*ms, tab.boundingRect("#down"))
	tab.waitFor("$$('.held').length == 2")
	assert.InDelta(t, 1, tab.eval[float64]("visualViewport.scale"), 0, "zoom after a double tap")

	x, y := tab.boundingRect("label[for=up]").center()
	tab.advanceClock(idleDelay)
	for spread := 20.0; spread < 150; spread += 20 {
		tab.call(input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type:        map[bool]input.DispatchTouchEventType{true: "touchStart", false: "touchMove"}[spread == 20],
			TouchPoints: []*input.TouchPoint{{X: x, Y: y, ID: new(1.0)}, {X: x + spread*1.5, Y: y, ID: new(2.0)}},
			Timestamp:   tab.advanceClock(16 * ms),
		})
	}
	tab.waitFor("visualViewport.scale > 1.5")
	tab.call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}, Timestamp: tab.advanceClock(ms)})
	assert.Equal(t, "DD", strings.ReplaceAll(tab.proxy.sentInputs(), " ", ""), "steps after a pinch on a lane")
}

func TestTouch_ButtonsWorkWhileOtherTouchIsHeld(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).startGame(webtest.CodeUDU)
	tab.playKeys("D")
	tab.waitForQuitEnabled()
	tab.dispatchTouchAt(idleDelay, "touchStart", pointRect(6, 120))
	tab.tap(idleDelay, tab.boundingRect("#quit"))
	tab.waitForPhase("quit")
	tab.tap(idleDelay, tab.boundingRect(startButton))
	tab.waitForPhase("crossing")
}
