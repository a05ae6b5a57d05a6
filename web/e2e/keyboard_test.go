package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestKeyboard_AcceptsAnyCaseAndLayout(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	assert.Equal(t, "UD", tab.textContent("#up kbd")+tab.textContent("#down kbd"), "key hints")
	for i, event := range []keyEvent{
		{Key: "D", Code: "KeyD", Modifiers: 8},
		{Key: "ArrowDown", Code: "ArrowDown"},
		{Key: "ArrowUp", Code: "ArrowUp"},
		{Key: "ㅕ", Code: "KeyU"},
		{Key: "Process", Code: "KeyD"},
		{Key: "u", Code: "KeyF"}, // Dvorak layout.
		{Key: "ㄱ", Code: "KeyR"},
		{Key: "u", Code: "KeyU"},
		{Key: "ㅂ", Code: "KeyQ"},
	} {
		tab.pressKey(event)
		tab.waitForTurn(i + 2)
	}
	assert.Equal(t, "D D U U D U R U Q", tab.proxy.sentInputs(), "sent inputs")
}

func TestKeyboard_IgnoresModifiedRepeatedAndInapplicableKeys(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	for _, modifier := range []int64{1, 2, 4} { // The CDP modifier bits for Alt, Ctrl and Meta.
		tab.pressKey(keyEvent{Key: "u", Code: "KeyU", Modifiers: modifier})
	}
	tab.pressKey(keyEvent{Key: "u", Code: "KeyU", AutoRepeat: new(true)})
	tab.pressKeys("RQN")
	tab.pressKey(enterKey)
	tab.runScript("document.body.appendChild(document.createElement('input')).focus()")
	tab.pressKeys("U")
	tab.runScript("document.activeElement.remove()")
	tab.playKeys("D")

	tab.pressKeys("UD")
	tab.pressKey(keyEvent{Key: "a", Code: "KeyQ"}) // AZERTY layout.
	tab.pressKey(keyEvent{Key: "'", Code: "KeyQ"}) // Dvorak layout.
	repeatedEnter := enterKey
	repeatedEnter.AutoRepeat = new(true)
	tab.pressKey(repeatedEnter)
	tab.playKeys("R")
	assert.Equal(t, "D R", tab.proxy.sentInputs(), "sent inputs")

	tab.navigate("new")
	tab.pressKeys("UDRQN")
	tab.pressKey(enterKey)
	tab.navigate("")
	tab.playKeys("UDU")
	tab.pressKeys("UDRQN")
	tab.pressKey(enterKey)
	tab.navigate("")
	tab.waitForPhase("won")
	tab.waitForTurn(6)
}

func TestKeyboard_KeepsFocusAndUpdatesLiveRegion(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.assertJS("live region is outside the replaced content", "!$('main #announcer') && $('#announcer').role == 'status'")
	assert.Equal(t, "steps", tab.focusedElement(), "focus at the start")
	assert.Equal(t, "Up or down?\nColumn 1 of 3", tab.textContent("#announcer"), "announcement")

	tab.pressKey(tabKey)
	tab.pressKey(enterKey)
	tab.waitForTurn(2)
	assert.Equal(t, "up", tab.focusedElement(), "focus after a step")
	assert.Equal(t, "Up holds. Next?\nColumn 2 of 3", tab.textContent("#announcer"), "announcement")

	tab.playKeys("U")
	assert.Equal(t, "commands", tab.focusedElement(), "focus after a fall")
	assert.Equal(t, "Bad luck! It broke.\nColumn 2 of 3\nSame bridge, but your footprints vanish. Remember them!", tab.textContent("#announcer"), "announcement")

	tab.pressKey(tabKey)
	tab.pressKey(enterKey)
	tab.waitForTurn(4)
	tab.click("h1")
	tab.playKeys("U")
	assert.Equal(t, "steps", tab.focusedElement(), "focus after the focused element was replaced")
	tab.playKeys("DU")
	assert.Equal(t, "h1", tab.focusedElement(), "focus after the win")
	assert.Equal(t, "Outcome: Success. Crossed in 2 attempts", tab.textContent("#announcer"), "announcement")

	tab.runScript("$('#size').value = '99'")
	tab.click(startButton)
	tab.waitFor("$('#error')")
	assert.Equal(t, "size", tab.focusedElement(), "focus after an invalid length")
	assert.Equal(t, "[ERROR] That length is out of range. Enter a length from 3 to 20.", tab.textContent("#announcer"), "announcement, without the greeting")
	tab.assertJS("error is announced once", "!$('[role=alert], [aria-describedby]')")
	assert.Equal(t, "Start a new game · Bridge Crossing", tab.eval[string]("document.title"), "title")
}

