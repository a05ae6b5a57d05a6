// Package cookies encodes a player snapshot as a session cookie, so that a test can set up state without playing games.
// It is separate from webtest to avoid an import cycle: the tests of the session package import webtest.
package cookies

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/session"
)

// Encode returns a Cookie header with a session that contains player, encrypted by store.
func Encode(t testing.TB, store *session.Store, player domain.Snapshot) string {
	t.Helper()
	newSession, err := store.New(&http.Request{}, session.Name)
	require.NoError(t, err)
	session.DataFrom(newSession).Player = player
	recorder := httptest.NewRecorder()
	require.NoError(t, newSession.Save(nil, recorder))
	cookie, _, _ := strings.Cut(recorder.Header().Get("Set-Cookie"), ";")
	return cookie
}

// NewMaxSizeSnapshot returns a player with the maximum number of history entries, date ranges and browser counters.
// count is the value of each game count and slip count, so a larger count increases the encoded size.
func NewMaxSizeSnapshot(today domain.Date, count domain.Count) domain.Snapshot {
	player := domain.Snapshot{BrowserID: 1}
	score := domain.Score{Outcome: domain.PhaseWon, Falls: domain.Falls{Unlucky: 5, Slips: count}}
	for age := range domain.Date(domain.WeekLength) {
		player.History = player.History.Add(domain.BridgeScore{Code: domain.NewDailyCode(today - age), Score: score})
	}
	for range domain.MaxHistoryEntries {
		player.History = player.History.Add(domain.BridgeScore{Code: domain.NewRandomCode(10), Score: score})
	}
	for i := range domain.Date(domain.MaxDateRanges) {
		player.Record.CrossedDays = player.Record.CrossedDays.Union(domain.DateRange{First: today - 4*i - 3, Last: today - 4*i - 1})
	}
	player.Record.GameCounts = domain.GameCounts{Played: count, Crossed: count, Perfect: count}
	for id := range domain.BrowserID(domain.MaxBrowserCounters + 1) {
		player.Record.Counters = append(player.Record.Counters, domain.BrowserCounter{BrowserID: id + 1, GameCounts: player.Record.GameCounts})
	}
	return player
}
