package web

import (
	"net/url"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
	"bridge/web/webtest/cookies"
)

func TestImportRecord_MergesIntoOtherBrowser(t *testing.T) {
	server := newTestServer(t, nil)
	source := server.newClientWithStreak(3).StartGame(webtest.LongBridgeCode)
	assertHasElement(t, source.Get("new"), `a[href="/record"]`)
	link := source.Get("record").RequireState(200, "record").Text("transfer")
	assert.Regexp(t, `^http://game.test/record/[a-z0-9]+$`, link)

	client := server.newClient().AcceptInvitation("daily")
	assertHasElement(t, client.SendInputs("DUDDUUUUUD"), `a[href="/record"]`)
	client.StartGame(webtest.CodeUDU).SendInputs("U")
	cookiesBefore := client.CookieHeader()
	playedCells := client.Get(link).RequireState(200, "import").Find("th:matches(^Played$) ~ td")
	assert.Equal(t, "1", playedCells.Eq(0).Text(), "local games played")
	assert.Equal(t, "3", playedCells.Eq(1).Text(), "imported games played")
	assert.Equal(t, cookiesBefore, client.CookieHeader(), "cookies after opening the link")

	importForm := client.Page.GetHiddenFields("record")
	for range 2 {
		importForm.Set("turn", client.Page.Field("turn"))
		assert.Equal(t, "played 4, crossed 4, perfect 4, streak 4", formatRecord(client.Post("record", importForm).RequireState(200, "record")), "merged record")
		assert.Equal(t, "4", client.Page.Text("best-streak"), "best streak")
		assert.Equal(t, "The records are merged", client.Page.Heading(), "heading")
	}
	unnormalizedPath := "RECORD/" + strings.ToUpper(path.Base(link)) + "에서"
	assert.Equal(t, "This record is already here", client.Get(unnormalizedPath).Heading(), "heading")
	assert.NotContains(t, client.Page.ListControlLabels(), "Merge")
	assert.NotContains(t, client.Get("record").Heading(), "merged")
	assert.Equal(t, "[ O ]\n[   ]", client.Get("").RequireState(200, "crossing").Text("map"), "board of the game in progress")
}

func TestImportRecord_RejectedFormIsRenderedAgain(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient().StartGame(webtest.CodeUDU)
	page := client.Get(server.newClientWithStreak(1).Get("record").Text("transfer"))
	client.SendInputs("U")
	assert.Contains(t, client.Post("record", page.GetHiddenFields("record")).RequireState(409, "import").Text("notice"), "out of date")
	assert.Equal(t, "1", client.SubmitForm("record").Text("played"), "played")
}

func TestRecordToken_SurvivesRotationAndRejectsInvalid(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientWithStreak(1)
	link := client.Get("record").Text("transfer")
	rotated := newTestServer(t, env{"BRIDGE_SECRET": otherSecret + "," + testSecret})
	rotated.now = rotated.now.AddDate(5, 0, 0)
	rotated.newClient().Get(link).RequireState(200, "import")

	invalidLinks := []string{newTestServer(t, env{"BRIDGE_SECRET": otherSecret}).newClientWithStreak(1).Get("record").Text("transfer")}
	for length := len(link) - len(path.Base(link)) + 1; length < len(link); length++ {
		invalidLinks = append(invalidLinks, link[:length])
	}
	for _, link := range invalidLinks {
		assert.Contains(t, client.Get(link).RequireState(404, "").Text("error"), "cut off, or was made by another site")
		form := url.Values{"turn": {client.Get("").Field("turn")}, "record": {path.Base(link)}}
		assert.Contains(t, client.Post("record", form).RequireState(422, "start").Text("error"), "cut off")
	}
}

func TestImportRecord_MergesExpiredAndCurrentStreaks(t *testing.T) {
	server := newTestServer(t, nil)
	source, client := server.newClientWithStreak(3), server.newClient()
	for range 2 {
		client.AcceptInvitation("daily").WinGame()
		server.now = server.now.AddDate(0, 0, 1)
	}
	assert.Equal(t, "0", source.Get("record").Text("streak"), "streak in the source browser")
	client.Get(source.Page.Text("transfer"))
	assert.Equal(t, "5", client.SubmitForm("record").Text("streak"), "streak after the merge")
}

