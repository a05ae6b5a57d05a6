package domain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseLength_AcceptsASCIIAndFullWidthDigits(t *testing.T) {
	for text, expected := range map[string]Length{"3": 3, "20": 20, "03": 3, "３": 3, "２０": 20, "1９": 19} {
		actual, err := ParseLength(text)
		require.NoError(t, err)
		assert.Equal(t, expected, actual, text)
	}
}

func TestParseLength_ClassifiesInvalidInput(t *testing.T) {
	for expectedErr, inputs := range map[InputError][]string{
		ErrEmptyInput:       {""},
		ErrWhiteSpace:       {" ", " 3", "3 ", "1 0", "3\n", "3\u00a0", "\u30003"},
		ErrNotANumber:       {"+3", "-4", "3.0", "1a1", "삼", "٣", "③", "3\u200b", "\xff", "1e1"},
		ErrTooManyDigits:    {"003", "100", "２００", "2147483648", strings.Repeat("9", 3000)},
		ErrLengthOutOfRange: {"0", "00", "2", "21", "99"},
	} {
		for _, text := range inputs {
			_, err := ParseLength(text)
			assert.Equal(t, expectedErr, err, text)
		}
	}
}

func TestParseLetter_ClassifiesInvalidInput(t *testing.T) {
	for expectedErr, inputs := range map[InputError][][2]string{
		ErrEmptyInput:    {{"", ""}},
		ErrWhiteSpace:    {{" U", " R"}, {"D\n", "Q\t"}},
		ErrLowerCase:     {{"u", "r"}, {"d", "q"}},
		ErrInvalidLetter: {{"R", "U"}, {"UD", "RQ"}, {"x", "x"}, {"Ｕ", "Ｒ"}, {"ㅕ", "ㄱ"}},
	} {
		for _, text := range inputs {
			_, err := ParseDirection(text[0])
			assert.Equal(t, expectedErr, err, "move "+text[0])
			_, err = ParseCommand(text[1])
			assert.Equal(t, expectedErr, err, "command "+text[1])
		}
	}
}
