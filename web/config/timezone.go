package config

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

// LocationName returns the time zone's name for the log. Go names the system time zone "Local", so for that it returns
// the abbreviation and the UTC offset.
func (c Config) LocationName() string {
	if c.Location != time.Local {
		return c.Location.String()
	}
	return time.Now().Format("MST(-07:00)")
}

// loadLocation interprets tz as the Go runtime does, but rejects an unknown time zone, for which the runtime would
// silently use UTC.
func loadLocation(tz setting) (*time.Location, error) {
	name := strings.TrimPrefix(tz.value, ":")
	if name == "" {
		return time.Local, nil
	}
	load := time.LoadLocation
	if filepath.IsAbs(name) {
		load = loadLocationFile
	}
	location, err := load(name)
	if err != nil {
		return nil, tz.wrapError(err, "use a time zone name, such as Asia/Seoul or UTC")
	}
	return location, nil
}

func loadLocationFile(path string) (*time.Location, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return time.LoadLocationFromTZData(path, data)
}
