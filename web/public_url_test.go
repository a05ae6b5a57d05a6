package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

func TestPublicURL_PrefixesLinksAndCookiePath(t *testing.T) {
	for configuredURL, expectedURL := range map[string]string{
		"https://example.org/bridge/":      "https://example.org/bridge/",
		"HTTPS://Example.ORG:443/a//b":     "https://example.org/a/b/",
		"http://example.org:8000/bridge":   "http://example.org:8000/bridge/",
		"https://example.org/static":       "https://example.org/static/",
		"https://다리.example/b/":            "https://xn--2j1bq2k.example/b/",
		"https://[2001:db8::1]:8443/game/": "https://[2001:db8::1]:8443/game/",
	} {
		server := newTestServer(t, env{"BRIDGE_URL": configuredURL})
		assert.Equal(t, expectedURL, server.baseURL, configuredURL)
		client := server.newClient()
		basePath := client.BaseURL.EscapedPath()
		cookie, err := http.ParseSetCookie(client.Get("").Header.Get("Set-Cookie"))
		require.NoError(t, err)
		assert.Equal(t, basePath, cookie.Path, "cookie path")
		assert.Equal(t, client.BaseURL.Scheme == "https", cookie.Secure, "Secure attribute for %s", expectedURL)

		for _, page := range []webtest.Page{client.Page, client.Get("/elsewhere").RequireState(404, ""), client.Get("daily"), client.Get("record"), client.Get(client.Get("record").Text("transfer")), client.StartGame(webtest.CodeUDU).Get(""), client.Get("new"), client.SendInputs("D"), client.SendInputs("Q")} {
			for _, link := range slices.Concat(page.ListAttributeValues("href"), page.ListAttributeValues("src"), page.ListAttributeValues("action")) {
				assert.True(t, strings.HasPrefix(link, basePath), "%s does not have the prefix %s", link, basePath)
			}
		}
		assert.Equal(t, expectedURL+"b/"+webtest.CodeUDU+"/q100ten", linkWithoutSenderHash(client.Page), "share link")

		trimmedPath := strings.TrimSuffix(basePath, "/")
		assert.Equal(t, "ko", client.Get(trimmedPath+"?lang=ko").Language(), "language at the base path without a trailing slash")
		assert.Equal(t, client.BaseURL.Path, client.Page.Path, "path after the redirect")
		assert.Equal(t, 404, client.Get(trimmedPath+"new").Status, "status of a path that extends the last base segment")
		assert.Equal(t, 200, client.Get("/healthz").Status, "health check at the root")
		assert.Equal(t, 200, client.Get("healthz").Status, "health check under the base path")
	}
}

func TestProxy_PreservedHostNeedsNoConfig(t *testing.T) {
	client := webtest.NewClient(t, "https://example.org/", newTestServer(t, nil).transport)
	client.Header.Set("X-Forwarded-Proto", "https, http")
	assert.Contains(t, client.Get("").Header.Get("Set-Cookie"), "; Secure")
	assert.Equal(t, "https://example.org/b/"+webtest.CodeUDU+"/w000wen", linkWithoutSenderHash(client.StartGame(webtest.CodeUDU).SendInputs("UDU")), "share link")
}

func TestProxy_RewrittenHostRequiresPublicURL(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientAtStart()
	client.Header.Set("Origin", "http://example.org")
	for range 3 {
		assert.Contains(t, client.SubmitField("size", "3").RequireState(403, "").Text("error"), "-url")
	}
	assert.Equal(t, 1, strings.Count(server.log.String(), "-url"), "log lines that mention -url")

	client.HTTP.Transport = newTestServer(t, env{"BRIDGE_URL": "http://example.org"}).transport
	client.StartGame(webtest.CodeUDU)
}

func TestProxy_InfersOriginFromRequestHeaders(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient()
	client.Header = http.Header{"Sec-Fetch-Site": {"same-origin"}, "Referer": {"https://example.org/"}, "Origin": {"https://example.org"}}
	client.Header.Set("Cookie", server.newClient().StartGame(webtest.CodeUDU).CookieHeader())
	client.Header.Set("Prefer", "return=representation")
	client.Get("")
	page := client.SubmitField("move", "U", "D", "U")
	assert.Contains(t, page.ShareLink(), "https://example.org/b/")
	assert.Contains(t, page.Header.Get("Set-Cookie"), "; Secure")
	client.Header.Del("Origin")
	assert.Contains(t, client.Get("record").Text("transfer"), "https://example.org/record/")
	assert.Equal(t, 1, strings.Count(server.log.String(), "-url"), "log lines that mention -url")

	client.Header.Set("Sec-Fetch-Site", "cross-site")
	assert.Contains(t, client.Get("record").Text("transfer"), "http://game.test/record/")
}

// strippingProxy removes the base path from each request, as Traefik's StripPrefix does.
type strippingProxy struct {
	next   http.RoundTripper
	prefix string
}

func (s strippingProxy) RoundTrip(request *http.Request) (*http.Response, error) {
	stripped := request.Clone(request.Context())
	stripped.URL.Path = strings.TrimPrefix(request.URL.Path, s.prefix)
	response, err := s.next.RoundTrip(stripped)
	if err != nil {
		return nil, err
	}
	response.Request = request
	return response, nil
}

func TestProxy_BasePathWorksWithAndWithoutStripping(t *testing.T) {
	for _, prefix := range []string{"/bridge", "/a/b", "/b", "/game", "/game/one", "/record", "/static"} {
		server := newTestServer(t, env{"BRIDGE_URL": "https://example.org" + prefix})
		for _, proxy := range []http.RoundTripper{server.transport, strippingProxy{server.transport, prefix}} {
			client := webtest.NewClient(t, server.baseURL, proxy)
			assert.Equal(t, 200, client.Get(client.Get("").RequireState(200, "start").ListAttributeValues("src")[0]).Status, "status of the script under "+prefix)
			client.Get("daily에서").RequireState(200, "invite")
			client.Get("b?size=5").RequireState(200, "invite")
			client.Get("nowhere").RequireState(404, "")
			client.Get(client.StartGame(webtest.CodeUDU).SendInputs("DRUDU").ShareLink()).RequireState(200, "invite")
			client.Get(client.Get("record").Text("transfer")).RequireState(200, "import")
			assert.Contains(t, client.Page.Path, prefix+"/record/")
		}
	}
}
