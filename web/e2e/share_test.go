package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

const rejectWithJS = `(name) => () => Promise.reject(new DOMException('', name))`

// Headless Chromium on Linux has no Web Share API, so the test stubs navigator.share.
func TestShare_UsesWebShareAPI(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("UDU")
	tab.runScript("navigator.share = async (data) => { window.sharedText = data.text }")
	tab.click("#share-button")
	tab.waitFor("window.sharedText")
	assert.Equal(t, tab.textContent("#share"), tab.eval[string]("sharedText"), "shared text")
	assert.Empty(t, tab.textContent("#share-status"), "status")

	tab.runScript("navigator.share = (" + rejectWithJS + ")('AbortError')")
	tab.click("#share-button")
	assert.Empty(t, tab.textContent("#share-status"), "status after the share dialog is canceled")
	assert.Len(t, tab.visibleRects("#share"), 1, "share text, shown in case the dialog had no targets")
}

func TestShare_FallsBackToClipboard(t *testing.T) {
	tab := newTab(t)
	tab.baseURL = tab.proxy.URL + "/" // The loopback address is a secure context.
	_, err := chromedp.CallBrowser(tab.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: "granted",
		BrowserContextID: chromedp.FromContext(tab.ctx).BrowserContextID,
	})
	require.NoError(t, err)
	tab.startGame(webtest.CodeUDU).playKeys("UDU")
	tab.runScript("navigator.share = (" + rejectWithJS + ")('NotAllowedError')")
	tab.click("#share-button")
	tab.waitFor("$('#share-status').textContent")
	assert.Contains(t, tab.textContent("#share-status"), "Copied")
	assert.Equal(t, tab.textContent("#share"), tab.eval[string]("navigator.clipboard.readText()"), "clipboard")
}

func TestShare_FallsBackToTextSelection(t *testing.T) {
	tab := newTab(t)
	for name, setupScript := range map[string]string{
		"plain HTTP":     "if (navigator.share || navigator.clipboard) throw 'share or clipboard API is available on plain HTTP'",
		"in-app browser": "const reject = (" + rejectWithJS + ")('NotAllowedError'); navigator.share = reject; navigator.clipboard = {writeText: reject}",
	} {
		tab.startGame(webtest.CodeUDU).playKeys("DQ")
		assert.Empty(t, tab.visibleRects("#share"), "share text before the button is clicked")
		tab.runScript(setupScript)
		tab.click("#share-button")
		tab.waitFor("$('#share-status').textContent")
		assert.Contains(t, tab.textContent("#share-status"), "is selected")
		assert.Equal(t, tab.textContent("#share-status"), tab.textContent("#announcer"), "announcement in "+name)
		assert.Equal(t, tab.textContent("#share"), tab.eval[string]("const e = document.activeElement; e.value.slice(e.selectionStart, e.selectionEnd)"), "selection in "+name)
	}
}

func TestInvitation_WarnsOfGameInProgress(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("UD")
	tab.navigate("b/" + webtest.LongBridgeCode + ").")
	tab.waitForPhase("invite")
	assert.Contains(t, tab.textContent("#notice"), "game in progress")
	tab.click("#notice a")
	tab.waitForPhase("crossing")
	assert.Equal(t, "UD", tab.boardSteps(), "board after declining")

	tab.startGame(webtest.LongBridgeCode)
	assert.Len(t, tab.visibleRects(".column"), 20, "columns after accepting")
	assert.Equal(t, "Challenge", tab.textContent(".badge"), "badge")
}

func TestDuel_BothBrowsersShowVerdict(t *testing.T) {
	sender, recipient := newTab(t), newTab(t)
	recipient.proxy.server.Store(sender.proxy.server.Load())
	recipient.setLanguage("ko")
	shareLink := func(from, to *browserTab) {
		from.runScript("navigator.share = async (data) => { window.sharedText = data.text }")
		from.click("#share-button")
		from.waitFor("window.sharedText")
		_, link, _ := strings.Cut(from.eval[string]("sharedText"), from.baseURL)
		to.navigate(link + "에서")
	}

	sender.startGame(webtest.CodeUDU).playKeys("DRDRUDU")
	shareLink(sender, recipient)
	assert.Equal(t, "친구의 점수 실수 1번 불운 1번", recipient.textContent("#rival"), "the score to beat")
	recipient.click(acceptButton)
	recipient.waitForPhase("crossing")
	assert.Equal(t, "도전장", recipient.textContent(".badge"), "badge")
	recipient.playKeys("UURUDU")
	recipientDuelText := recipient.textContent("#rival")
	assert.Contains(t, recipientDuelText, "대결에서 이겼어요")
	assert.Contains(t, recipientDuelText, "나 완벽한 기억")
	assert.Contains(t, recipientDuelText, "친구 실수 1번")

	sender.click(startButton) // The reply arrives after the sender has started another game.
	sender.waitForPhase("crossing")
	shareLink(recipient, sender)
	senderDuelText := sender.textContent("#rival")
	assert.Contains(t, senderDuelText, "Your friend wins the duel")
	assert.Contains(t, senderDuelText, "You 1 slip")
	assert.Contains(t, senderDuelText, "Your friend Perfect memory")
}

func TestImportRecord_TransfersBetweenBrowsers(t *testing.T) {
	source := newTab(t).startGame(webtest.CodeUDU)
	source.playKeys("UDU")
	source.click(".record a")
	source.waitForPhase("record")
	source.click("#share-button")
	source.waitFor("$('#share-status').textContent")
	_, link, _ := strings.Cut(source.textContent("#transfer"), source.baseURL)

	for _, scriptsEnabled := range []bool{true, false} {
		tab := newTab(t)
		tab.proxy.server.Store(source.proxy.server.Load())
		tab.setScriptsEnabled(scriptsEnabled)
		tab.navigate(link)
		tab.click("[name=record] ~ button")
		tab.waitForPhase("record")
		assert.Equal(t, "3", tab.textContent("#longest"), "longest")
		assert.Equal(t, "The records are merged/record", tab.textContent("h1")+tab.eval[string]("location.pathname"), "heading and path")
	}
}

func TestShare_UsesBrowserOriginIfProxyRewritesHost(t *testing.T) {
	tab := newTab(t)
	tab.baseURL = tab.proxy.URL + "/" // Like HTTPS, the loopback address is a secure context.
	tab.proxy.rewritesHost.Store(true)
	tab.startGame(webtest.CodeUDU).playKeys("UDU")
	assert.Contains(t, tab.textContent("#share"), "\n"+tab.baseURL+"b/")
	tab.navigate("record") // A direct navigation sends no Referer header.
	assert.Contains(t, tab.textContent("#transfer"), tab.baseURL+"record/")
}

func TestShare_CreatesBridgeFromStartPage(t *testing.T) {
	for _, scriptsEnabled := range []bool{true, false} {
		tab := newTab(t)
		tab.setScriptsEnabled(scriptsEnabled)
		tab.navigate("")
		tab.runScript("$('#size').value = 7")
		tab.click("#share-new")
		tab.waitForPhase("invite")
		linkPrefix, hasHostSuffix := strings.CutSuffix(tab.eval[string]("location.href"), "host")
		assert.Truef(t, hasHostSuffix, "URL %s must end in \"host\"", linkPrefix)
		shareText := tab.textContent("#share")
		assert.Contains(t, shareText, "7 columns")
		assert.Contains(t, shareText, linkPrefix+"en")
	}
}
