package bench

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// BenchmarkMemoryOfPlayers reports the peak RSS with 100 concurrent players. It should not grow with the iteration
// count.
func BenchmarkMemoryOfPlayers(b *testing.B) {
	cases := newRequestCases(b, webtest.LongBridgeCode, webtest.LongBridgeSolution)
	resultPageCase := cases[slices.IndexFunc(cases, func(c benchmarkCase) bool { return c.name == "result page" })]
	for _, load := range []struct {
		name        string
		iterations  int64
		newWorkload func() workload
	}{{"forms", 50_000, newBot}, {"forms", 500_000, newBot}, {"end cards", 50_000, resultPageCase.newWorkload}} {
		b.Run(fmt.Sprint(load.iterations, " ", load.name), func(b *testing.B) {
			for b.Loop() {
				server := startServer(b, "bridge")
				var completed atomic.Int64
				loadGenerator{100, load.newWorkload}.run(b, server, func() bool { return completed.Add(1) < load.iterations })
				b.ReportMetric(readPeakRSS(b, server)/1024, "peak-MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkMemoryOfAConnection reports the increase in peak RSS per open connection.
func BenchmarkMemoryOfAConnection(b *testing.B) {
	b.Run("idle after a page", func(b *testing.B) {
		reportMemoryPerConnection(b, func(clients []*client) {
			for _, c := range clients {
				require.NoError(b, c.roundTrip(request{path: "/", expectedStatus: http.StatusOK}))
			}
		})
	})
	for name, partialRequest := range map[string][]byte{
		"stalled in one long header": []byte("GET / HTTP/1.1\r\nPadding: " + strings.Repeat("x", 16000)),
		"stalled in many headers":    buildMaxHeadersRequest(),
	} {
		b.Run(name, func(b *testing.B) {
			reportMemoryPerConnection(b, func(clients []*client) { stallClients(b, clients, partialRequest, func() {}) })
		})
	}
}

// BenchmarkMemoryUnderStalls reports the peak RSS while 1,000 connections stall in worst-case headers and a player wins
// a game. It repeats that three times, so that garbage accumulates.
func BenchmarkMemoryUnderStalls(b *testing.B) {
	for b.Loop() {
		server := startServer(b, "bridge")
		for range 3 {
			stallClients(b, dialClients(b, server, 1000), buildMaxHeadersRequest(), func() {
				webtest.NewClient(b, server.BaseURL, nil).StartGame(webtest.LongBridgeCode).SendInputs(webtest.LongBridgeSolution).RequireState(http.StatusOK, "won")
			})
		}
		b.ReportMetric(readPeakRSS(b, server)/1024, "peak-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// buildMaxHeadersRequest returns an incomplete request with the maximum number of distinct headers that the server
// allows. Their values are empty, except for the last, which pads the request to just under 16 KiB.
func buildMaxHeadersRequest() []byte {
	data := []byte("GET / HTTP/1.1\r\n")
	for name := range int64(http.DefaultMaxHeaderValueCount - 1) {
		data = append(strconv.AppendInt(data, name, 36), ":\n"...)
	}
	data = append(data, "Padding: "...)
	return append(data, strings.Repeat("x", 16<<10-10-len(data))...)
}

// stallClients writes partialRequest on every connection, calls whileStalled, and waits until the server has closed
// them all.
func stallClients(b *testing.B, clients []*client, partialRequest []byte, whileStalled func()) {
	for _, c := range clients {
		_, err := c.conn.Write(partialRequest)
		require.NoError(b, err)
	}
	whileStalled()
	for _, c := range clients {
		_, err := io.Copy(io.Discard, c.conn)
		require.NoError(b, err)
	}
}

func dialClients(b *testing.B, server *webtest.Process, count int) (clients []*client) {
	for range count {
		clients = append(clients, dialServer(b, server))
	}
	return clients
}

func reportMemoryPerConnection(b *testing.B, applyLoad func([]*client)) {
	for b.Loop() {
		server := startServer(b, "bridge")
		baselineKB := readPeakRSS(b, server)
		clients := dialClients(b, server, 2000)
		applyLoad(clients)
		b.ReportMetric((readPeakRSS(b, server)-baselineKB)/float64(len(clients)), "KB/connection")
	}
	b.ReportMetric(0, "ns/op")
}

// readPeakRSS returns the server's peak resident set size (VmHWM), in kilobytes.
func readPeakRSS(b *testing.B, server *webtest.Process) (peakKB float64) {
	if runtime.GOOS != "linux" {
		b.Skip("peak RSS is read from /proc, which requires Linux")
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Cmd.Process.Pid))
	require.NoError(b, err)
	_, value, _ := bytes.Cut(status, []byte("VmHWM:"))
	_, err = fmt.Sscan(string(value), &peakKB)
	require.NoError(b, err)
	return peakKB
}
