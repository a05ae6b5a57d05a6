package domain

// DailyStatus describes the player's progress on today's bridge.
type DailyStatus struct {
	Code       Code
	State      DailyState
	Week       Week
	Streak     Count
	NextStreak Count // NextStreak is the streak after a win today, or 0 if there is no streak to extend.
}

// DailyState is the state of today's bridge for one player.
type DailyState int

// The states are mutually exclusive.
const (
	DailyNotStarted DailyState = iota // The player has not started it.
	DailyOverdue                      // The player has not started it, and yesterday's bridge is still in progress.
	DailyInProgress                   // It is the game in progress.
	DailyAbandoned                    // The player started it, and quit or left without a win.
	DailyCrossed                      // The player has won it.
)

// DailyStatus returns the status of today's bridge.
func (p *Player) DailyStatus() DailyStatus {
	status := DailyStatus{Code: NewDailyCode(p.today), State: p.classifyDailyState(), Week: p.buildWeek(), Streak: p.Record().Streak}
	if streak := p.record.CrossedDays.countStreakEndingOn(p.today - 1); streak > 0 && status.State != DailyCrossed {
		status.NextStreak = streak.add(1)
	}
	return status
}

func (p *Player) classifyDailyState() DailyState {
	if p.canAddStreakDay(p.today) {
		return DailyInProgress
	}
	if p.isOverdue() {
		return DailyOverdue
	}
	return p.classifyInactiveDailyState()
}

func (p *Player) classifyInactiveDailyState() DailyState {
	if p.record.CrossedDays.contains(p.today) {
		return DailyCrossed
	}
	if p.hasPlayed(NewDailyCode(p.today)) {
		return DailyAbandoned
	}
	return DailyNotStarted
}

func (p *Player) isOverdue() bool { return p.canAddStreakDay(p.today - 1) }

// canAddStreakDay reports whether winning the game in progress would add day to the streak.
func (p *Player) canAddStreakDay(day Date) bool {
	return p.isPlaying(NewDailyCode(day)) && p.config.StreakEligible && !p.record.CrossedDays.contains(day)
}

// IsBetweenGames reports whether the player has no game, or only a stale result.
func (p *Player) IsBetweenGames() bool { return p.game.Phase() == PhaseStart || p.hasStaleResult() }

// hasStaleResult reports whether the last game has an expiring result, and ended on a day other than today.
func (p *Player) hasStaleResult() bool {
	hasEndDate := p.end.Day != 0
	return hasEndDate && p.end.Day != p.today && p.config.HasExpiringResult()
}

// canExtendStreak reports whether code is today's daily code, and today is not yet in CrossedDays.
func (p *Player) canExtendStreak(code Code) bool {
	return code.IsDailyOf(p.today) && !p.hasCrossedDaily(code)
}

func (p *Player) hasCrossedDaily(code Code) bool {
	return code.IsDaily() && p.record.CrossedDays.contains(code.date())
}