func TestImportRecord_OmitsUncrossedDailyBridge(t *testing.T) {
	for _, inputs := range []string{"", "UQ"} {
		server := newTestServer(t, nil)
		source, target := server.newClientWithStreak(1).AcceptInvitation("daily"), server.newClient()
		source.SendInputs(inputs)
		target.Get(source.Get("record").Text("transfer"))
		target.SubmitForm("record")
		resultPage := target.AcceptInvitation("daily").SendInputs("DUDDUUUUUD")
		assert.Equal(t, "Daily bridge", resultPage.Find(".badge").First().Text())
		assert.Contains(t, resultPage.ShareLink(), "/w000w")
		assert.Equal(t, "2", resultPage.Text("crossed"), "bridges crossed")
	}
}

// A record can hold 17 counters, but any merge truncates them to 16. That difference alone must not cause a merge prompt.
func TestImportRecord_MaxSizeRecordContainsOwnToken(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient()
	client.SetCookies(server.encodeCookie(cookies.NewMaxSizeSnapshot(domain.DateFromTime(server.now), 5)))
	assert.Equal(t, "This record is already here", client.Get(client.Get("record").Text("transfer")).Heading(), "heading")
}

// mergeRecord imports the record of source into target, unless target already has it.
func mergeRecord(target, source *webtest.Client) {
	if target.Get(source.Get("record").Text("transfer")).Field("record") != "" {
		target.SubmitForm("record").RequireState(200, "record")
	}
}

func TestImportRecord_CountsSixteenBrowsersAndThenWarns(t *testing.T) {
	const warning = "Some games may not be added"
	server := newTestServer(t, nil)
	client := server.newClient()
	for browserCount := 1; browserCount <= 20; browserCount++ {
		other := server.newClientWithID(domain.BrowserID(browserCount))
		other.StartGame(webtest.CodeUDU).SendInputs("UDU")
		page := client.Get(other.Get("record").Text("transfer"))
		assert.Equal(t, "Bring this record here?", page.Heading(), "heading")
		assert.Equal(t, browserCount > 16, strings.Contains(page.HTML, warning), "warning for browser "+strconv.Itoa(browserCount))
		if played := client.SubmitForm("record").Text("played"); browserCount <= 16 {
			assert.Equal(t, strconv.Itoa(browserCount), played, "played")
		}
	}
	assert.Contains(t, client.Get(server.newClientWithStreak(1).Get("record").Text("transfer")+"?lang=ko").HTML, "일부 게임은 더해지지 않을 수 있어요")
}

func TestImportRecord_WarnsOfDifferentLegacyCounters(t *testing.T) {
	server := newTestServer(t, nil)
	legacyRecord := func(played domain.Count) domain.Record {
		return domain.Record{GameCounts: domain.GameCounts{Played: played}}
	}
	client := server.newClient()
	client.SetCookies(server.encodeCookie(domain.Snapshot{Record: legacyRecord(3)}))
	assert.Contains(t, client.Get("record/"+server.store.EncryptRecord(legacyRecord(5))).HTML, "Some games may not be added")
}

func TestImportRecord_RemovesBadgesOfRaisedBests(t *testing.T) {
	server := newTestServer(t, nil)
	client, shorter, longer := server.newClientWithStreak(1), server.newClient(), server.newClientWithStreak(5)
	client.StartGame(webtest.LongBridgeCode).SendInputs(webtest.LongBridgeSolution)
	shorter.StartGame(webtest.CodeUDU).SendInputs("UDU")
	mergeRecord(client, longer)
	assert.Contains(t, client.Get("").HTML, "New best: 20 columns")
	mergeRecord(shorter, client)
	assert.NotContains(t, shorter.Get("").RequireState(200, "won").HTML, "New best")

	client = server.newClientWithStreak(1).AcceptInvitation("daily")
	assert.Contains(t, client.SendInputs("DUDDUUUUUD").HTML, "Best streak yet: 2 days")
	mergeRecord(client, longer)
	assert.NotContains(t, client.Get("").RequireState(200, "won").HTML, "Best streak yet")
}
