package web

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
)

// formatWeek returns the text of each cell of the week row. A cell with data-crossed is in brackets.
func formatWeek(page webtest.Page) string {
	return strings.Join(page.Find(".daily ol#week > li > a").Map(func(_ int, cell *goquery.Selection) string {
		if cell.Is("[data-crossed]") {
			return "[" + cell.Text() + "]"
		}
		return cell.Text()
	}), ", ")
}

func TestWeek_ShowsStateOfEachDay(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient()
	for _, day := range []struct {
		date  string
		slips domain.Count
	}{{"2026-12-28", 0}, {"2026-12-29", 1}, {"2026-12-31", 0}, {"2027-01-01", 2}} {
		server.setClock(day.date + " 12:00:00")
		client.AcceptInvitation("daily").SendInputs(inputsForScore(solutionOf(day.date), newWinScore(day.slips)))
	}
	server.setClock("2027-01-02 12:00:00")
	client.StartGame("2026-12-30").WinGame() // Practice does not fill a day.

	const expected = "Sun 27, [Mon 🧠], [Tue ✓], Wed 30, [Thu 🧠], [Fri ✓], Sat 2"
	for _, path := range []string{"", "new", "daily", "b/2026-12-30"} {
		assert.Equal(t, expected, formatWeek(client.Get(path)), "week at /"+path)
	}
	page := client.Get("new")
	assert.Equal(t, "Daily bridge 🔥 2-day streak", page.Find(".daily h2").Text())
	assert.NotContains(t, page.Find(".daily").Text(), "January 2")
	for selector, expectedLabel := range map[string]string{
		`[href="/b/2026-12-28"]`:                    "Mon 🧠, December 28, 2026, Perfect memory",
		`[href="/b/2026-12-29"]`:                    "Tue ✓, December 29, 2026, Crossed",
		`[href="/b/2026-12-30"]`:                    "Wed 30, December 30, 2026, Open",
		`[href="/b/2027-01-02"][aria-current=date]`: "Sat 2, January 2, 2027, Open",
	} {
		assert.Equal(t, expectedLabel, page.Find("#week "+selector).AttrOr("aria-label", ""))
	}
	assert.Equal(t, "일 27, [월 🧠], [화 ✓], 수 30, [목 🧠], [금 ✓], 토 2", formatWeek(client.Get("new?lang=ko")))
}

func newWinScore(slips domain.Count) domain.Score {
	return domain.Score{Outcome: domain.PhaseWon, Falls: domain.Falls{Unlucky: 1, Slips: slips}}
}

func TestWeek_IsRenderedFirstWhileItHasCrossedDay(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientWithStreak(1)
	client.StartGame(webtest.CodeUDU).SendInputs("UDU")

	server.setClock("2027-01-07 12:00:00")
	page := client.Get("").RequireState(200, "start")
	assert.Equal(t, "[Fri 🧠], Sat 2, Sun 3, Mon 4, Tue 5, Wed 6, Thu 7", formatWeek(page))
	assertHasElement(t, page, ".card > .daily:first-child")
	assertNoElement(t, page, "#streak")
	client.AcceptInvitation("daily").SendInputs(inputsForScore(solutionOf("2027-01-07"), scoreAfterFirstFall))
	assertHasElement(t, client.Get("new"), ".card > .length:first-child")

	server.setClock("2027-01-08 12:00:00")
	assertNoElement(t, client.Get("new"), "#week")
	assert.Contains(t, client.Page.Find(".daily").Text(), "A new bridge every day, the same for everyone")
}

func TestResultPage_ShowsStreakOnceInDailyCard(t *testing.T) {
	server := newTestServer(t, nil)
	page := server.newClientWithStreak(3).StartGame(webtest.CodeUDU).SendInputs("UDU")
	assert.Equal(t, 1, page.Find("#streak").Length())
	assert.Equal(t, "3", page.Find(".daily h2 :not([hidden]) > #streak").Text())
	assertHasElement(t, server.newClient().StartGame(webtest.CodeUDU).SendInputs("UDU"), ".daily [hidden] > #streak")
}
