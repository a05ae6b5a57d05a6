package domain

import "cmp"

// Record returns the record's stats for today. While yesterday's bridge is in progress, it returns yesterday's streak,
// which a win can still extend.
func (p *Player) Record() RecordView {
	record := p.record.ViewAt(p.today)
	if p.isOverdue() {
		record.Streak = cmp.Or(record.Streak, p.record.ViewAt(p.today-1).Streak)
	}
	return record
}

// ExportRecord returns the complete record, for import into another browser. It includes a streak that has expired in
// this browser, because the other may have extended it.
func (p *Player) ExportRecord() Record { return p.record }

// ImportRecord merges record into the player's. The game is unchanged, except that it loses any new best that the merge
// exceeds.
func (p *Player) ImportRecord(record Record) {
	previous := p.record
	p.record.merge(record, p.today)
	p.end.NewBests = p.end.NewBests.subtract(p.record.findNewBests(previous))
}

// MayUndercount reports whether importing record may omit some games from the totals.
func (p *Player) MayUndercount(record Record) bool { return p.record.mayUndercount(record) }

// ContainsRecord reports whether the player's record is known to contain all of record.
func (p *Player) ContainsRecord(record Record) bool { return p.record.contains(record, p.today) }

// addToRecord adds entry to the record's counts, unless the game was practice. A streak-eligible win adds its date to
// CrossedDays, even in practice.
func (p *Player) addToRecord(entry BridgeScore) {
	p.record.addBrowser(p.browserID)
	if !p.config.Kind.IsPractice() {
		p.record.addGame(entry, p.browserID)
	}
	if day := entry.Code.date(); p.config.StreakEligible && entry.Score.IsWin() {
		p.record.addCrossedDays(p.today, DateRange{day, day})
	}
}
