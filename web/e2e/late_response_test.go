package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

// delayedResponse is the response to a form that the server has accepted, held in the proxy.
type delayedResponse struct {
	t                         testing.TB
	released                  chan struct{}
	isHeld, isAborted, isSent atomic.Bool
}

// delayResponse calls submit, and returns once the proxy holds the response to its request. Later requests are
// forwarded normally.
func (tab *browserTab) delayResponse(submit func()) *delayedResponse {
	tab.t.Helper()
	delayed := &delayedResponse{t: tab.t, released: make(chan struct{})}
	// The retry after 4 seconds and the timeout after 20 would abort the request too, so their timers never fire.
	tab.runScript("const nativeSetTimeout = setTimeout; window.setTimeout = (callback, ms) => ms < 4000 && nativeSetTimeout(callback, ms)")
	tab.proxy.failOnce(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		response := httptest.NewRecorder()
		server.ServeHTTP(response, r)
		delayed.isHeld.Store(true)
		select {
		case <-r.Context().Done():
			delayed.isAborted.Store(true)
		case <-delayed.released:
			maps.Copy(w.Header(), response.Header())
			w.WriteHeader(response.Code)
			_, _ = response.Body.WriteTo(w)
			_ = http.NewResponseController(w).Flush()
			delayed.isSent.Store(true)
		}
	})
	submit()
	waitUntil(tab.t, "the form to reach the proxy", delayed.isHeld.Load)
	return delayed
}

func (d *delayedResponse) release() {
	d.t.Helper()
	close(d.released)
	waitUntil(d.t, "the response to be sent or aborted", func() bool { return d.isSent.Load() || d.isAborted.Load() })
	time.Sleep(quietPeriod)
}

func (d *delayedResponse) waitUntilAborted() {
	d.t.Helper()
	waitUntil(d.t, "the request to be aborted", d.isAborted.Load)
}

// quietPeriod is how long a test waits before it asserts that an event did not occur.
const quietPeriod = 500 * ms

// newWindowPair opens two windows that share their cookies and their proxy.
func newWindowPair(t testing.TB) (first, second *browserTab) {
	browser, closeBrowser := launchChromium(t)
	t.Cleanup(closeBrowser)
	server := startServer(t)
	first, second = newTabIn(browser, t, server, chromedp.WithNewWindow(true)), newTabIn(browser, t, server, chromedp.WithNewWindow(true))
	second.proxy, second.baseURL = first.proxy, first.baseURL
	return first, second
}

// pageTransitionSpyScript stores in sessionStorage whether the latest pagehide and pageshow used the back/forward cache.
const pageTransitionSpyScript = `for (const type of ['pagehide', 'pageshow']) addEventListener(type, e => { sessionStorage[type] = e.persisted })`

// leaveByTitleLink opens the start page, and fails the test unless the current page enters the back/forward cache.
func (tab *browserTab) leaveByTitleLink() {
	tab.t.Helper()
	tab.runScript(pageTransitionSpyScript)
	tab.click(".title")
	tab.waitForPhase("start")
	tab.waitFor("sessionStorage.pagehide == 'true'")
}

func (tab *browserTab) winGame() {
	tab.t.Helper()
	tab.startGame(webtest.CodeUDU).playKeys("UDU")
}

func (tab *browserTab) getCrossedCount() string {
	tab.t.Helper()
	tab.navigate("record")
	return tab.textContent("#crossed")
}

func TestLateResponse_KeepsGameWonAfterNavigation(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.navigate("") // Chromium does not cache a no-store page whose cookies changed after it was loaded.
	response := tab.delayResponse(func() { tab.pressKeys("D") })
	tab.leaveByTitleLink()
	tab.winGame()
	response.release()
	assert.Equal(t, "1", tab.getCrossedCount(), "bridges crossed")
}

