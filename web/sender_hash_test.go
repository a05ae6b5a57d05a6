package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
)

// senderHashOfID1 is the sender hash of browser ID 1 for the bridge webtest.CodeUDU.
const senderHashOfID1 = "bnv5jd"

func TestSenderHash_TiedPlayersDrawOnEveryLink(t *testing.T) {
	server := newTestServer(t, nil)
	clientA, clientB, clientC := server.newClientWithID(1), server.newClientWithID(2), server.newClientWithID(3)
	linkA, linkB := clientA.StartGame(webtest.CodeUDU).SendInputs("DRUURUDU").ShareLink(), clientB.StartGame(webtest.CodeUDU).SendInputs("DRUURUDU").ShareLink()
	reply := clientB.Get(clientC.StartGame(webtest.CodeUDU).SendInputs("DRDRUDU").ShareLink()).ShareLink()
	for _, page := range []webtest.Page{clientA.Get(linkB), clientB.Get(linkA), clientA.Get(reply)} {
		assert.Contains(t, page.Text("rival"), "The duel is a draw.")
		assert.Contains(t, page.Text("rival"), "You Perfect memory 2 unlucky falls")
		assert.Contains(t, page.Text("rival"), "Your friend Perfect memory 2 unlucky falls")
		assert.Contains(t, page.Text("share"), "I drew the duel: 0 slips and 2 unlucky falls each")
	}
	assert.Equal(t, "victory", clientB.Get(reply).Verdict(), "verdict of the reply link for its sender")
}

func TestSenderHash_OwnLinkSetsNoRivalAfterEviction(t *testing.T) {
	client := newTestServer(t, nil).newClientWithID(1)
	link := client.StartGame(webtest.CodeUDU + "/w2019").SendInputs("DRUDU").ShareLink()
	for range domain.MaxHistoryEntries {
		client.SubmitField("size", "3")
		client.WinGame()
	}
	rivalText := client.Get(link).Text("rival")
	assert.Contains(t, rivalText, "You win the duel!")
	assert.Contains(t, rivalText, "You Perfect memory 1 unlucky fall")
	assert.Contains(t, rivalText, "Your friend 1 slip")
	assert.NotContains(t, client.Page.HTML, "You play against")
	assert.Empty(t, client.SubmitForm("game").RequireState(200, "crossing").Text("duel"), "duel status")
	assert.Equal(t, "*Share your score, Back to the game", client.Get(link).ListControlLabels(), "actions with a game in progress")
	client.SubmitForm("game")
	assert.Empty(t, client.SendInputs("UDU").Text("rival"), "rival on the result page")
}

func TestSenderHash_PreservedInURLsAndForms(t *testing.T) {
	client := newTestServer(t, nil).newClientWithID(1)
	resultPage := client.StartGame("2027-01-02/w2019").SendInputs("DUDDUUUUUD")
	const ownPath = "/b/2027-01-02/w000ww2019/xqmay2"
	assertHasElement(t, resultPage, `meta[content$=";url=`+ownPath+`"]`)
	assertHasElement(t, client.Get(ownPath), `meta[content$=";url=`+ownPath+`"]`)

	const rivalPath = "/b/" + webtest.CodeUDU + "/w000wko/abc"
	for _, suffix := range []string{"", ").", "에서", "/", "/more"} {
		page := client.Get(strings.ToUpper(rivalPath) + suffix)
		assert.Equal(t, "http://game.test"+rivalPath, page.Meta("og:url"), "og:url")
		assert.Equal(t, "abc", page.GetHiddenFields("game").Get("mark"), "sender hash in the form")
	}
	assert.Equal(t, rivalPath, switchLanguage(client, "ko").Path, "path after a language switch")
	staleForm := client.Page.GetHiddenFields("game")
	staleForm.Set("turn", "0")
	assert.Equal(t, "abc", client.Post("game", staleForm).RequireState(409, "invite").Field("mark"), "sender hash after a rejected form")
}

