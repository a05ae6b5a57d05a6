package domain

import (
	"cmp"
	"slices"
)

// MaxDateRanges is the maximum number of date ranges in a record.
const MaxDateRanges = 8

// DateRange is an inclusive range of dates. In a record, the player started each date's daily bridge on that date, and
// won it.
type DateRange struct {
	First, Last Date
}

// DayCount returns the number of days in r.
func (r DateRange) DayCount() Count { return Count(r.Last - r.First + 1) }

// isEmpty reports whether r has no days. A range that starts before 1970 is invalid, and is treated as empty.
func (r DateRange) isEmpty() bool { return r.First < 0 || r.Last < r.First }

// DateRanges is a set of dates, stored as sorted ranges that neither overlap nor are adjacent.
type DateRanges []DateRange

// Union returns the union of r and others, merging adjacent and overlapping ranges.
func (r DateRanges) Union(others ...DateRange) (merged DateRanges) {
	ranges := slices.DeleteFunc(slices.Concat(r, others), DateRange.isEmpty)
	slices.SortFunc(ranges, func(a, b DateRange) int { return cmp.Compare(a.First, b.First) })
	for _, dateRange := range ranges {
		merged = merged.appendOrMerge(dateRange)
	}
	return merged
}

func (r DateRanges) appendOrMerge(dateRange DateRange) DateRanges {
	lastIndex := len(r) - 1
	if lastIndex < 0 || r[lastIndex].Last < dateRange.First-1 {
		return append(r, dateRange)
	}
	r[lastIndex].Last = max(r[lastIndex].Last, dateRange.Last)
	return r
}

// truncate limits r to MaxDateRanges. It first drops ranges after today, which only an incorrect clock can produce, and
// then the oldest.
func (r DateRanges) truncate(today Date) DateRanges {
	for len(r) > MaxDateRanges && r[len(r)-1].First > today {
		r = r[:len(r)-1]
	}
	return r[max(0, len(r)-MaxDateRanges):]
}

// countStreakEndingOn returns the number of consecutive dates in r that end on day, or 0 if r does not contain day.
func (r DateRanges) countStreakEndingOn(day Date) Count {
	for _, dateRange := range r {
		if dateRange.First <= day && day <= dateRange.Last {
			return DateRange{dateRange.First, day}.DayCount()
		}
	}
	return 0
}

func (r DateRanges) contains(day Date) bool { return r.countStreakEndingOn(day) > 0 }

func (r DateRanges) findMaxDayCount() (dayCount Count) {
	for _, dateRange := range r {
		dayCount = max(dayCount, dateRange.DayCount())
	}
	return dayCount
}
