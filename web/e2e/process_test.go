package e2e

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// sendRawRequest writes request to a new TCP connection to server, and returns the open connection.
func sendRawRequest(t *testing.T, server *webtest.Process, request string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", server.Addr)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(waitTimeout)))
	_, err = io.WriteString(conn, request)
	require.NoError(t, err)
	return conn
}

func readStatus(t *testing.T, conn net.Conn) int {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response.StatusCode
}

const postHeaders = "POST /move HTTP/1.1\r\nHost: game.test\r\nContent-Type: application/x-www-form-urlencoded\r\n"

func TestServer_ServesStylesheetAndKeepsGameAcrossRestart(t *testing.T) {
	homeVariable := "HOME=" + t.TempDir()
	first := startServer(t, homeVariable)
	client := newClient(t, first)
	links := client.Get("").RequireState(200, "start").ListAttributeValues("href")
	stylesheet := client.Get(links[slices.IndexFunc(links, func(link string) bool { return strings.HasSuffix(link, ".css") })])
	assert.Contains(t, stylesheet.HTML, ".deck{")
	assert.Contains(t, stylesheet.HTML, "data:image/svg+xml")
	client.StartGame(webtest.CodeUDU).SendInputs("UD")
	first.Stop()
	assert.Contains(t, first.Log.String(), `level=WARN msg="created a secret`)
	assert.Contains(t, first.Log.String(), "msg=stopped")

	second := startServer(t, homeVariable, "-addr", first.Addr)
	client.SendInputs("U").RequireState(200, "won")
	second.Stop()
	assert.NotContains(t, second.Log.String(), "created a secret")
}

func TestStartup_InvalidConfigPrintsOneLineAndExitsOne(t *testing.T) {
	secretPath := filepath.Join(t.TempDir(), "secret")
	require.NoError(t, os.WriteFile(secretPath, []byte("# a comment that is long enough to pass for a secret\n"+oldSecret), 0o600))
	for expected, args := range map[string][]string{
		"in use":          {"-addr", startServer(t).Addr, "BRIDGE_SECRET=" + oldSecret},
		"-url":            {"-url", "example.org"},
		"too short":       {"BRIDGE_SECRET=short"},
		"Mars/Phobos":     {"TZ=Mars/Phobos"},
		`PORT ":80"`:      {"PORT=:80", "BRIDGE_ADDR="},
		"PORT is set":     {"PORT=0", "BRIDGE_ADDR="},
		`starts with "#"`: {"-secret-file", secretPath},
		"-port":           {"-port", "80"},
		`"serve"`:         {"serve"},
	} {
		output, err := newCommand(t, append([]string{"BRIDGE_ADDR=127.0.0.1:0"}, args...)...).CombinedOutput()
		require.EqualError(t, err, "exit status 1", "case %q", expected)
		assert.Contains(t, string(output), expected)
		assert.Equal(t, 1, strings.Count(string(output), "\n"), "line count for %q", expected)
	}
}

func TestFlags_HelpVersionAndHealthCheckCreateNoSecret(t *testing.T) {
	server := startServer(t, "BRIDGE_URL=https://example.org/bridge/")
	_, port, _ := net.SplitHostPort(server.Addr)
	for flag, expected := range map[string]string{"-h": "BRIDGE_URL", "-version": "bridge ", "-healthcheck": ""} {
		cmd := newCommand(t, flag, "PORT="+port)
		output, err := cmd.Output()
		require.NoError(t, err)
		assert.Contains(t, string(output), expected)
		files, err := os.ReadDir(cmd.Dir)
		require.NoError(t, err)
		assert.Empty(t, files, "files created by "+flag)
	}
	server.Stop()
	assert.EqualError(t, newCommand(t, "-healthcheck", "PORT="+port).Run(), "exit status 1", "health check of a stopped server")
}

func TestShutdown_CompletesInFlightRequestAndExitsZero(t *testing.T) {
	t.Parallel()
	for signal, hasStalledConnections := range map[os.Signal]bool{syscall.SIGTERM: true, os.Interrupt: false} {
		server := startServer(t)
		cookies := newClient(t, server).StartGame(webtest.CodeUDU).CookieHeader() // This also leaves an idle connection.
		if hasStalledConnections {
			sendRawRequest(t, server, "")
			sendRawRequest(t, server, postHeaders+"Content-Length: 9\r\n\r\n")
		}
		inFlight := sendRawRequest(t, server, postHeaders+"Cookie: "+cookies+"\r\nExpect: 100-continue\r\nContent-Length: 13\r\n\r\n")
		assert.Equal(t, http.StatusContinue, readStatus(t, inFlight), "status once the handler reads the body")

		require.NoError(t, server.Cmd.Process.Signal(signal))
		waitUntil(t, "the port to close", func() bool { return !isListening(server.Addr) })
		_, err := io.WriteString(inFlight, "turn=1&move=U")
		require.NoError(t, err)
		assert.Equal(t, http.StatusSeeOther, readStatus(t, inFlight), "status of the in-flight request")
		require.NoError(t, server.Wait())
		assert.Contains(t, server.Log.String(), " forms_accepted=2 ") // The final activity log entry counts the in-flight request.
	}
}

func isListening(addr string) bool {
	conn, err := net.Dial("tcp", addr)
	return err == nil && conn.Close() == nil
}

