package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestRequestRetry_LosesNoInputWhileOffline(t *testing.T) {
	tab := newTab(t).startGame(webtest.RepeatedStepsCode)
	tab.playKeys("DD")
	tab.runScript("const nativeFetch = fetch; window.fetch = (...request) => nativeFetch(...request).catch(error => { window.failed = true; throw error })")
	tab.proxy.setFault(abortConnection)
	tab.pressKeys("D")
	tab.waitFor("window.failed")
	tab.proxy.setFault(nil)
	tab.pressKeys(webtest.RepeatedStepsSolution[3:])
	tab.waitForPhase("won")
	assert.Equal(t, "1", tab.textContent("#attempts"), "attempts")
}

func TestRequestRetry_ShowsNoticeUntilResponse(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.accelerateTimers(10)
	stepCount := 0
	for name, fault := range map[string]fault{
		"a dropped connection": abortConnection, "a hang": hangRequest, "a dropped response": dropResponse,
		"a 502": respondWith(502, "<main>Bad Gateway</main>"), "a 503": respondWith(503, ""), "a 504": respondWith(504, ""),
		"a captive portal's 200": respondWith(200, "Sign in"),
	} {
		tab.proxy.setFault(fault)
		tab.pressKeys(webtest.LongBridgeSolution[stepCount : stepCount+2])
		tab.waitFor("$('#notice')")
		assert.Contains(t, tab.textContent("#notice"), "Waiting for the server")
		assert.Equal(t, tab.textContent("#notice"), tab.textContent("#announcer"), "announcement after "+name)
		assert.Equal(t, webtest.LongBridgeSolution[:stepCount], tab.boardSteps(), "board after "+name)

		tab.proxy.setFault(nil)
		tab.waitForIdle()
		stepCount += 2
		assert.Equal(t, webtest.LongBridgeSolution[:stepCount], tab.boardSteps()+tab.textContent("#notice"), "board and notice after the network recovers")
	}
}

func TestRequestRetry_RecoversSilentlyFromDroppedBodyOrCookies(t *testing.T) {
	for name, fault := range map[string]fault{"a dropped response body": dropResponseBody, "no cookies": dropCookies} {
		tab := newTab(t)
		tab.navigate("b/" + webtest.CodeUDU)
		tab.proxy.failOnce(fault)
		tab.click(acceptButton)
		tab.waitForPhase("crossing")
		for _, keys := range []string{"D", "RU", "DU"} {
			tab.proxy.failOnce(fault)
			tab.pressKeys(keys)
			tab.waitForIdle()
			assert.Empty(t, tab.textContent("#notice"), "notice after "+name)
		}
		assert.Equal(t, "won 2 0", tab.phase()+" "+tab.textContent("#attempts")+" "+tab.textContent("#slips"), "after "+name)
	}
}

func TestRequestRetry_ToleratesTwelveSecondLatency(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.accelerateTimers(20)
	tab.proxy.setLatency(600 * ms)
	tab.pressKeys("DDU")
	tab.waitForIdle()
	assert.Equal(t, "DDU", tab.boardSteps(), "board")
}

func TestRequestRetry_IntervalAndTimeout(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode).simulateTime(0)
	tab.runScript(`const nativeFetch = fetch, now = Date.now; window.signals = [];
		window.fetch = (path, options) => (signals.push(options.signal), window.isOnline ? nativeFetch(path, options) : new Promise(() => {}));
		Date.now = () => now() - 3600000 * signals.length`) // Each request sets the system clock back by an hour.
	tab.pressKeys("D")
	tab.advanceTime(25 * time.Second)
	const openRequestsJS = "signals.map(signal => +!signal.aborted).join('')"
	assert.Equal(t, "0011111", tab.eval[string](openRequestsJS), "open requests after a 25-second outage")
	tab.runScript("window.isOnline = true")
	tab.advanceTime(3100 * ms)
	assert.Equal(t, "D 00000000", tab.boardSteps()+" "+tab.eval[string](openRequestsJS), "board and open requests 3 seconds after recovery")
	tab.advanceTime(time.Minute)
	assert.Equal(t, 8, tab.eval[int]("signals.length"), "total request count")
}

func TestRequestRetry_RecoversSilentlyFromServerRestart(t *testing.T) {
	tab := newTab(t)
	tab.proxy.server.Store(startServer(t, "BRIDGE_SECRET="+oldSecret))
	tab.startGame(webtest.LongBridgeCode).playKeys("DD")
	tab.proxy.server.Load().Stop()
	tab.pressKeys("UU")
	tab.proxy.server.Store(startServer(t, "BRIDGE_SECRET="+oldSecret))
	tab.waitForIdle()
	assert.Equal(t, "DDUU", tab.boardSteps()+tab.textContent("#notice"), "board and notice")
}

// injectRandomFaults fails about a third of POST requests, and delays the rest by 12 to 33 ms.
func (p *faultProxy) injectRandomFaults(random *rand.Rand) {
	var mu sync.Mutex
	faults := []fault{abortConnection, dropResponse, dropResponseBody, respondWith(http.StatusBadGateway, "")}
	p.setFault(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		mu.Lock()
		faultIndex := random.IntN(3 * len(faults))
		mu.Unlock()
		if faultIndex < len(faults) {
			faults[faultIndex](w, r, server)
			return
		}
		time.Sleep(time.Duration(faultIndex) * 3 * ms)
		server.ServeHTTP(w, r)
	})
}