func TestInvitation_InvalidScoreShowsNotice(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for _, suffix := range []string{"w", "w2", "w201", "w201…", "q10", "w2018en/abc", "x2019en", "2019en", "w700hen", "w201en", "w2019w", "w2019w001wko"} {
		page := client.Get("b/"+webtest.CodeUDU+"/"+suffix).RequireState(200, "invite")
		assert.Contains(t, page.Text("notice"), "This link is damaged")
		assert.Contains(t, page.Text("notice"), "The whole link will still give you the verdict")
		assert.Equal(t, strings.HasPrefix(suffix, "w2019"), page.Field("rival") != "", "presence of a rival score for %s", suffix)
	}
	assert.Contains(t, switchLanguage(client, "ko").Text("notice"), "링크가 손상")
	for _, suffix := range []string{"", "e", "en", "host", "w2019", "w2019e", "w2019fr", "w2019en/a", "w2019w000wk"} {
		assert.Empty(t, client.Get("b/"+webtest.CodeUDU+"/"+suffix).Text("notice"), "notice of /"+suffix)
	}
}

func TestInvitation_InvalidScoreKeepsCurrentRival(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU + "/w2019")
	client.SendInputs("U")
	notice := client.Get("b/" + webtest.LongBridgeCode + "/w70").Text("notice")
	assert.Contains(t, notice, "damaged")
	assert.Contains(t, notice, "game in progress")
	assert.Contains(t, client.Get("b/"+webtest.CodeUDU+"/w00").RequireState(200, "invite").Text("notice"), "damaged")
	assert.Equal(t, "*Back to the game, Share this bridge", client.Page.ListControlLabels(), "actions")
	assert.Equal(t, "Slips: you 0, your friend 1", client.SubmitForm("game").Text("duel"), "duel status")
}

func TestSenderHash_MatchesByPrefix(t *testing.T) {
	client := newTestServer(t, nil).newClientWithID(1)
	client.StartGame(webtest.CodeUDU).SendInputs("UDU")
	for hash, expectedVerdict := range map[string]string{
		"bnv": "", "bnv5": "", "bnv5j": "", "bnv5jd": "", "bnv5je": "victory", "bnv000": "victory", "bnw": "victory",
	} {
		assert.Equal(t, expectedVerdict, client.Get("b/"+webtest.CodeUDU+"/w2019en/"+hash).Verdict(), "verdict with the sender hash "+hash)
	}
}

func TestSenderHash_MergedBrowserIsNotRival(t *testing.T) {
	for _, code := range []string{webtest.CodeUDU, "2026-12-31"} { // A game on a past daily bridge is practice, and is not counted.
		server := newTestServer(t, nil)
		source, target := server.newClientWithID(1), server.newClientWithID(2)
		link := source.StartGame(code).SendInputs(solutionOf(code)).ShareLink()
		reply := source.Get("b/" + code + "/w2019").ShareLink()
		assert.Equal(t, "A friend challenges you", target.Get(link).Heading(), "heading before the merge")

		mergeRecord(target, source)
		assert.Equal(t, "Your score on this bridge", target.Get(link).Heading(), "heading after the merge")
		assert.Equal(t, "victory", target.Get(reply).Verdict(), "verdict of the reply")
		assert.Empty(t, target.SubmitForm("game").Text("duel"), "rival in the game")

		target.SendInputs(inputsForScore(solutionOf(code), domain.Score{Outcome: domain.PhaseWon, Falls: domain.Falls{Unlucky: 1, Slips: 3}}))
		for _, path := range []string{link, reply} {
			page := target.Get(path)
			assert.Equal(t, "Your score on this bridge", page.Heading()+page.Verdict()+page.Text("rival"), "heading, verdict and rival")
			assert.Contains(t, page.Text("share"), "with 3 slips")
		}
	}
}
