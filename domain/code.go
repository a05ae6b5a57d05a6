package domain

import (
	"crypto/rand"
	"encoding/binary"
	"strings"
)

// CodeSize is the number of characters in every code.
const CodeSize = 10

// alphabet is Crockford's base 32, which omits easily confused letters.
const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"

// Code identifies a bridge, identically on every server and in every release. The zero value means no bridge.
//
// A daily code is formatted as its date. A random code is formatted as one character for the length, eight random
// characters and a check character; its numeric value is the first nine characters decoded as base 32.
type Code uint64

const (
	characterBits = 5
	seedBits      = 8 * characterBits
	dailyPrefix   = 1 // A daily code has dailyPrefix in the length bits, and the date in the seed bits.
)

// NewDailyCode returns the code of the daily bridge for day.
func NewDailyCode(day Date) Code { return dailyPrefix<<seedBits | Code(uint32(day)) }

// NewRandomCode returns a code with the given length and a cryptographically random seed.
func NewRandomCode(length Length) Code {
	return Code(length)<<seedBits | Code(generateUint64()%(1<<seedBits))
}

func generateUint64() uint64 {
	var randomBytes [8]byte
	rand.Read(randomBytes[:])
	return binary.BigEndian.Uint64(randomBytes[:])
}

// ParseCode parses a daily or random code, ignoring case. It returns ErrMalformedCode if text is neither.
func ParseCode(text string) (Code, error) {
	if len(text) != CodeSize {
		return 0, ErrMalformedCode
	}
	if strings.Contains(text, "-") {
		return parseDailyCode(text)
	}
	return parseRandomCode(normalizeBase32(text))
}

func parseDailyCode(text string) (Code, error) {
	day, err := parseDate(text)
	if err != nil {
		return 0, ErrMalformedCode
	}
	return NewDailyCode(day), nil
}

func parseRandomCode(text string) (code Code, err error) {
	for _, character := range []byte(text[:len(text)-1]) {
		code = code<<characterBits | Code(decodeDigit(character))
	}
	if _, err := newLength(decodeDigit(text[0])); err != nil || code.String() != text {
		return 0, ErrMalformedCode
	}
	return code, nil
}

// normalizeBase32 converts text to lower case, and maps o to 0, and i and l to 1.
func normalizeBase32(text string) string { return strings.Map(normalizeRune, strings.ToLower(text)) }

func normalizeRune(letter rune) rune {
	switch letter {
	case 'o':
		return '0'
	case 'i', 'l':
		return '1'
	}
	return letter
}

func isBase32(text string) bool { return strings.Trim(text, alphabet) == "" }

func decodeDigit(character byte) int { return strings.IndexByte(alphabet, character) }

// encodeWithChecksum encodes base-32 digits and appends a check character. The weights are odd, so the checksum detects
// every single-character error, and a mistyped code never identifies another bridge.
func encodeWithChecksum(digits ...byte) string {
	text, sum := make([]byte, 0, CodeSize), 0
	for i, digit := range digits {
		text, sum = append(text, alphabet[digit]), sum+(2*i+1)*int(digit)
	}
	return string(append(text, alphabet[sum%len(alphabet)]))
}

func (c Code) String() string {
	if day, isDaily := c.Date(); isDaily {
		return day.String()
	}
	var digits [CodeSize - 1]byte
	for i := range digits {
		digits[i] = byte(c >> (seedBits - i*characterBits) % Code(len(alphabet)))
	}
	return encodeWithChecksum(digits[:]...)
}

// Length returns the number of columns of the bridge that c identifies.
func (c Code) Length() Length {
	if c.IsDaily() {
		return DailyLength
	}
	return Length(c >> seedBits)
}

// Date returns the date of a daily code. The boolean is false for any other code.
func (c Code) Date() (Date, bool) { return c.date(), c.IsDaily() }

// IsDailyOf reports whether c is the daily code for day.
func (c Code) IsDailyOf(day Date) bool { return c == NewDailyCode(day) }

// IsDaily reports whether c is a daily code.
func (c Code) IsDaily() bool { return c>>seedBits == dailyPrefix }

func (c Code) date() Date { return Date(c) }

func (c Code) isLaterThan(today Date) bool { return c.IsDaily() && c.date() > today }

func (c Code) makeBridge() (Bridge, error) {
	return NewBridgeMaker(NewBridgeRandomNumberGenerator(c)).MakeBridge(c.Length())
}
