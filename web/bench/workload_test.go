package bench

import (
	"errors"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// workload generates the requests of one connection. Each call of runIteration is one measured operation.
type workload interface {
	runIteration(*client) error
}

// replayWorkload sends the same requests in every iteration. They stay valid because all player state is in the
// request's cookie.
type replayWorkload []request

func (requests replayWorkload) runIteration(c *client) error {
	for _, r := range requests {
		if err := c.roundTrip(r); err != nil {
			return err
		}
	}
	return nil
}

// loadGenerator runs concurrency workloads in parallel, each on its own connection.
type loadGenerator struct {
	concurrency int
	newWorkload func() workload
}

// run executes one iteration of every workload, and repeats it while shouldContinue returns true. It returns the total
// number of iterations, and the total size of the response bodies.
func (g loadGenerator) run(t testing.TB, server *webtest.Process, shouldContinue func() bool) (iterations, bodyBytes int) {
	t.Helper()
	clients, iterationCounts, errs := make([]*client, g.concurrency), make([]int, g.concurrency), make([]error, g.concurrency)
	for i := range clients {
		clients[i] = dialServer(t, server)
	}
	var wg sync.WaitGroup
	for i, client := range clients {
		wg.Go(func() {
			worker := g.newWorkload()
			for running := true; running; running = errs[i] == nil && shouldContinue() {
				errs[i] = worker.runIteration(client)
				iterationCounts[i]++
			}
		})
	}
	wg.Wait()
	require.NoError(t, errors.Join(errs...))
	for i, client := range clients {
		iterations, bodyBytes = iterations+iterationCounts[i], bodyBytes+client.bodyBytes
		_ = client.conn.Close()
	}
	return iterations, bodyBytes
}
