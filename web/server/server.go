// Package server runs an HTTP server, with its limits, timeouts, logger, graceful shutdown and health check.
package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	// maxHeaderBytes limits the memory of a connection, together with net/http's own limit of 500 headers.
	maxHeaderBytes = 16<<10 - 4<<10 // The effective limit is 16 KB, since net/http adds 4 KB to this value.

	readTimeout  = 5 * time.Second
	writeTimeout = 10 * time.Second

	// idleTimeout exceeds the proxies' idle timeouts (nginx 1 minute, Caddy 2), so that the proxy closes first.
	// Otherwise it could send a POST on a connection that the server is closing.
	idleTimeout = 3 * time.Minute
)

// Listen returns a TCP listener on addr.
func Listen(ctx context.Context, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w: choose another address with -addr, BRIDGE_ADDR or PORT", err)
	}
	return listener, nil
}

// Serve serves requests on listener until ctx is canceled, and then shuts down gracefully. It closes listener.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	drainingHandler := &drainer{next: handler}
	server := newServer(drainingHandler, log)
	serveErr := make(chan error, 1)
	go func() { serveErr <- server.Serve(listener) }()
	select {
	case err := <-serveErr:
		return fmt.Errorf("serve on %s: %w", listener.Addr(), err)
	case <-ctx.Done():
	}

	drainingHandler.shutdown(server, listener)
	log.Info("stopped")
	return nil
}

func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:        handler,
		MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		ErrorLog:       newRedactingLogger(log),
	}
}

// DialAddr converts the listen address addr to one that a client can dial. A wildcard host becomes 127.0.0.1.
func DialAddr(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}
