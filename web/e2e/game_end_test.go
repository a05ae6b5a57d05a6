package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// playWithFakeTimers starts the bridge of code and presses keys. It returns at the simulated time of the last
// response.
func (tab *browserTab) playWithFakeTimers(code, keys string) *browserTab {
	tab.startGame(code).simulateTime(0)
	for _, key := range keys {
		tab.pressKeys(string(key))
		tab.advanceTime(ms)
	}
	return tab
}

// postFromOtherTab simulates another tab: it posts form to path, bypassing the page's script.
func (tab *browserTab) postFromOtherTab(path, form string) {
	tab.runScript("fetch(%s, {method: 'POST', body: new URLSearchParams(%s)}).then(() => {})", path, form)
}

const controlsDisabledJS = `$$('.controls form button').every(b => b.disabled || b.ariaDisabled == 'true' && getComputedStyle(b).opacity < 0.5)`

func TestGameEnd_AnimatesOnGamePageAndAnnouncesOnce(t *testing.T) {
	tab := newTab(t).playWithFakeTimers(webtest.CodeUDU, "UD")
	deck := tab.boundingRect(".deck")
	tab.runScript("window.announcements = []; new MutationObserver(() => announcements.push($('#announcer').textContent)).observe($('#announcer'), {childList: true}); $('#up').focus()")
	tab.pressKey(enterKey)
	tab.advanceTime(ms)
	assert.Equal(t, deck, tab.boundingRect(".deck"), "deck bounds")
	assert.Equal(t, "A perfect memory! UDU show-result", tab.textContent("h1")+" "+tab.boardSteps()+" "+tab.focusedElement(), "heading, board and focus")
	assert.Empty(t, tab.visibleRects(".status, .controls p"), "visible status and hint")
	tab.assertJS("at game end", controlsDisabledJS)
	assert.Equal(t, "Outcome: Success. Crossed in 1 attempt", tab.textContent("#announcer"), "announcement before the result page")
	tab.assertJS("walker has the cheer animation", "$('.deck > .walker').getAnimations().some(a => a.animationName == 'cheer')")

	tab.advanceTime(3950 * ms)
	assert.Empty(t, tab.textContent("#result"), "result before the idle timeout")
	tab.advanceTime(100 * ms)
	assert.Equal(t, "won h1", tab.phase()+" "+tab.focusedElement(), "phase and focus")
	assert.Equal(t, []string{"Outcome: Success. Crossed in 1 attempt"}, tab.eval[[]string]("announcements"), "announcements")
}

func TestResultPage_ShownAfterIdleTimeoutWithoutMaximum(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait).playWithFakeTimers(webtest.CodeUDU, "UDU")
	up := tab.boundingRect("#up")
	tab.advanceTime(time.Second)
	for device, press := range map[string]func(){
		"key":   func() { tab.pressKeyAfter(0, keyEvent{Key: "r", Code: "KeyR"}) },
		"touch": func() { tab.dispatchTouchAt(0, "touchStart", up); tab.dispatchTouchAt(0, "touchEnd", up) },
		"mouse": func() { tab.dispatchMouse(0, "mousePressed", up); tab.dispatchMouse(0, "mouseReleased", up) },
	} {
		press()
		tab.advanceTime(3900 * ms)
		require.Empty(t, tab.textContent("#result"), "result within the idle timeout after a press by "+device)
	}
	tab.advanceTime(200 * ms)
	assert.Equal(t, "won", tab.phase(), "phase after the idle timeout")
	assert.Equal(t, "U D U", tab.proxy.sentInputs(), "sent inputs")
}

func TestShowResult_ReplacesRetryAndShowsResultImmediately(t *testing.T) {
	forEachOrientation(t, func(t *testing.T, tab *browserTab) {
		player := &simulatedPlayer{browserTab: tab}
		for _, device := range []string{"touch", "mouse", "keyboard"} {
			retry := tab.playWithFakeTimers(webtest.CodeUDU, "D").boundingRect("#retry")
			assert.Empty(t, tab.visibleRects("#show-result"), "See result during the game")
			tab.pressKeys("RUDU")
			tab.advanceTime(ms)
			assert.True(t, retry.isInside(tab.boundingRect("#show-result").inflate(0.1)), "See result covers the position of Try again")
			tab.runScript("$('#announcer').textContent = ''")
			tab.advanceTime(150 * ms)
			player.activateControl(device, "#show-result")
			assert.Equal(t, "won h1", tab.phase()+" "+tab.focusedElement()+tab.textContent("#announcer"), "phase, focus and announcement after a press by "+device)

			tab.runScript("$('#size').focus()")
			tab.advanceTime(5 * time.Second)
			assert.Equal(t, "size", tab.focusedElement(), "focus after the idle timeout would have elapsed")
		}
	})
}

