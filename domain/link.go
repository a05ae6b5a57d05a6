package domain

import "strings"

// Link holds the unparsed components of a link to a bridge. Only Code is required.
type Link struct {
	Code, Scores, SenderHash string
}

// LinkPayload is a parsed [Link].
type LinkPayload struct {
	Code       Code
	Duel       Duel // Duel.Own is the sender's score, and Duel.Rival is the score that they played against.
	SenderHash SenderHash
}

// Link encodes p. The sender hash is included only if there is a score.
func (p LinkPayload) Link() Link {
	scores := p.Duel.Encode(p.Code)
	if scores == "" {
		return Link{Code: p.Code.String()}
	}
	return Link{Code: p.Code.String(), Scores: scores, SenderHash: string(p.SenderHash)}
}

// parse is the inverse of [LinkPayload.Link]. It omits invalid scores and a malformed sender hash.
func (l Link) parse() (LinkPayload, error) {
	code, err := ParseCode(l.Code)
	if err != nil {
		return LinkPayload{}, err
	}
	return LinkPayload{Code: code, Duel: ParseDuel(l.Scores, code), SenderHash: parseSenderHash(l.SenderHash)}, nil
}

// hasInvalidScore reports whether l.Scores has a truncated or malformed score after those in parsed. A remainder
// shorter than ScoreSize that does not start with an outcome letter is ignored: it is a truncated or unknown language
// code.
func (l Link) hasInvalidScore(parsed LinkPayload) bool {
	remainder := strings.ToLower(l.Scores[len(parsed.Link().Scores):])
	hasOutcomePrefix := strings.IndexAny(remainder, "wq") == 0
	return !parsed.Duel.HasBothScores() && (hasOutcomePrefix || len(remainder) >= ScoreSize)
}
