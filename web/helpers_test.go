package web

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/config"
	"bridge/web/session"
	"bridge/web/webtest"
	"bridge/web/webtest/cookies"
)

const (
	testSecret  = "a secret that only the tests ever use"
	otherSecret = "another secret that serves another test server"

	// clientIP is the remote IP address of every request to a testServer.
	clientIP = "192.0.2.1"
)

// env maps environment variable names to values.
type env = map[string]string

// testServer serves the production handler on an in-memory network, with a fake clock and a captured log.
type testServer struct {
	t         testing.TB
	handler   http.Handler      // A test may replace handler between requests.
	transport http.RoundTripper // transport sends requests for any scheme and host to handler.
	store     *session.Store
	baseURL   string
	now       time.Time // now is the time that the handler's clock returns.
	log       logBuffer
	logger    *slog.Logger
}

// logBuffer is a buffer that is safe for concurrent use, since the server's goroutines write to it while a test reads.
type logBuffer struct {
	mutex  sync.Mutex
	buffer bytes.Buffer
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.Write(line)
}

func (b *logBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.String()
}

func (b *logBuffer) Reset() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.buffer.Reset()
}

// newTestServer starts a server whose clock is at 2027-01-02 12:00 UTC. overrides replaces or adds environment variables.
func newTestServer(t testing.TB, overrides env) *testServer {
	t.Helper()
	variables := env{"BRIDGE_SECRET": testSecret, "TZ": "UTC"}
	maps.Copy(variables, overrides)
	cfg, err := config.Load(nil, func(name string) string { return variables[name] }, io.Discard)
	require.NoError(t, err)
	s := &testServer{t: t, baseURL: "http://game.test/", now: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)}
	if cfg.PublicURL.Origin != "" {
		s.baseURL = cfg.PublicURL.Origin + cfg.PublicURL.BasePath
	}
	s.logger = slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: cfg.LogLevel}))
	secrets, err := cfg.LoadSecrets(s.logger)
	require.NoError(t, err)
	s.store, err = session.NewStore(secrets.Values, cfg.PublicURL.BasePath)
	require.NoError(t, err)
	s.handler, err = New(cfg.PublicURL, s.store, func() time.Time { return s.now.In(cfg.Location) }, s.logger)
	require.NoError(t, err)

	server := httptest.NewTestServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.RemoteAddr = clientIP + ":1234"
		s.handler.ServeHTTP(w, r)
	}))
	transport := server.Client().Transport.(*http.Transport)
	transport.DisableCompression = true // Tests set Accept-Encoding, and assert on the encoded body.
	s.transport = transport
	return s
}

// skipIfShort skips a long test in short mode, and reports its workload as the reason.
func skipIfShort(t *testing.T, workload string) {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped in short mode: " + workload)
	}
}

// assertHasElement asserts that at least one element of page matches selector.
func assertHasElement(t *testing.T, page webtest.Page, selector string) {
	t.Helper()
	assert.Positive(t, page.Find(selector).Length(), "no element matches %s in %s", selector, page.HTML)
}

// assertNoElement asserts that no element of page matches selector.
func assertNoElement(t *testing.T, page webtest.Page, selector string) {
	t.Helper()
	assert.Zero(t, page.Find(selector).Length(), "elements that match %s in %s", selector, page.HTML)
}

// newClient returns a client with no cookies.
func (s *testServer) newClient() *webtest.Client {
	return webtest.NewClient(s.t, s.baseURL, s.transport)
}

// newClientAtStart returns a new player's client that has loaded the start page.
func (s *testServer) newClientAtStart() *webtest.Client {
	client := s.newClient()
	client.Get("").RequireState(http.StatusOK, "start")
	return client
}

// newClientWithID returns a new player's client with the given browser ID, so that its sender hashes are deterministic.
func (s *testServer) newClientWithID(id domain.BrowserID) *webtest.Client {
	client := s.newClient()
	client.SetCookies(s.encodeCookie(domain.Snapshot{BrowserID: id}))
	return client
}

func disableRedirects(client *webtest.Client) {
	client.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
}

// decodeCookie returns the session data in a Cookie header, and asserts that the header contains a valid session.
func (s *testServer) decodeCookie(header string) *session.Data {
	s.t.Helper()
	decoded, err := s.store.New(&http.Request{Header: http.Header{"Cookie": {header}}}, session.Name)
	require.NoError(s.t, err)
	assert.False(s.t, decoded.IsNew, "no session in %q", header)
	return session.DataFrom(decoded)
}

// encodeCookie returns a Cookie header with a session that contains player.
func (s *testServer) encodeCookie(player domain.Snapshot) string {
	s.t.Helper()
	return cookies.Encode(s.t, s.store, player)
}

// setClock sets the server's clock to utc, which has the layout [time.DateTime].
func (s *testServer) setClock(utc string) {
	now, err := time.Parse(time.DateTime, utc)
	require.NoError(s.t, err)
	s.now = now
}

// newClientWithStreak returns a client that has won the daily bridge without a fall on the given number of consecutive
// days, ending yesterday.
func (s *testServer) newClientWithStreak(days int) *webtest.Client {
	client := s.newClient()
	s.now = s.now.AddDate(0, 0, -days)
	for range days {
		solution := solutionOf(client.Get("daily").Field("code"))
		client.SubmitForm("game")
		client.SubmitField("move", strings.Split(solution, "")...).RequireState(http.StatusOK, "won")
		s.now = s.now.AddDate(0, 0, 1)
	}
	return client
}

// linkWithoutSenderHash returns the share link of page, without the sender hash that follows a score.
func linkWithoutSenderHash(page webtest.Page) string {
	return senderHashSuffix.ReplaceAllString(page.ShareLink(), "")
}

var senderHashSuffix = regexp.MustCompile(`/[0-9a-z]{6}$`)

// formatRecord formats the four record stats of page as one string.
func formatRecord(page webtest.Page) string {
	return fmt.Sprintf("played %s, crossed %s, perfect %s, streak %s", page.Text("played"), page.Text("crossed"), page.Text("perfect"), page.Text("streak"))
}
