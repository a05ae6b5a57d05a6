package domain

// GameKind classifies a game by its origin, which determines whether it is scored and added to the record.
type GameKind uint8

// These values are stored in cookies, so they must never change.
const (
	KindRandom    GameKind = iota // A game on a new random bridge.
	KindDaily                     // The player's first game on today's bridge.
	KindChallenge                 // The player's first game on a bridge from a link.
	KindPractice                  // A first game that is excluded from the record, such as one on a past daily bridge.
	KindReplay                    // A later game on the same bridge. It is practice, and has no score.
)

// IsPractice reports whether games of kind k are excluded from the record.
func (k GameKind) IsPractice() bool { return k >= KindPractice }

// IsScored reports whether games of kind k have a score. Only the first game on a bridge does.
func (k GameKind) IsScored() bool { return k != KindReplay }

// GameConfig holds the parameters of a game: its bridge, its kind and its rival.
type GameConfig struct {
	Code           Code
	Kind           GameKind
	StreakEligible bool  // StreakEligible is true for a daily bridge started on its own date, before that date was won.
	Rival          Score // Rival is the score from the link that started the game, if any.
}

// getEffectiveRival returns Rival, or the zero Score for a replay, which has no score to compare.
func (c GameConfig) getEffectiveRival() Score {
	if !c.Kind.IsScored() {
		return Score{}
	}
	return c.Rival
}

// HasExpiringResult reports whether the start page replaces the game's result on a later day. That is false only for a
// duel on a random bridge, whose verdict remains on the home page.
func (c GameConfig) HasExpiringResult() bool {
	return c.Code.IsDaily() || !c.getEffectiveRival().Exists()
}

// resolveConfig returns the current config if code is in progress, and otherwise the config for a new game on it.
func (p *Player) resolveConfig(code Code) GameConfig {
	if p.isPlaying(code) {
		return p.config
	}
	return GameConfig{Code: code, Kind: p.classifyGame(code), StreakEligible: p.canExtendStreak(code)}
}

func (p *Player) classifyGame(code Code) GameKind {
	if p.hasPlayed(code) {
		return KindReplay
	}
	if code.IsDaily() {
		return classifyDailyGame(code.date(), p.today)
	}
	return KindChallenge
}

func classifyDailyGame(day, today Date) GameKind {
	if day == today {
		return KindDaily
	}
	return KindPractice
}

// hasPlayed reports whether the stored state shows an earlier or current game on the bridge for code.
func (p *Player) hasPlayed(code Code) bool {
	return code == p.config.Code || p.history.findScore(code).Exists() || code.IsDailyOf(p.lastDailyDate) || p.hasCrossedDaily(code)
}
