package domain

import "slices"

// WeekLength is the number of days in a Week.
const WeekLength = 7

// WeekDay is the state of one date's daily bridge.
type WeekDay struct {
	Date    Date
	Crossed bool // Crossed is true if Date counts for the streak.
	Perfect bool // Perfect is true if Date is crossed, and its scored game was won without a slip.
}

// Week holds the last WeekLength days, oldest first and ending with today.
type Week [WeekLength]WeekDay

// HasCrossedDay reports whether any day of w counts for the streak.
func (w *Week) HasCrossedDay() bool {
	return slices.ContainsFunc(w[:], func(day WeekDay) bool { return day.Crossed })
}

func (p *Player) buildWeek() (week Week) {
	for i := range week {
		date := getWeekStart(p.today) + Date(i)
		crossed := p.record.CrossedDays.contains(date)
		week[i] = WeekDay{Date: date, Crossed: crossed, Perfect: crossed && p.history.findScore(NewDailyCode(date)).IsPerfect()}
	}
	return week
}

// getWeekStart returns the first date of the week that ends with today.
func getWeekStart(today Date) Date { return today - WeekLength + 1 }

// isInWeekOf reports whether c is the daily code of a date in the week that ends with today.
func (c Code) isInWeekOf(today Date) bool {
	return c.IsDaily() && getWeekStart(today) <= c.date() && c.date() <= today
}
