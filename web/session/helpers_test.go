package session

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/webtest"
)

const fixtureSecret = "the secret of the format 2 fixture and of nothing else"

// fixtureData is the content of testdata/format-2.txt. Each field has a distinct value.
var fixtureData = Data{Turn: 1<<40 + 7, Player: domain.Snapshot{
	GameConfig: domain.GameConfig{
		Code: parseCodeOrZero("2027-01-02"), Kind: domain.KindDaily, StreakEligible: true,
		Rival: domain.Score{Outcome: domain.PhaseQuit, Falls: domain.Falls{Unlucky: 2, Slips: 300}},
	},
	Progress: domain.Progress{Phase: domain.PhaseFallen, Position: 4, RevealedCount: 9, Falls: domain.Falls{Unlucky: 5, Slips: 70000}, Slipped: true},
	End:      domain.GameEnd{Day: 20821, NewBests: domain.PersonalBests{IsLongestPerfect: true, IsBestStreak: true}},
	History: domain.ScoreHistory{
		{Code: parseCodeOrZero("2027-01-01"), Score: domain.Score{Outcome: domain.PhaseQuit, Falls: domain.Falls{Unlucky: 6, Slips: 13}}},
		{Code: parseCodeOrZero(webtest.LongBridgeCode), Score: domain.Score{Outcome: domain.PhaseWon, Falls: domain.Falls{Unlucky: 11, Slips: 12}}},
	},
	Record: domain.Record{
		GameCounts: fixtureCounts, LongestPerfectLength: 18, BestStreak: 40,
		CrossedDays: domain.DateRanges{{First: 20806, Last: 20819}}, Counters: domain.BrowserCounters{{GameCounts: fixtureCounts}},
	},
	LastDailyDate: 20820,
}}

var fixtureCounts = domain.GameCounts{Played: 1000, Crossed: 900, Perfect: 800}

// newFixtureWithLists returns the content of testdata/format-2-lists.txt: fixtureData after more games and a merge.
func newFixtureWithLists() *Data {
	data := fixtureData
	player := &data.Player
	player.BrowserID = 0xfedcba98
	player.History = player.History.Add(domain.BridgeScore{Code: parseCodeOrZero(webtest.CodeUDU), Score: domain.Score{Outcome: domain.PhaseWon, Falls: domain.Falls{Unlucky: 2, Slips: 400}}})
	player.Record.CrossedDays = player.Record.CrossedDays.Union(domain.DateRange{First: 20700, Last: 20739})
	player.Record.Counters = domain.BrowserCounters{{Played: 700, Crossed: 650, Perfect: 600}, {BrowserID: player.BrowserID, Played: 3, Crossed: 2, Perfect: 1}}
	return &data
}

// parseCodeOrZero returns the zero Code if text is malformed.
func parseCodeOrZero(text string) domain.Code {
	code, _ := domain.ParseCode(text)
	return code
}

func newTestStore(t testing.TB) *Store {
	store, err := NewStore([]string{fixtureSecret}, "/")
	require.NoError(t, err)
	return store
}

func newRequestWithCookies(cookies string) *http.Request {
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header.Set("Cookie", cookies)
	return request
}

func (s *Store) cookieName() string { return Name + format2Infix + s.Fingerprint() }

func (s *Store) encryptCookie(name string, payload []byte) string {
	return name + "=" + cookieEncoding.EncodeToString(s.keys[0].encrypt(payload, name))
}
