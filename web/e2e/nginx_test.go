package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

const nginxConfigTemplate = `daemon off; pid nginx.pid; error_log stderr crit; events {}
http {
  access_log access.log;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
  %s
}`

// deployment is two replicas behind nginx, configured as in docs/deploying.md.
type deployment struct {
	baseURL       string
	stopNginx     func()
	accessLogPath string
	httpAddr      string // The host:port of nginx's plain HTTP listener.
	replicas      [2]*webtest.Process
	transport     http.RoundTripper
}

func startDeployment(t *testing.T) *deployment {
	nginx, dir := requireExecutable(t, "nginx", "/usr/sbin/nginx"), t.TempDir()
	httpsListener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	addr := httpsListener.Addr().String()
	d := &deployment{baseURL: "https://" + addr + "/bridge/", transport: writeCertificate(t, dir)}
	for i := range d.replicas {
		d.replicas[i] = startServer(t, "-url", d.baseURL, "BRIDGE_SECRET="+oldSecret)
	}
	httpListener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	d.httpAddr = httpListener.Addr().String()
	require.NoError(t, errors.Join(httpsListener.Close(), httpListener.Close()))

	siteConfig := strings.NewReplacer(
		"listen 443", "listen "+addr, "listen 80", "listen "+d.httpAddr, "/etc/ssl/example.org", dir,
		"127.0.0.1:8081", d.replicas[0].Addr, "127.0.0.1:8082", d.replicas[1].Addr,
	).Replace(readCodeBlock(t, "### nginx", "nginx"))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxConfigTemplate, siteConfig), 0o600))

	cmd := exec.Command(nginx, "-e", "stderr", "-p", dir, "-c", "nginx.conf")
	cmd.Stderr = os.Stderr
	require.NoError(t, cmd.Start())
	d.accessLogPath = filepath.Join(dir, "access.log")
	d.stopNginx = sync.OnceFunc(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	t.Cleanup(d.stopNginx)
	waitUntil(t, "nginx", func() bool { return isListening(addr) })
	return d
}

// writeCertificate writes httptest's certificate for 127.0.0.1 and its key to dir, and returns a transport that trusts
// it.
func writeCertificate(t *testing.T, dir string) http.RoundTripper {
	tlsServer := httptest.NewTestServer(t, nil)
	tlsServer.StartTLS()
	certificate := tlsServer.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	require.NoError(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: certificate.Certificate[0]},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: key},
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), pem.EncodeToMemory(block), 0o600))
	}
	roots := x509.NewCertPool()
	roots.AddCert(tlsServer.Certificate())
	return &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, MaxIdleConnsPerHost: 100}
}

func TestNginx_ServesGameUnderBasePath(t *testing.T) {
	d := startDeployment(t)
	client := webtest.NewClient(t, d.baseURL, d.transport)
	page := client.Get("/bridge").RequireState(200, "start")
	setCookie := page.Header.Get("Set-Cookie")
	assert.Contains(t, setCookie, "Path=/bridge/;")
	assert.Contains(t, setCookie, "Secure")
	for _, link := range append(page.ListAttributeValues("href"), page.ListAttributeValues("src")...) {
		assert.Equal(t, 200, webtest.NewClient(t, d.baseURL, d.transport).Get(link).Status, link)
	}
	client.SubmitField("size", "8")
	solution := client.WinGame()
	assert.Equal(t, "/bridge/", client.Page.Path, "path after a move")
	assert.Regexp(t, "^"+regexp.QuoteMeta(d.baseURL+"b/"), client.Page.ShareLink(), "share link")

	rival := webtest.NewClient(t, d.baseURL, d.transport)
	rival.SubmitField("code", rival.Get(client.Page.ShareLink()).Field("code"))
	rival.SendInputs(solution).RequireState(200, "won")
}

func TestNginx_RedirectsToCanonicalURL(t *testing.T) {
	d := startDeployment(t)
	for requestURL, host := range map[string]string{"http://" + d.httpAddr + "/bridge/": "example.org", d.baseURL: "www.example.org"} {
		request, err := http.NewRequest(http.MethodGet, requestURL+"daily?lang=ko", nil)
		require.NoError(t, err)
		request.Host = host
		response, err := d.transport.RoundTrip(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, "https://example.org/bridge/daily?lang=ko", response.Header.Get("Location"), requestURL+" as "+host)
	}
}

