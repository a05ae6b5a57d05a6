package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestHelp_KeepsInvitationAcrossLanguageSwitch(t *testing.T) {
	tab := newTab(t)
	tab.navigate("b/" + webtest.CodeUDU + "/w2019en/abc123")
	tab.click(".headline a")
	tab.waitForPhase("help")
	tab.click("[name=lang]")
	tab.assertLanguage("ko", "다리 건너기")
	tab.click(".headline a")
	tab.waitForPhase("invite")
	assert.Contains(t, tab.textContent("#rival"), "실수 1번")
}

func TestHelp_FitsTwoPhoneViewports(t *testing.T) {
	forEachLanguageAndFont(t, func(t *testing.T, tab *browserTab) {
		tab.resize(390, 664)
		tab.navigate("help")
		assert.LessOrEqual(t, tab.eval[int]("document.documentElement.scrollHeight"), 2*664)
	})
}