func TestKeyboard_ShowsFocusRingAfterStartAndRetry(t *testing.T) {
	tab := newTab(t)
	const hasFocusRingJS = "getComputedStyle(document.activeElement).outlineStyle == 'solid' && document.activeElement.closest('.controls')"
	tab.navigate("b/" + webtest.CodeUDU)
	tab.runScript("$('.card button').focus()")
	tab.pressKey(enterKey)
	tab.waitForPhase("crossing")
	tab.assertJS("after the start", hasFocusRingJS)
	tab.playKeys("D")
	tab.pressKey(enterKey)
	tab.waitForTurn(3)
	tab.assertJS("after Try again", hasFocusRingJS)
}

func TestKeyboard_ShowsFocusRingOnTouchDeviceAfterKeyOutsideField(t *testing.T) {
	tab := newTab(t).emulateTouch(viewport{768, 1024})
	const outlineStyleJS = "getComputedStyle($('.controls form:focus')).outlineStyle"
	tab.navigate("")
	tab.runScript("$('#size').focus()")
	tab.pressKey(enterKey)
	tab.waitForPhase("crossing")
	assert.Equal(t, "none", tab.eval[string](outlineStyleJS), "focus ring after a key that an on-screen keyboard also has")

	tab.navigate("b/" + webtest.CodeUDU)
	tab.runScript("$(%s).focus()", acceptButton)
	tab.pressKey(enterKey)
	tab.waitForPhase("crossing")
	assert.Equal(t, "solid", tab.eval[string](outlineStyleJS), "focus ring after the start")
	tab.runScript("$('#down').focus()")
	tab.pressKey(enterKey)
	tab.waitForPhase("fallen")
	assert.Equal(t, "solid", tab.eval[string](outlineStyleJS), "focus ring after a fall")
}

func TestLengthField_SelectsRejectedValue(t *testing.T) {
	tab := newTab(t)
	tab.navigate("")
	tab.runScript("$('#size').value = '25'; $('#size').focus()")
	tab.pressKey(enterKey)
	tab.waitFor("$('#error')")
	backspace := keyEvent{Key: "Backspace", Code: "Backspace", WindowsVirtualKeyCode: 8}
	for _, event := range []keyEvent{backspace, backspace, {Key: "5", Code: "Digit5", Text: "5"}} {
		tab.pressKey(event)
	}
	assert.Equal(t, "5", tab.eval[string]("$('#size').value"), "length field")
}

func TestKeyHints_RequireHoverAndScript(t *testing.T) {
	findChromium(t)
	// Headless Chromium reports no hover capability unless these Blink settings enable it.
	browser, closeBrowser := launchChromium(t, chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2"))
	t.Cleanup(closeBrowser)
	tab := newTabIn(browser, t, startServer(t)).startGame(webtest.CodeUDU)
	assert.Len(t, tab.visibleRects("kbd"), 2, "hints with a mouse")
	tab.assertJS("hints and board are excluded from translation", "$$('kbd, #map').every(e => !e.translate)")
	tab.setScriptsEnabled(false)
	tab.navigate("")
	assert.Empty(t, tab.visibleRects("kbd"), "hints without the script")
	tab.setScriptsEnabled(true)
	tab.emulateTouch(portrait)
	tab.navigate("")
	assert.Empty(t, tab.visibleRects("kbd"), "hints on a touch screen")
}
