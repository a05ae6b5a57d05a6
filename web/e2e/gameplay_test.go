package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdpnetwork "github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

func TestNoScript_PlaysFullGameOnPlainHTTP(t *testing.T) {
	tab := newTab(t)
	tab.setScriptsEnabled(false)
	tab.navigate("")
	tab.assertJS("on plain HTTP", "!isSecureContext")
	assert.Empty(t, tab.visibleRects("#sound"), "sound toggle, which requires the script")
	tab.click("[lang=ko]")
	tab.waitFor("document.documentElement.lang == 'ko'")

	tab.runScript("$('#size').select()")
	tab.call(input.InsertText, input.InsertTextParams{Text: "2"})
	tab.click(startButton)
	tab.waitFor("$('#error') && $('#size').value == '2'")
	tab.runScript("$('#size').select()")
	tab.call(input.InsertText, input.InsertTextParams{Text: "４"})
	tab.click(startButton)

	turn := 1
	clickAndWait := func(selector string) {
		tab.waitForTurn(turn)
		tab.click(selector)
		turn++
		tab.waitForTurn(turn)
	}
	var knownSteps []string
	for range 4 {
		clickAndWait("label[for=up]")
		knownSteps = append(knownSteps, "#up")
		if len(tab.visibleRects("#retry")) > 0 {
			knownSteps[len(knownSteps)-1] = "#down"
			for _, button := range append([]string{"#retry"}, knownSteps...) {
				clickAndWait(button)
			}
		}
	}
	resultText := tab.eval[string]("$('#result').innerText")
	assert.Contains(t, resultText, "최종 게임 결과\n")
	assert.Contains(t, resultText, "게임 성공 여부: 성공\n")
	assert.Contains(t, resultText, "총 시도한 횟수: ")
	assert.Len(t, tab.visibleRects("#share, #share-button"), 1, "share text without the share button")
	clickAndWait(startButton)
	assert.Len(t, tab.visibleRects(".column"), 6, "columns of the game after a perfect 4")
}

func TestMove_SendsOneRequestAndAddsNoHistoryEntry(t *testing.T) {
	tab := newTab(t)
	tab.navigate("healthz")
	tab.startGame(webtest.CodeUDU).runScript("window.isSameDocument = true")
	assert.Equal(t, tab.baseURL, tab.eval[string]("location.href"), "URL")
	tab.runScript("performance.clearResourceTimings()")
	tab.playKeys("UURUDU")
	const requestCountJS = "performance.getEntriesByType('resource').filter(e => !e.name.includes('/icon.')).length"
	tab.waitFor(requestCountJS + " >= 6")
	assert.Equal(t, 6, tab.eval[int](requestCountJS), "request count")
	tab.assertJS("no page was loaded", "window.isSameDocument")
	tab.goBack()
	tab.waitFor("location.pathname == '/healthz'")
}

func TestBasePath_KeptByScript(t *testing.T) {
	tab := newTab(t)
	baseURL := tab.baseURL + "%EB%86%80%EC%9D%B4/"
	tab.proxy.server.Store(startServer(t, "-url", tab.baseURL+"놀이"))
	tab.baseURL = baseURL
	tab.startGame(webtest.CodeUDU).playKeys("UDU")
	assert.Equal(t, baseURL, tab.eval[string]("location.href"), "URL")
	assert.Contains(t, tab.textContent("#share"), baseURL+"b/"+webtest.CodeUDU)
}

