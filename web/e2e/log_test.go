package e2e

import (
	"bufio"
	"os"
	"regexp"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

func TestLog_BlockedOrClosedPipeDoesNotStopServer(t *testing.T) {
	t.Parallel()
	for _, isClosed := range []bool{false, true} {
		reader, writer, err := os.Pipe()
		require.NoError(t, err)
		cmd := newCommand(t, "BRIDGE_ADDR=127.0.0.1:0", "BRIDGE_SECRET="+oldSecret, "BRIDGE_LOG_LEVEL=debug")
		cmd.Stderr = writer
		require.NoError(t, cmd.Start())
		t.Cleanup(func() { _, _ = cmd.Process.Kill(), reader.Close() })
		require.NoError(t, writer.Close())
		startupLog, err := bufio.NewReader(reader).ReadString('\n')
		require.NoError(t, err)
		if isClosed {
			require.NoError(t, reader.Close())
		}

		client := webtest.NewClient(t, regexp.MustCompile(`open=(\S+)`).FindStringSubmatch(startupLog)[1], nil)
		client.HTTP.Timeout = waitTimeout
		for range 1500 { // The log entries of these requests exceed the 64 KB pipe buffer.
			client.Get("healthz")
		}
		client.StartGame(webtest.CodeUDU).SendInputs("UDU").RequireState(200, "won")
		require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
		require.NoError(t, cmd.Wait())
	}
}
