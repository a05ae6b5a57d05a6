package server

import (
	"context"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

const (
	drainDelay      = 300 * time.Millisecond // How long open connections may still send requests after shutdown starts.
	shutdownTimeout = 3 * time.Second        // How long in-flight requests may take to finish after drainDelay.
)

// drainer is a handler that drains keep-alive connections, so that a proxy can fail over to another replica before the
// server stops. [http.Server.Shutdown] alone closes idle connections that the proxy may be about to reuse, and most
// proxies do not retry a POST after that.
type drainer struct {
	next     http.Handler
	draining atomic.Bool
}

func (d *drainer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if d.draining.Load() {
		w.Header().Set("Connection", "close")
	}
	d.next.ServeHTTP(w, r)
}

// shutdown closes listener, lets each open connection receive one more response, and then closes the remaining ones.
func (d *drainer) shutdown(server *http.Server, listener net.Listener) {
	d.draining.Store(true)
	_ = listener.Close()
	time.Sleep(drainDelay)

	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close() // Only stalled clients remain, which is not a server error.
	}
}
