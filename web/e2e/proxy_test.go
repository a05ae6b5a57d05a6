package e2e

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"bridge/web/webtest"
)

// faultProxy is a reverse proxy between the browser and the server. It counts traffic and injects faults.
type faultProxy struct {
	*httptest.Server
	server                      atomic.Pointer[webtest.Process]
	bytesSent                   atomic.Int64 // Bytes written to the browser, including headers.
	requestCount, responseCount atomic.Int64
	rewritesHost                atomic.Bool

	mu       sync.Mutex
	inputLog []string // The moves or the command of each POST request, such as "UD".
	fault    fault
}

// fault handles a POST request instead of the server. It may forward the request to server.
type fault func(w http.ResponseWriter, r *http.Request, server http.Handler)

func newFaultProxy(t testing.TB, server *webtest.Process) *faultProxy {
	p := new(faultProxy)
	p.server.Store(server)
	reverseProxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "http", p.server.Load().Addr
			if p.rewritesHost.Load() {
				r.Out.Host = ""
			}
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	// Counting bytes requires a custom Listener, which httptest.NewTestServer does not allow.
	p.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.requestCount.Add(1)
		if fault := p.recordRequest(r); fault != nil {
			fault(w, r, reverseProxy)
			return
		}
		reverseProxy.ServeHTTP(w, r)
		_ = http.NewResponseController(w).Flush()
		p.responseCount.Add(1)
	}))
	p.Listener = countingListener{p.Listener, &p.bytesSent}
	p.Start()
	t.Cleanup(func() { p.CloseClientConnections(); p.Close() })
	return p
}

// recordRequest logs the inputs of a POST request, and returns the fault to inject, if any.
func (p *faultProxy) recordRequest(r *http.Request) fault {
	if r.Method != http.MethodPost {
		return nil
	}
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	form, _ := url.ParseQuery(string(body))
	p.mu.Lock()
	defer p.mu.Unlock()
	if inputs := slices.Concat(form["move"], form["command"]); len(inputs) > 0 {
		p.inputLog = append(p.inputLog, strings.Join(inputs, ""))
	}
	return p.fault
}

// sentInputs returns the moves and commands received so far, with a space between requests.
func (p *faultProxy) sentInputs() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Join(p.inputLog, " ")
}

func (p *faultProxy) setFault(f fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = f
}

func (p *faultProxy) setLatency(latency time.Duration) {
	p.setFault(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		time.Sleep(latency)
		server.ServeHTTP(w, r)
	})
}

// holdRequests blocks POST requests until release is called.
func (p *faultProxy) holdRequests() (release func()) {
	released := make(chan struct{})
	p.setFault(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		select {
		case <-released:
			server.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	return func() { close(released) }
}

// The following functions are faults for setFault and failOnce.

func abortConnection(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func hangRequest(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() }

func respondWith(status int, body string) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// dropResponse forwards the request to the server, then aborts the connection without a response.
func dropResponse(_ http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// dropResponseBody sends the Set-Cookie header of the response, and truncates the body.
func dropResponseBody(w http.ResponseWriter, r *http.Request, server http.Handler) {
	response := httptest.NewRecorder()
	server.ServeHTTP(response, r)
	w.Header()["Set-Cookie"] = response.Header()["Set-Cookie"]
	w.Header().Set("Content-Length", "1000")
}

func dropCookies(w http.ResponseWriter, r *http.Request, server http.Handler) {
	r.Header.Del("Cookie")
	server.ServeHTTP(w, r)
}

// failOnce injects f into the next POST request only.
func (p *faultProxy) failOnce(f fault) {
	p.setFault(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		p.setFault(nil)
		f(w, r, server)
	})
}

type countingListener struct {
	net.Listener
	bytesSent *atomic.Int64
}

func (l countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return countingConn{conn, l.bytesSent}, err
}

type countingConn struct {
	net.Conn
	bytesSent *atomic.Int64
}

func (c countingConn) Write(data []byte) (int, error) {
	c.bytesSent.Add(int64(len(data)))
	return c.Conn.Write(data)
}
