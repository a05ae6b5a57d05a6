package domain

import "cmp"

// Invitation is a link to a bridge, resolved against one player's state.
type Invitation struct {
	Config  GameConfig  // Config is the config of the game that accepting the link starts or resumes.
	Payload LinkPayload // Payload holds the code, the scores and the sender hash parsed from the link.
	Share   ShareData   // Share holds the player's first score on that bridge, if any, and the score to compare it with.

	IsOwnLink       bool // The link was sent by this browser, or by one whose record was merged into it.
	HasInvalidScore bool // A score in the link is truncated or malformed.
	InProgress      bool // The link's bridge is the game in progress, so accepting resumes it.
	ExtendsStreak   bool // A win on the bridge would add today to the streak.
}

// SetsRival reports whether accepting would set the sender's score as the rival.
func (i Invitation) SetsRival() bool { return i.Config.Kind.IsScored() && i.getRivalScore().Exists() }

// IsPracticeOnly reports whether a win would neither be scored nor extend the streak.
func (i Invitation) IsPracticeOnly() bool { return !i.Config.Kind.IsScored() && !i.ExtendsStreak }

// getRivalScore returns the sender's score, or the zero Score for the player's own link.
func (i Invitation) getRivalScore() Score {
	if i.IsOwnLink {
		return Score{}
	}
	return i.Payload.Duel.Own
}

// buildDuel returns the duel to show to a player whose score on the bridge is ownScore. For the player's own link, that
// is the duel in the link. A link with an equal score and no sender hash is ambiguous (the player's own, or a tied
// rival's), so its duel has no rival.
func (i Invitation) buildDuel(ownScore Score) Duel {
	if i.IsOwnLink {
		return i.Payload.Duel
	}
	if i.Payload.SenderHash == "" && i.getRivalScore() == ownScore {
		return Duel{Own: ownScore}
	}
	return Duel{Own: ownScore, Rival: i.getRivalScore()}
}

// ResolveLink parses link and returns its invitation, without modifying p. It returns ErrMalformedCode or ErrFutureDate
// for an invalid code.
func (p *Player) ResolveLink(link Link) (Invitation, error) {
	payload, err := link.parse()
	if err != nil {
		return Invitation{}, err
	}
	if payload.Code.isLaterThan(p.today) {
		return Invitation{}, ErrFutureDate
	}
	return p.newInvitation(p.stripScoresFromOwnBrowsers(payload), link.hasInvalidScore(payload)), nil
}

// stripScoresFromOwnBrowsers removes the scores from payload if another of the player's browsers sent it, and this
// browser has its own score on that bridge. This prevents a duel between two of the player's own scores.
func (p *Player) stripScoresFromOwnBrowsers(payload LinkPayload) LinkPayload {
	if p.history.findScore(payload.Code).Exists() && !payload.isSentBy(p.browserID) && p.isSender(payload) {
		return LinkPayload{Code: payload.Code}
	}
	return payload
}

func (p *Player) isSender(payload LinkPayload) bool {
	return payload.isSentBy(p.browserID) || payload.isSentByAny(p.record.Counters)
}

// IsRedundantInvitation reports whether i is for the game in progress, and has neither a new rival nor an invalid score
// to report.
func (p *Player) IsRedundantInvitation(i Invitation) bool {
	score := i.Payload.Duel.Own
	return i.InProgress && !i.HasInvalidScore && (!score.Exists() || score == p.config.getEffectiveRival())
}

func (p *Player) newInvitation(payload LinkPayload, hasInvalidScore bool) Invitation {
	code := payload.Code
	i := Invitation{
		Config: p.resolveConfig(code), Payload: payload, HasInvalidScore: hasInvalidScore,
		InProgress: p.isPlaying(code), IsOwnLink: p.isSender(payload), ExtendsStreak: p.canExtendStreak(code),
	}
	i.Config.Rival = cmp.Or(i.getRivalScore(), i.Config.Rival)
	i.Share = p.newShareData(code, i.buildDuel(p.history.findScore(code)))
	return i
}
