package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLocationName_ReturnsNameOrOffset(t *testing.T) {
	namedConfig, err := loadConfig(env{"TZ": ":Asia/Seoul"})
	require.NoError(t, err)
	assert.Equal(t, "Asia/Seoul", namedConfig.LocationName(), "time zone from TZ")
	systemConfig, err := loadConfig(nil)
	require.NoError(t, err)
	assert.Contains(t, systemConfig.LocationName(), time.Now().Format("-07:00"))
	assert.NotContains(t, systemConfig.LocationName(), "Local")
	assert.NotContains(t, systemConfig.LocationName(), " ")
}

func TestLoadLocation_AcceptsNamesAndPaths(t *testing.T) {
	// A minimal TZif file: version 1, no transitions, and one zone at UTC+9.
	file := filepath.Join(t.TempDir(), "localtime")
	data := "TZif" + strings.Repeat("\x00", 32) + "\x00\x00\x00\x01\x00\x00\x00\x04" + "\x00\x00\x7e\x90\x00\x00" + "KST\x00"
	require.NoError(t, os.WriteFile(file, []byte(data), 0o600))
	for _, tz := range []string{"Asia/Seoul", ":Asia/Seoul", file, ":" + file} {
		location, err := loadLocation(setting{tz, "TZ"})
		require.NoError(t, err)
		assert.Equal(t, 9, time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC).In(location).Hour(), tz)
	}
}