func TestLateResponse_KeepsGameWonInSecondWindow(t *testing.T) {
	first, second := newWindowPair(t)
	first.startGame(webtest.LongBridgeCode)
	response := first.delayResponse(func() { first.pressKeys("D") })
	second.winGame()
	response.release()
	assert.Equal(t, "1", second.getCrossedCount(), "bridges crossed")

	first.runScript("dispatchEvent(new Event('focus'))")
	first.waitFor("$('#notice')?.textContent.includes('out of date')")
	assert.Equal(t, "1", second.getCrossedCount(), "bridges crossed after the retry")
}

func TestLateResponse_KeepsLanguageChosenInSecondWindow(t *testing.T) {
	first, second := newWindowPair(t)
	first.navigate("")
	response := first.delayResponse(func() { first.click("[name=lang]") })
	second.navigate("?lang=ko")
	second.click("[name=lang]")
	second.assertLanguage("en", "Bridge Crossing")
	response.release()
	second.navigate("")
	assert.Equal(t, "en", second.eval[string]("document.documentElement.lang"), "saved language")
}

func TestSubmission_ResumesAfterBackForwardCacheRestore(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.navigate("")
	response := tab.delayResponse(func() { tab.pressKeys("DDU") })
	tab.leaveByTitleLink()
	response.waitUntilAborted()
	tab.goBack()
	tab.waitFor("sessionStorage.pageshow == 'true' && $('.playing')")
	tab.waitForIdle()
	assert.Equal(t, "DDU", tab.boardSteps()+tab.textContent("#notice"), "board and notice")
}

func TestSubmission_AbortsOnFreeze(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	response := tab.delayResponse(func() { tab.pressKeys("D") })
	tab.call(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{}) // Focus emulation would keep the page visible.
	tab.call(page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"})
	response.waitUntilAborted()
}

const hidePageScript = `Object.defineProperty(document, 'hidden', {value: true, configurable: true});
	document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));`

func TestSubmission_ContinuesInHiddenTab(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("UD")
	response := tab.delayResponse(func() { tab.pressKeys("U") })
	tab.runScript(hidePageScript)
	time.Sleep(quietPeriod)
	response.release()
	assert.Equal(t, "1", tab.getCrossedCount(), "bridges crossed")
}

func TestSubmission_StaysSuspendedUntilPlayerReturns(t *testing.T) {
	for trigger, resume := range map[string]func(*browserTab){
		"pageshow":   func(tab *browserTab) { tab.runScript("dispatchEvent(new Event('pageshow'))") },
		"focus":      func(tab *browserTab) { tab.runScript("dispatchEvent(new Event('focus'))") },
		"visibility": (*browserTab).simulateTabReturn,
		"press":      func(tab *browserTab) { tab.pressKeys("R") }, // The button is disabled while Quit is pending.
	} {
		t.Run(trigger, func(t *testing.T) {
			tab := newTab(t).startGame(webtest.CodeUDU)
			tab.playKeys("D")
			tab.accelerateTimers(10)
			tab.proxy.setFault(abortConnection)
			tab.pressKeys("Q")
			tab.waitFor("$('#notice')")
			tab.runScript("dispatchEvent(new Event('pagehide'))")
			time.Sleep(quietPeriod) // An aborted request may still reach the proxy.
			tab.proxy.setFault(nil)
			sent := tab.proxy.sentInputs()
			tab.runScript(hidePageScript + "delete document.hidden; dispatchEvent(new Event('online'))")
			time.Sleep(quietPeriod)
			assert.Equal(t, sent, tab.proxy.sentInputs(), "inputs sent while suspended")
			resume(tab)
			tab.waitForPhase("quit")
			assert.Empty(t, tab.textContent("#notice"), "notice")
		})
	}
}

func TestSubmission_PlaysWithoutBroadcastChannel(t *testing.T) {
	tab := newTab(t)
	tab.addInitScript("window.BroadcastChannel = function () { throw Error('blocked') }")
	tab.winGame()
	assert.Equal(t, "won", tab.phase(), "phase")
}
