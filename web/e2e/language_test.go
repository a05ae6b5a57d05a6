package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func (tab *browserTab) assertLanguage(language, title string) {
	tab.t.Helper()
	tab.waitFor("document.documentElement.lang == %s", language)
	assert.Equal(tab.t, title+" "+language, tab.textContent(".title")+" "+tab.eval[string]("$('main').lang"), "header title and page language")
	assert.Contains(tab.t, tab.eval[string]("document.title"), title)
}

func TestLanguage_SavedOnlyBySwitch(t *testing.T) {
	for _, scriptsEnabled := range []bool{true, false} {
		tab := newTab(t)
		tab.setScriptsEnabled(scriptsEnabled)
		tab.navigate("new?lang=ko")
		tab.navigate("b/" + webtest.CodeUDU)
		tab.assertLanguage("en", "Bridge Crossing")
		tab.click("[name=lang]")
		tab.assertLanguage("ko", "다리 건너기")
		assert.Equal(t, "invite /b/"+webtest.CodeUDU, tab.phase()+" "+tab.eval[string]("location.pathname"), "phase and path after the switch")

		tab.navigate("new?lang=en")
		tab.navigate("record")
		tab.goBack()
		tab.waitForPhase("start")
		tab.navigate("")
		tab.assertLanguage("ko", "다리 건너기")
	}
}

func TestLanguage_SwitchInOtherTabRerendersPageOnNextStep(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.postFromOtherTab("language", "lang=ko")
	release := tab.proxy.holdRequests()
	tab.pressKeys("DDU")
	release()
	tab.waitForIdle()
	tab.assertLanguage("ko", "다리 건너기")
	assert.Contains(t, tab.textContent("#up"), "위")
	assert.Equal(t, "DDU", tab.boardSteps(), "steps")
}

func TestLanguage_SwitchKeepsFocusAfterFall(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("D")
	tab.runScript("$('[name=lang]').focus()")
	tab.pressKey(enterKey)
	tab.assertLanguage("ko", "다리 건너기")
	tab.pressKey(enterKey)
	tab.assertLanguage("en", "Bridge Crossing")
	assert.Equal(t, "D", tab.proxy.sentInputs(), "sent inputs")
}

func TestLanguage_OnlyKoreanUsesKeepAllWordBreak(t *testing.T) {
	tab := newTab(t)
	for language, expected := range map[string]string{"en": "normal", "ko": "keep-all"} {
		tab.navigate("?lang=" + language)
		assert.Equal(t, expected, tab.eval[string]("getComputedStyle($('h1')).wordBreak"), language)
	}
}
