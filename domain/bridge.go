package domain

import "slices"

// Direction identifies the upper or the lower panel of a column.
type Direction byte

// The values are the letters that the player enters.
const (
	Up   Direction = 'U'
	Down Direction = 'D'
)

// Opposite returns the other direction.
func (d Direction) Opposite() Direction {
	if d == Up {
		return Down
	}
	return Up
}

// Directions holds one direction per column, from left to right.
type Directions []Direction

// convertToDirections applies convert to each item, and returns the first error.
func convertToDirections[T any](items []T, convert func(T) (Direction, error)) (directions Directions, err error) {
	directions = make(Directions, len(items))
	for i, item := range items {
		if directions[i], err = convert(item); err != nil {
			return nil, err
		}
	}
	return directions, nil
}

// Length is the number of columns of a bridge.
type Length int

// Valid lengths are MinLength to MaxLength, inclusive. Every daily bridge has DailyLength columns.
const (
	MinLength   Length = 3
	MaxLength   Length = 20
	DailyLength Length = 10
)

func newLength(columnCount int) (Length, error) {
	if columnCount < int(MinLength) || columnCount > int(MaxLength) {
		return 0, ErrLengthOutOfRange
	}
	return Length(columnCount), nil
}

// Bridge holds the solution: the safe panel of each column. It is unexported, so that only a step can reveal a panel.
type Bridge struct {
	solution Directions
}

// NewBridge returns a bridge with a copy of solution, or ErrLengthOutOfRange.
func NewBridge(solution Directions) (Bridge, error) {
	if _, err := newLength(len(solution)); err != nil {
		return Bridge{}, err
	}
	return Bridge{solution: slices.Clone(solution)}, nil
}

// Length returns the number of columns.
func (b Bridge) Length() Length { return Length(len(b.solution)) }

func (b Bridge) isSafe(column int, direction Direction) bool { return b.solution[column] == direction }

// buildBoard returns the board after columnCount correct steps.
func (b Bridge) buildBoard(columnCount int) Board {
	board := make(Board, columnCount, columnCount+1)
	for i := range board {
		board[i] = Step{Direction: b.solution[i], Held: true}
	}
	return board
}

// getIncorrectStep returns the incorrect step for the zero-based column.
func (b Bridge) getIncorrectStep(column int) Step {
	return Step{Direction: b.solution[column].Opposite()}
}
