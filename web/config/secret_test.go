package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseSecrets_TrimsWhiteSpaceAndBOM(t *testing.T) {
	for _, text := range []string{"A,B", "A, B\n", "\ufeffA,B\r\n", "A\r\nB\r\n\r\n", "\tA ,B,"} {
		secrets, err := parseSecrets(strings.NewReplacer("A", testSecret, "B", otherSecret).Replace(text), "")
		require.NoError(t, err)
		assert.Equal(t, testSecret+"|"+otherSecret, strings.Join(secrets, "|"), "secrets in "+text)
	}
}

func TestLoadSecrets_ErrorHasHintAndOmitsSecret(t *testing.T) {
	dir := t.TempDir()
	emptyFile := filepath.Join(dir, "empty")
	require.NoError(t, os.WriteFile(emptyFile, nil, 0o600))
	for expectedText, cfg := range map[string]Config{
		"(31 characters":         {secret: strings.Repeat("쉿", 31)},
		"secret 2 in":            {secret: testSecret + ",쉿"},
		"BRIDGE_SECRET contains": {secret: ","},
		"contains no secret":     {secretFile: setting{value: emptyFile}},
		"cannot read or create":  {secretFile: setting{value: filepath.Join(emptyFile, "secret")}},
		"no config directory":    {},
	} {
		_, err := cfg.LoadSecrets(slog.New(slog.DiscardHandler))
		require.ErrorContains(t, err, expectedText)
		require.ErrorContains(t, err, "openssl rand")
		assert.NotContains(t, err.Error(), "쉿")
		assert.NotContains(t, err.Error(), testSecret)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestLoadSecrets_AcceptsForbiddenPrefixAfterCommaOrInVariable(t *testing.T) {
	for _, line := range []string{"#" + testSecret, "BRIDGE_SECRET=" + testSecret} {
		for _, variables := range []env{{"BRIDGE_SECRET_FILE": writeSecretFile(t, ","+line+"\n")}, {"BRIDGE_SECRET": line}} {
			secrets, err := loadSecrets(t, variables)
			require.NoError(t, err)
			assert.Equal(t, line, strings.Join(secrets.Values, "|"), "secrets from "+secrets.Source)
		}
	}
}

func TestLoadSecrets_PreservesQuotesAndInlineComments(t *testing.T) {
	for _, secret := range []string{`"` + testSecret + `"`, testSecret + " # and a remark", "\u200b" + testSecret} {
		for _, variables := range []env{{"BRIDGE_SECRET_FILE": writeSecretFile(t, secret)}, {"BRIDGE_SECRET": secret}} {
			secrets, err := loadSecrets(t, variables)
			require.NoError(t, err)
			assert.Equal(t, secret, strings.Join(secrets.Values, "|"), "secrets from "+secrets.Source)
		}
	}
}