func TestResultPage_ShownImmediatelyAfterQuit(t *testing.T) {
	tab := newTab(t).playWithFakeTimers(webtest.CodeUDU, "DQ")
	assert.Equal(t, "quit h1", tab.phase()+" "+tab.focusedElement(), "phase and focus")
	assert.Contains(t, tab.textContent("#announcer"), "Outcome: Failure")
}

func TestResultPage_DelayedAfterRejectedInput(t *testing.T) {
	for _, testCase := range []struct{ initialKeys, path, form, key, phase, outcome string }{
		{"", "move", "turn=1&move=U&move=D&move=U", "D", "won", "Success"},
		{"D", "command", "turn=2&command=Q", "Q", "quit", "Failure"},
	} {
		tab := newTab(t).startGame(webtest.CodeUDU)
		tab.playKeys(testCase.initialKeys)
		tab.postFromOtherTab(testCase.path, testCase.form)
		tab.simulateTime(0).pressKeys(testCase.key)
		tab.advanceTime(3900 * ms)
		tab.assertJS("before the result", controlsDisabledJS+" && $('#show-result:enabled:focus')")
		announcement := tab.textContent("#announcer")
		assert.Contains(t, announcement, "out of date")
		assert.Contains(t, announcement, "Outcome: "+testCase.outcome)
		tab.advanceTime(200 * ms)
		assert.Equal(t, testCase.phase, tab.phase(), "phase")
		assert.Contains(t, tab.textContent("#notice"), "out of date")
	}
}

func TestGameEnd_KeepsHeaderEnabledAndDefersRefresh(t *testing.T) {
	tab := newTab(t).playWithFakeTimers(webtest.CodeUDU, "UDU")
	tab.simulateTabReturn()
	tab.advanceTime(100 * ms)
	tab.assertJS("after a return to the tab", "$('.game-over')")
	for _, control := range []string{"#sound", "[name=lang]"} {
		tab.dispatchMouse(0, "mousePressed", tab.boundingRect(control))
		tab.dispatchMouse(0, "mouseReleased", tab.boundingRect(control))
	}
	tab.advanceTime(5 * time.Second)
	assert.Equal(t, "won true", tab.phase()+" "+tab.eval[string]("$('#sound').ariaPressed"), "phase and sound")
	tab.assertLanguage("ko", "다리 건너기")

	tab.playWithFakeTimers(webtest.CodeUDU, "UDU").navigate("")
	assert.Equal(t, "won", tab.phase(), "after a reload")
}

func TestGameEnd_WalkerAndFireworksFitViewport(t *testing.T) {
	const fireworksVisibleJS = `(mist => ['::before', '::after'].map(part => getComputedStyle(mist, part))
		.every(s => s.content != 'none' && mist.getBoundingClientRect().top + parseFloat(s.top) >= 0))($('.mist'))`
	for code, solution := range map[string]string{webtest.CodeUDU: "UDU", "2026-12-31": "UUUUDUDDUU", webtest.LongBridgeCode: webtest.LongBridgeSolution} {
		tab := newTab(t)
		tab.emulateMedia("prefers-reduced-motion:reduce")
		tab.playWithFakeTimers(code, solution).forEachViewport(viewports, func(size viewport) {
			tab.assertInViewport(size, ".walker")
			tab.assertJS(fmt.Sprint(code, " at ", size), fireworksVisibleJS)
		})
	}
}

func TestRejectedInput_DisablesStepsUntilIdle(t *testing.T) {
	for _, device := range []string{"touch", "keyboard"} {
		player := &simulatedPlayer{browserTab: newTab(t).emulateTouch(portrait).startGame(webtest.LongBridgeCode)}
		player.postFromOtherTab("move", "turn=1&move=D")
		player.simulateTime(0).runScript("$('#down').focus()")
		player.advanceTime(idleDelay)
		for range 5 {
			player.activateControl(device, "#down")
			player.advanceTime(1400 * ms)
			player.assertJS("during continued input", controlsDisabledJS+" && getComputedStyle($('.next')).opacity < 0.5")
		}
		announcement := player.textContent("#announcer")
		assert.Contains(t, announcement, "out of date")
		assert.Contains(t, announcement, "Pause before you step")
		player.advanceTime(200 * ms)
		player.assertJS("after the idle timeout", "!$('[aria-disabled=true]')")
		player.activateControl(device, "#down")
		player.advanceTime(ms)
		assert.Equal(t, "DD", player.boardSteps()+player.textContent("#notice"), "steps and notice")
	}
}

func TestPendingQuit_DisablesOtherButtons(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("D")
	tab.proxy.holdRequests()
	tab.pressKeys("Q")
	tab.assertJS("after Quit", "$$('#retry, [name=lang]').every(b => b.ariaDisabled == 'true' && getComputedStyle(b).opacity < 0.5)")
}
