package domain

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUntilMidnight_HandlesDaylightSavingTime(t *testing.T) {
	for _, tc := range []struct {
		zone, now string
		expected  time.Duration
	}{
		{"Asia/Seoul", "2026-12-31 23:59:00", time.Minute},
		{"America/New_York", "2027-03-14 00:00:00", 23 * time.Hour},
		{"America/New_York", "2027-11-07 00:00:00", 25 * time.Hour},
		{"America/Santiago", "2026-09-05 23:30:00", 30 * time.Minute}, // The next day starts at 01:00.
		{"Africa/Cairo", "2026-04-23 23:30:00", 30 * time.Minute},     // The next day starts at 01:00.
	} {
		t.Run(tc.zone+" "+tc.now, func(t *testing.T) {
			location, err := time.LoadLocation(tc.zone)
			require.NoError(t, err)
			now, err := time.ParseInLocation(time.DateTime, tc.now, location)
			require.NoError(t, err)
			assert.Equal(t, tc.expected, DurationUntilMidnight(now))
			assert.Equal(t, DateFromTime(now)+1, DateFromTime(now.Add(tc.expected)), "date at midnight")
		})
	}
}
