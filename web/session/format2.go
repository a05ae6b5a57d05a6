package session

import "bridge/domain"

// Format 2 is stored in cookies and in record tokens, and both earlier and later releases decode it. Never change or
// reorder a field. Append a new one to encodeCookie and decodeCookie and, if it is part of the record, to encodeRecord
// and decodeRecord. The TestFormat2 tests fail if one of them lacks it, or has it in another position.

// Sizes in bytes of the legacy fields, which are encoded as zeros.
const (
	legacyStreakSize    = 4 + 4               // The length and the end date of the streak.
	legacyScoreSize     = domain.CodeSize + 6 // A code and a score.
	legacyLastDailySize = 4                   // A record token held LastDailyDate, which is specific to one browser.
)

// unluckyRadix exceeds any unlucky fall count, so slips*unluckyRadix + unlucky packs both counts into one integer.
const unluckyRadix = 32

// encodeCookie returns the cookie payload for data. Its length must not change during a game, or the size of the cookie
// could reveal whether a step was correct.
func encodeCookie(data *Data) []byte {
	e, player := newEncoder(), &data.Player
	e.writeInt(data.Turn, 8)
	e.writeTotals(&player.Record)
	e.writeInt(player.LastDailyDate, 4)

	e.writeCode(player.Code)
	e.writeInt(player.Kind, 1)
	e.writeBool(player.StreakEligible)
	e.writeScore(player.Rival)
	e.writeProgress(player.Progress)
	e.writeBool(player.Progress.Slipped)

	e.writeInt(player.End.Day, 4)
	e.writeBool(player.End.NewBests.IsLongestPerfect)
	e.writeBool(player.End.NewBests.IsBestStreak)

	e.writeZeros(2 * legacyScoreSize)

	e.writeInt(player.BrowserID, 4)
	e.writeList(player.Record.CrossedDays, e.writeDateRange)
	e.writeList(player.Record.Counters, e.writeBrowserCounter)
	e.writeList(player.History, e.writeHistoryEntry)
	return append(e.buffer, data.unknownFields...)
}

// decodeCookie is the inverse of encodeCookie. It also migrates the legacy fields.
func decodeCookie(payload []byte) *Data {
	d, data := &decoder{remaining: payload}, new(Data)
	player := &data.Player
	data.Turn = d.readInt[uint64](8)
	legacy := d.readTotals(&player.Record)
	player.LastDailyDate = d.readInt[domain.Date](4)

	player.Code = d.readCode()
	player.Kind = d.readInt[domain.GameKind](1)
	player.StreakEligible = d.readBool()
	player.Rival = d.readScore()
	player.Progress = d.readProgress()
	player.Progress.Slipped = d.readBool()

	player.End.Day = d.readInt[domain.Date](4)
	player.End.NewBests.IsLongestPerfect = d.readBool()
	player.End.NewBests.IsBestStreak = d.readBool()

	legacy.lastScore = domain.BridgeScore{Code: d.readCode(), Score: d.readScore()}
	legacy.dailyScore = domain.BridgeScore{Code: d.readCode(), Score: d.readScore()}

	player.BrowserID = d.readInt[domain.BrowserID](4)
	player.Record.CrossedDays = d.readList(d.readDateRange)
	player.Record.Counters = d.readList(d.readBrowserCounter)
	player.History = d.readList(d.readHistoryEntry)

	data.unknownFields = d.remaining
	legacy.migrateSnapshot(player)
	return data
}

// encodeRecord returns the payload of a record token.
func encodeRecord(record *domain.Record) []byte {
	e := newEncoder()
	e.writeTotals(record)
	e.writeZeros(legacyLastDailySize)
	e.writeList(record.CrossedDays, e.writeDateRange)
	e.writeList(record.Counters, e.writeBrowserCounter)
	return e.buffer
}

// decodeRecord is the inverse of encodeRecord. It also migrates the legacy fields.
func decodeRecord(payload []byte) domain.Record {
	var record domain.Record
	d := &decoder{remaining: payload}
	legacy := d.readTotals(&record)
	d.readBytes(legacyLastDailySize)
	record.CrossedDays = d.readList(d.readDateRange)
	record.Counters = d.readList(d.readBrowserCounter)

	legacy.migrateRecord(&record)
	return record
}

