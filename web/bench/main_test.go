// Package bench benchmarks the bridge binary over HTTP, and compares it with two reference servers, stock and bare.
// `make bench` runs it. Its tests only check that every measured request still gets its expected response.
package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// secret is shared by all server processes, so that each can decrypt the cookies of another. It also encrypted the
// format 1 cookie in web/testdata.
const secret = "the secret of the format 1 fixture and of nothing else"

// binaryDir is the temporary directory that holds the server binaries. It is empty until buildBinaries is called.
var binaryDir string

// buildBinaries builds the three servers into binaryDir on its first call.
var buildBinaries = sync.OnceValue(func() (err error) {
	if binaryDir, err = os.MkdirTemp("", "bridge-bench"); err != nil {
		return fmt.Errorf("create binary directory: %w", err)
	}
	return webtest.BuildBinaries(binaryDir, "bridge", "./stock", "./bare")
})

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(binaryDir)
}

// requireBinary returns the path of the binary called name: bridge, stock or bare. It builds the binaries on first use,
// and skips t in short mode.
func requireBinary(t testing.TB, name string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("short mode: builds and starts server binaries")
	}
	require.NoError(t, buildBinaries(), "build server binaries")
	return filepath.Join(binaryDir, name)
}

// startServer starts the binary called name, with BRIDGE_SECRET set to secret.
func startServer(t testing.TB, name string) *webtest.Process {
	t.Helper()
	return webtest.StartProcess(t, requireBinary(t, name), "BRIDGE_SECRET="+secret)
}
