package domain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// goldenBridges maps codes to solutions. Shared links do not expire, so these entries must never change.
var goldenBridges = map[string]string{
	"30gpx78qvb": "UDU",
	"3pccyygtqa": "UUU",
	"7p4ttj3zft": "DDDDDUD",
	"a1fwnv74kw": "UDUDUUUUUU",
	"mcppzf4x47": "DDUUDDUDUUUUUUUUDDUD",
	"mf07jvjqs9": "UDDUUUUUUUUUDUDDDUDU",
	"2027-01-02": "DUDDUUUUUD",
	"2026-12-31": "UUUUDUDDUU",
	"2024-02-29": "UDDUUDDUUD",
	"1969-12-31": "UUUUDUUUDD",
}

func TestCode_MatchesGoldenSolutions(t *testing.T) {
	for text, expected := range goldenBridges {
		code, err := ParseCode(text)
		require.NoError(t, err)
		bridge, err := code.makeBridge()
		require.NoError(t, err)
		assert.Equal(t, expected, getSolution(bridge), text)
	}
}

func TestParseCode_NormalizesCaseAndConfusableLetters(t *testing.T) {
	for text, expected := range map[string]string{"30GPX78QVB": codeUDU, "3Ogpx78qvb": codeUDU, "aIfwnv74kw": "a1fwnv74kw", "alfwnv74kw": "a1fwnv74kw"} {
		code, err := ParseCode(text)
		require.NoError(t, err)
		assert.Equal(t, expected, code.String(), text)
	}
}

func TestParseCode_RejectsMalformedInput(t *testing.T) {
	inputs := []string{
		"", codeUDU + "0", "2027-02-30", "2027-13-01", "2027-1-002", "+027-01-02", "\u212a\u212a\u212a3",
		appendChecksum("200000000"), appendChecksum("n00000000"), "30gpx78qv!",
	}
	for i := range CodeSize {
		inputs = append(inputs, codeUDU[:i], "2027-01-02"[:i])
		for _, typo := range strings.ReplaceAll(alphabet, codeUDU[i:i+1], "") {
			inputs = append(inputs, codeUDU[:i]+string(typo)+codeUDU[i+1:])
		}
	}
	for _, text := range inputs {
		_, err := ParseCode(text)
		assert.Equal(t, ErrMalformedCode, err, text)
	}
}

func TestRandomCode_IsUniqueAndRoundTrips(t *testing.T) {
	seen := map[Code]bool{}
	for length := MinLength; length <= MaxLength; length++ {
		for range 5 {
			code := NewRandomCode(length)
			parsed, err := ParseCode(code.String())
			require.NoError(t, err)
			assert.Equal(t, code, parsed, "code")
			assert.Equal(t, length, parsed.Length(), "length")
			assert.NotContains(t, seen, code, "duplicate code")
			seen[code] = true
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for text := range goldenBridges {
		f.Add(text)
	}
	f.Add("İİİİİ")
	f.Add("0000-01-01")
	f.Fuzz(func(t *testing.T, text string) {
		code, err := ParseCode(text)
		if err != nil {
			assert.Equal(t, ErrMalformedCode, err, "error")
			return
		}
		reparsed, err := ParseCode(code.String())
		require.NoError(t, err)
		assert.Equal(t, code, reparsed, "code after a round trip")
		bridge, err := code.makeBridge()
		require.NoError(t, err)
		assert.Equal(t, code.Length(), bridge.Length(), "length")
	})
}
