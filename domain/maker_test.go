package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type stubGenerator []int

func (g *stubGenerator) Generate() int {
	next := (*g)[0]
	*g = (*g)[1:]
	return next
}

func TestMakeBridge_MapsNumbersToDirections(t *testing.T) {
	bridge, err := NewBridgeMaker(&stubGenerator{1, 0, 0}).MakeBridge(3)
	require.NoError(t, err)
	assert.Equal(t, "UDD", getSolution(bridge), "bridge")
}

func TestMakeBridge_RejectsInvalidNumber(t *testing.T) {
	for _, number := range []int{2, -1} {
		_, err := NewBridgeMaker(&stubGenerator{1, number, 0}).MakeBridge(3)
		assert.ErrorIs(t, err, ErrInvalidGeneratedNumber, "number %d", number)
	}
}

func TestMakeBridge_ValidatesLength(t *testing.T) {
	for length, expected := range map[Length]error{-1: ErrLengthOutOfRange, 2: ErrLengthOutOfRange, 3: nil, 20: nil, 21: ErrLengthOutOfRange} {
		_, err := NewBridgeMaker(new(make(stubGenerator, 21))).MakeBridge(length)
		assert.Equal(t, expected, err, "length %d", length)
	}
}
