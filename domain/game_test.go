package domain

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBridgeGame_TracksPhaseAttemptsFallsAndBoard(t *testing.T) {
	for name, tc := range map[string]struct {
		inputs   string
		phase    Phase
		attempts Count
		falls    Falls
		board    string
	}{
		"a new game has an empty board":        {"", PhaseCrossing, 1, Falls{}, ""},
		"a blank cell is one space wide":       {"U", PhaseCrossing, 1, Falls{}, "[ O ]\n[   ]"},
		"a fall in the last column":            {"UDD", PhaseFallen, 1, Falls{1, 0}, "[ O |   |   ]\n[   | O | X ]"},
		"quitting adds no attempt":             {"UDDQ", PhaseQuit, 1, Falls{1, 0}, "[ O |   |   ]\n[   | O | X ]"},
		"a retry empties the board":            {"UUR", PhaseCrossing, 2, Falls{1, 0}, ""},
		"a retry is on the same bridge":        {"UURUDU", PhaseWon, 2, Falls{1, 0}, "[ O |   | O ]\n[   | O |   ]"},
		"a first-try win takes one attempt":    {"UDU", PhaseWon, 1, Falls{}, "[ O |   | O ]\n[   | O |   ]"},
		"the same fall twice is a slip":        {"UURUU", PhaseFallen, 2, Falls{1, 1}, "[ O | X ]\n[   |   ]"},
		"a fall in a crossed column is a slip": {"UURD", PhaseFallen, 2, Falls{1, 1}, "[   ]\n[ X ]"},
		"a slip keeps columns revealed":        {"UDDRDRUU", PhaseFallen, 3, Falls{1, 2}, "[ O | X ]\n[   |   ]"},
		"an unlucky fall in every column":      {"DRUURUDDRUDU", PhaseWon, 4, Falls{3, 0}, "[ O |   | O ]\n[   | O |   ]"},
	} {
		t.Run(name, func(t *testing.T) {
			game := newPlayerOnBridge(t, codeUDU, tc.inputs).Game()
			assert.Equal(t, tc.phase, game.Phase, "phase")
			assert.Equal(t, tc.attempts, game.Attempts, "attempts")
			assert.Equal(t, tc.falls, game.Falls, "falls")
			assert.Equal(t, tc.board, game.Board.String(), "board")
		})
	}
}

func TestBridgeGame_TracksSlippedAndFurthest(t *testing.T) {
	for inputs, expected := range map[string]struct {
		slipped  bool
		furthest uint8
	}{"D": {false, 1}, "DRD": {true, 1}, "DRDRUU": {false, 2}, "UDDRUU": {true, 3}} {
		game := newPlayerOnBridge(t, codeUDU, inputs).Game()
		assert.Equal(t, expected.slipped, game.Slipped, "Slipped after "+inputs)
		assert.Equal(t, expected.furthest, game.RevealedCount, "Furthest after "+inputs)
	}
}

func TestMove_AcceptsValidInputAfterRejection(t *testing.T) {
	p := newPlayerOnBridge(t, codeUDU, "")
	assert.Equal(t, ErrLowerCase, p.Move("d"), "d")
	assert.Equal(t, "[ O ]\n[   ]", applyInputs(t, p, "U").Game().Board.String(), "board")
}

func TestMove_AppliesStepsInOrder(t *testing.T) {
	for name, tc := range map[string]struct {
		steps     []string
		err       error
		phase     Phase
		stepCount int
	}{
		"stops at a fall":           {[]string{"U", "U", "U"}, nil, PhaseFallen, 2},
		"stops at the win":          {[]string{"U", "D", "U", "D"}, nil, PhaseWon, 3},
		"validates all steps first": {[]string{"U", "D", "U", "x"}, ErrInvalidLetter, PhaseCrossing, 0},
		"accepts 20 steps":          {slices.Repeat([]string{"U"}, 20), nil, PhaseFallen, 2},
		"rejects 21 steps":          {slices.Repeat([]string{"U"}, 21), ErrTooManyValues, PhaseCrossing, 0},
		"rejects no steps":          {nil, ErrEmptyInput, PhaseCrossing, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayerOnBridge(t, codeUDU, "")
			assert.Equal(t, tc.err, p.Move(tc.steps...), "error")
			assert.Equal(t, tc.phase, p.Game().Phase, "phase")
			assert.Len(t, p.Game().Board, tc.stepCount, "steps applied")
		})
	}
}

func TestRetry_StartsNewAttemptAfterFall(t *testing.T) {
	game := newPlayerOnBridge(t, codeUDU, "UU").game
	require.NoError(t, game.Retry())
	assert.Equal(t, PhaseCrossing, game.Phase())
	assert.Equal(t, Count(2), game.Attempts())
	assert.Empty(t, game.Board())
}

func TestRetry_RejectsOtherPhases(t *testing.T) {
	for name, game := range map[string]BridgeGame{
		"zero value": {},
		"crossing":   newPlayerOnBridge(t, codeUDU, "U").game,
		"won":        newPlayerOnBridge(t, codeUDU, "UDU").game,
		"quit":       newPlayerOnBridge(t, codeUDU, "DQ").game,
	} {
		t.Run(name, func(t *testing.T) {
			before := game
			require.ErrorIs(t, game.Retry(), ErrInvalidPhase)
			assert.Equal(t, before, game)
		})
	}
}

func TestMove_RejectsZeroValueGameAfterRetry(t *testing.T) {
	var game BridgeGame
	require.ErrorIs(t, game.Retry(), ErrInvalidPhase)
	assert.ErrorIs(t, game.Move("U"), ErrInvalidPhase)
}
