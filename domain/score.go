package domain

// Score holds the outcome and the falls of a finished game. The zero value means no score.
type Score struct {
	Outcome Phase // Outcome is PhaseWon or PhaseQuit.
	Falls   Falls
}

// Score returns the score of a finished game, or the zero Score.
func (p Progress) Score() Score {
	if !p.Phase.IsOver() {
		return Score{}
	}
	return Score{Outcome: p.Phase, Falls: p.Falls}
}

// Exists reports whether s is the score of a finished game.
func (s Score) Exists() bool { return s.Outcome.IsOver() }

// IsWin reports whether the bridge was crossed.
func (s Score) IsWin() bool { return s.Outcome == PhaseWon }

// IsPerfect reports whether s is a win with no slips.
func (s Score) IsPerfect() bool { return s.IsWin() && s.Falls.Slips == 0 }

// IsQuitWithoutFall reports whether the game was abandoned before any fall.
func (s Score) IsQuitWithoutFall() bool { return !s.IsWin() && s.Falls == Falls{} }

// Attempts returns the number of falls, plus one for a win.
func (s Score) Attempts() Count { return s.Falls.countAttempts(s.Outcome) }

// isValidFor reports whether s is possible on a bridge of the given length. Each column causes at most one unlucky
// fall, and a slip requires an earlier unlucky fall.
func (s Score) isValidFor(length Length) bool {
	return s.Exists() && s.Falls.Unlucky <= Count(length) && (s.Falls.Unlucky > 0 || s.Falls.Slips == 0)
}

// ScoreSize is the length of an encoded score: one character for the outcome, one for the unlucky falls, two for the
// slips, and a check character. The length is fixed, so that truncation can be detected.
const ScoreSize = 5

const radix = Count(len(alphabet))

var outcomeLetters = map[Phase]byte{PhaseWon: 'w', PhaseQuit: 'q'}

// Encode encodes s for a link to code. It returns "" if s is invalid for that bridge, or has more than 1023 slips.
func (s Score) Encode(code Code) string {
	if !s.isValidFor(code.Length()) || s.Falls.Slips >= radix*radix {
		return ""
	}
	unlucky, slips := s.Falls.Unlucky, s.Falls.Slips
	return encodeWithChecksum(byte(decodeDigit(outcomeLetters[s.Outcome])), byte(unlucky), byte(slips/radix), byte(slips%radix))
}

// ParseScore parses the output of [Score.Encode]. It returns the zero Score if text is truncated, malformed or invalid
// for code.
func ParseScore(text string, code Code) Score {
	text = normalizeBase32(text)
	for outcome := range outcomeLetters {
		if score := (Score{outcome, decodeFalls(text)}); text != "" && score.Encode(code) == text {
			return score
		}
	}
	return Score{}
}

func decodeFalls(text string) Falls {
	if len(text) != ScoreSize || !isBase32(text) {
		return Falls{}
	}
	return Falls{Unlucky: Count(decodeDigit(text[1])), Slips: Count(decodeDigit(text[2]))*radix + Count(decodeDigit(text[3]))}
}
