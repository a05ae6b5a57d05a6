package config

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestListenAddr_PrefersFlagThenVariableThenPORT(t *testing.T) {
	for expected, tc := range map[string]struct {
		variables env
		args      []string
	}{
		"127.0.0.1:8080": {env{"PORT": "", "BRIDGE_ADDR": " "}, nil},
		":3000":          {env{"PORT": "3000\r"}, nil},
		"[::1]:1":        {env{"PORT": "3000", "BRIDGE_ADDR": "[::1]:1"}, nil},
		":4":             {env{"PORT": ":invalid, but unused"}, []string{"-addr", " :4 "}},
		":2":             {env{"PORT": "3000", "BRIDGE_ADDR": ":1"}, []string{"-addr", ":2"}},
	} {
		cfg, err := loadConfig(tc.variables, tc.args...)
		require.NoError(t, err)
		assert.Equal(t, expected, cfg.Addr)
	}
}

func TestListenAddr_InvalidPortErrorNamesPORT(t *testing.T) {
	for _, port := range []string{":8080", "0.0.0.0:8080", "99999", "-1", "80 80", `"8080"`, "$PORT"} {
		_, err := loadConfig(env{"PORT": port})
		require.ErrorContains(t, err, fmt.Sprintf("PORT %q", port))
		require.ErrorContains(t, err, "use ")
		assert.NotContains(t, err.Error(), "-addr")
	}
}
