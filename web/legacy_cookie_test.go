package web

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// Deployed browsers still hold cookies in the formats in testdata. Never modify a fixture: add a file for each new format.

func TestLegacyCookie_Format1DecodesAllFields(t *testing.T) {
	data, err := os.ReadFile("testdata/cookie-format-1.txt")
	require.NoError(t, err)
	secret, cookie, _ := strings.Cut(strings.TrimSpace(string(data)), "\n")
	client := newTestServer(t, env{"BRIDGE_SECRET": secret}).newClient()
	client.SetCookies("bridge=" + cookie)

	page := client.Get("").RequireState(200, "crossing")
	assert.Equal(t, "[   | O ]\n[ O |   ]", page.Text("map"), "board")
	assert.Equal(t, "4", page.Text("attempts"), "attempts")
	assert.Equal(t, "123", page.Field("turn"), "turn")
	assert.Equal(t, "played 6, crossed 5, perfect 4, streak 2", formatRecord(client.Get("record")), "record")
	assert.Equal(t, "–", client.Page.Text("longest"), "longest bridge")

	page = client.SendInputs("URDUDDUUUUUD").RequireState(200, "won") // The first step counts as a slip only if the visited columns were decoded.
	assert.Equal(t, "2", page.Text("unlucky"), "unlucky falls")
	assert.Equal(t, "2", page.Text("slips"), "slips")
	assert.Equal(t, "played 7, crossed 6, perfect 4, streak 3", formatRecord(page), "record")
	assert.Contains(t, page.ShareLink(), "http://game.test/b/2027-01-02/")
	assert.NotContains(t, client.CookieHeader(), "bridge=")
}

// legacyFixture holds the cookies that an earlier release wrote, and the values that its pages displayed for them.
type legacyFixture struct {
	Name, Cookie, Cookies, Link               string
	Phase, Turn, Map, Attempts, Record, Bests string
	KeysToWin, StreakAfterTodays              string
	Results                                   map[string]string
}

func forEachLegacyFixture(t *testing.T, fileName string, expectedCount int, test func(*testing.T, *testServer, legacyFixture)) {
	var fixtureFile struct {
		Secret  string
		Players []legacyFixture
	}
	data, err := os.ReadFile("testdata/" + fileName)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &fixtureFile))
	assert.Len(t, fixtureFile.Players, expectedCount, "players")
	for _, fixture := range fixtureFile.Players {
		t.Run(fixture.Name, func(t *testing.T) { test(t, newTestServer(t, env{"BRIDGE_SECRET": fixtureFile.Secret}), fixture) })
	}
}

// assertResumes asserts that client has the fixture's record and game, and can finish the game and extend the streak.
func (fixture legacyFixture) assertResumes(t *testing.T, client *webtest.Client) {
	// The fixture is from a start page, which showed no stats for an empty record.
	expected := strings.Replace(fixture.Record, "played , crossed , perfect , streak ", "played 0, crossed 0, perfect 0, streak 0", 1)
	assert.Equal(t, expected, formatRecord(client.Get("record")), "record")
	page := client.Get("").RequireState(200, fixture.Phase)
	assert.Equal(t, [3]string{fixture.Turn, fixture.Map, fixture.Attempts}, [3]string{page.Field("turn"), page.Text("map"), page.Text("attempts")}, "game")
	if fixture.KeysToWin != "" {
		client.SendInputs(fixture.KeysToWin).RequireState(200, "won")
	}
	client.AcceptInvitation("daily").WinGame()
	assert.Equal(t, fixture.StreakAfterTodays, client.Page.Text("streak"), "streak")
}

func TestLegacyCookie_Format1ResumesInEveryPhase(t *testing.T) {
	forEachLegacyFixture(t, "players-format-1.json", 10, func(t *testing.T, server *testServer, fixture legacyFixture) {
		client := server.newClient()
		client.SetCookies("bridge=" + fixture.Cookie)
		fixture.assertResumes(t, client)
	})
}

// forEachFormat2Fixture runs test as a subtest for the fixtures of every release that wrote format 2.
func forEachFormat2Fixture(t *testing.T, test func(*testing.T, *testServer, legacyFixture)) {
	forEachLegacyFixture(t, "players-format-2.json", 6, test)
	forEachLegacyFixture(t, "players-format-2-lists.json", 4, test)
	forEachLegacyFixture(t, "players-format-2-zeroed.json", 3, test)
}

func TestLegacyCookie_Format2ResumesAndTokenImports(t *testing.T) {
	forEachFormat2Fixture(t, func(t *testing.T, server *testServer, fixture legacyFixture) {
		if strings.Contains(fixture.Name, "a year ahead") { // That release counted a day in the future as a streak.
			fixture.Record = strings.Replace(fixture.Record, "streak 1", "streak 0", 1)
		}
		formatBests := func(page webtest.Page) string { return page.Text("longest") + " " + page.Text("best-streak") }
		client, otherClient := server.newClient(), server.newClient()
		client.SetCookies(fixture.Cookies)
		assert.Equal(t, fixture.Bests, formatBests(client.Get("record")), "bests")
		for code, score := range fixture.Results {
			assert.Contains(t, client.Get("b/"+code+"/w2019").Text("rival"), "You "+score)
		}
		assert.Equal(t, "This record is already here", client.Get(fixture.Link).Heading(), "heading for the browser's own token")

		otherClient.Get(fixture.Link)
		counts, _, _ := strings.Cut(fixture.Record, "streak")
		assert.Contains(t, formatRecord(otherClient.SubmitForm("record")), counts)
		assert.Equal(t, fixture.Bests, formatBests(otherClient.Page), "imported bests")
		fixture.assertResumes(t, client)
	})
}

func TestLegacyCookie_DerivedBrowserIDIsStableAcrossSave(t *testing.T) {
	forEachLegacyFixture(t, "players-format-2.json", 6, func(t *testing.T, server *testServer, fixture legacyFixture) {
		for code := range fixture.Results {
			client := server.newClient()
			client.SetCookies(fixture.Cookies)
			link := client.Get("b/" + code).ShareLink()
			assert.Equal(t, "Your score on this bridge", client.Get(link).Heading(), "heading before the session is saved")
			assert.Equal(t, "Your score on this bridge", client.StartGame(webtest.RepeatedStepsCode).Get(link).Heading(), "heading after the session is saved")
		}
	})
}

func TestImportRecord_LegacyTokenKeepsLaterGames(t *testing.T) {
	skipIfShort(t, "plays 7 games for each of 13 fixtures")
	t.Parallel()
	forEachFormat2Fixture(t, func(t *testing.T, server *testServer, fixture legacyFixture) {
		target, source := server.newClient(), server.newClientAtStart()
		target.Get(fixture.Link)
		importedCount, err := strconv.Atoi(target.SubmitForm("record").Text("played"))
		require.NoError(t, err)
		for client, gameCount := range map[*webtest.Client]int{target: 3, source: 4} {
			for range gameCount {
				client.SubmitField("size", "3")
				client.WinGame()
			}
		}
		target.Get(source.Get("record").Text("transfer"))
		assert.Equal(t, strconv.Itoa(importedCount+3+4), target.SubmitForm("record").Text("played"), "played")
		assert.Equal(t, "This record is already here", target.Get(fixture.Link).Heading(), "heading when the legacy token is imported again")
	})
}
