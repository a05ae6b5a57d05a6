package domain

import "slices"

// MaxHistoryEntries is the maximum length of a ScoreHistory, excluding the daily entries that truncate retains.
const MaxHistoryEntries = 16

// MaxRecentGames is the number of games that [Player.RecentGames] returns at most.
const MaxRecentGames = 10

// BridgeScore is a player's first score on a bridge.
type BridgeScore struct {
	Code  Code
	Score Score
}

// ScoreHistory holds the scores of the bridges most recently finished in one browser, oldest first. A score in a link
// is compared with them, and another game on one of these bridges is a replay.
type ScoreHistory []BridgeScore

// Add returns h with entry appended, unless entry has no score or h already has a score for its code.
func (h ScoreHistory) Add(entry BridgeScore) ScoreHistory {
	if !entry.Score.Exists() || h.findScore(entry.Code).Exists() {
		return h
	}
	return slices.Concat(h, ScoreHistory{entry})
}

// truncate drops the oldest entries beyond MaxHistoryEntries. It keeps the daily entries of the week that ends with
// today, which the week row shows, and the newest daily entry, because links with scores for it may still arrive.
func (h ScoreHistory) truncate(today Date) ScoreHistory {
	excessCount, newestDaily := max(0, len(h)-MaxHistoryEntries), h.findNewestDaily(today)
	retained := slices.DeleteFunc(slices.Clone(h[:excessCount]), func(entry BridgeScore) bool {
		return entry != newestDaily && !entry.Code.isInWeekOf(today)
	})
	return append(retained, h[excessCount:]...)
}

// findNewestDaily returns the daily entry with the latest date that is not after today, or the zero BridgeScore.
func (h ScoreHistory) findNewestDaily(today Date) (newest BridgeScore) {
	for _, entry := range h {
		if code := entry.Code; code.IsDaily() && code > newest.Code && !code.isLaterThan(today) {
			newest = entry
		}
	}
	return newest
}

func (h ScoreHistory) findLatestShareable(today Date) BridgeScore {
	return h.findLast(func(entry BridgeScore) bool { return entry.isShareable(today) })
}

// listRecent returns the latest MaxRecentGames shareable entries, newest first.
func (h ScoreHistory) listRecent(today Date) ScoreHistory {
	recent := slices.DeleteFunc(slices.Clone(h), func(entry BridgeScore) bool { return !entry.isShareable(today) })
	slices.Reverse(recent)
	return recent[:min(len(recent), MaxRecentGames)]
}

// isShareable reports whether s should have a link. A quit without a fall has no informative score, and a link to a
// future date is rejected.
func (s BridgeScore) isShareable(today Date) bool {
	return !s.Score.IsQuitWithoutFall() && !s.Code.isLaterThan(today)
}

func (h ScoreHistory) findScore(code Code) Score {
	return h.findLast(func(entry BridgeScore) bool { return entry.Code == code }).Score
}

func (h ScoreHistory) findLast(predicate func(BridgeScore) bool) BridgeScore {
	for _, entry := range slices.Backward(h) {
		if predicate(entry) {
			return entry
		}
	}
	return BridgeScore{}
}
