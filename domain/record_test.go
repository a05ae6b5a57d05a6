package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRecord_CountsFinishedNonPracticeGames(t *testing.T) {
	p := newPlayer()
	assertCounts := func(description string, played, crossed, perfect Count) {
		t.Helper()
		assert.Equal(t, GameCounts{played, crossed, perfect}, p.Record().GameCounts, description)
	}

	require.NoError(t, p.StartGame("3"))
	stepIncorrectly(t, p)
	assertCounts("a game in progress", 0, 0, 0)
	winGame(t, applyInputs(t, p, "R"))
	assertCounts("a win with no slips", 1, 1, 1)

	require.NoError(t, p.StartGame("3"))
	assertCounts("a new game after a finished one", 1, 1, 1)
	stepIncorrectly(t, p)
	stepIncorrectly(t, applyInputs(t, p, "R"))
	winGame(t, applyInputs(t, p, "R"))
	assertCounts("a win with a slip", 2, 2, 1)

	require.NoError(t, p.StartGame("3"))
	stepIncorrectly(t, p)
	applyInputs(t, p, "Q")
	assertCounts("a quit", 3, 2, 1)

	require.NoError(t, p.StartGame("3"))
	stepIncorrectly(t, p)
	assert.Equal(t, ErrLengthOutOfRange, p.StartGame("2"), "a rejected start")
	assertCounts("a rejected start", 3, 2, 1)
	require.NoError(t, p.AcceptLink(Link{Code: codeUDU}))
	assertCounts("an abandoned game", 4, 2, 1)
	winGame(t, p)
	assertCounts("a challenge", 5, 3, 2)
	require.NoError(t, p.AcceptLink(Link{Code: codeUDU}))
	winGame(t, p)
	assertCounts("a replay", 5, 3, 2)

	for _, code := range []string{"2027-01-01", "2027-01-02", "2027-01-02"} {
		require.NoError(t, p.AcceptLink(Link{Code: code}))
		winGame(t, p)
	}
	assertCounts("yesterday's, today's and today's again", 6, 4, 3)
	assert.Equal(t, KindReplay, p.Game().Kind, "kind of the replay")
	assert.Len(t, p.FinishedGames(), 9, "finished games")
}

func TestRecord_CountsSaturate(t *testing.T) {
	maxCounts := GameCounts{MaxCount, MaxCount, MaxCount}
	p := RestorePlayer(Snapshot{BrowserID: 1, Record: Record{GameCounts: maxCounts, Counters: BrowserCounters{{1, maxCounts}, {2, maxCounts}}}}, today)
	require.NoError(t, p.AcceptLink(Link{Code: "2027-01-02"}))
	winGame(t, p)
	p.ImportRecord(p.ExportRecord())
	assert.Equal(t, maxCounts, p.Record().GameCounts, "games")

	p = newPlayerOnBridge(t, codeUDU, "DR")
	p.game.progress.Falls.Slips = MaxCount
	game := applyInputs(t, p, "DR").Game()
	assert.Equal(t, MaxCount, game.Falls.Slips, "slips")
	assert.Equal(t, MaxCount, game.Attempts, "attempts")
}

func TestRecord_LongestRequiresPerfectNonPracticeWin(t *testing.T) {
	p := newPlayer()
	for _, tc := range []struct {
		code, inputs string
		longest      Count
		isNewBest    bool
	}{
		{longCode, "URUR" + longSolution, 0, false},
		{codeUDU, "DRUDU", 3, true},
		{"2027-01-01", "", 3, false},
		{"3pccyygtqa", "UUU", 3, false},
		{"7p4ttj3zft", "DDDDDUD", 7, true},
	} {
		require.NoError(t, p.AcceptLink(Link{Code: tc.code}))
		applyInputs(t, p, tc.inputs)
		if tc.inputs == "" {
			winGame(t, p)
		}
		assert.Equal(t, tc.longest, p.Record().LongestPerfectLength, "longest after "+tc.code)
		assert.Equal(t, tc.isNewBest, p.Game().NewBests.IsLongestPerfect, "NewBests.Longest after "+tc.code)
	}
}

func TestImportRecord_KeepsLargestCountersAndTotals(t *testing.T) {
	p := newPlayer()
	for index := range Count(MaxBrowserCounters + 2) {
		counter := BrowserCounter{BrowserID(index + 1), GameCounts{Played: index + 1}}
		p.ImportRecord(Record{GameCounts: counter.GameCounts, Counters: BrowserCounters{counter}})
	}
	assert.Len(t, p.record.Counters, MaxBrowserCounters, "counters")
	assert.Equal(t, Count(3), p.record.Counters[MaxBrowserCounters-1].Played, "smallest counter")
	assert.Equal(t, Count(18*19/2-1), p.Record().Played, "total, excluding the one game of a truncated counter")
}

func TestRecord_BestStreakReportedFromSecondDay(t *testing.T) {
	p := newPlayer()
	for offset, isNewBest := range []bool{false, true} {
		day := today + Date(offset)
		p = restoreOnDate(day, p)
		require.NoError(t, p.AcceptLink(Link{Code: day.String()}))
		winGame(t, p)
		assert.Equal(t, isNewBest, p.Game().NewBests.IsBestStreak, "NewBests.Streak on "+day.String())
	}
}
