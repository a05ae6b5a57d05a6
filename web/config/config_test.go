package config

import (
	"flag"
	"fmt"
	"io/fs"
	"net"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLoad_InvalidSettingErrorIsOneLineWithName(t *testing.T) {
	for _, tc := range []struct{ envName, value, expectedText string }{
		{"BRIDGE_ADDR", "a\nb", "-addr"},
		{"BRIDGE_ADDR", "8080", "-addr"},
		{"BRIDGE_ADDR", ":99999", "-addr"},
		{"BRIDGE_ADDR", "http://localhost:8080", "-addr"},
		{"BRIDGE_URL", "https://example.org:0/", "port"},
		{"BRIDGE_URL", "https://example.org,example.com/", "host name"},
		{"BRIDGE_URL", "https://[fe80::1%25eth0]/", "host name"},
		{"BRIDGE_URL", "https://example.org/bridge /", "space"},
		{"BRIDGE_URL", "https://example.org/bridge/ #", "space"},
		{"BRIDGE_LOG_LEVEL", "loud", "-log-level"},
		{"TZ", "Mars/Olympus", "TZ"},
		{"TZ", "/no/such/zone", "TZ"},
		{"BRIDGE_URL", "example.org/bridge", "-url"},
		{"BRIDGE_URL", "ftp://example.org", "-url"},
		{"BRIDGE_URL", "https://", "-url"},
		{"BRIDGE_URL", "https://example.org:99999/", "-url"},
		{"BRIDGE_URL", "https://me@example.org/", "-url"},
		{"BRIDGE_URL", "https://example.org/?a=b", "-url"},
		{"BRIDGE_URL", "https://example.org/a;b", "-url"},
		{"BRIDGE_URL", "https://example.org/\nx", "-url"},
	} {
		t.Run(tc.envName+"="+tc.value, func(t *testing.T) {
			_, err := loadConfig(env{tc.envName: tc.value})
			require.ErrorContains(t, err, tc.envName)
			require.ErrorContains(t, err, tc.expectedText)
			require.ErrorContains(t, err, "use ")
			assert.NotContains(t, err.Error(), "\n")
		})
	}
}

func TestLoad_InvalidFlagErrorOmitsVariable(t *testing.T) {
	for _, name := range []string{"-addr", "-url", "-log-level"} {
		_, err := loadConfig(env{"BRIDGE_ADDR": ":1", "BRIDGE_URL": "http://example.org", "BRIDGE_LOG_LEVEL": "warn"}, name, "invalid")
		require.ErrorContains(t, err, name+` "invalid"`)
		assert.NotContains(t, err.Error(), "BRIDGE_")
	}
}

func TestLoad_TrimsInvisibleCharacters(t *testing.T) {
	for _, padding := range []string{" ", "\r\n", "\u00a0", "\u200b", "\ufeff"} {
		pad := func(text string) string { return padding + text + padding }
		cfg, err := loadConfig(nil, "-addr", pad(":1"), "-url", pad("https://example.org/bridge/"), "-log-level", pad("warn"))
		require.NoError(t, err)
		assert.Equal(t, ":1 https://example.org/bridge/ WARN", fmt.Sprint(cfg.Addr, " ", cfg.PublicURL.Origin, cfg.PublicURL.BasePath, " ", cfg.LogLevel), "settings padded with %q", padding)
	}
}

func TestLoad_HelpListsSettingsAndOmitsSecret(t *testing.T) {
	var help strings.Builder
	_, err := Load([]string{"-h"}, func(name string) string { return env{"BRIDGE_SECRET": testSecret}[name] }, &help)
	require.ErrorIs(t, err, flag.ErrHelp)
	for _, name := range strings.Fields("-addr BRIDGE_ADDR PORT -url BRIDGE_URL BRIDGE_SECRET\n -secret-file BRIDGE_SECRET_FILE " +
		"-log-level BRIDGE_LOG_LEVEL TZ -healthcheck -version") {
		assert.Contains(t, help.String(), name)
	}
	assert.NotContains(t, help.String(), testSecret)
}

func TestLoad_InvalidSettingErrorWrapsCause(t *testing.T) {
	_, err := loadConfig(env{"BRIDGE_ADDR": "8080"})
	require.ErrorAs(t, err, new(*net.AddrError))
	_, err = loadConfig(env{"BRIDGE_URL": "https://example.org:99999/"})
	require.ErrorIs(t, err, strconv.ErrRange)
	_, err = loadConfig(env{"TZ": filepath.Join(t.TempDir(), "missing")})
	require.ErrorIs(t, err, fs.ErrNotExist)
}
