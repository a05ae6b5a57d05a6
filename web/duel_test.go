package web

import (
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestDuel_ReplyLinkShowsVerdict(t *testing.T) {
	for code, solution := range map[string]string{webtest.CodeUDU: "UDU", "2027-01-02": "DUDDUUUUUD", "2026-12-31": "UUUUDUDDUU"} {
		server := newTestServer(t, nil)
		fallAndRetry := map[byte]string{'U': "DR", 'D': "UR"}[solution[0]]
		sender, recipient := server.newClient().StartGame(code), server.newClient()
		link := sender.SendInputs(fallAndRetry + fallAndRetry + solution).ShareLink()
		sender.StartGame(webtest.LongBridgeCode).SendInputs(webtest.LongBridgeSolution)
		assert.Equal(t, "The score to beat 1 slip 1 unlucky fall", recipient.Get(link).Text("rival"), "rival score")

		resultPage := recipient.AcceptInvitation(link).SendInputs(solution)
		assert.Contains(t, resultPage.Text("rival"), "You win the duel!")
		assert.Contains(t, resultPage.Text("rival"), "You Perfect memory 0 unlucky falls")
		assert.Contains(t, resultPage.Text("rival"), "Your friend 1 slip 1 unlucky fall")
		assert.Equal(t, "w000ww1016en", path.Base(linkWithoutSenderHash(resultPage)), "payload of the reply link")
		rivalText := sender.Get(resultPage.ShareLink()).RequireState(200, "invite").Text("rival")
		assert.Contains(t, rivalText, "Your friend wins")
		assert.Contains(t, rivalText, "You 1 slip")
		assert.Contains(t, rivalText, "Your friend Perfect memory")

		replay := sender.AcceptInvitation(resultPage.ShareLink()).SendInputs(solution)
		assert.Empty(t, replay.Text("rival"), "verdict of a replay")
		assert.Equal(t, "http://game.test/b/"+code+"/en", replay.ShareLink(), "link of a replay")
		assert.NotContains(t, replay.Text("share"), "🚩")
		assert.NotContains(t, replay.Text("share"), "attempt")
		assert.NotContains(t, replay.HTML, "A perfect memory")
		assert.NotContains(t, replay.HTML, "Luckier")
		assert.Equal(t, "defeat", sender.Get(resultPage.ShareLink()).Verdict(), "verdict after the replay")
	}
}

func TestDuel_StatesDecidingRuleInEveryOutput(t *testing.T) {
	for _, tc := range []struct{ rival, inputs, verdict, shareLine, reason string }{
		{"q100t", "DRDRUDU", "You win the duel!", "I won the duel: my rival gave up", "Crossing beats quitting."},
		{"w000w", "DQ", "Your friend wins the duel.", "I lost the duel: I gave up", "Crossing beats quitting."},
		{"q100t", "DRDQ", "The duel is a draw.", "I drew the duel: we both gave up", "Both gave up."},
		{"w000w", "DRDRUDU", "Your friend wins the duel.", "I lost the duel: 1 slip to 0", "Memory decided it: fewer slips."},
		{"w2002", "DRUDU", "You win the duel!", "I won the duel: 1 unlucky fall to 2", "Luck decided it: fewer unlucky falls."},
		{"w2019", "DRDRUURUDU", "The duel is a draw.", "I drew the duel: 1 slip and 2 unlucky falls each", "Equal in memory and in luck."},
	} {
		resultPage := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU + "/" + tc.rival).SendInputs(tc.inputs)
		assert.Contains(t, resultPage.Text("rival"), tc.verdict+" "+tc.reason)
		assert.Contains(t, resultPage.ListAttributeValues("data-announce")[0], tc.verdict+" "+tc.reason)
		assert.Contains(t, resultPage.Text("share"), "\n⚔️ "+tc.shareLine+"\n")
	}
}

func TestDuel_StatusShowsBothSlipCounts(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU + "/w2019")
	assert.Equal(t, "Slips: you 0, your friend 1", client.Page.Text("duel"), "status before the first move")
	client.Header.Set("Prefer", "return=representation")
	assert.Equal(t, "Slips: you 2, your friend 1", client.SendInputs("DRDRD").Text("duel"), "status in a fragment")
	assert.Empty(t, client.StartGame(webtest.LongBridgeCode).Page.Text("duel"), "status without a rival")
}