func TestNginx_AccessLogOmitsRecordToken(t *testing.T) {
	d := startDeployment(t)
	client := webtest.NewClient(t, d.baseURL, d.transport)
	client.StartGame(webtest.CodeUDU).SendInputs("UDU")
	token := path.Base(client.Get("record").RequireState(200, "record").Text("transfer"))
	for _, tokenPath := range []string{"record/" + token, "RECORD/" + token + "?lang=ko"} {
		client.Get(tokenPath).RequireState(200, "import")
		for baseURL, host := range map[string]string{"http://" + d.httpAddr + "/bridge/": "example.org", d.baseURL: "www.example.org"} {
			request, err := http.NewRequest(http.MethodGet, baseURL+tokenPath, nil)
			require.NoError(t, err)
			request.Host = host
			response, err := d.transport.RoundTrip(request)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			assert.Equal(t, "https://example.org/bridge/"+tokenPath, response.Header.Get("Location"), "redirect from "+baseURL)
		}
	}

	d.stopNginx()
	accessLog, err := os.ReadFile(d.accessLogPath)
	require.NoError(t, err)
	assert.Contains(t, string(accessLog), `"GET /bridge/record HTTP/1.1" 200`)
	assert.NotContains(t, string(accessLog), token)
}

func TestSecretRotation_KeepsConcurrentGames(t *testing.T) {
	const playerCount = 50
	d := startDeployment(t)
	var requestCounts [playerCount]atomic.Int64
	var isRotated atomic.Bool
	var playerGroup sync.WaitGroup
	defer playerGroup.Wait()
	defer isRotated.Store(true)
	for i := range playerCount {
		playerGroup.Go(func() {
			t.Run(strconv.Itoa(i), func(t *testing.T) { playUntilStopped(t, d, &isRotated, &requestCounts[i]) })
		})
	}

	waitForAllPlayers := func() {
		var initialCounts [playerCount]int64
		for i := range requestCounts {
			initialCounts[i] = requestCounts[i].Load()
		}
		for i := range requestCounts {
			waitUntil(t, "a player's moves", func() bool { return t.Failed() || requestCounts[i].Load() >= initialCounts[i]+2 })
		}
	}
	// The last round removes the old secret, which verifies that every cookie was re-encrypted with the new one.
	for _, secrets := range []string{oldSecret + "," + newSecret, newSecret + "," + oldSecret, newSecret} {
		for i, replica := range d.replicas {
			waitForAllPlayers()
			replica.Stop()
			waitForAllPlayers()
			d.replicas[i] = startServer(t, "-addr", replica.Addr, "-url", d.baseURL, "BRIDGE_SECRET="+secrets)
		}
	}
	waitForAllPlayers()
}

// playUntilStopped repeatedly falls in the last column and retries, and wins once shouldStop is set. After each
// request it increments requestCount and asserts that exactly that input was applied.
func playUntilStopped(t *testing.T, d *deployment, shouldStop *atomic.Bool, requestCount *atomic.Int64) {
	client := webtest.NewClient(t, d.baseURL, d.transport).StartGame(webtest.LongBridgeCode)
	sendInput := func(key, phase string, columnCount int) {
		page := client.SendInputs(key).RequireState(200, phase)
		assert.Equal(t, strconv.FormatInt(requestCount.Add(1)+1, 10), page.Field("turn"), "turn")
		assert.Equal(t, columnCount, strings.Count(page.Text("map"), "O"), "columns on the board")
	}
	for attempt := 1; ; attempt++ {
		for column := range 19 {
			sendInput(webtest.LongBridgeSolution[column:column+1], "crossing", column+1)
		}
		if shouldStop.Load() {
			sendInput("D", "won", 20)
			assert.Equal(t, strconv.Itoa(attempt), client.Page.Text("attempts"), "attempts")
			return
		}
		sendInput("U", "fallen", 19)
		sendInput("R", "crossing", 0)
	}
}
