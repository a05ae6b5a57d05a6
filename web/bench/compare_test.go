package bench

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/stretchr/testify/require"
)

const connectionCount = 32

// benchmarkCase is one row of a comparison table: a server binary and its workload.
type benchmarkCase struct {
	name        string
	binary      string
	newWorkload func() workload
}

// measurement is the mean cost of one iteration of a workload.
type measurement struct {
	cpuMicroseconds float64
	bodyBytes       float64
}

// measureCost starts a server and runs the workload against it for duration. It counts the user and system CPU time of
// the server process, which excludes the load generator's.
func (c benchmarkCase) measureCost(t testing.TB, duration time.Duration) measurement {
	t.Helper()
	server := startServer(t, c.binary)
	deadline := time.Now().Add(duration)
	generator := loadGenerator{connectionCount, c.newWorkload}
	iterations, bodyBytes := generator.run(t, server, func() bool { return time.Now().Before(deadline) })
	server.Kill()
	cpuTime := server.Cmd.ProcessState.UserTime() + server.Cmd.ProcessState.SystemTime()
	return measurement{float64(cpuTime.Microseconds()) / float64(iterations), float64(bodyBytes) / float64(iterations)}
}

// compareCases measures each case for duration in every round of b, and prints the medians under title. CPU speed
// drifts, so each ratio is relative to the first case of the same round.
func compareCases(b *testing.B, title string, duration time.Duration, cases []benchmarkCase) {
	cpuTimes, ratios, bodySizes := make([][]float64, len(cases)), make([][]float64, len(cases)), make([][]float64, len(cases))
	for round := 0; b.Loop(); round++ {
		for i, benchCase := range cases {
			cost := benchCase.measureCost(b, duration)
			cpuTimes[i] = append(cpuTimes[i], cost.cpuMicroseconds)
			ratios[i] = append(ratios[i], cost.cpuMicroseconds/cpuTimes[0][round])
			bodySizes[i] = append(bodySizes[i], cost.bodyBytes)
		}
	}
	b.ReportMetric(0, "ns/op") // A zero suppresses ns/op, since the duration of a round is fixed.

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintf(table, "\n%s\tserver CPU, µs\trange\tratio to first case\tbody, bytes\n", title)
	for i, benchCase := range cases {
		_, _ = fmt.Fprintf(table, "%s\t%.1f\t%.1f to %.1f\t%.2f\t%.0f\n",
			benchCase.name, median(cpuTimes[i]), slices.Min(cpuTimes[i]), slices.Max(cpuTimes[i]), median(ratios[i]), median(bodySizes[i]))
	}
	require.NoError(b, table.Flush())
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
