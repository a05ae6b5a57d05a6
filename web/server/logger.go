package server

import (
	"bytes"
	"io"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	maxQueuedLines  = 4096
	logFlushTimeout = time.Second
)

// NewLogger returns an asynchronous logger that never blocks its caller, even if output blocks, as a paused terminal or
// a full pipe does. Call flush before the process exits: it waits up to logFlushTimeout for the queued lines, and stops
// the logger.
func NewLogger(output io.Writer, level slog.Level) (log *slog.Logger, flush func()) {
	options := &slog.HandlerOptions{Level: level}
	queue := &logQueue{lines: make(chan []byte, maxQueuedLines), flushed: make(chan struct{})}
	go queue.copyLines(output, slog.New(slog.NewTextHandler(output, options)))
	return slog.New(slog.NewTextHandler(queue, options)), queue.flush
}

// logQueue is a writer that queues each line, or drops it if the queue is full.
type logQueue struct {
	lines        chan []byte // A nil line stops copyLines. The channel is never closed, since a request may still log.
	droppedCount atomic.Uint64
	flushed      chan struct{}
}

func (q *logQueue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.droppedCount.Add(1)
	}
	return len(line), nil
}

// copyLines writes the queued lines to output, and reports dropped ones to directLog.
func (q *logQueue) copyLines(output io.Writer, directLog *slog.Logger) {
	defer close(q.flushed)
	for line := <-q.lines; line != nil; line = <-q.lines {
		_, _ = output.Write(line) // A write error cannot be logged.
		if count := q.droppedCount.Swap(0); count > 0 {
			directLog.Warn("dropped log lines, because the output was blocked or too slow", "count", count)
		}
	}
}

func (q *logQueue) flush() {
	timeout := time.After(logFlushTimeout)
	select {
	case q.lines <- nil:
	case <-timeout:
		return
	}
	select {
	case <-q.flushed:
	case <-timeout:
	}
}
