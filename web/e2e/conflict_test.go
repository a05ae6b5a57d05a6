package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestConflict_IsSuccessOnlyIfPageShowsEffect(t *testing.T) {
	tab := newTab(t)
	tab.winGame()
	tab.navigate("record")
	token := path.Base(tab.textContent("#transfer"))
	server := tab.proxy.server.Load()
	importForm := "record?record=" + url.QueryEscape(token)

	clickButtons := func(keys string) func(*browserTab) {
		// All buttons are clicked in one task, so the first input is sent alone and the rest are batched in one
		// request.
		return func(tab *browserTab) {
			tab.runScript("for (const key of %s) $(`button[value=${key}]`).click()", keys)
		}
	}
	openAndClick := func(path, selector string) func(*browserTab) {
		return func(tab *browserTab) { tab.navigate(path); tab.injectConflict(); tab.click(selector) }
	}
	startWithSize := func(tab *browserTab) {
		tab.navigate("new")
		tab.injectConflict()
		tab.runScript("$('#size').value = '２０'")
		tab.click(startButton)
	}
	acceptInvitation, importRecord := openAndClick("b/"+webtest.CodeUDU, acceptButton), openAndClick("record/"+token, "[name=record] ~ button")

	for _, testCase := range []struct {
		name, initialKeys string
		submit            func(*browserTab)
		turnOffset        int    // The number of requests that submit sends before the conflicting one.
		acceptedForm      string // The path and fields of the competing form, which the server accepts for that turn.
		isSuccess         bool
	}{
		{"step/same", "D", clickButtons("D"), 0, "move?move=D", true},
		{"step/merge", "D", clickButtons("D"), 0, importForm, false},
		{"steps/up to a fall", "", clickButtons("DUUU"), 1, "move?move=U&move=U&move=U", true},
		{"steps/fewer", "", clickButtons("DDUU"), 1, "move?move=D", false},
		{"retry/same", "U", clickButtons("R"), 0, "command?command=R", true},
		{"retry/start", "U", clickButtons("R"), 0, "game?size=20", false},
		{"quit/same", "U", clickButtons("Q"), 0, "command?command=Q", true},
		{"quit/retry", "U", clickButtons("Q"), 0, "command?command=R", false},
		{"size/same", "", startWithSize, 0, "game?size=20", true},
		{"size/other size", "", startWithSize, 0, "game?size=5", false},
		{"size/challenge", "", startWithSize, 0, "game?code=" + webtest.RepeatedStepsCode, false},
		{"size/step", "", startWithSize, 0, "move?move=D", false},
		{"code/same", "", acceptInvitation, 0, "game?code=" + webtest.CodeUDU, true},
		{"code/size", "", acceptInvitation, 0, "game?size=3", false},
		{"merge/same", "", importRecord, 0, importForm, true},
		{"merge/step", "", importRecord, 0, "move?move=D", false},
	} {
		t.Run(testCase.name, func(t *testing.T) {
			tab := chromium.newTab(t, server).startGame(webtest.LongBridgeCode)
			tab.playKeys(testCase.initialKeys)
			turn := tab.turn() + testCase.turnOffset
			action, fields, _ := strings.Cut(testCase.acceptedForm, "?")
			tab.runScript("sessionStorage.conflict = JSON.stringify(%s)", []string{fmt.Sprint(turn), "/" + action, fields})
			tab.injectConflict()
			testCase.submit(tab)
			tab.waitForTurn(turn + 1)
			assert.Equal(t, http.StatusConflict, tab.eval[int]("lastStatus"), "status of the retry")
			assert.Equal(t, !testCase.isSuccess, strings.Contains(tab.textContent("#notice"), "out of date"), "out-of-date notice")
		})
	}
}

// injectConflict makes the first request for a turn fail, after another form has been accepted for that turn.
// sessionStorage.conflict holds the turn, and that form's path and fields.
func (tab *browserTab) injectConflict() {
	tab.runScript(`const nativeFetch = fetch, [turn, path, fields] = JSON.parse(sessionStorage.conflict);
		let hasFailed;
		window.fetch = async (url, options) => {
			if (hasFailed || options.body?.get('turn') != turn) return nativeFetch(url, options).then(r => (window.lastStatus = r.status, r));
			hasFailed = true;
			await nativeFetch(path, {method: 'POST', body: new URLSearchParams(fields + '&turn=' + turn)});
			throw Error('response lost');
		}`)
}

func TestRequestRetry_LoadsPageOnceIfProxyReplacesRejection(t *testing.T) {
	for _, status := range []int{http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			tab := newTab(t).startGame(webtest.LongBridgeCode)
			tab.addInitScript("sessionStorage.loadCount = +(sessionStorage.loadCount ?? 0) + 1")
			tab.proxy.setFault(respondWith(status, "<h1>The proxy's error page</h1>"))
			tab.pressKeys("DD")
			tab.waitFor("sessionStorage.loadCount")
			time.Sleep(quietPeriod)
			assert.Equal(t, "1 D crossing", tab.eval[string]("sessionStorage.loadCount")+" "+tab.proxy.sentInputs()+" "+tab.phase(), "page load count, sent inputs and phase")
		})
	}
}

func TestRequestRetry_ContinuesAfterProxy404Or429(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	for _, status := range []int{http.StatusNotFound, http.StatusTooManyRequests} {
		tab.proxy.failOnce(respondWith(status, ""))
		tab.playKeys("D")
	}
	assert.Equal(t, "D D D D", tab.proxy.sentInputs(), "sent inputs")
}
