package domain

// Phase is the state of a game's state machine.
type Phase uint8

// These values are stored in cookies, so they must never change.
const (
	PhaseStart Phase = iota
	PhaseCrossing
	PhaseFallen
	PhaseWon
	PhaseQuit
)

// Command is the player's input after a fall.
type Command byte

// The values are the letters that the player enters.
const (
	Retry Command = 'R'
	Quit  Command = 'Q'
)

func (p Phase) String() string {
	return [...]string{"start", "crossing", "fallen", "won", "quit"}[p]
}

// IsInProgress reports whether the game has started and not ended.
func (p Phase) IsInProgress() bool { return p == PhaseCrossing || p == PhaseFallen }

// IsOver reports whether a game was won or quit.
func (p Phase) IsOver() bool { return p == PhaseWon || p == PhaseQuit }

// isAfterFall reports whether p is PhaseFallen or PhaseQuit. An abandoned game is in PhaseQuit too, even without a
// fall.
func (p Phase) isAfterFall() bool { return p == PhaseFallen || p == PhaseQuit }
