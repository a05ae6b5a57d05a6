package domain

import (
	"cmp"
	"reflect"
)

// Record holds a player's statistics, excluding practice games. Its fields are not validated against each other,
// because a merge can produce combinations that no single browser could.
type Record struct {
	GameCounts                 // GameCounts holds the totals. They can exceed the sum of Counters, which a merge truncates.
	LongestPerfectLength Count // LongestPerfectLength is the length of the longest bridge won without a slip.
	BestStreak           Count
	CrossedDays          DateRanges
	Counters             BrowserCounters
}

// RecordView holds a record's stats for a given date.
type RecordView struct {
	GameCounts
	LongestPerfectLength, Streak, BestStreak Count
}

// PersonalBests indicates which personal bests a game has set.
type PersonalBests struct {
	IsLongestPerfect, IsBestStreak bool
}

// subtract returns the bests in b that are not in other.
func (b PersonalBests) subtract(other PersonalBests) PersonalBests {
	return PersonalBests{IsLongestPerfect: b.IsLongestPerfect && !other.IsLongestPerfect, IsBestStreak: b.IsBestStreak && !other.IsBestStreak}
}

// ViewAt returns the stats for today. Streak is the number of consecutive crossed days that end today or yesterday.
func (r Record) ViewAt(today Date) RecordView {
	streak := cmp.Or(r.CrossedDays.countStreakEndingOn(today), r.CrossedDays.countStreakEndingOn(today-1))
	return RecordView{GameCounts: r.GameCounts, LongestPerfectLength: r.LongestPerfectLength, Streak: streak, BestStreak: r.BestStreak}
}

// merge merges other into r. It counts each browser's games once, and takes the union of CrossedDays and the maximum of
// each best.
func (r *Record) merge(other Record, today Date) {
	counters := r.Counters.union(other.Counters...)
	r.GameCounts, r.Counters = r.mergeByMax(other.GameCounts).mergeByMax(counters.sum()), counters.truncate()
	r.LongestPerfectLength = max(r.LongestPerfectLength, other.LongestPerfectLength)
	r.BestStreak = max(r.BestStreak, other.BestStreak)
	r.addCrossedDays(today, other.CrossedDays...)
}

// contains reports whether r already includes all of other. An unchanged merge result is not sufficient, since the
// merge may truncate a counter that r never had.
func (r Record) contains(other Record, today Date) bool {
	merged, baseline := r, r
	merged.merge(other, today)
	baseline.merge(Record{}, today) // An empty merge also truncates the lists, which must not count as a change.
	return reflect.DeepEqual(merged, baseline) && r.Counters.contains(other.Counters)
}

// mayUndercount reports whether r and other have games that their counters cannot attribute to a browser. A merge must
// not count such games twice, so it may count too few.
func (r Record) mayUndercount(other Record) bool {
	isOverLimit := len(r.Counters.union(other.Counters...)) > MaxBrowserCounters
	return isOverLimit || r.hasDroppedCounters() || other.hasDroppedCounters() || r.Counters.hasLegacyConflict(other.Counters)
}

func (r Record) hasDroppedCounters() bool { return r.Played > r.Counters.sum().Played }

// addBrowser ensures that id has a counter, even with no games. After a merge, the counter identifies the links that
// this browser sent.
func (r *Record) addBrowser(id BrowserID) {
	r.Counters = r.Counters.union(BrowserCounter{BrowserID: id})
}

func (r *Record) addCrossedDays(today Date, ranges ...DateRange) {
	merged := r.CrossedDays.Union(ranges...)
	r.CrossedDays, r.BestStreak = merged.truncate(today), max(r.BestStreak, merged.findMaxDayCount())
}

// addGame adds a finished game to the totals and to the counter for id.
func (r *Record) addGame(entry BridgeScore, id BrowserID) {
	counts := countsFromScore(entry.Score)
	r.GameCounts = r.add(counts)
	r.Counters = r.Counters.union(BrowserCounter{id, r.Counters.getCounts(id).add(counts)})
	if entry.Score.IsPerfect() {
		r.LongestPerfectLength = max(r.LongestPerfectLength, Count(entry.Code.Length()))
	}
}

// findNewBests returns the bests in which r exceeds previous. A streak of one day is not reported as a best.
func (r Record) findNewBests(previous Record) PersonalBests {
	return PersonalBests{IsLongestPerfect: r.LongestPerfectLength > previous.LongestPerfectLength, IsBestStreak: r.BestStreak > max(previous.BestStreak, 1)}
}

// GameCounts holds the numbers of games that were played, won, and won without a slip.
type GameCounts struct {
	Played, Crossed, Perfect Count
}

func countsFromScore(score Score) GameCounts {
	return GameCounts{Played: 1, Crossed: boolToCount(score.IsWin()), Perfect: boolToCount(score.IsPerfect())}
}

func (g GameCounts) add(other GameCounts) GameCounts {
	return GameCounts{g.Played.add(other.Played), g.Crossed.add(other.Crossed), g.Perfect.add(other.Perfect)}
}

func (g GameCounts) mergeByMax(other GameCounts) GameCounts {
	return GameCounts{max(g.Played, other.Played), max(g.Crossed, other.Crossed), max(g.Perfect, other.Perfect)}
}
