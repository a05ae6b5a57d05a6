package domain

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFallDistribution_IsBinomial(t *testing.T) {
	for n := MinLength; n <= MaxLength; n++ {
		distribution := NewFallDistribution(n)
		assert.Len(t, distribution, int(n)+1, "distribution size")
		for k, actual := range distribution {
			assert.Equal(t, new(big.Int).Binomial(int64(n), int64(k)).Int64(), int64(actual), "bridge count")
		}
	}
}

func TestFallDistribution_ComputesPercentiles(t *testing.T) {
	for _, tc := range []struct {
		length                            Length
		unlucky                           Count
		percentWithMore, percentWithFewer int
	}{
		{3, 0, 88, 0},   // 7/8, 0
		{3, 1, 50, 13},  // 4/8, 1/8
		{3, 3, 0, 88},   // 0, 7/8
		{10, 3, 83, 5},  // 848/1024, 56/1024
		{10, 5, 38, 38}, // 386/1024 in each tail
		{20, 7, 87, 6},  // 910596/2²⁰, 60460/2²⁰
		{20, 0, 99, 0},  // Capped at 99.
		{20, 20, 0, 99},
	} {
		assert.Equal(t, tc.percentWithMore, NewFallDistribution(tc.length).PercentWithMore(tc.unlucky), "with more")
		assert.Equal(t, tc.percentWithFewer, NewFallDistribution(tc.length).PercentWithFewer(tc.unlucky), "with fewer")
	}
}

func TestFallDistribution_MatchesExhaustivePlay(t *testing.T) {
	const length = 6
	histogram := make(FallDistribution, length+1)
	for bits := range 1 << length {
		generator := make(stubGenerator, length)
		for i := range generator {
			generator[i] = bits >> i & 1
		}
		bridge, err := NewBridgeMaker(&generator).MakeBridge(length)
		require.NoError(t, err)
		p := &Player{game: NewBridgeGame(bridge)}
		for column := range length {
			if applyInputs(t, p, "U").game.Phase() == PhaseFallen {
				applyInputs(t, p, "R"+getSolution(bridge)[:column+1])
			}
		}
		assert.True(t, p.Game().Score().IsPerfect(), "score %+v on %s is not perfect", p.Game().Score(), getSolution(bridge))
		histogram[p.Game().Falls.Unlucky]++
	}
	for falls, expected := range NewFallDistribution(length) {
		assert.Equal(t, expected, histogram[falls], "bridge count")
	}
}
