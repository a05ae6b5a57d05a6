package server

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
)

func TestErrorLog_LimitsRepeatedError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var output strings.Builder
		errorLog := newServer(okHandler, slog.New(slog.NewTextHandler(&output, nil))).ErrorLog
		for range 100 {
			errorLog.Print("http: Accept error: too many open files")
		}
		assert.Equal(t, 10, strings.Count(output.String(), "\n"), "lines")
	})
}

func TestErrorLog_RedactsClientAddresses(t *testing.T) {
	var log strings.Builder
	newServer(okHandler, slog.New(slog.NewTextHandler(&log, nil))).ErrorLog.Print("http: trouble with 192.0.2.1:1234 and [2001:db8::1]:1234")
	assert.Contains(t, log.String(), "trouble with (address) and (address)")
	assert.NotContains(t, log.String(), "192.0.2.1")
	assert.NotContains(t, log.String(), "2001:db8")
}
