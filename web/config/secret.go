package config

import (
	"fmt"
	"log/slog"
	"strings"
	"unicode/utf8"
)

const (
	minSecretLength = 32 // In Unicode code points.
	secretHint      = "generate one with `openssl rand -hex 32`, and set it in BRIDGE_SECRET or in the secret file (-secret-file)"
)

// Secrets holds the secrets from which the cookie encryption keys are derived.
type Secrets struct {
	Values []string // Values has at least one secret. The first encrypts, and all decrypt.
	Source string   // Source is "BRIDGE_SECRET", or the path of the secret file.
}

// LoadSecrets returns the secrets in BRIDGE_SECRET if it is set, and otherwise those in the secret file, which it may
// create.
func (c Config) LoadSecrets(log *slog.Logger) (Secrets, error) {
	if c.secret != "" {
		values, err := parseSecrets(c.secret, "BRIDGE_SECRET")
		if err != nil {
			return Secrets{}, err
		}
		return Secrets{values, "BRIDGE_SECRET"}, nil
	}
	text, err := c.readSecretFile(log)
	if err != nil {
		return Secrets{}, err
	}
	source := fmt.Sprintf("the secret file %q", c.secretFile.value)
	if err := validateSecretLines(text, source); err != nil {
		return Secrets{}, err
	}
	values, err := parseSecrets(text, source)
	if err != nil {
		return Secrets{}, err
	}
	return Secrets{values, c.secretFile.value}, nil
}

// parseSecrets splits text at commas and newlines, and trims white space and byte order marks. source names the origin
// of text in errors. The set of trimmed characters must never change, because a secret that is parsed differently
// cannot decrypt existing cookies.
func parseSecrets(text, source string) ([]string, error) {
	var secrets []string
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		secret := strings.Trim(field, " \t\r\ufeff")
		if secret == "" {
			continue
		}
		if length := utf8.RuneCountInString(secret); length < minSecretLength {
			return nil, fmt.Errorf("secret %d in %s is too short (%d characters, minimum %d): %s",
				len(secrets)+1, source, length, minSecretLength, secretHint)
		}
		secrets = append(secrets, secret)
	}
	if len(secrets) == 0 {
		return nil, fmt.Errorf("%s contains no secret: %s", source, secretHint)
	}
	return secrets, nil
}
