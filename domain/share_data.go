package domain

// ShareData holds the data for the share text and the link for one bridge.
type ShareData struct {
	LinkPayload

	// CrossedInOtherGame is set if the player quit their scored game on a daily bridge, and crossed it in another game.
	// The order of the two is unknown, since the other game may come from a merged record.
	CrossedInOtherGame bool

	Streak Count // Streak is the player's streak if this bridge is its most recent day, and 0 otherwise.
}

func (p *Player) newShareData(code Code, duel Duel) ShareData {
	hasQuit := duel.Own.Exists() && !duel.Own.IsWin()
	return ShareData{
		LinkPayload:        LinkPayload{code, duel, p.browserID.computeSenderHash(code)},
		CrossedInOtherGame: hasQuit && p.hasCrossedDaily(code),
		Streak:             p.getShareableStreak(code),
	}
}

// getShareableStreak returns the streak if code was won, and is today's bridge or the streak-eligible current game.
// Otherwise it returns 0.
func (p *Player) getShareableStreak(code Code) Count {
	isLatest := code.IsDailyOf(p.today) || code == p.config.Code && p.config.StreakEligible
	if isLatest && p.hasCrossedDaily(code) {
		return p.Record().Streak
	}
	return 0
}

// buildGameShareData returns the share data for the current game. A replay has no score, but if the player quit the
// first game on a daily bridge and has also won it, the first game's score is included.
func (p *Player) buildGameShareData() ShareData {
	code := p.getPublicConfig().Code
	if p.config.Kind.IsScored() {
		return p.newShareData(code, Duel{Own: p.game.progress.Score(), Rival: p.config.Rival})
	}
	if firstGame := p.newShareData(code, Duel{Own: p.history.findScore(code)}); firstGame.CrossedInOtherGame {
		return firstGame
	}
	return p.newShareData(code, Duel{})
}

// buildLatestShareData returns the share data for the latest shareable history entry, if any.
func (p *Player) buildLatestShareData() ShareData {
	latest := p.history.findLatestShareable(p.today)
	return p.newShareData(latest.Code, p.buildDuel(latest))
}

// RecentGames returns the link payloads of this browser's latest shareable scores, newest first.
func (p *Player) RecentGames() []LinkPayload {
	games := make([]LinkPayload, 0, MaxRecentGames)
	for _, entry := range p.history.listRecent(p.today) {
		games = append(games, LinkPayload{entry.Code, p.buildDuel(entry), p.browserID.computeSenderHash(entry.Code)})
	}
	return games
}

// buildDuel returns the duel for a history entry. The rival is stored in the game config and not in the history, so it
// is included only until another game starts.
func (p *Player) buildDuel(entry BridgeScore) Duel {
	if entry.Code == p.config.Code {
		return Duel{Own: entry.Score, Rival: p.config.getEffectiveRival()}
	}
	return Duel{Own: entry.Score}
}
