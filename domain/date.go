package domain

import "time"

const secondsPerDay = 24 * 60 * 60

// Date is a calendar date, in days since 1970-01-01. Consecutive dates differ by 1, regardless of daylight saving time.
type Date int32

// DateFromTime returns the date of t in t's location.
func DateFromTime(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func parseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, err
	}
	return DateFromTime(t), nil
}

// Time returns midnight UTC at the start of d, for formatting.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// DurationUntilMidnight returns the duration from t to the next midnight in t's location.
func DurationUntilMidnight(t time.Time) time.Duration {
	year, month, day := t.Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, t.Location())
	if DateFromTime(midnight) == DateFromTime(t) { // Daylight saving skips midnight in some zones.
		_, midnight = midnight.ZoneBounds()
	}
	return midnight.Sub(t)
}
