package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNextLength_IncreasesAfterPerfectWin(t *testing.T) {
	assert.Equal(t, Length(10), newPlayer().Game().NextLength(), "new player")
	for inputs, expected := range map[string]Length{"DRUDU": 5, "DRDRUDU": 3, "DQ": 3, "U": 3} {
		assert.Equal(t, expected, newPlayerOnBridge(t, codeUDU, inputs).Game().NextLength(), inputs)
	}
	assert.Equal(t, MaxLength, newPlayerOnBridge(t, longCode, longSolution).Game().NextLength(), "maximum length")
}

func TestGameView_HidesRandomCodeUntilGameEnds(t *testing.T) {
	p := newPlayer()
	require.NoError(t, p.StartGame("5"))
	assert.Equal(t, Code(0), p.Game().Code, "while crossing")
	stepIncorrectly(t, p)
	assert.Equal(t, Code(0), p.Game().Code, "after a fall")
	assert.Equal(t, p.Snapshot().Code, applyInputs(t, p, "Q").Game().Code, "after quitting")
}