func TestBridgePage_ContentDependsOnHistoryAndPayload(t *testing.T) {
	const (
		unplayedActions = "*Cross this bridge, Share this bridge"
		finishedActions = "*Share your score, New game, Practice this bridge"
	)
	for name, tc := range map[string]struct{ inputs, payload, heading, verdict, actions, sharedPayload string }{
		"not played":                {"-", "", "Can you cross this bridge?", "", unplayedActions, ""},
		"rival score":               {"-", "w000w", "A friend challenges you", "", unplayedActions, ""},
		"third-party duel":          {"-", "w000ww2019", "A duel on this bridge", "", unplayedActions, ""},
		"finished, no payload":      {"UDU", "", "Your score on this bridge", "", finishedActions, "w000w"},
		"own score, no sender hash": {"UDU", "w000w", "Your score on this bridge", "", finishedActions, "w000w"},
		"finished, rival score":     {"UDU", "w2019", "You win the duel!", "victory", finishedActions, "w000ww2019"},
		"own duel, no sender hash":  {"UDU", "w000ww2019", "A duel on this bridge", "", finishedActions, "w000w"},
		"own link":                  {"UDU", "w000w/OWN_HASH", "Your score on this bridge", "", finishedActions, "w000w"},
		"own reply":                 {"UDU", "w000ww2019/OWN_HASH", "You win the duel!", "victory", finishedActions, "w000ww2019"},
		"tied rival's link":         {"UDU", "w000w/abc", "The duel is a draw.", "draw", finishedActions, "w000ww000w"},
		"tied rival's reply":        {"UDU", "w000ww2019en/abc", "The duel is a draw.", "draw", finishedActions, "w000ww000w"},
		"truncated sender hash":     {"UDU", "w000wen/ab", "Your score on this bridge", "", finishedActions, "w000w"},
		"share-first link":          {"-", "host", "Can you cross this bridge?", "", "*Share this bridge, Cross this bridge", ""},
		"reply to a third party":    {"DQ", "w000ww2019", "Your friend wins the duel.", "defeat", finishedActions, "q100tw000w"},
		"three scores":              {"UDU", "w2019w000wq100t", "You win the duel!", "victory", finishedActions, "w000ww2019"},
		"game in progress":          {"U", "w2019", "A friend challenges you", "", "*Continue against this score, Back to the game, Share this bridge", ""},
	} {
		client := newTestServer(t, nil).newClientWithID(1)
		if tc.inputs != "-" {
			client.StartGame(webtest.CodeUDU).SendInputs(tc.inputs)
		}
		page := client.Get("b/"+webtest.CodeUDU+"/"+strings.Replace(tc.payload, "OWN_HASH", senderHashOfID1, 1)).RequireState(200, "invite")
		assert.Equal(t, tc.heading, page.Heading(), name)
		assert.Equal(t, tc.verdict, page.Verdict(), name)
		assert.Equal(t, tc.actions, page.ListControlLabels(), name)
		assert.Equal(t, "http://game.test/b/"+webtest.CodeUDU+"/"+tc.sharedPayload+"en", linkWithoutSenderHash(page), name)
		assert.Empty(t, page.Text("notice"), "warning for "+name)
	}
}

func TestDuel_ReplyLinkRendersWithoutCookies(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	page := client.Get("b/" + webtest.CodeUDU + "/w2019w000wko")
	assert.Contains(t, page.Text("rival"), "The sender lost. Memory decided it")
	assert.Contains(t, page.Text("rival"), "The sender 1 slip")
	assert.Contains(t, page.Text("rival"), "Their rival Perfect memory")
	assert.Equal(t, "보낸 사람: 실수 1번 · 상대: 완벽한 기억 · 3칸", page.Meta("og:title"), "og:title")
	assert.Contains(t, page.Meta("og:description"), "보낸 사람이 졌어요")
	client.SubmitForm("game")
	assert.Equal(t, "victory", client.SendInputs("UDU").Verdict(), "verdict of a new player against the sender's score")
}

func TestDuel_NewScoreReplacesRivalOfGameInProgress(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU + "/w000w")
	client.SendInputs("DRU")
	for _, redundantPayload := range []string{"", "/w000wko"} {
		client.Get("b/"+webtest.CodeUDU+redundantPayload).RequireState(200, "crossing")
	}
	page := client.AcceptInvitation("b/" + webtest.CodeUDU + "/w2019").Page
	assert.Equal(t, "[ O ]\n[   ]", page.Text("map"), "board")
	assert.Equal(t, "2", page.Text("attempts"), "attempts")
	assert.Equal(t, "victory", client.SendInputs("DU").Verdict(), "verdict")
	assert.Equal(t, "played 1, crossed 1, perfect 1, streak 0", formatRecord(client.Page), "record")

	client.StartGame(webtest.CodeUDU).SendInputs("U")
	assert.Equal(t, "defeat", client.Get("b/"+webtest.CodeUDU+"/w000w").Verdict(), "verdict during a replay")
}

