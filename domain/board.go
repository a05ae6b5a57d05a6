package domain

// Step records the panel that the player chose in one column, and whether it held.
type Step struct {
	Direction Direction
	Held      bool
}

// Board holds the steps of one attempt, in column order.
type Board []Step

// Last returns the last step, or false if the board is empty.
func (b Board) Last() (Step, bool) {
	if len(b) == 0 {
		return Step{}, false
	}
	return b[len(b)-1], true
}

// String formats the board as two lines of text, upper row first, with O for a panel that held and X for one that
// broke. It returns "" for an empty board.
func (b Board) String() string {
	if len(b) == 0 {
		return ""
	}
	text := make([]byte, 0, 2*len("[ O ")*int(MaxLength+1))
	return string(b.appendRow(append(b.appendRow(text, Up), '\n'), Down))
}

func (b Board) appendRow(text []byte, row Direction) []byte {
	separator := byte('[')
	for _, step := range b {
		text, separator = append(text, separator, ' ', step.getSymbol(row), ' '), '|'
	}
	return append(text, ']')
}

func (s Step) getSymbol(row Direction) byte {
	if s.Direction != row {
		return ' '
	}
	if s.Held {
		return 'O'
	}
	return 'X'
}
