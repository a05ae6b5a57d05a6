package domain

// BridgeGame is one game on one bridge. The zero value is in PhaseStart, and rejects all input.
type BridgeGame struct {
	bridge   Bridge
	progress Progress
}

// Progress holds all of a game's state except its bridge.
type Progress struct {
	Phase         Phase
	Position      uint8 // Position is the number of correct steps in the current attempt.
	RevealedCount uint8 // RevealedCount is the number of columns revealed by all attempts.
	Falls         Falls
	Slipped       bool // Slipped is true if the last fall was a slip.
}

// HasStep reports whether any attempt has taken a step.
func (p Progress) HasStep() bool { return p.RevealedCount > 0 }

// EndsAsQuit reports whether starting another game would end this one as a quit.
func (p Progress) EndsAsQuit() bool { return p.Phase.IsInProgress() && p.HasStep() }

// Falls counts a game's falls by kind.
type Falls struct {
	Unlucky Count // Unlucky counts falls in a column that was not yet revealed.
	Slips   Count // Slips counts falls in a column that was already revealed.
}

// Total returns the sum of unlucky falls and slips.
func (f Falls) Total() Count { return f.Unlucky.add(f.Slips) }

// countAttempts returns one attempt per fall, plus one if phase is that of an attempt in progress or a win.
func (f Falls) countAttempts(phase Phase) Count {
	if phase.isAfterFall() {
		return f.Total()
	}
	return f.Total().add(1)
}

// NewBridgeGame returns a game at the start of its first attempt on bridge.
func NewBridgeGame(bridge Bridge) BridgeGame {
	return BridgeGame{bridge: bridge, progress: Progress{Phase: PhaseCrossing}}
}

// Move validates that every input is U or D, and then applies the steps in order. It returns ErrInvalidPhase unless the
// phase is PhaseCrossing. On an error, the game is unchanged.
func (g *BridgeGame) Move(inputs ...string) error {
	steps, err := g.Phase().parseMove(inputs)
	if err != nil {
		return err
	}
	g.applySteps(steps)
	return nil
}

// applySteps applies steps in order, and ignores those after a fall or a win.
func (g *BridgeGame) applySteps(steps Directions) {
	for ; len(steps) > 0 && g.Phase() == PhaseCrossing; steps = steps[1:] {
		g.applyStep(steps[0])
	}
}

func (g *BridgeGame) applyStep(direction Direction) {
	if g.bridge.isSafe(int(g.progress.Position), direction) {
		g.progress.advancePosition(g.bridge.Length())
		return
	}
	g.progress.recordFall()
}

func (p *Progress) advancePosition(length Length) {
	p.Position++
	p.RevealedCount = max(p.RevealedCount, p.Position)
	if Length(p.Position) == length {
		p.Phase = PhaseWon
	}
}

func (p *Progress) recordFall() {
	p.Phase = PhaseFallen
	p.Slipped = p.Position < p.RevealedCount
	if p.Slipped {
		p.Falls.Slips.increment()
		return
	}
	p.Falls.Unlucky.increment()
	p.RevealedCount++
}

// ApplyCommand retries if input is R, and quits if it is Q. It returns ErrInvalidPhase unless the phase is PhaseFallen.
// On an error, the game is unchanged.
func (g *BridgeGame) ApplyCommand(input string) error {
	command, err := g.Phase().parseCommand(input)
	if err != nil {
		return err
	}
	return g.executeCommand(command)
}

func (g *BridgeGame) executeCommand(command Command) error {
	if command == Retry {
		return g.Retry()
	}
	g.quit()
	return nil
}

// Retry starts another attempt on the same bridge, from the first column. It returns ErrInvalidPhase unless the phase
// is PhaseFallen.
func (g *BridgeGame) Retry() error {
	if g.Phase() != PhaseFallen {
		return ErrInvalidPhase
	}
	g.progress.Phase, g.progress.Position = PhaseCrossing, 0
	return nil
}

func (g *BridgeGame) quit() { g.progress.Phase = PhaseQuit }

// Phase returns the current phase.
func (g *BridgeGame) Phase() Phase { return g.progress.Phase }

// Attempts returns the number of attempts, starting at 1. A retry increments it; a fall does not.
func (g *BridgeGame) Attempts() Count { return g.progress.Falls.countAttempts(g.Phase()) }

// Board returns the steps of the current attempt, or of the last attempt if the game is over.
func (g *BridgeGame) Board() Board {
	board := g.bridge.buildBoard(int(g.progress.Position))
	if g.Phase().isAfterFall() {
		return append(board, g.bridge.getIncorrectStep(len(board)))
	}
	return board
}
