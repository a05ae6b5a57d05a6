package server

import (
	stdlog "log"
	"log/slog"
	"regexp"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

var socketAddrPattern = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[^\]\s]+\]):\d+`)

// NewErrorLogLimit returns a rate limiter for error logs: the first 10 lines, and then one per minute. It prevents a
// client that can trigger an error from flooding the log.
func NewErrorLogLimit() *rate.Sometimes { return &rate.Sometimes{First: 10, Interval: time.Minute} }

// newRedactingLogger returns a logger for [http.Server.ErrorLog] that writes to log, with client IP addresses redacted.
func newRedactingLogger(log *slog.Logger) *stdlog.Logger {
	return stdlog.New(redactingWriter{log, NewErrorLogLimit()}, "", 0)
}

type redactingWriter struct {
	log     *slog.Logger
	limiter *rate.Sometimes
}

func (w redactingWriter) Write(line []byte) (int, error) {
	w.limiter.Do(func() { w.log.Error(socketAddrPattern.ReplaceAllString(strings.TrimSpace(string(line)), "(address)")) })
	return len(line), nil
}
