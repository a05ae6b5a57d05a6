package config

import (
	"flag"
	"fmt"
	"strings"
	"unicode"
)

// setting is the raw value of one setting, and the name by which it was set.
type setting struct {
	value string
	name  string // name is the flag or environment variable, for error messages. It is empty for a default.
}

// settingSource looks up settings in the parsed flags and the environment.
type settingSource struct {
	flags  *flag.FlagSet
	getenv func(string) string
}

// lookup returns the flag flagName if it was passed, else the variable envName if it is not empty, else the flag's
// default.
func (s settingSource) lookup(flagName, envName string) setting {
	result := setting{value: s.flags.Lookup(flagName).DefValue}
	if value := s.lookupEnv(envName).value; value != "" {
		result = setting{value, fmt.Sprintf("%s (-%s)", envName, flagName)}
	}
	s.flags.Visit(func(passed *flag.Flag) {
		if passed.Name == flagName {
			result = setting{passed.Value.String(), "-" + flagName}
		}
	})
	return result
}

// lookupEnv returns the environment variable name, without surrounding white space.
func (s settingSource) lookupEnv(name string) setting {
	return setting{strings.TrimSpace(s.getenv(name)), name}
}

func (s setting) isDefault() bool { return s.name == "" }

// getTrimmedValue returns the value without leading and trailing invisible characters, which copy and paste can add.
func (s setting) getTrimmedValue() string { return strings.TrimFunc(s.value, isInvisible) }

// wrapError returns an error with the setting's name and value, cause, and a hint at a valid value. It must not be
// called on a secret.
func (s setting) wrapError(cause error, hint string) error { return &settingError{s, cause, hint} }

// settingError reports an invalid setting on a single line.
type settingError struct {
	setting setting
	cause   error
	hint    string
}

func (e *settingError) Error() string {
	cause := strings.ReplaceAll(e.cause.Error(), "\n", `\n`) // Some causes repeat the value without quoting it.
	return fmt.Sprintf("%s %q is invalid (%s): %s", e.setting.name, e.setting.value, cause, e.hint)
}

func (e *settingError) Unwrap() error { return e.cause }

// isInvisible reports whether r is white space, or a format character such as the byte order mark.
func isInvisible(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cf) }
