package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRestorePlayer_DiscardsInvalidGameAndKeepsRecord(t *testing.T) {
	for name, corrupt := range map[string]func(*Snapshot){
		"a game with no code":             func(s *Snapshot) { s.Code = 0 },
		"an unknown phase":                func(s *Snapshot) { s.Progress.Phase = 5 },
		"in progress past the end":        func(s *Snapshot) { s.Progress.Position, s.Progress.RevealedCount = 3, 3 },
		"a win past the end":              func(s *Snapshot) { s.Progress.Phase, s.Progress.Position = PhaseWon, 4 },
		"furthest column past the end":    func(s *Snapshot) { s.Progress.RevealedCount = 4 },
		"more unlucky falls than columns": func(s *Snapshot) { s.Progress.Falls.Unlucky = 3 },
	} {
		t.Run(name, func(t *testing.T) {
			snapshot := newPlayerOnBridge(t, codeUDU, "UURU").Snapshot()
			snapshot.Record = Record{Crossed: 1, Perfect: 2, LongestPerfectLength: 99, CrossedDays: DateRanges{{today - 6, today}}}
			assert.Equal(t, snapshot, RestorePlayer(snapshot, today).Snapshot(), "valid snapshot")
			corrupt(&snapshot)
			assert.Equal(t, Snapshot{Record: snapshot.Record, BrowserID: snapshot.BrowserID}, RestorePlayer(snapshot, today).Snapshot(), "corrupted snapshot")
		})
	}
}
