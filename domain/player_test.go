package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlayer_ReturnsErrInvalidPhase(t *testing.T) {
	for inputs, rejectedInputs := range map[string][]string{"U": {"R", "Q"}, "D": {"U"}, "UDU": {"U", "R", "Q"}, "DQ": {"U", "R", "Q"}} {
		for _, input := range rejectedInputs {
			p := newPlayerOnBridge(t, codeUDU, inputs)
			before := p.Snapshot()
			applyInput := p.ApplyCommand
			if input == "U" {
				applyInput = func(input string) error { return p.Move(input) }
			}
			assert.Equal(t, ErrInvalidPhase, applyInput(input), input+" after "+inputs)
			assert.Equal(t, before, p.Snapshot(), "state")
		}
	}
}

func TestPlayer_NewGameResetsGameState(t *testing.T) {
	p := newPlayerOnBridge(t, codeUDU, "DRUU")
	require.NoError(t, p.AcceptLink(Link{Code: longCode}))
	snapshot := p.Snapshot()
	expected := newPlayerOnBridge(t, longCode, "").Snapshot()
	expected.Record, expected.History, expected.BrowserID = snapshot.Record, snapshot.History, snapshot.BrowserID
	assert.Equal(t, expected, snapshot, "state")
	assert.Equal(t, PhaseWon, applyInputs(t, p, longSolution).Game().Phase, "phase")
}
