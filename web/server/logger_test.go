package server

import (
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
)

// blockingWriter blocks every write until unblock is closed.
type blockingWriter struct {
	unblock chan struct{}
	output  io.Writer
}

func (w blockingWriter) Write(line []byte) (int, error) {
	<-w.unblock
	return w.output.Write(line)
}

func TestLogger_DropsAndReportsLinesWhileOutputIsBlocked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var output strings.Builder
		writer := blockingWriter{make(chan struct{}), &output}
		log, flush := NewLogger(writer, slog.LevelInfo)
		log.Info("first")
		synctest.Wait()
		for range maxQueuedLines + 7 {
			log.Info("later")
		}
		close(writer.unblock)
		flush()
		assert.Contains(t, output.String(), "msg=first\n")
		assert.Contains(t, output.String(), `level=WARN msg="dropped log lines`)
		assert.Contains(t, output.String(), "count=7\n")
		assert.Equal(t, maxQueuedLines, strings.Count(output.String(), "msg=later\n"), "queued lines")
	})
}

// synctest fails this test with a deadlock if flush has no timeout.
func TestLogger_FlushReturnsWhileOutputIsBlocked(t *testing.T) {
	for _, lineCount := range []int{1, 2 * maxQueuedLines} {
		synctest.Test(t, func(*testing.T) {
			writer := blockingWriter{make(chan struct{}), io.Discard}
			log, flush := NewLogger(writer, slog.LevelInfo)
			log.Info("first")
			synctest.Wait()
			for range lineCount {
				log.Info("later")
			}
			flush()
			close(writer.unblock)
			flush() // Stops the logger's goroutine.
		})
	}
}
