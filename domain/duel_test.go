package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDuel_JudgeAppliesRulesInOrder(t *testing.T) {
	for name, tc := range map[string]struct {
		own, rival Score
		expected   Verdict
		rule       DecidingRule
	}{
		"crossing beats quitting":  {newWinScore(3, MaxCount), newQuitScore(1, 0), Victory, ByCrossing},
		"two quits draw":           {newQuitScore(1, 0), newQuitScore(3, 9), Draw, ByCrossing},
		"fewer slips win":          {newWinScore(9, 1), newWinScore(1, 2), Victory, BySlips},
		"then fewer unlucky falls": {newWinScore(8, 2), newWinScore(9, 2), Victory, ByUnluckyFalls},
		"equal scores draw":        {newWinScore(4, 0), newWinScore(4, 0), Draw, ByUnluckyFalls},
	} {
		t.Run(name, func(t *testing.T) {
			verdict, rule := Duel{tc.own, tc.rival}.Judge()
			assert.Equal(t, tc.expected, verdict)
			assert.Equal(t, tc.rule, rule)
			verdict, rule = Duel{tc.rival, tc.own}.Judge()
			assert.Equal(t, -tc.expected, verdict, "scores swapped")
			assert.Equal(t, tc.rule, rule, "scores swapped")
		})
	}
}

func FuzzParseDuel(f *testing.F) {
	for text := range goldenScores {
		f.Add(text, uint8(17))
		f.Add(text+"q1028", uint8(17))
	}
	f.Fuzz(func(t *testing.T, text string, lengthOffset uint8) {
		code := NewRandomCode(MinLength + Length(lengthOffset)%(MaxLength-MinLength+1))
		duel := ParseDuel(text, code)
		encoded := duel.Encode(code)
		assert.Equal(t, normalizeBase32(text[:len(encoded)]), encoded, "re-encoded")
		assert.Equal(t, duel, ParseDuel(encoded, code), "reparsed")
		for _, falls := range []Falls{duel.Own.Falls, duel.Rival.Falls} {
			assert.LessOrEqual(t, falls.Unlucky, Count(code.Length()), "unlucky falls in %q", text)
			if falls.Unlucky == 0 {
				assert.Zero(t, falls.Slips, "slips without an unlucky fall in %q", text)
			}
		}
	})
}