func TestRequestRetry_RandomFaultsCauseNoSlip(t *testing.T) {
	forEachOrientation(t, func(_ *testing.T, tab *browserTab) {
		random := rand.New(rand.NewPCG(11, 1))
		tab.proxy.injectRandomFaults(rand.New(rand.NewPCG(11, 2)))
		for _, bridge := range [][2]string{{"a1fwnv74kw", "UDUDUUUUUU"}, {"7p4ttj3zft", "DDDDDUD"}} {
			tab.startGame(bridge[0]).accelerateTimers(5)
			tab.winWithRapidTaps(bridge[1], random)
		}
	})
}

// winWithRapidTaps plays until it wins. Each attempt taps the known prefix of solution and then random guesses, which
// continue after a fall or the win.
func (tab *browserTab) winWithRapidTaps(solution string, random *rand.Rand) {
	buttons := map[byte]rect{'U': tab.boundingRect("#up"), 'D': tab.boundingRect("#down")}
	tab.advanceClock(idleDelay)
	for knownCount, attempts := 0, 1; ; attempts++ {
		tapInterval, taps := time.Duration(150+random.IntN(451))*ms, solution[:knownCount]
		for len(taps) < len(solution)+2 {
			taps += string("UD"[random.IntN(2)])
		}
		correctCount := 0
		for correctCount < len(solution) && taps[correctCount] == solution[correctCount] {
			correctCount++
		}
		for i := range min(correctCount+4, len(taps)) {
			tab.tap(tapInterval, buttons[taps[i]])
		}
		tab.waitFor(showResultJS + "$('.broken, [data-phase=won]')")

		description := fmt.Sprint(taps, " on ", solution, " at ", tapInterval)
		assert.Equal(tab.t, strconv.Itoa(attempts), tab.textContent("#attempts"), "attempts after "+description)
		if correctCount == len(solution) {
			assert.Equal(tab.t, "won 0", tab.phase()+" "+tab.textContent("#slips"), "result of "+description)
			return
		}
		assert.Equal(tab.t, taps[:correctCount+1]+" Bad luck! It broke.", tab.boardSteps()+" "+tab.textContent("h1"), "fall of "+description)
		knownCount = correctCount + 1
		tab.tap(500*ms, tab.boundingRect("#retry"))
	}
}

func TestRequestRetry_DetectsConflictWithOtherTab(t *testing.T) {
	for path, form := range map[string]string{"move": "turn=3&move=D", "game": "turn=3&code=" + webtest.LongBridgeCode} {
		tab := newTab(t).startGame(webtest.RepeatedStepsCode)
		tab.playKeys("DD")
		tab.runScript(`const nativeFetch = fetch;
			window.fetch = async () => { window.fetch = nativeFetch; await nativeFetch(%s, {method: 'POST', body: new URLSearchParams(%s)}); throw 'lost' }`, path, form)
		tab.pressKeys("U")
		tab.waitFor("$('#notice')?.textContent.includes('out of date')")
	}
}

func TestRequestRetry_ResendsOnOnlineEvent(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	// Timers longer than 1000 ms never fire, which disables the periodic retry.
	tab.runScript("const nativeSetTimeout = setTimeout; window.setTimeout = (callback, ms) => ms <= 1000 && nativeSetTimeout(callback, ms)")
	tab.proxy.failOnce(hangRequest)
	tab.pressKeys("D")
	tab.waitFor("$('#notice')")
	tab.runScript("dispatchEvent(new Event('online'))")
	tab.waitForTurn(2)
}

func TestRequestRetry_NoticeMatchesPendingInput(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.playKeys("DDD")
	tab.proxy.setFault(abortConnection)
	tab.pressKeys("R")
	assert.Equal(t, "Up or down? Column 1 of 20", tab.textContent("h1")+" "+tab.textContent("#column"), "after Try again")
	tab.waitFor("$('#notice')")
	assert.Contains(t, tab.textContent("#notice"), "Your presses are kept")
	tab.click("[name=lang]")
	assert.Equal(t, "Waiting for the server.", tab.textContent("#notice"), "after the language switch")
	tab.proxy.setFault(nil)
	tab.assertLanguage("ko", "다리 건너기")
}

func TestRequestRetry_ReloadsOnProxyAuthOrHeaderError(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	for _, proxyResponse := range []fault{
		respondWith(http.StatusUnauthorized, "Sign in"),
		respondWith(http.StatusBadRequest, "Cookie too large"),
		respondWith(http.StatusRequestHeaderFieldsTooLarge, ""),
		func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, tab.proxy.URL+"/healthz", http.StatusFound)
		},
	} {
		tab.runScript("window.isSameDocument = true")
		tab.proxy.setFault(proxyResponse)
		tab.pressKeys("D")
		tab.waitFor("!window.isSameDocument")
	}
	tab.browserErrors.Clear() // The CSP blocks the cross-origin redirect and reports the expected violation.
}

func TestSubmission_WorksWithCredentialsInURL(t *testing.T) {
	tab := newTab(t)
	tab.baseURL = strings.Replace(tab.baseURL, "://", "://user:password@", 1)
	tab.startGame(webtest.CodeUDU).playKeys("UDU")
	assert.Equal(t, "won", tab.phase(), "phase")
}
