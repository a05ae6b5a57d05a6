package domain

import "cmp"

// Duel holds two scores on the same bridge, from one player's perspective. Either score may be the zero value.
type Duel struct {
	Own, Rival Score
}

// Verdict is the outcome of a duel for the player whose score is Duel.Own.
type Verdict int

// The verdicts have the values that cmp.Compare returns.
const (
	Defeat  Verdict = -1
	Draw    Verdict = 0
	Victory Verdict = 1
)

// DecidingRule is the rule that decided a duel.
type DecidingRule int

// The rules are applied in this order.
const (
	ByCrossing DecidingRule = iota
	BySlips
	ByUnluckyFalls
)

// HasBothScores reports whether both Own and Rival exist.
func (d Duel) HasBothScores() bool { return d.Own.Exists() && d.Rival.Exists() }

// Judge returns the verdict and the deciding rule for a duel that has both scores. A win beats a quit, and two quits
// draw. Between two wins, fewer slips decide, and then fewer unlucky falls.
func (d Duel) Judge() (Verdict, DecidingRule) {
	if !d.Own.IsWin() || !d.Rival.IsWin() {
		return Verdict(cmp.Compare(boolToCount(d.Own.IsWin()), boolToCount(d.Rival.IsWin()))), ByCrossing
	}
	if verdict := compareFalls(d.Own.Falls.Slips, d.Rival.Falls.Slips); verdict != Draw {
		return verdict, BySlips
	}
	return compareFalls(d.Own.Falls.Unlucky, d.Rival.Falls.Unlucky), ByUnluckyFalls
}

func compareFalls(own, rival Count) Verdict { return Verdict(cmp.Compare(rival, own)) }

// Encode encodes both scores for a link. It returns "" if Own cannot be encoded, since ParseDuel would parse a single
// rival score as the sender's.
func (d Duel) Encode(code Code) string {
	own := d.Own.Encode(code)
	if own == "" {
		return ""
	}
	return own + d.Rival.Encode(code)
}

// ParseDuel parses the output of [Duel.Encode]. It stops at the first invalid score.
func ParseDuel(text string, code Code) Duel {
	own := ParseScore(sliceScore(text, 0), code)
	if !own.Exists() {
		return Duel{}
	}
	return Duel{Own: own, Rival: ParseScore(sliceScore(text, ScoreSize), code)}
}

func sliceScore(text string, offset int) string {
	return text[min(len(text), offset):min(len(text), offset+ScoreSize)]
}