func TestFirstVisit_StaysWithinByteBudgetAndIsCached(t *testing.T) {
	for _, testCase := range []struct{ language, path string }{{"en", ""}, {"ko", ""}, {"ko", "b/" + webtest.LongBridgeCode + "/w700hko/abc123"}, {"ko", "b/2026-12-31/w3005w401fko/abc123"}, {"ko", "b/2026-12-31/w3005w4"}} {
		tab := newTab(t)
		tab.setLanguage(testCase.language)
		tab.navigate(testCase.path)
		waitUntil(t, "the page, the style sheet, the script and the icon", func() bool { return tab.proxy.responseCount.Load() >= 4 })
		t.Logf("%s /%s: %d bytes received", testCase.language, testCase.path, tab.proxy.bytesSent.Load())
		assert.LessOrEqualf(t, tab.proxy.bytesSent.Load(), int64(20_000), "bytes received for %v", testCase)
		assert.Equal(t, 0, tab.eval[int]("performance.getEntriesByType('resource').filter(e => !e.name.startsWith(origin)).length"), "cross-origin requests")

		require.NoError(t, chromedp.Do(tab.ctx, chromedp.Navigate("about:blank")))
		tab.navigate(testCase.path)
		tab.runScript("fetch('healthz').then(() => {})") // When this response arrives, both page loads have made all their requests.
		assert.Equal(t, int64(4+1), tab.proxy.requestCount.Load()-1, "requests of two visits")
	}
}

// The cookie has Max-Age but no Expires. A browser that ignored Max-Age would delete it on exit.
func TestCookie_SurvivesBrowserRestart(t *testing.T) {
	profileDir, server := t.TempDir(), startServer(t)
	browser, closeBrowser := launchChromium(t, chromedp.UserDataDir(profileDir))
	tab := newTabIn(browser, t, server).startGame(webtest.CodeUDU)
	tab.playKeys("UDU")
	tab.startGame(webtest.LongBridgeCode).playKeys("DDU")
	closeBrowser()

	browser, closeBrowser = launchChromium(t, chromedp.UserDataDir(profileDir))
	t.Cleanup(closeBrowser)
	tab = newTabIn(browser, t, server)
	tab.navigate("record")
	assert.Equal(t, "1", tab.textContent("#crossed"), "bridges crossed")
	tab.navigate("")
	tab.playKeys("U")
	assert.Equal(t, "DDUU", tab.boardSteps(), "board")
}

func TestBlockedCookies_ShowNotice(t *testing.T) {
	profileDir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(profileDir, "Default"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(profileDir, "Default", "Preferences"), []byte(`{"profile":{"default_content_setting_values":{"cookies":2}}}`), 0o600))
	browser, closeBrowser := launchChromium(t, chromedp.UserDataDir(profileDir))
	t.Cleanup(closeBrowser)
	tab := newTabIn(browser, t, startServer(t))
	for _, scriptsEnabled := range []bool{true, false} {
		tab.setScriptsEnabled(scriptsEnabled)
		tab.navigate("")
		if scriptsEnabled {
			tab.click("#sound") // With cookies blocked, localStorage throws.
		}
		for range 2 { // The second submission follows a redirect that checks for the probe cookie.
			tab.runScript("$('#notice')?.remove()")
			tab.click(startButton)
			tab.waitFor("$('#notice')")
			assert.Contains(t, tab.textContent("#notice"), "Cookies are blocked")
		}
		tab.click("[name=lang]")
		tab.waitFor("document.documentElement.lang == 'ko'")
		tab.click(startButton)
		tab.waitFor("$('#notice')")
		assert.Contains(t, tab.textContent("#notice"), "쿠키가 차단")
	}
}

func TestBlockedCookies_InvitationAcceptedOnceAllowed(t *testing.T) {
	for _, scriptsEnabled := range []bool{true, false} {
		tab := newTab(t)
		tab.setScriptsEnabled(scriptsEnabled)
		tab.navigate("b/" + webtest.LongBridgeCode)
		tab.proxy.setFault(dropCookies)
		tab.click(acceptButton)
		tab.waitFor("$('#notice')")
		assert.Equal(t, "invite", tab.phase(), "phase")
		if scriptsEnabled {
			assert.Equal(t, tab.baseURL+"b/"+webtest.LongBridgeCode, tab.eval[string]("location.href"), "URL")
		}

		tab.call(cdpnetwork.ClearBrowserCookies, cdp.Empty{}) // A browser that blocks cookies would have stored none.
		tab.proxy.setFault(nil)
		tab.click(acceptButton)
		tab.waitForPhase("crossing")
		assert.Len(t, tab.visibleRects(".column"), 20, "columns")
	}
}
