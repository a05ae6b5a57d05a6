package session

import (
	"crypto/sha256"
	"encoding/binary"

	"bridge/domain"
)

// legacyFields holds the single streak and the two scores that were stored before format 2 had lists. They are decoded
// from legacy cookies and record tokens, and encoded as zeros.
type legacyFields struct {
	streakLength          domain.Count
	streakEnd             domain.Date
	lastScore, dailyScore domain.BridgeScore
}

// migrateSnapshot moves the legacy fields into the lists of a newly decoded player.
func (f legacyFields) migrateSnapshot(player *domain.Snapshot) {
	f.migrateRecord(&player.Record)
	player.History = player.History.Add(f.dailyScore).Add(f.lastScore)
}

// migrateRecord adds the legacy streak to record.CrossedDays. If record has games but no counters, it puts those games
// in a counter with browser ID 0. Without that counter, a merge would not add later games to them.
func (f legacyFields) migrateRecord(record *domain.Record) {
	if f.streakLength > 0 {
		streak := domain.DateRange{First: f.streakEnd - domain.Date(f.streakLength) + 1, Last: f.streakEnd}
		record.CrossedDays = record.CrossedDays.Union(streak)
	}
	if len(record.Counters) == 0 && record.Played > 0 {
		record.Counters = domain.BrowserCounters{{GameCounts: record.GameCounts}}
	}
}

// deriveBrowserID sets a missing browser ID from a hash of cookieValue. A GET request does not save the session, so a
// random ID would change the sender hash of the player's links on every page load.
func deriveBrowserID(player *domain.Snapshot, cookieValue string) {
	if player.BrowserID == 0 {
		hash := sha256.Sum256([]byte(cookieValue))
		player.BrowserID = domain.BrowserID(binary.BigEndian.Uint32(hash[:]))
	}
}
