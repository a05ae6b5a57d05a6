// Package e2e tests the built binary as a black box: through its flags and signals, behind nginx, and in real
// browsers. With -short, the binary is not built and every test is skipped.
package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"bridge/web/webtest"
)

const (
	oldSecret   = "the first secret of the end-to-end tests"
	newSecret   = "the second secret of the end-to-end tests"
	waitTimeout = 15 * time.Second
)

// binaryPath is the server binary that TestMain builds. Tests get it from requireBinary.
var binaryPath string

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		m.Run()
		return
	}
	dir, err := os.MkdirTemp("", "bridge-e2e")
	if err == nil {
		binaryPath, err = filepath.Join(dir, "bridge"), webtest.BuildBinaries(dir, "bridge")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build the server binary:", err)
		os.Exit(1)
	}
	m.Run()
	chromium.close()
	robotoChromium.close()
	_ = os.RemoveAll(dir)
}

// skipIfShort skips the test under -short, and names the slow dependency as the reason.
func skipIfShort(t testing.TB, dependency string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("short mode: requires %s", dependency)
	}
}

// skipOrFail skips the test because dependency is not installed. With CI=true it fails the test instead.
func skipOrFail(t testing.TB, dependency string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", dependency)
	}
	t.Skipf("%s is not installed", dependency)
}

// requireExecutable returns the path of the first of names that is installed. It skips the test under -short.
func requireExecutable(t testing.TB, names ...string) string {
	t.Helper()
	skipIfShort(t, names[0])
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	skipOrFail(t, names[0])
	return ""
}

// waitUntil polls condition, and fails the test if it is false for longer than waitTimeout.
func waitUntil(t testing.TB, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(waitTimeout); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out after %v waiting for %s", waitTimeout, description)
		}
	}
}

// requireBinary returns the path of the server binary. It skips the test under -short.
func requireBinary(t testing.TB) string {
	t.Helper()
	skipIfShort(t, "a build of the server binary, which takes over a second")
	return binaryPath
}

// newCommand returns a command for the server binary. Each of args is a NAME=value environment variable or an argument.
func newCommand(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	return webtest.NewCommand(t, requireBinary(t), args...)
}

// startServer starts the server on a free port, unless args sets an address, and returns once it is listening.
func startServer(t testing.TB, args ...string) *webtest.Process {
	t.Helper()
	return webtest.StartProcess(t, requireBinary(t), args...)
}

func newClient(t testing.TB, server *webtest.Process) *webtest.Client {
	return webtest.NewClient(t, server.BaseURL, nil)
}
