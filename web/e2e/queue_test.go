package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

// walkerColumn returns the 1-based column of the walker, or 0 if it is not on the deck.
func (tab *browserTab) walkerColumn() int {
	return tab.eval[int]("$$('.column').indexOf($('.walker').parentNode) + 1")
}

func TestInputQueue_RendersOptimisticallyAndBatchesSteps(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	release := tab.proxy.holdRequests()
	tab.pressKeys("DDU")
	tab.click("#up")
	tab.click("label[for=down]")
	assert.Equal(t, "DDUUD", tab.eval[string]("$$('.pending').map(p => 'up' in p.dataset ? 'U' : 'D').join('')"), "pending steps")
	assert.Equal(t, 5, tab.walkerColumn(), "walker column")
	tab.assertJS("next column is highlighted", "$$('.column')[5] == $('.next')")
	tab.assertJS("no step is confirmed", "!$('.held, .broken') && !$('#map').textContent")
	tab.assertJS("pending step has its own color", "(getColor => getColor(2) != getColor(9))(i => getComputedStyle($$('.column')[i], '::before').backgroundColor)")
	release()
	tab.waitForTurn(3)
	assert.Equal(t, "D DUUD", tab.proxy.sentInputs(), "sent inputs")
}

func TestStatus_FollowsPendingInputs(t *testing.T) {
	for language, expected := range map[string][]string{
		"en": {"Column 1 of 20 · Attempt 2", "Column 16 of 20 · Attempt 2", "Column 20 of 20 · Attempt 2", "Column 17 of 20 · Attempt 2"},
		"ko": {"20칸 중 첫 번째 · 2차 시도", "20칸 중 16번째 · 2차 시도", "20칸 중 20번째 · 2차 시도", "20칸 중 17번째 · 2차 시도"},
	} {
		tab := newTab(t)
		tab.setLanguage(language)
		tab.startGame(webtest.LongBridgeCode).playKeys("DDD")
		release := tab.proxy.holdRequests()
		for i, keys := range []string{"R", webtest.LongBridgeSolution[:15], "UUUUU"} {
			tab.pressKeys(keys)
			assert.Contains(t, tab.textContent(".status"), expected[i], "status after "+keys)
		}
		release()
		tab.waitFor("$('.broken')")
		assert.Contains(t, tab.textContent(".status"), expected[3], "status after the fall")
	}
}

func TestFall_RollsBackWalkerAndShowsFallKind(t *testing.T) {
	tab := newTab(t).startGame(webtest.RepeatedStepsCode)
	walkerImage := func() string { return tab.eval[string]("getComputedStyle($('.walker')).backgroundImage") }
	defaultImage := walkerImage()
	release := tab.proxy.holdRequests()
	tab.pressKeys("DDDDDD")
	release()
	tab.waitForPhase("fallen")
	assert.Equal(t, 4, tab.walkerColumn(), "walker column")
	assert.Empty(t, tab.visibleRects(".pending"), "pending steps")
	statusText := tab.textContent("h1") + tab.textContent(".note")
	assert.Contains(t, statusText, "Bad luck")
	assert.Contains(t, statusText, "Same bridge")
	assert.Contains(t, statusText, "footprints vanish")
	unluckyImage := walkerImage()

	tab.playKeys("RU")
	assert.Equal(t, "A slip of memory!", tab.textContent("h1")+tab.textContent(".note"), "after a slip")
	slipImage := walkerImage()
	assert.NotEqual(t, defaultImage, unluckyImage, "walker image after an unlucky fall")
	assert.NotEqual(t, unluckyImage, slipImage, "walker image after a slip")
	assert.NotEqual(t, defaultImage, slipImage, "walker image after a slip")
	tab.navigate("")
	assert.Equal(t, slipImage, walkerImage(), "walker image after a reload")
}

func TestPennant_UpdatesOnlyFromResponse(t *testing.T) {
	tab := newTab(t).startGame(webtest.RepeatedStepsCode)
	pennantColumn := func() int { return tab.eval[int]("$$('.column').indexOf($('.pennant')?.parentNode) + 1") }
	tab.playKeys("DDDDR")
	assert.Equal(t, 4, pennantColumn(), "after a fall in column 4")
	release := tab.proxy.holdRequests()
	tab.pressKeys("DDDUDD")
	assert.Equal(t, 4, pennantColumn(), "before the response")
	release()
	tab.waitForIdle()
	assert.Equal(t, 6, pennantColumn(), "after the response")
	tab.navigate("")
	assert.Equal(t, 6, pennantColumn(), "after a reload")
}

func TestInputQueue_QueuesStepsAfterRetry(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("D")
	release := tab.proxy.holdRequests()
	tab.pressKeys("RUDRQ")
	release()
	tab.waitForTurn(4)
	assert.Equal(t, "D R UD", tab.proxy.sentInputs(), "sent inputs")
}

func TestInputQueue_ClearedByFallOrWin(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	pressWhilePending := func(keys string, turn int) {
		release := tab.proxy.holdRequests()
		tab.pressKeys(keys)
		release()
		tab.waitForTurn(turn)
	}
	pressWhilePending("DUDRQ", 2) // R and Q are pressed before the fall is rendered.
	tab.waitForPhase("fallen")
	tab.playKeys("RUD")
	pressWhilePending("UUU", 6)
	tab.click(startButton)
	tab.waitForTurn(7)
	assert.Equal(t, "D R U D U", tab.proxy.sentInputs(), "sent inputs")
}

func TestInputQueue_OrdersStepAfterHeldRetry(t *testing.T) {
	for _, device := range []string{"Space", "mouse", "touch"} {
		tab := newTab(t)
		if device == "touch" {
			tab.emulateTouch(portrait)
		}
		tab.startGame(webtest.CodeUDU).playKeys("D")
		release := tab.pressAndHold(device, "#retry")
		tab.pressKeys("U")
		release()
		tab.pressKeys("D")
		assert.Equal(t, "DRUD", tab.waitForSentInputs(), "sent inputs with "+device)
	}
}
