package domain

import (
	"strconv"
	"strings"
	"unicode"
)

const maxLengthDigits = 2

// ParseLength parses a bridge length of one or two ASCII or full-width digits.
func ParseLength(text string) (Length, error) {
	number, err := parseNumber(strings.Map(normalizeFullWidthDigit, text))
	if err != nil {
		return 0, err
	}
	return newLength(number)
}

// ParseDirection parses U or D.
func ParseDirection(text string) (Direction, error) { return parseLetter(text, Up, Down) }

// ParseCommand parses R or Q.
func ParseCommand(text string) (Command, error) { return parseLetter(text, Retry, Quit) }

// ParseDirections parses 1 to MaxLength directions. If any is invalid, it returns only the error.
func ParseDirections(inputs []string) (Directions, error) {
	if len(inputs) == 0 {
		return nil, ErrEmptyInput
	}
	if len(inputs) > int(MaxLength) {
		return nil, ErrTooManyValues
	}
	return convertToDirections(inputs, ParseDirection)
}

// parseMove parses inputs as directions, which are valid only in PhaseCrossing.
func (p Phase) parseMove(inputs []string) (Directions, error) {
	if p != PhaseCrossing {
		return nil, ErrInvalidPhase
	}
	return ParseDirections(inputs)
}

// parseCommand parses input as a command, which is valid only in PhaseFallen.
func (p Phase) parseCommand(input string) (Command, error) {
	if p != PhaseFallen {
		return 0, ErrInvalidPhase
	}
	return ParseCommand(input)
}

func normalizeFullWidthDigit(r rune) rune {
	if '０' <= r && r <= '９' {
		return r - '０' + '0'
	}
	return r
}

func parseNumber(text string) (int, error) {
	if text == "" || strings.Trim(text, "0123456789") != "" {
		return 0, classifyInputError(text, ErrNotANumber)
	}
	if len(text) > maxLengthDigits {
		return 0, ErrTooManyDigits
	}
	return strconv.Atoi(text)
}

// parseLetter parses text as one of the upper-case letters first and second.
func parseLetter[Letter ~byte](text string, first, second Letter) (Letter, error) {
	switch text {
	case string(rune(first)), string(rune(second)):
		return Letter(text[0]), nil
	case string(unicode.ToLower(rune(first))), string(unicode.ToLower(rune(second))):
		return 0, ErrLowerCase
	}
	return 0, classifyInputError(text, ErrInvalidLetter)
}

// classifyInputError returns the error for invalid text. Empty input and white space take precedence over fallback,
// because they are invisible to the player.
func classifyInputError(text string, fallback InputError) InputError {
	if text == "" {
		return ErrEmptyInput
	}
	if strings.ContainsFunc(text, unicode.IsSpace) {
		return ErrWhiteSpace
	}
	return fallback
}
