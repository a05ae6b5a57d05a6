package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

// shareTextWithoutLink returns the share text of page without its last line.
func shareTextWithoutLink(page webtest.Page) string {
	return strings.TrimSuffix(page.Text("share"), "\n"+page.ShareLink())
}

func TestShareText_DependsOnlyOnCounts(t *testing.T) {
	server := newTestServer(t, nil)
	for inputs, expected := range map[string][2]string{
		"DRDRUURUDU":                     {"💥💥🍌🚩\nCrossed in 4 attempts, with 1 slip", "w2019"},
		"UURUDDRDRUDU":                   {"💥💥🍌🚩\nCrossed in 4 attempts, with 1 slip", "w2019"},
		"UDU":                            {"🚩🧠\nCrossed in 1 attempt, with no slips", "w000w"},
		"UUQ":                            {"💥🪂\nGave up after 1 attempt", "q100t"},
		"DRDQ":                           {"💥🍌🪂\nGave up after 2 attempts, with 1 slip", "q1011"},
		strings.Repeat("DR", 11) + "UDU": {"💥🍌🍌🍌🍌🍌🍌🍌🍌🍌🍌🚩\nCrossed in 12 attempts, with 10 slips", "w10a5"},
		strings.Repeat("DR", 12) + "UDU": {"💥🍌×11🚩\nCrossed in 13 attempts, with 11 slips", "w10bc"},
	} {
		page := server.newClient().StartGame(webtest.CodeUDU).SendInputs(inputs)
		assert.Equal(t, "Bridge Crossing · 3 columns\n"+expected[0], shareTextWithoutLink(page), inputs)
		assert.Equal(t, "http://game.test/b/"+webtest.CodeUDU+"/"+expected[1]+"en", linkWithoutSenderHash(page), "share link after "+inputs)
		assert.Equal(t, inputs == "UDU", strings.Contains(page.HTML, "A perfect memory"), "perfect memory heading after %s", inputs)
		assert.Equal(t, page.Phase() == "won", page.Find("svg").Length() > 0, "luck chart after %s", inputs)
	}
	assert.NotContains(t, server.newClient().AcceptInvitation("daily").SendInputs("DUDDUUUUUD").Text("share"), "streak")
}

func TestShareText_FormatsDailyBridgeDefeat(t *testing.T) {
	for language, expected := range map[string]string{
		"en": "Bridge Crossing · Daily bridge, January 2, 2027\n💥💥💥🍌🚩\nCrossed in 5 attempts, with 1 slip\n⚔️ I lost the duel: 1 slip to 0\n🔥 3-day streak",
		"ko": "다리 건너기 · 오늘의 다리, 2027년 1월 2일\n💥💥💥🍌🚩\n5번 만에 성공, 실수 1번\n⚔️ 대결에서 졌어요: 나는 실수 1번, 상대는 0번\n🔥 3일 연속",
	} {
		client := newTestServer(t, nil).newClientWithStreak(2)
		client.Header.Set("Accept-Language", language)
		assert.Equal(t, expected, shareTextWithoutLink(client.StartGame("2027-01-02/w000w").SendInputs("URDDRDUURURDUDDUUUUUD")), language)
	}
}

func TestShareText_FormatsVerdictsInKorean(t *testing.T) {
	for _, tc := range []struct{ rival, inputs, expected string }{
		{"q100t", "UDU", "대결에서 이겼어요: 상대는 포기"},
		{"w000w", "DQ", "대결에서 졌어요: 나는 포기"},
		{"w2002", "DRUDU", "대결에서 이겼어요: 나는 불운 1번, 상대는 2번"},
		{"w2019", "DRDRUURUDU", "대결에서 비겼어요: 둘 다 실수 1번, 불운 2번"},
		{"q100t", "DQ", "대결에서 비겼어요: 둘 다 포기"},
	} {
		client := newTestServer(t, nil).newClient()
		client.Header.Set("Accept-Language", "ko")
		assert.Contains(t, client.StartGame(webtest.CodeUDU+"/"+tc.rival).SendInputs(tc.inputs).Text("share"), "\n⚔️ "+tc.expected+"\n")
	}
}

func TestShareText_ReportsWinAfterDailyQuit(t *testing.T) {
	client := newTestServer(t, nil).newClientWithStreak(1).AcceptInvitation("daily")
	assert.NotContains(t, client.SendInputs("UQ").HTML, "in another")
	for _, page := range []webtest.Page{client.AcceptInvitation("daily").SendInputs("DUDDUUUUUD"), client.Get("daily")} {
		assert.Equal(t, "Bridge Crossing · Daily bridge, January 2, 2027\n💥🪂\nGave up after 1 attempt\nThat was my scored game. I crossed it in another.\n🔥 2-day streak", shareTextWithoutLink(page), "share text in phase "+page.Phase())
		assert.Contains(t, page.HTML, "You gave up in your scored game. You crossed this bridge in another.")
	}
	client.StartGame(webtest.CodeUDU).SendInputs("DQ")
	assert.NotContains(t, client.StartGame(webtest.CodeUDU).SendInputs("UDU").HTML+client.Get("b/"+webtest.CodeUDU).HTML, "in another")
}
