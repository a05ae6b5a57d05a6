package domain

import "math/rand/v2"

// BridgeNumberGenerator generates one number per column: 1 if the upper panel is safe, 0 if the lower one is.
type BridgeNumberGenerator interface {
	Generate() int
}

// BridgeMaker builds bridges from a generator's numbers.
type BridgeMaker struct {
	generator BridgeNumberGenerator
}

// NewBridgeMaker returns a maker that calls generator once per column.
func NewBridgeMaker(generator BridgeNumberGenerator) BridgeMaker {
	return BridgeMaker{generator: generator}
}

// MakeBridge builds a bridge of the given length.
func (m BridgeMaker) MakeBridge(length Length) (Bridge, error) {
	solution, err := convertToDirections(m.generateNumbers(length), directionFromNumber)
	if err != nil {
		return Bridge{}, err
	}
	return NewBridge(solution)
}

func (m BridgeMaker) generateNumbers(count Length) []int {
	numbers := make([]int, 0, MaxLength)
	for range count {
		numbers = append(numbers, m.generator.Generate())
	}
	return numbers
}

func directionFromNumber(number int) (Direction, error) {
	switch number {
	case 1:
		return Up, nil
	case 0:
		return Down, nil
	}
	return 0, ErrInvalidGeneratedNumber
}

// BridgeRandomNumberGenerator generates the numbers for a code deterministically. Shared links do not expire, so its
// output for a given code must never change.
type BridgeRandomNumberGenerator struct {
	source *rand.ChaCha8
}

// NewBridgeRandomNumberGenerator seeds ChaCha8 with the code's text, padded with zeros.
func NewBridgeRandomNumberGenerator(code Code) BridgeRandomNumberGenerator {
	var seed [32]byte
	copy(seed[:], code.String())
	return BridgeRandomNumberGenerator{source: rand.NewChaCha8(seed)}
}

// Generate returns the low bit of ChaCha8's next raw output. That output is fixed by a specification, whereas rand.IntN
// may change between Go releases.
func (g BridgeRandomNumberGenerator) Generate() int {
	return int(g.source.Uint64() & 1)
}
