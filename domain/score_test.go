package domain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// goldenScores maps encoded scores to their values. Shared links do not expire, so these entries must never change.
var goldenScores = map[string]Score{"w000w": newWinScore(0, 0), "w700h": newWinScore(7, 0), "wmzzc": newWinScore(20, 1023), "q1028": newQuitScore(1, 2)}

func TestScore_MatchesGoldenEncodings(t *testing.T) {
	code := mustParseCode(t, longCode)
	for text, score := range goldenScores {
		assert.Equal(t, text, score.Encode(code), "encoded")
		assert.Equal(t, score, ParseScore(text, code), text)
		assert.Equal(t, score, ParseScore(strings.ToUpper(text), code), "upper case")
	}
	assert.Empty(t, newWinScore(1, 1024).Encode(code), "slip count overflow")
}

func TestParseScore_RejectsInvalidInput(t *testing.T) {
	inputs := []string{appendChecksum("w400"), appendChecksum("w001"), appendChecksum("q001"), appendChecksum("x100"), "w1\u212a0"}
	valid := newWinScore(2, 1).Encode(mustParseCode(t, codeUDU))
	for i := range ScoreSize {
		inputs = append(inputs, valid[:i], valid+valid[i:])
		for _, typo := range strings.ReplaceAll(alphabet, valid[i:i+1], "") {
			inputs = append(inputs, valid[:i]+string(typo)+valid[i+1:])
		}
	}
	for _, text := range inputs {
		assert.Equal(t, Score{}, ParseScore(text, mustParseCode(t, codeUDU)), text)
	}
}
