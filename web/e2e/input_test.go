package e2e

import (
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// idleDelay is the delay before an isolated input. It is longer than the script's debounce.
const idleDelay = 2 * time.Second

type keyEvent = input.DispatchKeyEventParams

var (
	enterKey = keyEvent{Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	spaceKey = keyEvent{Key: " ", Code: "Space", Text: " ", WindowsVirtualKeyCode: 32}
	tabKey   = keyEvent{Key: "Tab", Code: "Tab", WindowsVirtualKeyCode: 9}
)

// viewport is a width and a height in CSS pixels.
type viewport [2]int64

var (
	portrait  = viewport{390, 664}
	landscape = viewport{740, 360}
)

func (v viewport) bounds() rect { return rect{Right: float64(v[0]), Bottom: float64(v[1])} }

// advanceClock adds delay to the tab's clock, and returns the timestamp for the next event.
func (tab *browserTab) advanceClock(delay time.Duration) input.TimeSinceEpoch {
	tab.clock = tab.clock.Add(delay)
	return input.TimeSinceEpoch(float64(tab.clock.UnixMicro()) / 1e6)
}

// playKeys presses each of keys, and waits for its response before the next.
func (tab *browserTab) playKeys(keys string) {
	tab.t.Helper()
	turn := tab.turn()
	for i, key := range keys {
		tab.pressKeys(string(key))
		tab.waitForTurn(turn + i + 1)
	}
}

// pressKeys presses each of letters at 150 ms intervals, without waiting for responses.
func (tab *browserTab) pressKeys(letters string) {
	tab.t.Helper()
	for _, letter := range letters {
		tab.pressKeyAfter(150*time.Millisecond, keyEvent{Key: strings.ToLower(string(letter)), Code: "Key" + string(letter)})
	}
}

func (tab *browserTab) pressKey(event keyEvent) { tab.t.Helper(); tab.pressKeyAfter(idleDelay, event) }

func (tab *browserTab) pressKeyAfter(delay time.Duration, event keyEvent) {
	tab.t.Helper()
	event.Timestamp = tab.advanceClock(delay)
	for _, event.Type = range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		tab.call(input.DispatchKeyEvent, event)
	}
}

func (tab *browserTab) dispatchMouse(delay time.Duration, event input.DispatchMouseEventType, target rect) {
	tab.t.Helper()
	x, y := target.center()
	tab.call(input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: event, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: tab.advanceClock(delay),
	})
}

func (tab *browserTab) click(selector string) {
	tab.t.Helper()
	tab.runScript("$(%s).scrollIntoView({block: 'nearest'})", selector)
	target := tab.boundingRect(selector)
	tab.dispatchMouse(idleDelay, chromedp.MousePressed, target)
	tab.dispatchMouse(0, chromedp.MouseReleased, target)
}

func (tab *browserTab) emulateTouch(size viewport) *browserTab {
	tab.call(emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: size[0], Height: size[1], DeviceScaleFactor: 1, Mobile: true})
	tab.call(emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 2})
	return tab
}

// dispatchTouchAt dispatches a touch event at the center of target, with a touch ID derived from that position.
func (tab *browserTab) dispatchTouchAt(delay time.Duration, event input.DispatchTouchEventType, target rect) {
	tab.t.Helper()
	x, y := target.center()
	tab.dispatchTouch(delay, event, int(x+y), target)
}

func (tab *browserTab) dispatchTouch(delay time.Duration, event input.DispatchTouchEventType, touchID int, target rect) {
	tab.t.Helper()
	x, y := target.center()
	points := []*input.TouchPoint{{X: x, Y: y, ID: new(float64(touchID))}}
	if event == "touchCancel" {
		points = points[:0]
	}
	tab.call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points, Timestamp: tab.advanceClock(delay)})
}

// swipe starts a touch at from, moves it right by x and down by y CSS pixels, and ends it.
func (tab *browserTab) swipe(from rect, x, y float64) {
	tab.t.Helper()
	tab.dispatchTouch(idleDelay, "touchStart", 0, from)
	for _, fraction := range []float64{0.25, 0.5, 0.75, 1} {
		tab.dispatchTouch(20*ms, "touchMove", 0, from.translate(fraction*x, fraction*y))
	}
	tab.dispatchTouch(100*ms, "touchEnd", 0, from.translate(x, y))
}

// tap taps the center of target, whichever element is there. The touch ends tapInterval after the previous event.
func (tab *browserTab) tap(tapInterval time.Duration, target rect) {
	tab.t.Helper()
	const touchDuration = 40 * time.Millisecond
	tab.dispatchTouchAt(tapInterval-touchDuration, "touchStart", target)
	tab.dispatchTouchAt(touchDuration, "touchEnd", target)
}

// pressAndHold presses the element at selector and returns a function that releases it. device is "mouse", "touch" or
// "Space".
func (tab *browserTab) pressAndHold(device, selector string) (release func()) {
	target := tab.boundingRect(selector)
	switch device {
	case "mouse":
		tab.dispatchMouse(idleDelay, chromedp.MousePressed, target)
		return func() { tab.dispatchMouse(100*time.Millisecond, chromedp.MouseReleased, target) }
	case "touch":
		tab.dispatchTouchAt(idleDelay, "touchStart", target)
		return func() { tab.dispatchTouchAt(100*time.Millisecond, "touchEnd", target) }
	}
	tab.runScript("$(%s).focus()", selector)
	event := spaceKey
	event.Type, event.Timestamp = "keyDown", tab.advanceClock(idleDelay)
	tab.call(input.DispatchKeyEvent, event)
	event.Type = "keyUp"
	return func() { tab.call(input.DispatchKeyEvent, event) }
}
