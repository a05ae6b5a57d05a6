package e2e

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// readCodeBlock returns the first fenced code block in language that follows heading in docs/deploying.md.
func readCodeBlock(t *testing.T, heading, language string) string {
	t.Helper()
	doc, err := os.ReadFile("../../docs/deploying.md")
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(doc), "\n"+heading+"\n")
	_, block, found := strings.Cut(section, "```"+language+"\n")
	require.True(t, found, "docs/deploying.md has no %s block after %q", language, heading)
	block, _, _ = strings.Cut(block, "```")
	return block
}

// newShellCommand returns a command that runs script in an empty directory, without the caller's proxy environment
// variables.
func newShellCommand(t *testing.T, script string) *exec.Cmd {
	requireExecutable(t, "curl")
	cmd := exec.CommandContext(t.Context(), requireExecutable(t, "sh"), "-c", script)
	cmd.Dir, cmd.Env = t.TempDir(), []string{"PATH=" + os.Getenv("PATH")}
	return cmd
}

func TestMonitoring_HealthCommandFollowsServer(t *testing.T) {
	server := startServer(t)
	script := strings.ReplaceAll(readCodeBlock(t, "### Is it up?", "sh"), "127.0.0.1:8080", server.Addr)
	output, err := newShellCommand(t, script).Output()
	require.NoError(t, err)
	assert.Equal(t, "ok\n", string(output), "output")
	server.Stop()
	assert.Error(t, newShellCommand(t, script).Run(), "health command for a stopped server")
}

func TestMonitoring_LogCommandsSumReplicas(t *testing.T) {
	var log string
	for _, playerCount := range []int{1, 2} {
		server := startServer(t, "BRIDGE_SECRET="+oldSecret)
		for range playerCount {
			client := newClient(t, server).AcceptInvitation("daily")
			client.SubmitField("move", "x").RequireState(422, "crossing")
			client.SendInputs("U")
		}
		client := newClient(t, server)
		client.Header.Set("Origin", "http://other.test")
		client.Post("move", nil).RequireState(403, "")
		server.Stop()
		log += server.Log.String()
	}
	// The log appears once on one date, and twice on the next.
	timestamp := regexp.MustCompile(`(?m)^time=\d{4}-\d\d-\d\d`)
	log = timestamp.ReplaceAllString(log, "time=2027-01-02") + timestamp.ReplaceAllString(log+log, "time=2027-01-03")
	runCommand := func(heading string) string {
		cmd := newShellCommand(t, readCodeBlock(t, heading, "sh"))
		require.NoError(t, os.WriteFile(filepath.Join(cmd.Dir, "bridge.log"), []byte(log), 0o600))
		output, err := cmd.Output()
		require.NoError(t, err)
		return string(output)
	}

	assert.Equal(t, "2027-01-02 3\n2027-01-03 6\n", runCommand("### How many played today?"), "players by date")
	failures := runCommand("### Is anything failing?")
	assert.Contains(t, failures, "level=WARN")
	assert.Contains(t, failures, "set -url")
	assert.Contains(t, failures, "\nforms_accepted 18\nrejected_403 6\nrejected_422 9\n")
	assert.NotContains(t, failures, "level=INFO")
	assert.NotContains(t, failures, "server_errors")
}

// TestRollingRestart_StopsAtUnhealthyReplica runs the documented script against two replicas that are started with the
// arguments of the systemd template unit. systemctl is stubbed.
func TestRollingRestart_StopsAtUnhealthyReplica(t *testing.T) {
	t.Parallel()
	unit, stateDirectory := readCodeBlock(t, "### Two replicas under systemd", "ini"), t.TempDir()
	arguments := regexp.MustCompile(`(?m)^ExecStart=\S+ (.*)`).FindStringSubmatch(unit)[1]
	startReplica := func(port string) *webtest.Process {
		return startServer(t, strings.Fields(strings.NewReplacer("%i", port, "%S", stateDirectory).Replace(arguments))...)
	}
	script, replicas := readCodeBlock(t, "#### Rolling restart", "sh"), map[string]*webtest.Process{}
	var ports []string
	for range 2 {
		replica := startReplica("0")
		_, port, _ := net.SplitHostPort(replica.Addr)
		replicas[port], ports = replica, append(ports, port)
	}
	script = `systemctl() { echo "$@"; read -r _; }; ` + strings.NewReplacer("8081", ports[0], "8082", ports[1]).Replace(script)

	runScript := func(restart func(port string)) (restartedPorts []string, err error) {
		cmd := newShellCommand(t, script)
		stdin, err := cmd.StdinPipe()
		require.NoError(t, err)
		stdout, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if port, isRestart := strings.CutPrefix(lines.Text(), "restart bridge@"); isRestart {
				replicas[port].Stop()
				_, err = fmt.Fprintln(stdin) // systemctl returns before the new process listens.
				require.NoError(t, err)
				restart(port)
				restartedPorts = append(restartedPorts, port)
			}
		}
		return restartedPorts, cmd.Wait()
	}

	client := newClient(t, replicas[ports[0]]).StartGame(webtest.CodeUDU)
	restartedPorts, err := runScript(func(port string) { replicas[port] = startReplica(port) })
	require.NoError(t, err)
	assert.Equal(t, ports, restartedPorts, "restarted ports")

	restartedPorts, err = runScript(func(string) {})
	require.Error(t, err, "script result when a replica stays down")
	assert.Equal(t, ports[:1], restartedPorts, "restarted ports when the first stays down")
	client.BaseURL.Host = replicas[ports[1]].Addr
	client.SendInputs("UDU").RequireState(200, "won") // The replicas share the secret.
}
