package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/session"
	"bridge/web/webtest/cookies"
)

// loadReturningPlayer sets the session cookie of a player who has crossed five of the last six days, and has ten recent games.
func (tab *browserTab) loadReturningPlayer() {
	tab.switchServerZone("UTC")
	today := domain.DateFromTime(time.Now().UTC())
	player := domain.RestorePlayer(domain.Snapshot{}, today).Snapshot()
	player.Record.GameCounts, player.Record.LongestPerfectLength, player.Record.BestStreak = domain.GameCounts{Played: 10, Crossed: 10, Perfect: 4}, 10, 3
	for i, age := range []domain.Date{6, 5, 3, 2, 1} {
		score := domain.Score{Outcome: domain.PhaseWon, Falls: domain.Falls{Unlucky: 5, Slips: domain.Count(i % 3 * 2)}}
		player.History = player.History.Add(domain.BridgeScore{Code: domain.NewRandomCode(20), Score: score})
		player.History = player.History.Add(domain.BridgeScore{Code: domain.NewDailyCode(today - age), Score: score})
		player.Record.CrossedDays = player.Record.CrossedDays.Union(domain.DateRange{First: today - age, Last: today - age})
	}
	store, err := session.NewStore([]string{oldSecret}, "/")
	require.NoError(tab.t, err)
	name, value, _ := strings.Cut(cookies.Encode(tab.t, store, player), "=")
	tab.call(network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: tab.baseURL})
}

func TestWeek_FitsNarrowViewportWithLargeText(t *testing.T) {
	forEachLanguageAndFont(t, func(t *testing.T, tab *browserTab) {
		tab.loadReturningPlayer()
		tab.navigate("")
		for _, fontSize := range []int64{16, 32} {
			tab.call(page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: fontSize}})
			tab.resize(320, 568)
			cells := tab.visibleRects("#week a")
			require.Len(t, cells, 7)
			for _, cell := range cells {
				assert.InDelta(t, 44, cell.Bottom-cell.Top, 0.1, "cell height with a %dpx font", fontSize)
				assert.True(t, cell.isInside(tab.boundingRect(".daily")), "cell %v is outside the card with a %dpx font", cell, fontSize)
			}
			assert.Empty(t, tab.eval[string](clippedElementsJS), fmt.Sprint("clipped elements with ", fontSize, "px"))
		}
	})
}

func TestStartPage_DailyButtonIsInFirstViewportBelowWeek(t *testing.T) {
	forEachLanguageAndFont(t, func(_ *testing.T, tab *browserTab) {
		tab.loadReturningPlayer()
		tab.navigate("")
		tab.forEachViewport([]viewport{{320, 568}, {390, 664}, {1280, 720}}, func(size viewport) {
			tab.assertInViewport(size, "#week", ".daily button")
		})
	})
}

func TestWeek_RefreshesAtMidnight(t *testing.T) {
	const formatCellsJS = "$$('#week a').map(a => 'crossed' in a.dataset ? 'x' : '-').join('')"
	for _, path := range []string{"", "new"} {
		tab := newTab(t)
		tab.switchServerZone(earlierZone)
		tab.playKeys(tab.startDailyGame())
		tab.navigate(path)
		assert.Equal(t, "------x", tab.eval[string](formatCellsJS), "week at /"+path)
		tab.switchServerZone(laterZone)
		tab.skipPastMidnight(0)
		tab.waitFor(formatCellsJS + " == '-----x-'")
		assert.Equal(t, "1", tab.textContent("#streak"), "streak at /"+path)
	}
}
