package web

import (
	"strings"
	"testing"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestRecord_CountsAndLogsGameOnce(t *testing.T) {
	server := newTestServer(t, env{"BRIDGE_LOG_LEVEL": "debug"})
	client := server.newClient().AcceptInvitation("daily")
	lastPage, lastCookie := client.SendInputs("DUDDUUUUU"), client.CookieHeader()
	const expected = "played 1, crossed 1, perfect 1, streak 1"
	assert.Equal(t, expected, formatRecord(client.SendInputs("D")), "record after the win")
	assert.Equal(t, expected, formatRecord(client.Get("")), "record after a reload")
	assert.Equal(t, expected, formatRecord(client.Get("record")), "record on its own page")
	client.Page = lastPage
	assert.Equal(t, expected, formatRecord(client.SubmitField("move", "D").RequireState(409, "won")), "record after a stale form")
	assert.Equal(t, 1, strings.Count(server.log.String(), `msg="game finished" outcome=won length=10 attempts=1`), "log lines")

	client.Page = lastPage
	client.SetCookies(lastCookie)
	assert.Equal(t, expected, formatRecord(client.SendInputs("D")), "record after a duplicate request")

	client.SubmitField("size", "3")
	client.SendInputs("U")
	client.SubmitField("size", "4")
	assert.Equal(t, "played 2, crossed 1, perfect 1, streak 1", formatRecord(client.Get("record")), "record after an abandoned game")
	assert.Contains(t, server.log.String(), "outcome=quit length=3")
}

func TestDailyBridge_PagesShowCurrentStatus(t *testing.T) {
	server := newTestServer(t, env{"TZ": "Asia/Seoul"})
	server.setClock("2027-01-02 09:29:30")
	client := server.newClientAtStart()
	assert.Equal(t, "2027-01-02", client.Page.Field("code"), "code on the start page")
	assert.Contains(t, client.AcceptInvitation("daily").Get("new").HTML, "You are on today’s bridge")
	client.Get("daily").RequireState(200, "crossing")

	client.WinGame()
	for _, page := range []webtest.Page{client.Page, client.Get("new"), client.Get("daily")} {
		assert.Contains(t, page.HTML, "You have crossed today’s bridge. The next comes in 5\u00a0h\u00a031\u00a0min.")
	}
	server.setClock("2027-01-02 15:00:00")
	nextDayPage := client.Get("").RequireState(200, "start")
	assert.Equal(t, "2027-01-03", nextDayPage.GetHiddenFields("game").Get("code"), "code of the first form")
	assert.Equal(t, "2", nextDayPage.Text("next-streak"), "next streak")
}

func TestDailyBridge_KeepsStartDateAfterMidnight(t *testing.T) {
	server := newTestServer(t, env{"TZ": "Asia/Seoul"})
	server.setClock("2026-12-31 14:59:59")
	client := server.newClient().AcceptInvitation("daily")
	server.setClock("2026-12-31 15:00:01")
	assert.Equal(t, "December 31, 2026", client.Get("").Find(".badge").Text())
	assert.Equal(t, "UUUUDUDDUU", client.WinGame(), "solution")
	assert.Equal(t, "http://game.test/b/2026-12-31/w3005en", linkWithoutSenderHash(client.Page), "link")
	client.AcceptInvitation("daily").WinGame()
	assert.Equal(t, "2", client.Page.Text("streak"), "streak across the year boundary")
}

func TestStreak_UsesCalendarDaysAcrossDST(t *testing.T) {
	for name, tc := range map[string]struct{ firstWinTime, secondWinTime, streak string }{
		"49 hours across a 25-hour day":      {"2027-11-06 04:00:00", "2027-11-08 04:59:00", "2"},
		"24 hours within a 25-hour day":      {"2027-11-07 04:10:00", "2027-11-08 04:50:00", "1"},
		"23 hours that skip a 23-hour day":   {"2027-03-14 04:50:00", "2027-03-15 04:10:00", "1"},
		"23 hours that end in a 23-hour day": {"2027-03-14 04:50:00", "2027-03-15 03:50:00", "2"},
	} {
		server := newTestServer(t, env{"TZ": "America/New_York"})
		client := server.newClient()
		for _, now := range []string{tc.firstWinTime, tc.secondWinTime} {
			server.setClock(now)
			client.AcceptInvitation("daily").WinGame()
		}
		assert.Equal(t, tc.streak, client.Page.Text("streak"), name)
	}
}

func TestStreak_PromptsToFinishPreviousDay(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientWithStreak(3).AcceptInvitation("daily")
	server.setClock("2027-01-03 00:05:00")
	inProgressCookies := client.CookieHeader()
	for _, path := range []string{"new", "daily", "b/" + webtest.CodeUDU} {
		assert.Contains(t, client.Get(path).Text("notice"), "Finish yesterday’s bridge first")
		assert.Empty(t, client.Page.Text("next-streak"), "next streak on /"+path)
	}
	assert.Contains(t, client.Get("daily").Find(`a.button[href="/"]`).Text(), "Finish yesterday’s bridge")
	assert.Contains(t, client.SendInputs("U").HTML, "If you quit, yesterday will not count")
	client.SendInputs("R")
	client.WinGame()
	assert.Equal(t, "5", client.Page.Text("next-streak"), "next streak after yesterday's game is won")
	client.AcceptInvitation("daily").WinGame()
	assert.Equal(t, "5", client.Page.Text("streak"), "streak")

	client.SetCookies(inProgressCookies)
	client.AcceptInvitation("daily").WinGame()
	assert.Equal(t, "1", client.Page.Text("streak"), "streak after yesterday's game is abandoned")
	assert.Equal(t, "3", client.Page.Text("best-streak"), "best streak after yesterday's game is abandoned")
}

func TestDailyBridge_UsesDateOfFormSubmission(t *testing.T) {
	for _, path := range []string{"new", "daily"} {
		server := newTestServer(t, nil)
		server.setClock("2027-01-02 23:58:00")
		client := server.newClientWithStreak(3)
		client.Get(path)
		server.setClock("2027-01-03 00:01:00")
		assert.Equal(t, "Daily bridge", client.SubmitForm("game").RequireState(200, "crossing").Find(".badge").Text())
		client.WinGame()
		assert.Contains(t, client.Page.ShareLink(), "/b/2027-01-03/")
		assert.Equal(t, "played 4, crossed 4, perfect 4, streak 1", formatRecord(client.Page), "record from /"+path)
	}
}

func TestStreak_ExtendedByLaterWinOnSameDay(t *testing.T) {
	for name, interrupt := range map[string]func(*webtest.Client){
		"quitting": func(client *webtest.Client) { client.SendInputs("UQ") },
		"accepting a shared link": func(client *webtest.Client) {
			client.SendInputs("D")
			assert.Contains(t, client.Get("b/"+webtest.CodeUDU).Text("notice"), "later today to keep your streak")
			client.SubmitForm("game")
			client.SendInputs("UDU")
		},
	} {
		client := newTestServer(t, nil).newClientWithStreak(3).AcceptInvitation("daily")
		interrupt(client)
		assert.Contains(t, client.Page.HTML, "A crossing later today still counts")
		assert.Equal(t, "3", client.Page.Text("streak"), "streak after "+name)
		assert.Equal(t, "4", client.Page.Text("next-streak"), "next streak after "+name)
		client.AcceptInvitation("daily").WinGame()
		assert.Equal(t, "4", client.Page.Text("streak"), "streak after "+name)
		assert.Contains(t, client.Page.HTML, "Best streak yet: 4 days")
		assert.Contains(t, client.Page.HTML, "this crossing counts for your streak")
	}
}

func TestBridgePage_PastDailyLinksToCurrentDaily(t *testing.T) {
	page := newTestServer(t, nil).newClientWithStreak(2).Get("b/2027-01-01").RequireState(200, "invite")
	assert.Equal(t, "2027-01-01", page.GetHiddenFields("game").Get("code"), "code of the first form")
	assertHasElement(t, page, `[name=code][value="2027-01-02"]`)
	assert.Contains(t, page.HTML, "Cross today’s bridge")
	assert.Equal(t, "3", page.Text("next-streak"), "next streak")
}

func TestResultPage_LinksToDailyOnceUnlessCrossed(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	const dailyControls = `main :matchesOwn(today’s bridge$)`
	assert.Equal(t, 1, client.StartGame(webtest.CodeUDU).SendInputs("UDU").Find(dailyControls).Length(), "daily bridge controls")
	client.AcceptInvitation("daily").WinGame()
	assertNoElement(t, client.Page, dailyControls)
}

func TestRecord_TracksLongestPerfectCrossing(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	assert.Equal(t, "–", client.StartGame(webtest.CodeUDU).SendInputs("DRDRUDU").Text("longest"), "longest bridge after a game with a slip")
	assert.Contains(t, client.Page.Find("div[hidden] > dt").Text(), "Longest")
	assertHasElement(t, client.Page, "button:matches(^Play again$)")
	assert.Contains(t, client.StartGame(webtest.LongBridgeCode).SendInputs(webtest.LongBridgeSolution).HTML, "New best: 20 columns")
	assert.NotContains(t, client.AcceptInvitation("daily").SendInputs("DUDDUUUUUD").HTML, "New best")
	assert.Equal(t, "20", client.Page.Text("longest"), "longest bridge after a shorter bridge")
	assertNoElement(t, client.Page, "div[hidden] > dt")
	assertHasElement(t, client.Page, "button:matches(^Go longer$)")
}

func TestDailyBridge_AliasResolvesToDateAfterResult(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient()
	assert.Equal(t, "/daily", client.Get("daily").Field("back"), "redirect target before the first game")
	client.AcceptInvitation("daily").WinGame()
	assertHasElement(t, client.Get("daily"), `meta[content$=";url=/b/2027-01-02"]`)
	server.setClock("2027-01-03 00:01:00")
	assert.Equal(t, "Your score on this bridge", switchLanguage(client, "en").Heading(), "heading after a language switch past midnight")
}

func TestStartGame_DiscardsGameWithoutStep(t *testing.T) {
	for _, link := range []string{"daily", "b/2027-01-01", "b/" + webtest.CodeUDU + "/w2019"} {
		t.Run(link, func(t *testing.T) {
			client := newTestServer(t, nil).newClient()
			original := client.Get(link).Find(".card").Text()
			client.SubmitForm("game").RequireState(200, "crossing")
			for _, path := range []string{"new", "b/" + webtest.LongBridgeCode} {
				assertNoElement(t, client.Get(path), "#notice")
				assertHasElement(t, client.Page, `.banners a[href="/"]`)
			}
			client.SubmitForm("game").RequireState(200, "crossing")
			assert.Equal(t, "0", client.Get("record").Text("played"))
			assert.Equal(t, original, client.Get(link).Find(".card").Text(), "the invitation after the discarded game")

			client.SubmitForm("game")
			client.WinGame()
			assert.Contains(t, client.Page.Text("share"), "Crossed in", "the next game on that bridge has a score")
		})
	}
}

func TestStartGame_DiscardedReplayKeepsFirstScore(t *testing.T) {
	client := newTestServer(t, nil).newClient().AcceptInvitation("daily")
	client.SendInputs("UQ")
	client.AcceptInvitation("daily").StartGame(webtest.CodeUDU)
	assert.Contains(t, client.Get("daily").Text("share"), "Gave up after 1 attempt")
}

func TestStartPage_WarnsOfYesterdaysGameWithoutStep(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientWithStreak(2).AcceptInvitation("daily")
	server.setClock("2027-01-03 00:05:00")
	assert.Contains(t, client.Get("new").Text("notice"), "Finish yesterday’s bridge first")
	assert.NotContains(t, client.Page.Text("notice"), "scored as a quit")
}

func TestResultPage_LinksToDailyBridgeWithoutForm(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for _, page := range []webtest.Page{client.StartGame(webtest.CodeUDU).SendInputs("UDU"), client.AcceptInvitation("daily").SendInputs("UQ")} {
		assertHasElement(t, page, `.daily a[href="/daily"]`)
		assertNoElement(t, page, ".daily form")
	}
}