func TestBridgePage_AcceptStaysPrimaryAfterDailyQuit(t *testing.T) {
	client := newTestServer(t, nil).newClient().AcceptInvitation("daily")
	client.SendInputs("UQ")
	page := client.Get("b/2027-01-02/w000w")
	assert.Equal(t, "defeat", page.Verdict(), "verdict")
	assert.Equal(t, "*Cross this bridge, Share your score", page.ListControlLabels(), "actions")
}

func TestStartPage_LinksToLastFinishedBridge(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientWithID(1).StartGame("2027-01-02/w2019")
	client.SendInputs("DUDDUUUUUD")
	server.setClock("2027-01-03 00:01:00")
	lastBridgeLink := client.Get("").RequireState(200, "start").Find(`a[href="/b/2027-01-02/w000ww2019/xqmay2"]`)
	assert.Contains(t, lastBridgeLink.Text(), "Your last bridge: January 2, 2027 · 10 columns · Perfect memory")
	assert.Contains(t, client.Get("b/2027-01-02/w000w").Text("share"), "🚩🧠")

	server.setClock("2027-01-01 12:00:00")
	assert.NotContains(t, client.Get("new").HTML, "Your last bridge")
	client.StartGame(webtest.CodeUDU).StartGame(webtest.LongBridgeCode)
	assert.NotContains(t, client.Get("new").HTML, "Your last bridge")
}

func TestStartPage_LastBridgeSkipsQuitWithoutFall(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
	client.SendInputs("UDU")
	client.StartGame(webtest.LongBridgeCode).StartGame(webtest.RepeatedStepsCode)
	assert.Contains(t, client.Get("new").ListControlLabels(), "Your last bridge: 3 columns · Perfect memory")
	client.SendInputs("U")
	assert.Contains(t, client.StartGame(webtest.LongBridgeCode).Get("new").ListControlLabels(), "Your last bridge: 20 columns · Gave up")
}

func TestNewBridge_SharesWithoutStartingGame(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	assertHasElement(t, client.Page, `[formmethod=get][formaction="/b"]`)
	cookiesBefore := client.CookieHeader()
	first, second := client.Get("b?size=7").RequireState(200, "invite"), client.Get("b?lang=ko&size="+url.QueryEscape("０７")).RequireState(200, "invite")
	assert.Regexp(t, "^/b/7", first.Path)
	assert.Regexp(t, "^/b/7", second.Path)
	assert.NotEqual(t, first.Path, second.Path)
	assert.Equal(t, "http://game.test"+path.Dir(first.Path)+"/en", first.ShareLink(), "English share link")
	assert.Equal(t, "http://game.test"+path.Dir(second.Path)+"/ko", second.ShareLink(), "Korean share link")
	assert.Equal(t, "host", path.Base(first.Path), "last path segment")
	assert.Equal(t, first.Path, first.Field("back"), "redirect target of the language form")
	assert.Equal(t, "http://game.test"+path.Dir(first.Path), first.Meta("og:url"), "og:url")
	for size, cause := range map[string]string{"2": "out of range", "": "Nothing was entered", "%2B3": "not a plain number"} {
		errorText := client.Get("b?size="+size).RequireState(422, "start").Text("error")
		assert.Contains(t, errorText, "[ERROR]")
		assert.Contains(t, errorText, cause)
	}
	client.Get("b").RequireState(200, "start")
	assert.Equal(t, cookiesBefore, client.CookieHeader(), "cookies")
}

func TestStartPage_WarningDependsOnGameKind(t *testing.T) {
	client := newTestServer(t, nil).newClient().AcceptInvitation("daily")
	client.SendInputs("D")
	notice := client.Get("new").Text("notice")
	assert.Contains(t, notice, "scored as a quit")
	assert.Contains(t, notice, "Only your first game on today’s bridge is scored")
	client.StartGame(webtest.CodeUDU).SendInputs("U")
	assert.Contains(t, client.Get("new").Text("notice"), "scored as a quit")
	assert.NotContains(t, client.Page.Text("notice"), "today")
	assert.Contains(t, client.Get("daily").Text("share"), "\n🪂\nGave up\n")
	client.AcceptInvitation("daily").SendInputs("D")
	assert.Contains(t, client.Get("new").Text("notice"), "practice game")
	assert.NotContains(t, client.Page.Text("notice"), "score")
}

func TestDuel_LinkWithoutScoreKeepsRival(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU + "/w2019")
	assert.Equal(t, "Slips: you 0, your friend 1", client.SubmitField("code", webtest.CodeUDU).Text("duel"), "duel status")
}