func (e *encoder) writeTotals(record *domain.Record) {
	e.writeInt(record.Played, 4)
	e.writeInt(record.Crossed, 4)
	e.writeInt(record.Perfect, 4)
	e.writeInt(record.LongestPerfectLength, 1)
	e.writeZeros(legacyStreakSize)
	e.writeInt(record.BestStreak, 4)
}

// readTotals reads the fixed-size fields into record, and returns the legacy streak that is stored among them.
func (d *decoder) readTotals(record *domain.Record) (legacy legacyFields) {
	record.Played = d.readInt[domain.Count](4)
	record.Crossed = d.readInt[domain.Count](4)
	record.Perfect = d.readInt[domain.Count](4)
	record.LongestPerfectLength = d.readInt[domain.Count](1)
	legacy.streakLength = d.readInt[domain.Count](4)
	legacy.streakEnd = d.readInt[domain.Date](4)
	record.BestStreak = d.readInt[domain.Count](4)
	return legacy
}

// writeProgress omits Slipped, because format 1 shares this layout and lacks that field.
func (e *encoder) writeProgress(progress domain.Progress) {
	e.writeInt(progress.Phase, 1)
	e.writeInt(progress.Position, 1)
	e.writeInt(progress.RevealedCount, 1)
	e.writeInt(progress.Falls.Unlucky, 4)
	e.writeInt(progress.Falls.Slips, 4)
}

func (d *decoder) readProgress() (progress domain.Progress) {
	progress.Phase = d.readInt[domain.Phase](1)
	progress.Position = d.readInt[uint8](1)
	progress.RevealedCount = d.readInt[uint8](1)
	progress.Falls.Unlucky = d.readInt[domain.Count](4)
	progress.Falls.Slips = d.readInt[domain.Count](4)
	return progress
}

func (e *encoder) writeScore(score domain.Score) {
	e.writeInt(score.Outcome, 1)
	e.writeInt(score.Falls.Unlucky, 1)
	e.writeInt(score.Falls.Slips, 4)
}

func (d *decoder) readScore() (score domain.Score) {
	score.Outcome = d.readInt[domain.Phase](1)
	score.Falls.Unlucky = d.readInt[domain.Count](1)
	score.Falls.Slips = d.readInt[domain.Count](4)
	return score
}

func (e *encoder) writeDateRange(dateRange domain.DateRange) {
	e.writeVarint(dateRange.First)
	e.writeVarint(dateRange.Last)
}

func (d *decoder) readDateRange() (dateRange domain.DateRange) {
	dateRange.First = d.readVarint[domain.Date]()
	dateRange.Last = d.readVarint[domain.Date]()
	return dateRange
}

func (e *encoder) writeBrowserCounter(counter domain.BrowserCounter) {
	e.writeInt(counter.BrowserID, 4)
	e.writeVarint(counter.Played)
	e.writeVarint(counter.Crossed)
	e.writeVarint(counter.Perfect)
}

func (d *decoder) readBrowserCounter() (counter domain.BrowserCounter) {
	counter.BrowserID = d.readInt[domain.BrowserID](4)
	counter.Played = d.readVarint[domain.Count]()
	counter.Crossed = d.readVarint[domain.Count]()
	counter.Perfect = d.readVarint[domain.Count]()
	return counter
}

// writeHistoryEntry packs entry into two integers, usually 7 bytes in total: the code with the outcome in its low bit,
// and both fall counts. Size matters, because every move sends a cookie with up to 23 entries.
func (e *encoder) writeHistoryEntry(entry domain.BridgeScore) {
	falls := entry.Score.Falls
	e.writeInt(entry.Code<<1|domain.Code(entry.Score.Outcome-domain.PhaseWon), 6)
	e.writeVarint(uint64(falls.Slips)*unluckyRadix + uint64(falls.Unlucky%unluckyRadix))
}

func (d *decoder) readHistoryEntry() (entry domain.BridgeScore) {
	codeAndOutcome := d.readInt[domain.Code](6)
	packedFalls := d.readVarint[uint64]()
	entry.Code = codeAndOutcome >> 1
	entry.Score.Outcome = domain.PhaseWon + domain.Phase(codeAndOutcome&1)
	entry.Score.Falls.Unlucky = domain.Count(packedFalls % unluckyRadix)
	entry.Score.Falls.Slips = domain.Count(packedFalls / unluckyRadix)
	return entry
}
