package domain

import (
	"cmp"
	"math"
	"slices"
)

// BrowserID identifies one browser. It is never displayed or logged.
type BrowserID uint32

// legacyBrowserID is the ID of the counter for games from legacy cookies, which had no browser ID.
const legacyBrowserID BrowserID = 0

// generateBrowserID returns a random ID other than legacyBrowserID.
func generateBrowserID() BrowserID { return BrowserID(1 + generateUint64()%math.MaxUint32) }

// MaxBrowserCounters is the maximum number of counters that a merge keeps.
const MaxBrowserCounters = 16

// BrowserCounter is a grow-only counter of one browser's games. Only that browser increments it, so the larger of two
// copies is the newer.
type BrowserCounter struct {
	BrowserID BrowserID
	GameCounts
}

// BrowserCounters holds one counter per browser ID. It makes merging idempotent: each game is counted once, however
// often two records are merged.
type BrowserCounters []BrowserCounter

func (c BrowserCounters) getCounts(id BrowserID) GameCounts {
	for _, counter := range c {
		if counter.BrowserID == id {
			return counter.GameCounts
		}
	}
	return GameCounts{}
}

// union returns c merged with others, sorted by games played in descending order. Counters with the same browser ID are
// merged by taking the maximum of each field.
func (c BrowserCounters) union(others ...BrowserCounter) BrowserCounters {
	merged := slices.Clone(c)
	for _, counter := range others {
		counter.GameCounts = counter.mergeByMax(merged.getCounts(counter.BrowserID))
		merged = append(slices.DeleteFunc(merged, counter.hasSameID), counter)
	}
	slices.SortFunc(merged, compareByPlayedDesc)
	return merged
}

// contains reports whether every count in c is at least the corresponding count in other.
func (c BrowserCounters) contains(other BrowserCounters) bool {
	return !slices.ContainsFunc(other, func(counter BrowserCounter) bool {
		own := c.getCounts(counter.BrowserID)
		return own.mergeByMax(counter.GameCounts) != own
	})
}

// hasLegacyConflict reports whether c and other have different non-zero counts for legacyBrowserID. Such counts may or
// may not include the same games.
func (c BrowserCounters) hasLegacyConflict(other BrowserCounters) bool {
	ownCounts, otherCounts := c.getCounts(legacyBrowserID), other.getCounts(legacyBrowserID)
	return ownCounts.Played > 0 && otherCounts.Played > 0 && ownCounts != otherCounts
}

func (c BrowserCounter) hasSameID(other BrowserCounter) bool { return c.BrowserID == other.BrowserID }

func compareByPlayedDesc(a, b BrowserCounter) int {
	return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.BrowserID, b.BrowserID))
}

func (c BrowserCounters) truncate() BrowserCounters { return c[:min(len(c), MaxBrowserCounters)] }

func (c BrowserCounters) sum() (total GameCounts) {
	for _, counter := range c {
		total = total.add(counter.GameCounts)
	}
	return total
}
