package domain

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	codeUDU      = "30gpx78qvb"
	longCode     = "mcppzf4x47"
	longSolution = "DDUUDDUDUUUUUUUUDDUD"
)

var today = DateFromTime(time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC))

func newPlayer() *Player { return RestorePlayer(Snapshot{}, today) }

// restoreOnDate returns a copy of p restored on day.
func restoreOnDate(day Date, p *Player) *Player { return RestorePlayer(p.Snapshot(), day) }

func mustParseDate(t *testing.T, text string) Date {
	t.Helper()
	date, err := parseDate(text)
	require.NoError(t, err)
	return date
}

func getSolution(bridge Bridge) string { return string(bridge.solution) }

// applyInputs applies each letter of inputs to p as a move or a command, and returns p.
func applyInputs(t *testing.T, p *Player, inputs string) *Player {
	t.Helper()
	for input := range strings.SplitSeq(inputs, "") {
		if input == "R" || input == "Q" {
			require.NoError(t, p.ApplyCommand(input))
			continue
		}
		require.NoError(t, p.Move(input))
	}
	return p
}

// newPlayerOnBridge returns a new player who has accepted a link to code and entered inputs.
func newPlayerOnBridge(t *testing.T, code, inputs string) *Player {
	t.Helper()
	p := newPlayer()
	require.NoError(t, p.AcceptLink(Link{Code: code}))
	return applyInputs(t, p, inputs)
}

func winGame(t *testing.T, p *Player) {
	t.Helper()
	applyInputs(t, p, getSolution(p.game.bridge))
}

func stepIncorrectly(t *testing.T, p *Player) {
	t.Helper()
	applyInputs(t, p, string(p.game.bridge.solution[0].Opposite()))
}

// appendChecksum returns the base-32 text followed by its check character.
func appendChecksum(text string) string {
	var digits []byte
	for _, character := range []byte(text) {
		digits = append(digits, byte(decodeDigit(character)))
	}
	return encodeWithChecksum(digits...)
}

// newPlayerWithDailyWins returns a player, restored on today, who won the daily bridge of each of days on its own date.
func newPlayerWithDailyWins(t *testing.T, days ...Date) *Player {
	t.Helper()
	p := newPlayer()
	for _, day := range days {
		p = restoreOnDate(day, p)
		require.NoError(t, p.AcceptLink(Link{Code: day.String()}))
		winGame(t, p)
	}
	return restoreOnDate(today, p)
}

func newWinScore(unlucky, slips Count) Score { return Score{PhaseWon, Falls{unlucky, slips}} }

func newQuitScore(unlucky, slips Count) Score { return Score{PhaseQuit, Falls{unlucky, slips}} }

func mustParseCode(t *testing.T, text string) Code {
	t.Helper()
	code, err := ParseCode(text)
	require.NoError(t, err)
	return code
}
