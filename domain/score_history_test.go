package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestScoreHistory_KeepsLatestEntriesAndNewestDaily(t *testing.T) {
	p := newPlayerOnBridge(t, "2027-01-01", "DQ")
	require.NoError(t, p.AcceptLink(Link{Code: codeUDU}))
	winGame(t, p)
	resolveKinds := func() (kinds []GameKind) {
		for _, code := range []string{"2027-01-01", codeUDU} {
			invitation, err := p.ResolveLink(Link{Code: code})
			require.NoError(t, err)
			kinds = append(kinds, invitation.Config.Kind)
		}
		return kinds
	}
	for range MaxHistoryEntries {
		assert.Equal(t, []GameKind{KindReplay, KindReplay}, resolveKinds(), "within the limit")
		require.NoError(t, p.StartGame("5"))
		winGame(t, p)
	}
	assert.Equal(t, []GameKind{KindReplay, KindChallenge}, resolveKinds(), "beyond the limit")
}

func TestScoreHistory_KeepsTodayOverPastAndFutureDates(t *testing.T) {
	p := newPlayerWithDailyWins(t, today, today+5)
	require.NoError(t, p.AcceptLink(Link{Code: (today - WeekLength).String()}))
	winGame(t, p)
	for range MaxHistoryEntries {
		require.NoError(t, p.StartGame("3"))
		winGame(t, p)
	}
	assert.Equal(t, newWinScore(0, 0), p.history.findScore(NewDailyCode(today)), "today's score")
	assert.Len(t, p.history, MaxHistoryEntries+1, "history entries")
}

func TestScoreHistory_KeepsDailyScoresOfLastSevenDates(t *testing.T) {
	p := newPlayerWithDailyWins(t, today-8, today-7, today-6, today-3, today-1)
	for range 2 * MaxHistoryEntries {
		require.NoError(t, p.StartGame("3"))
		winGame(t, p)
	}
	for age, isKept := range map[Date]bool{8: false, 7: false, 6: true, 3: true, 1: true} {
		assert.Equal(t, isKept, p.history.findScore(NewDailyCode(today-age)).Exists(), "score of %d days ago", age)
	}

	p = restoreOnDate(today+30, p)
	require.NoError(t, p.StartGame("3"))
	winGame(t, p)
	assert.Len(t, p.history, MaxHistoryEntries+1, "entries after a month")
	assert.Equal(t, NewDailyCode(today-1), p.history[0].Code, "the newest daily entry")
}
