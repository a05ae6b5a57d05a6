package bench

import (
	"net/http"
	"testing"

	"bridge/web/webtest"
)

// BenchmarkStart measures the time from process start to the first response, including the generation of a secret.
func BenchmarkStart(b *testing.B) {
	binaryPath := requireBinary(b, "bridge")
	for b.Loop() {
		server := webtest.StartProcess(b, binaryPath)
		webtest.NewClient(b, server.BaseURL, nil).Get("").RequireState(http.StatusOK, "start")
		b.StopTimer()
		server.Kill()
		b.StartTimer()
	}
}
