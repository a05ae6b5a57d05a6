package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDateRanges_UnionMergesAdjacent(t *testing.T) {
	for name, tc := range map[string]struct{ a, b, expected DateRanges }{
		"adjacent":     {DateRanges{{8, 10}}, DateRanges{{11, 12}}, DateRanges{{8, 12}}},
		"overlapping":  {DateRanges{{8, 10}}, DateRanges{{9, 11}}, DateRanges{{8, 11}}},
		"contained":    {DateRanges{{4, 12}}, DateRanges{{9, 10}}, DateRanges{{4, 12}}},
		"a day apart":  {DateRanges{{2, 10}}, DateRanges{{12, 12}}, DateRanges{{2, 10}, {12, 12}}},
		"a gap filled": {DateRanges{{1, 2}, {4, 4}}, DateRanges{{3, 3}}, DateRanges{{1, 4}}},
		"empty":        {nil, DateRanges{{11, 12}}, DateRanges{{11, 12}}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, tc.expected, tc.a.Union(tc.b...))
			assert.Equal(t, tc.expected, tc.b.Union(tc.a...), "operands swapped")
		})
	}
}

func TestDateRanges_TruncateDropsFutureThenOldest(t *testing.T) {
	p := newPlayerWithDailyWins(t, today+300, today-16, today-14, today-12, today-10, today-8, today-6, today-4, today-2)
	assert.Equal(t, [2]Date{today - 16, today - 2}, [2]Date{p.record.CrossedDays[0].First, p.record.CrossedDays[MaxDateRanges-1].First}, "start dates of the first and last ranges")
	require.NoError(t, p.AcceptLink(Link{Code: today.String()}))
	winGame(t, p)
	assert.Equal(t, [2]Date{today - 14, today}, [2]Date{p.record.CrossedDays[0].First, p.record.CrossedDays[MaxDateRanges-1].First}, "start dates of the first and last ranges")
}
