package session

import "bridge/domain"

// format1Size is the size in bytes of a format 1 payload, including its version byte.
const format1Size = 51

// format1Cookie is the legacy cookie format. It is decoded, but never encoded.
type format1Cookie struct {
	turn          uint64
	code          domain.Code
	isPractice    bool
	progress      domain.Progress
	counts        domain.GameCounts
	streak        domain.Count
	lastDailyDate domain.Date
}

func decodeFormat1(payload []byte) (*Data, bool) {
	if len(payload) != format1Size || payload[0] != 1 {
		return nil, false
	}
	var cookie format1Cookie
	d := &decoder{remaining: payload[1:]}
	cookie.turn = d.readInt[uint64](8)
	cookie.code = d.readCode()
	cookie.isPractice = d.readBool()
	cookie.progress = d.readProgress()
	cookie.counts.Played = d.readInt[domain.Count](4)
	cookie.counts.Crossed = d.readInt[domain.Count](4)
	cookie.counts.Perfect = d.readInt[domain.Count](4)
	cookie.streak = d.readInt[domain.Count](4)
	cookie.lastDailyDate = d.readInt[domain.Date](4)
	return &Data{Turn: cookie.turn, Player: cookie.toSnapshot()}, true
}

// toSnapshot converts c, and infers the fields that format 1 did not store.
func (c format1Cookie) toSnapshot() domain.Snapshot {
	player := domain.Snapshot{
		GameConfig:    domain.GameConfig{Code: c.code, Kind: c.inferKind(), StreakEligible: c.inferKind() == domain.KindDaily},
		Progress:      c.progress,
		Record:        domain.Record{GameCounts: c.counts, BestStreak: c.streak},
		LastDailyDate: c.lastDailyDate,
	}
	// Format 1 did not store the kind of the last fall. A fall in the furthest column is ambiguous, and is assumed to
	// be unlucky.
	player.Progress.Slipped = c.progress.Position+1 < c.progress.RevealedCount

	// The streak ended on the day of the last daily bridge, or on the day before if that bridge was unfinished.
	legacy := legacyFields{streakLength: c.streak, streakEnd: c.lastDailyDate}
	if player.StreakEligible && c.progress.Phase.IsInProgress() {
		legacy.streakEnd--
	}
	if player.StreakEligible && c.progress.Phase.IsOver() {
		player.End.Day = c.lastDailyDate
	}
	if player.Kind.IsScored() {
		legacy.lastScore = domain.BridgeScore{Code: c.code, Score: c.progress.Score()}
	}
	legacy.migrateSnapshot(&player)
	return player
}

func (c format1Cookie) inferKind() domain.GameKind {
	isLastDaily := c.code.IsDailyOf(c.lastDailyDate)
	switch {
	case c.isPractice && isLastDaily:
		return domain.KindReplay
	case c.isPractice:
		return domain.KindPractice
	case isLastDaily:
		return domain.KindDaily
	}
	return domain.KindRandom
}
