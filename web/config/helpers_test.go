package config

import (
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

const (
	testSecret  = "a secret that only the tests ever use"
	otherSecret = "another secret that serves another test server"
)

type env = map[string]string

func loadConfig(variables env, args ...string) (Config, error) {
	return Load(args, func(name string) string { return variables[name] }, io.Discard)
}

// loadSecrets calls Load with variables and args, and then LoadSecrets.
func loadSecrets(t *testing.T, variables env, args ...string) (Secrets, error) {
	t.Helper()
	cfg, err := loadConfig(variables, args...)
	require.NoError(t, err)
	return cfg.LoadSecrets(slog.New(slog.DiscardHandler))
}

func writeSecretFile(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "secret")
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

// setTempHome points the user's home and config directories at a new temporary directory, and returns its path.
func setTempHome(t *testing.T) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	return home
}
