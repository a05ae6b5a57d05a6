package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStreak_CountsConsecutiveDailyWins(t *testing.T) {
	type dailyGame struct{ date, action string }
	for name, tc := range map[string]struct {
		games     []dailyGame
		checkDate string
		expected  Count
	}{
		"consecutive days":       {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "win"}}, "2027-03-02", 2},
		"valid on the next day":  {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "win"}}, "2027-03-03", 2},
		"expires after two days": {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "win"}}, "2027-03-04", 0},
		"a missed day":           {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-03", "win"}}, "2027-03-03", 1},
		"year boundary":          {[]dailyGame{{"2026-12-31", "win"}, {"2027-01-01", "win"}}, "2027-01-01", 2},
		"a leap day":             {[]dailyGame{{"2028-02-28", "win"}, {"2028-03-01", "win"}}, "2028-03-01", 1},
		"a quit":                 {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "quit"}}, "2027-03-02", 1},
		"the day after a quit":   {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "quit"}}, "2027-03-03", 0},
		"replay win extends it":  {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "quit"}, {"2027-03-02", "win"}}, "2027-03-03", 2},
		"unfinished yesterday":   {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "abandon"}}, "2027-03-03", 1},
		"a win after a quit":     {[]dailyGame{{"2027-03-01", "quit"}, {"2027-03-01", "win"}}, "2027-03-01", 1},
		"an abandoned day":       {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-02", "abandon"}, {"2027-03-03", "win"}}, "2027-03-03", 1},
		"a replay, then a quit":  {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-01", "quit"}}, "2027-03-01", 1},
		"a clock set back":       {[]dailyGame{{"2027-03-02", "win"}, {"2027-03-01", "win"}, {"2027-03-02", "win"}}, "2027-03-02", 2},
		"a random game's quit":   {[]dailyGame{{"2027-03-01", "win"}, {"2027-03-01", "quit random"}}, "2027-03-01", 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer()
			for _, game := range tc.games {
				p = restoreOnDate(mustParseDate(t, game.date), p)
				require.NoError(t, p.AcceptLink(Link{Code: game.date}))
				switch game.action {
				case "win":
					winGame(t, p)
				case "quit random":
					require.NoError(t, p.StartGame("3"))
					fallthrough
				case "quit":
					stepIncorrectly(t, p)
					applyInputs(t, p, "Q")
				}
			}
			assert.Equal(t, tc.expected, restoreOnDate(mustParseDate(t, tc.checkDate), p).Record().Streak, "streak")
		})
	}
}

func TestStreak_IgnoresFutureDates(t *testing.T) {
	futurePlayer := newPlayerWithDailyWins(t, today+365)
	assert.Equal(t, Count(0), futurePlayer.Record().Streak, "streak")
	streakPlayer := newPlayerWithDailyWins(t, today-3, today-2, today-1)
	streakPlayer.ImportRecord(futurePlayer.ExportRecord())
	for p, expected := range map[*Player]Count{futurePlayer: 1, streakPlayer: 4} {
		require.NoError(t, p.AcceptLink(Link{Code: today.String()}))
		assert.Equal(t, KindDaily, p.Game().Kind, "kind")
		winGame(t, p)
		assert.Equal(t, expected, p.Record().Streak, "streak after today's")
	}
	assert.Equal(t, Count(2), newPlayerWithDailyWins(t, today-1, today, today+1).Record().Streak, "range that ends after today")
}

func TestDailyStatus_ReplayOfCrossedDayIsNotOverdue(t *testing.T) {
	p := newPlayerWithDailyWins(t, today)
	require.NoError(t, p.AcceptLink(Link{Code: today.String()}))
	assert.Equal(t, DailyCrossed, p.DailyStatus().State, "today's bridge")
	assert.False(t, restoreOnDate(today+1, p).Game().Overdue, "overdue after midnight")
}
