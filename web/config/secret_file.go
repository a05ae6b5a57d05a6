package config

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// forbiddenPrefixes holds the prefixes of comments and variable assignments. Such a line in the secret file is almost
// certainly not intended as a secret.
var forbiddenPrefixes = []string{"#", "BRIDGE_SECRET=", "export BRIDGE_SECRET="}

// getDefaultSecretPath returns the default path of the secret file, or "" if the user has no config directory.
func getDefaultSecretPath() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "bridge", "secret")
}

// readSecretFile returns the decoded secret file, and creates it if it is missing. It does not create the default file
// if the listen address comes from PORT: hosting platforms set PORT, and their next deployment would delete the file,
// invalidating every record.
func (c Config) readSecretFile(log *slog.Logger) (string, error) {
	path := c.secretFile.value
	if path == "" {
		return "", errors.New("no secret is configured, and there is no config directory for the secret file: " + secretHint)
	}
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if c.addrIsFromPort && c.secretFile.isDefault() {
			return "", fmt.Errorf("no secret is configured, and %q is not created when PORT is set, "+
				"since a platform's next deployment would delete it: %s", path, secretHint)
		}
		content, err = createAndReadSecretFile(path, log)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read or create the secret file %q (%w): %s", path, err, secretHint)
	}
	text, err := decodeSecretFile(content)
	if err != nil {
		return "", fmt.Errorf("cannot decode the secret file %q: %w", path, err)
	}
	return text, nil
}

// decodeSecretFile converts content that starts with a UTF-16 byte order mark, as Windows PowerShell 5.1 writes it.
// Other content keeps its bytes: a UTF-8 decoder would replace invalid ones, and so change the key.
func decodeSecretFile(content []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	return text, err
}

// validateSecretLines rejects a line that starts with one of forbiddenPrefixes. Skipping the line would be unsafe: an
// earlier release used it as a secret, so existing cookies may be encrypted with it.
func validateSecretLines(text, source string) error {
	for i, line := range strings.Split(text, "\n") {
		for _, prefix := range forbiddenPrefixes {
			if strings.HasPrefix(strings.TrimLeftFunc(line, isInvisible), prefix) {
				return fmt.Errorf("line %d of %s starts with %q, but comments and variable assignments are not allowed", i+1, source, prefix)
			}
		}
	}
	return nil
}

// createAndReadSecretFile creates the secret file at path, and returns its content. If another process creates it
// first, that process's content is returned.
func createAndReadSecretFile(path string, log *slog.Logger) ([]byte, error) {
	switch err := createSecretFile(path); {
	case err == nil:
		log.Warn("created a secret file; back it up, since players' games and records cannot be decrypted without it", "file", path)
	case !errors.Is(err, fs.ErrExist):
		return nil, err
	}
	return os.ReadFile(path)
}

// createSecretFile atomically creates path with a random secret, by hard-linking a complete temporary file. Linking
// never overwrites, so if two servers start concurrently, one succeeds and neither reads a partial secret.
func createSecretFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	tempFile, err := os.CreateTemp(filepath.Dir(path), ".secret-*") // CreateTemp uses mode 0600.
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(tempFile.Name()) }()

	randomBytes := make([]byte, 32)
	rand.Read(randomBytes)
	_, err = fmt.Fprintln(tempFile, hex.EncodeToString(randomBytes))
	if err := errors.Join(err, tempFile.Sync(), tempFile.Close()); err != nil {
		return err
	}
	return os.Link(tempFile.Name(), path)
}
