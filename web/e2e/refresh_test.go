package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

// These time zones are exactly 24 hours apart.
const (
	earlierZone = "Etc/GMT+12"
	laterZone   = "Etc/GMT-12"
)

func (tab *browserTab) switchServerZone(zone string) {
	tab.proxy.server.Store(startServer(tab.t, "BRIDGE_SECRET="+oldSecret, "TZ="+zone))
}

// skipPastMidnight offsets the page's Date.now to the given number of seconds after the next midnight.
func (tab *browserTab) skipPastMidnight(seconds int) {
	tab.runScript("const now = Date.now, offset = 1000 * (+$('main').dataset.midnightIn + %s); Date.now = () => now() + offset", seconds)
}

func (tab *browserTab) simulateTabReturn() {
	tab.runScript("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
}

// startDailyGame starts today's bridge, and returns its solution.
func (tab *browserTab) startDailyGame() string {
	tab.navigate("daily")
	tab.click(acceptButton)
	tab.waitForPhase("crossing")
	return tab.newHTTPClient().AcceptInvitation("daily").WinGame()
}

func TestRefresh_KeepsResultAtMidnightAndReplacesItOnReturn(t *testing.T) {
	tab := newTab(t)
	tab.switchServerZone(earlierZone)
	tab.playKeys(tab.startDailyGame())
	assert.Contains(t, tab.textContent(".daily"), "The next comes in")

	tab.switchServerZone(laterZone)
	tab.runScript("$('#size').value = 17")
	tab.skipPastMidnight(0)
	tab.waitFor("$('#next-streak')")
	assert.Equal(t, "won 17", tab.phase()+" "+tab.eval[string]("$('#size').value"), "phase and length field just after midnight")

	tab.skipPastMidnight(3600)
	tab.simulateTabReturn()
	tab.waitForPhase("start")
	dailyCardText := tab.textContent(".card section")
	assert.Contains(t, dailyCardText, "Daily bridge")
	assert.Contains(t, dailyCardText, "Cross it to extend your streak to 2 days")
}

func TestRefresh_RemovesStreakHintAtMidnightWhileOffline(t *testing.T) {
	tab := newTab(t)
	tab.switchServerZone(earlierZone)
	tab.playKeys(tab.startDailyGame())
	tab.switchServerZone(laterZone)
	tab.navigate("")
	assert.Equal(t, "2", tab.textContent("#next-streak"), "next streak")
	tab.playKeys(tab.startDailyGame()[:1]) // Leaving a game without a step needs no warning.
	tab.navigate("new")
	pageText := tab.textContent("main")
	assert.Contains(t, pageText, "streak to 2 days")
	assert.Contains(t, pageText, "later today")
	tab.proxy.server.Load().Stop()
	tab.skipPastMidnight(0)
	tab.waitFor("!/streak to|later today/.test($('main').textContent)")
}

func TestRefresh_AddsStreakWarningToDailyFallAtMidnight(t *testing.T) {
	tab := newTab(t)
	tab.switchServerZone(earlierZone)
	tab.playKeys(losingStep(tab.startDailyGame(), 0))
	tab.switchServerZone(laterZone)
	tab.skipPastMidnight(0)
	tab.waitFor("$('.note').textContent.includes('yesterday will not count')")
	assert.Contains(t, tab.textContent("#announcer"), "yesterday will not count")
	tab.playKeys("R")
}

func TestRefresh_ShowsCurrentGameOnTabReturn(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.postFromOtherTab("move", "turn=1&move=D")
	tab.simulateTabReturn()
	tab.waitForTurn(2)
	tab.playKeys("D")
	assert.Equal(t, "DD", tab.boardSteps()+tab.textContent("#notice"), "board and notice")
}

func TestRefresh_KeepsFocusAndTranslatedTextOnSameDay(t *testing.T) {
	tab := newTab(t)
	tab.playKeys(tab.startDailyGame())
	tab.navigate("new")
	tab.runScript(`$('.daily a').focus(); $$('.daily h2, .daily a, .record dt').forEach(e => e.textContent = 'traduit');
		Object.assign($('[data-minutes]'), {textContent: 'stale countdown'}).dataset.minutes = 9999`)
	tab.simulateTabReturn()
	tab.waitFor("$('.daily').textContent.includes('The next comes in')")
	assert.Equal(t, "a", tab.focusedElement(), "focus")
	tab.assertJS("translated text is kept", "$$('.daily h2, .daily a, .record dt').every(e => e.textContent == 'traduit')")
}
