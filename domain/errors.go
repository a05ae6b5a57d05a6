package domain

import "errors"

// InputError is a validation error in a player's input. Its text is for developers; package i18n maps each value to a
// translated message.
type InputError string

func (e InputError) Error() string { return string(e) }

// The validation errors.
const (
	ErrEmptyInput       InputError = "input is empty"
	ErrWhiteSpace       InputError = "input contains white space"
	ErrNotANumber       InputError = "length is not a number"
	ErrTooManyDigits    InputError = "length has too many digits"
	ErrLengthOutOfRange InputError = "length is out of range"
	ErrLowerCase        InputError = "letter is lower case"
	ErrInvalidLetter    InputError = "letter is invalid"
	ErrInvalidPhase     InputError = "operation is invalid in the current phase"
	ErrTooManyValues    InputError = "input has too many values"
	ErrMalformedCode    InputError = "bridge code is malformed"
	ErrFutureDate       InputError = "daily bridge date is in the future"
)

// ErrInvalidGeneratedNumber indicates a bug in a [BridgeNumberGenerator]. Player input cannot cause it.
var ErrInvalidGeneratedNumber = errors.New("generated number is neither 0 nor 1")
