package config

import (
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func encodeUTF16(t *testing.T, endianness unicode.Endianness, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(endianness, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

// loadSecretFile writes content to a secret file, and returns the loaded secrets joined by "|".
func loadSecretFile(t *testing.T, content string) string {
	t.Helper()
	secrets, err := loadSecrets(t, nil, "-secret-file", writeSecretFile(t, content))
	require.NoError(t, err)
	return strings.Join(secrets.Values, "|")
}

func TestSecretFile_DecodesUTF16(t *testing.T) {
	for _, endianness := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		content := encodeUTF16(t, endianness, testSecret+"\r\n"+otherSecret+"\r\n")
		assert.Equal(t, testSecret+"|"+otherSecret, loadSecretFile(t, content), "secrets")
	}
}

func TestSecretFile_KeepsInvalidUTF8(t *testing.T) {
	const secret = testSecret + "\xb4\xd9\xff"
	for _, prefix := range []string{"", "\ufeff"} {
		assert.Equal(t, secret, loadSecretFile(t, prefix+secret+"\n"), "secret")
	}
}

// Earlier releases used the undecoded bytes of a UTF-16 file as the secret. The changelog documents this upgrade step.
func TestSecretFile_CommaBeforeBOMKeepsLegacyKey(t *testing.T) {
	for _, endianness := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		content := encodeUTF16(t, endianness, testSecret)
		assert.Equal(t, testSecret, loadSecretFile(t, content), "secret without the comma")
		assert.Equal(t, content, loadSecretFile(t, ","+content), "secret with the comma")
	}
}

func TestSecretFile_ConcurrentCreationSharesOneSecret(t *testing.T) {
	file := filepath.Join(t.TempDir(), "bridge", "secret")
	var logOutput strings.Builder
	log := slog.New(slog.NewTextHandler(&logOutput, nil))
	secrets, errs := make([]Secrets, 16), make([]error, 16)
	var group sync.WaitGroup
	for i := range secrets {
		group.Go(func() { secrets[i], errs[i] = Config{secretFile: setting{value: file}}.LoadSecrets(log) })
	}
	group.Wait()

	for i := range secrets {
		require.NoError(t, errs[i])
		assert.Equal(t, secrets[0].Values[0], secrets[i].Values[0], "secret")
	}
	assert.Equal(t, 1, strings.Count(logOutput.String(), `level=WARN msg="created a secret`), "log logOutput")
	assert.NotContains(t, logOutput.String(), secrets[0].Values[0])
	files, err := os.ReadDir(filepath.Dir(file))
	require.NoError(t, err)
	assert.Len(t, files, 1, "files in the directory")
	if info, err := os.Stat(file); runtime.GOOS != "windows" {
		require.NoError(t, err)
		assert.Equal(t, fs.FileMode(0o600), info.Mode().Perm(), "mode")
	}
}

func TestSecretFile_DefaultNotCreatedWithPORT(t *testing.T) {
	home := setTempHome(t)
	_, err := loadSecrets(t, env{"PORT": "3000"})
	require.ErrorContains(t, err, "PORT")
	require.ErrorContains(t, err, "BRIDGE_SECRET")
	require.ErrorContains(t, err, "openssl rand")
	files, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, files, "created files")
}

func TestSecretFile_ExistingDefaultLoadedWithPORT(t *testing.T) {
	setTempHome(t)
	created, err := loadSecrets(t, nil)
	require.NoError(t, err)
	reloaded, err := loadSecrets(t, env{"PORT": "3000"})
	require.NoError(t, err)
	assert.Equal(t, created.Values[0], reloaded.Values[0], "secret")
}

func TestSecretFile_ExplicitAddrOrSecretOverridesPORT(t *testing.T) {
	home := setTempHome(t)
	envPath, flagPath := filepath.Join(home, "a"), filepath.Join(home, "b")
	for _, tc := range []struct {
		variables env
		args      []string
		source    string
	}{
		{env{"BRIDGE_SECRET": testSecret}, nil, "BRIDGE_SECRET"},
		{env{"BRIDGE_SECRET_FILE": envPath}, nil, envPath},
		{env{}, []string{"-secret-file", flagPath}, flagPath},
		{env{"BRIDGE_ADDR": ":3000"}, nil, getDefaultSecretPath()},
		{env{}, []string{"-addr", ":3000"}, getDefaultSecretPath()},
	} {
		require.NoError(t, os.RemoveAll(getDefaultSecretPath()))
		tc.variables["PORT"] = "3000"
		secrets, err := loadSecrets(t, tc.variables, tc.args...)
		require.NoError(t, err)
		assert.Equal(t, tc.source, secrets.Source, "source")
	}
}

func TestSecretFile_RejectsCommentsAndAssignments(t *testing.T) {
	const comment = "# the key of the bridge game on example.org"
	for text, expected := range map[string]struct{ line, prefix string }{
		comment + "\n" + testSecret:                 {"line 1 ", `"#"`},
		"\ufeff" + comment + "\r\n" + testSecret:    {"line 1 ", `"#"`},
		" \t\u3000" + comment + "\n" + testSecret:   {"line 1 ", `"#"`},
		"# new, old\n" + testSecret:                 {"line 1 ", `"#"`},
		otherSecret + "\n\n#" + testSecret:          {"line 3 ", `"#"`},
		"BRIDGE_SECRET=" + testSecret:               {"line 1 ", `"BRIDGE_SECRET="`},
		"short\n\ufeff BRIDGE_SECRET=" + testSecret: {"line 2 ", `"BRIDGE_SECRET="`},
		"export BRIDGE_SECRET=" + testSecret + "\n": {"line 1 ", `"export BRIDGE_SECRET="`},
	} {
		file := writeSecretFile(t, text)
		_, err := loadSecrets(t, nil, "-secret-file", file)
		require.ErrorContains(t, err, expected.line, "content %q", text)
		require.ErrorContains(t, err, expected.prefix)
		message := err.Error()
		assert.NotContains(t, message, testSecret)
		assert.NotContains(t, message, otherSecret)
		assert.NotContains(t, message, comment)
		assert.NotContains(t, message, "\n")
	}
}