func TestRequestLimits_RejectOversizedOrMalformedRequests(t *testing.T) {
	server := startServer(t)
	requestWithHeaderSize := func(size int) string {
		const head, tail = "GET / HTTP/1.1\r\nHost: game.test\r\nPadding: ", "\r\n\r\n"
		return head + strings.Repeat("x", size-len(head+tail)) + tail
	}
	requestWithHeaderCount := func(count int) string {
		return "GET / HTTP/1.1\r\nHost: game.test\r\n" + strings.Repeat("Empty:\r\n", count-1) + "\r\n"
	}
	for name, testCase := range map[string]struct {
		request string
		status  int
	}{
		"oversized Content-Length":  {postHeaders + "Content-Length: 100000\r\n\r\n", 413},
		"unterminated chunked body": {postHeaders + "Transfer-Encoding: chunked\r\n\r\n2000\r\n" + strings.Repeat("x", 0x2000), 413},
		"malformed chunk size":      {postHeaders + "Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400},
		"16 KB of headers":          {requestWithHeaderSize(16 << 10), 200},
		"16 KB + 1 byte of headers": {requestWithHeaderSize(16<<10 + 1), 431},
		"500 headers":               {requestWithHeaderCount(500), 200},
		"501 headers":               {requestWithHeaderCount(501), 431},
	} {
		conn := sendRawRequest(t, server, testCase.request)
		require.NoError(t, conn.SetDeadline(time.Now().Add(4*time.Second))) // Shorter than the server's read timeout.
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(t, err)
		assert.Equal(t, testCase.status, response.StatusCode, name)
		require.NoError(t, conn.Close())
		_ = response.Body.Close()
	}
}

func TestStalledConnections_TimeOutWithoutBlockingOthers(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	var stalled []net.Conn
	for i := range 500 {
		stalled = append(stalled, sendRawRequest(t, server, []string{"", "GET / HT", postHeaders, postHeaders + "Content-Length: 13\r\n\r\nturn"}[i%4]))
	}
	newClient(t, server).StartGame(webtest.CodeUDU).SendInputs("UDU").RequireState(200, "won")

	first := stalled[0]
	require.NoError(t, first.SetReadDeadline(time.Now().Add(10*time.Millisecond)))
	_, err := first.Read(make([]byte, 1))
	require.ErrorIs(t, err, os.ErrDeadlineExceeded, "a stalled connection must remain open until after the game")

	for _, conn := range stalled[1:] {
		_, err := io.Copy(io.Discard, conn) // Blocks until the server closes the connection, or until its waitTimeout deadline.
		require.NoError(t, err)
	}
}

func TestStartupLog_ReportsFingerprintAndDate(t *testing.T) {
	startupPattern := regexp.MustCompile(`secret=BRIDGE_SECRET fingerprint=([0-9a-f]{8}) zone=(\S+) today=(\S+)`)
	readStartupLog := func(secret, zone string) (fingerprint, today string) {
		server := startServer(t, "BRIDGE_SECRET="+secret, "TZ="+zone)
		client := newClient(t, server).StartGame(webtest.CodeUDU)
		server.Stop()
		match := startupPattern.FindStringSubmatch(server.Log.String())
		require.NotNil(t, match, "match of %s in %s", startupPattern, server.Log.String())
		assert.Equal(t, zone, match[2], "zone")
		assert.Contains(t, client.CookieHeader(), "bridge2_"+match[1])
		assert.NotContains(t, server.Log.String(), oldSecret)
		assert.NotContains(t, server.Log.String(), newSecret)
		return match[1], match[3]
	}
	first, westDate := readStartupLog(oldSecret, "Etc/GMT+12")
	second, eastDate := readStartupLog(newSecret+","+oldSecret, "Etc/GMT-12")
	assert.NotEqual(t, first, second, "fingerprints of different secrets")
	assert.Less(t, westDate, eastDate, "dates at UTC-12 and UTC+12")
}

func TestIncompleteBody_ClosesConnectionWithoutResponse(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	const truncatedBody, chunkedHeader = "Content-Length: 13\r\n\r\nturn", "Transfer-Encoding: chunked\r\n\r\n"
	connections := map[string]net.Conn{
		"timeout in the body":    sendRawRequest(t, server, postHeaders+truncatedBody),
		"timeout in a chunk":     sendRawRequest(t, server, postHeaders+chunkedHeader+"d\r\nturn"),
		"timeout in the trailer": sendRawRequest(t, server, postHeaders+chunkedHeader+"4\r\nturn\r\n0\r\n"),
		"EOF in the body":        sendRawRequest(t, server, postHeaders+truncatedBody),
	}
	require.NoError(t, connections["EOF in the body"].(*net.TCPConn).CloseWrite())
	for name, conn := range connections {
		response, err := io.ReadAll(conn)
		require.NoError(t, err)
		statusLine, _, _ := strings.Cut(string(response), "\r\n")
		assert.Empty(t, statusLine, "response after "+name)
	}
	server.Stop()
	assert.NotContains(t, server.Log.String(), "level=ERROR")
	assert.NotContains(t, server.Log.String(), "rejected_400=1")
	assert.NotContains(t, server.Log.String(), "server_errors=1")
}
