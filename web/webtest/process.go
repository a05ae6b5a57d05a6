package webtest

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// BuildBinaries builds main packages into dir. It enables the race detector if the test binary was built with it.
func BuildBinaries(dir string, packages ...string) error {
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	cmd := exec.Command("go", append([]string{"install", fmt.Sprint("-race=", race)}, packages...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOBIN="+dir), os.Stderr
	return cmd.Run()
}

// NewCommand returns a command that runs binary with a temporary directory as its working directory and HOME.
// Each element of args of the form NAME=value is an environment variable, and the others are command-line arguments.
func NewCommand(t testing.TB, binary string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir, "GORACE=atexit_sleep_ms=0"}
	for _, arg := range args {
		if strings.Contains(arg, "=") {
			cmd.Env = append(cmd.Env, arg)
		} else {
			cmd.Args = append(cmd.Args, arg)
		}
	}
	return cmd
}

// Process is a server that runs as a child process.
type Process struct {
	Cmd     *exec.Cmd
	Addr    string          // Addr is the host:port that the server listens on.
	BaseURL string          // BaseURL is the URL in the server's start log line.
	Log     strings.Builder // Log holds the standard error output. Read it only after the process has exited.

	t         testing.TB
	logReader sync.WaitGroup
}

var startLinePattern = regexp.MustCompile(`msg=started open=(\S+) listen=(\S+)`)

// StartProcess runs a [NewCommand] on a free port, unless args sets another, and returns when the server logs its start
// line. Test cleanup kills the process, and fails the test if the log contains an error or a data race.
func StartProcess(t testing.TB, binary string, args ...string) *Process {
	t.Helper()
	p := &Process{t: t, Cmd: NewCommand(t, binary, append([]string{"BRIDGE_ADDR=127.0.0.1:0"}, args...)...)}
	stderr, err := p.Cmd.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, p.Cmd.Start())
	t.Cleanup(func() {
		p.Kill()
		assert.NotContains(t, p.Log.String(), "level=ERROR")
		assert.NotContains(t, p.Log.String(), "DATA RACE")
	})

	scanner := bufio.NewScanner(stderr)
	for p.Addr == "" && scanner.Scan() {
		fmt.Fprintln(&p.Log, scanner.Text())
		if match := startLinePattern.FindStringSubmatch(scanner.Text()); match != nil {
			p.BaseURL, p.Addr = match[1], match[2]
		}
	}
	if p.Addr == "" {
		t.Fatalf("the server did not start: %s", cmp.Or(p.Log.String(), "no log output"))
	}
	p.logReader.Go(func() {
		for scanner.Scan() {
			fmt.Fprintln(&p.Log, scanner.Text())
		}
	})
	return p
}

// Wait blocks until the process exits, and returns an error if its exit status is not 0.
func (p *Process) Wait() error {
	p.logReader.Wait()
	return p.Cmd.Wait()
}

// Stop sends SIGTERM, and requires exit status 0.
func (p *Process) Stop() {
	p.t.Helper()
	require.NoError(p.t, p.Cmd.Process.Signal(syscall.SIGTERM))
	require.NoError(p.t, p.Wait())
}

// Kill terminates the process immediately, if it is still running.
func (p *Process) Kill() {
	if p.Cmd.ProcessState == nil {
		_ = p.Cmd.Process.Kill()
		_ = p.Wait()
	}
}
