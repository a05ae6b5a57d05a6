package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestResolveLink_ImportedDailyWinIsReplay(t *testing.T) {
	p := newPlayer()
	p.ImportRecord(newPlayerWithDailyWins(t, today-2, today-1).ExportRecord())
	for day, expected := range map[Date]GameKind{today - 3: KindPractice, today - 2: KindReplay, today - 1: KindReplay, today: KindDaily} {
		invitation, err := p.ResolveLink(Link{Code: day.String()})
		require.NoError(t, err)
		assert.Equal(t, expected, invitation.Config.Kind, day.String())
	}
}

func TestAcceptLink_RejectsFutureDate(t *testing.T) {
	for text, expected := range map[string]error{"2027-01-01": nil, "2027-01-02": nil, "2027-01-03": ErrFutureDate} {
		assert.Equal(t, expected, newPlayer().AcceptLink(Link{Code: text}), text)
	}
}

func TestResolveLink_UsesFirstScoreFromHistory(t *testing.T) {
	p := newPlayerOnBridge(t, "2027-01-02", "UQ")
	resolveOwnScore := func(code string) Score {
		invitation, err := p.ResolveLink(Link{Code: code})
		require.NoError(t, err)
		return invitation.Share.Duel.Own
	}
	require.NoError(t, p.AcceptLink(Link{Code: codeUDU}))
	winGame(t, applyInputs(t, p, "DRDR"))
	require.NoError(t, p.AcceptLink(Link{Code: codeUDU}))
	winGame(t, p)
	require.NoError(t, p.StartGame("5"))
	assert.Equal(t, newWinScore(1, 1), resolveOwnScore(codeUDU), "the last bridge, after a replay and in the next game")
	assert.Equal(t, newQuitScore(1, 0), resolveOwnScore("2027-01-02"), "today's bridge")
	assert.Equal(t, Score{}, resolveOwnScore(longCode), "unplayed bridge")
}
