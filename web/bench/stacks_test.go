package bench

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// BenchmarkStacks compares the CPU time per form in complete games, on the bridge binary and the two reference servers.
func BenchmarkStacks(b *testing.B) {
	compareCases(b, "A move on", 1500*time.Millisecond, []benchmarkCase{
		{"this game", "bridge", newBot},
		{"the stock stack", "stock", newBot},
		{"bare net/http", "bare", newBot},
	})
}

func TestBot_WinsOnBridgeAndStockServers(t *testing.T) {
	const maxFormCount = 1000 // Even twenty falls on the longest bridge take fewer than 300 forms.
	for _, binary := range []string{"bridge", "stock"} {
		client, player := dialServer(t, startServer(t, binary)), newBot().(*bot)
		winCount := 0
		for formCount := 0; formCount < maxFormCount && winCount < 3; formCount++ {
			require.NoError(t, player.runIteration(client))
			if player.phase == "won" {
				winCount++
			}
		}
		assert.Equal(t, 3, winCount, "win count on %s", binary)
	}
}

func TestBareServer_ReturnsFixedSizePages(t *testing.T) {
	cost := benchmarkCase{binary: "bare", newWorkload: newBot}.measureCost(t, 0)
	assert.InDelta(t, 2*2048, cost.bodyBytes, 0, "body bytes of the initial GET and one move")
}
