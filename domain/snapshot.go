package domain

// Snapshot is the serializable state of a [Player]. The zero value is a new player. It must be stored encrypted,
// because Code reveals the solution.
type Snapshot struct {
	GameConfig
	Progress  Progress
	End       GameEnd
	History   ScoreHistory
	Record    Record
	BrowserID BrowserID

	// LastDailyDate is the latest date whose daily bridge was started on that date in this browser.
	LastDailyDate Date
}

// Snapshot returns the state from which [RestorePlayer] rebuilds p.
func (p *Player) Snapshot() Snapshot {
	return Snapshot{
		GameConfig: p.config, Progress: p.game.progress, End: p.end,
		History: p.history, Record: p.record, BrowserID: p.browserID, LastDailyDate: p.lastDailyDate,
	}
}

// RestorePlayer rebuilds a player from s for the date today, and generates a browser ID if s has none. It discards a
// game that is invalid for its bridge, but always keeps the record, which could not be recovered.
func RestorePlayer(s Snapshot, today Date) *Player {
	p := &Player{today: today, browserID: s.BrowserID, history: s.History, record: s.Record, lastDailyDate: s.LastDailyDate}
	if p.browserID == 0 {
		p.browserID = generateBrowserID()
	}
	if bridge, err := s.Code.makeBridge(); err == nil && s.Progress.isValidFor(bridge.Length()) {
		p.game, p.config, p.end = BridgeGame{bridge, s.Progress}, s.GameConfig, s.End
	}
	return p
}

// isValidFor reports whether p can be rendered and played without indexing past length.
func (p Progress) isValidFor(length Length) bool {
	isInBounds := Length(p.Position) < length || p.Phase == PhaseWon && Length(p.Position) == length
	return isInBounds && p.Phase <= PhaseQuit && p.Falls.Unlucky <= Count(p.RevealedCount) && Length(p.RevealedCount) <= length
}
