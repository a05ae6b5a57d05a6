package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var okHandler = http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})

// pipeListener is an in-memory listener, so that timeouts use synctest's fake clock. httptest.NewTestServer cannot
// replace it, because it does not expose its listener, which Serve takes as a parameter.
type pipeListener struct {
	conns     chan net.Conn
	closeOnce sync.Once
}

func (l *pipeListener) Accept() (net.Conn, error) {
	if conn, ok := <-l.conns; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (l *pipeListener) Close() error   { l.closeOnce.Do(func() { close(l.conns) }); return nil }
func (l *pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

// pipeServer runs [Serve] on a pipeListener.
type pipeServer struct {
	t        *testing.T
	listener pipeListener
	cancel   context.CancelFunc
	serveErr chan error
}

func startPipeServer(t *testing.T, handler http.Handler) *pipeServer {
	ctx, cancel := context.WithCancel(t.Context())
	s := &pipeServer{t, pipeListener{conns: make(chan net.Conn)}, cancel, make(chan error, 1)}
	go func() { s.serveErr <- Serve(ctx, &s.listener, handler, slog.New(slog.DiscardHandler)) }()
	return s
}

func (s *pipeServer) dial() net.Conn {
	conn, serverConn := net.Pipe()
	s.listener.conns <- serverConn
	return conn
}

// sendRequest sends a POST on conn, and asserts status 200. It returns "close" if the response closes the connection,
// and otherwise "keep-alive".
func (s *pipeServer) sendRequest(conn net.Conn) string {
	s.t.Helper()
	_, err := fmt.Fprint(conn, "POST /move HTTP/1.1\r\nHost: game.test\r\nContent-Length: 0\r\n\r\n")
	require.NoError(s.t, err)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	require.NoError(s.t, err)
	require.NoError(s.t, response.Body.Close())
	assert.Equal(s.t, http.StatusOK, response.StatusCode, "status")
	if response.Close {
		return "close"
	}
	return "keep-alive"
}

func assertClosed(t *testing.T, description string, conn net.Conn, timeout time.Duration) {
	t.Helper()
	_ = conn.SetReadDeadline(time.Now().Add(timeout)) // This fails only if the pipe is closed, and then the read returns EOF.
	_, err := conn.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF, "read from %s", description)
}

func TestServe_IdleTimeoutExceedsProxyTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := startPipeServer(t, okHandler)
		conn := server.dial()
		server.sendRequest(conn)
		time.Sleep(2*time.Minute + 10*time.Second) // Caddy's idle timeout is 2 minutes.
		server.sendRequest(conn)
		assertClosed(t, "a connection idle for five minutes", conn, 5*time.Minute)
		server.cancel()
		require.NoError(t, <-server.serveErr)
	})
}

func TestServe_DrainsOpenConnectionsOnShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := startPipeServer(t, okHandler)
		reusedConn, newConn, idleConn := server.dial(), server.dial(), server.dial()
		assert.Equal(t, "keep-alive", server.sendRequest(reusedConn), "before cancellation")
		server.sendRequest(idleConn)

		server.cancel()
		time.Sleep(200 * time.Millisecond)
		assert.Equal(t, "close", server.sendRequest(reusedConn), "a used connection, after cancellation")
		assert.Equal(t, "close", server.sendRequest(newConn), "a new connection, after cancellation")
		require.NoError(t, <-server.serveErr)
		assertClosed(t, "a connection that stayed idle", idleConn, 0)
	})
}

func TestServe_ShutdownWaitsForRequestsButNotStalledClients(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var server *pipeServer
		server = startPipeServer(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
			server.cancel()
			time.Sleep(2 * time.Second)
		}))
		stalledConn := server.dial()
		assert.Equal(t, "close", server.sendRequest(server.dial()), "the request in flight")
		assertClosed(t, "a stalled connection, four seconds after cancellation", stalledConn, 2*time.Second)
		require.NoError(t, <-server.serveErr)
	})
}

func TestDialAddr_MapsWildcardToLoopback(t *testing.T) {
	for addr, expected := range map[string]string{":1": "127.0.0.1:1", "0.0.0.0:1": "127.0.0.1:1", "[::]:1": "127.0.0.1:1", "[::1]:1": "[::1]:1"} {
		assert.Equal(t, expected, DialAddr(addr), addr)
	}
}
