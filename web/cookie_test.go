package web

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestCookie_HasSecurityAttributes(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	disableRedirects(client)
	for _, page := range []webtest.Page{client.Page, client.SubmitField("size", "3"), client.Post("language", url.Values{"lang": {"ko"}})} {
		cookie := page.Header.Get("Set-Cookie")
		assert.Contains(t, cookie, "; HttpOnly")
		assert.Contains(t, cookie, "; SameSite=Lax")
		assert.Contains(t, cookie, fmt.Sprint("; Max-Age=", 400*86400))
		assert.Contains(t, cookie, "; Path=/;")
		assert.NotContains(t, cookie, "; Secure")
	}
}

func TestResponse_DoesNotLeakSolution(t *testing.T) {
	server := newTestServer(t, nil)
	volatileCookieParts := regexp.MustCompile(`=[\w-]{100,}|Expires=[^;]+`)
	captureResponses := func(code string) (responses []string) {
		client := server.newClient()
		client.Header.Set("Prefer", "return=representation")
		client.StartGame(code)
		for input := range strings.SplitSeq("DRUURUDU", "") { // The bridges UDU and UDD differ only at the last of these steps.
			for _, page := range []webtest.Page{client.Page, client.Get("new"), client.Get("")} {
				headers := maps.Clone(page.Header)
				headers.Del("Date")
				headers.Set("Set-Cookie", volatileCookieParts.ReplaceAllString(headers.Get("Set-Cookie"), ""))
				responses = append(responses, fmt.Sprint(headers, len(client.CookieHeader()), page.HTML))
			}
			client.SendInputs(input)
		}
		return append(responses, client.Page.Phase())
	}
	udu, udd := captureResponses(webtest.CodeUDU), captureResponses("3hc2kr6c8x")
	for i := range len(udu) - 1 {
		assert.Equal(t, udu[i], udd[i], "response %d", i)
	}
	assert.Equal(t, "won", udu[len(udu)-1], "final phase on UDU")
	assert.Equal(t, "fallen", udd[len(udd)-1], "final phase on UDD")
}

func TestResponse_HidesRandomCodeUntilGameOver(t *testing.T) {
	server := newTestServer(t, env{"BRIDGE_LOG_LEVEL": "debug"})
	client := server.newClientAtStart()
	client.Header.Set("Prefer", "return=representation")
	client.SubmitField("size", "20")
	code := server.decodeCookie(client.CookieHeader()).Player.Code.String()
	solution := server.newClient().StartGame(code).WinGame()

	for _, input := range map[byte]string{'U': "DR", 'D': "UR"}[solution[0]] + solution {
		for _, page := range []webtest.Page{client.Page, client.Get("new"), client.Get("daily"), client.Get("record"), client.Get("nowhere"), client.Get(""), client.SubmitField("move", "x"), client.SubmitField("size", "x")} {
			assert.NotContains(t, strings.ToLower(fmt.Sprint(page.Header, page.HTML)), code)
		}
		client.SendInputs(string(input))
	}
	assert.Contains(t, client.Page.ShareLink(), "http://game.test/b/"+code+"/")
	assert.NotContains(t, server.log.String(), code)
}

func TestCookie_InvalidValueIsIgnoredAndPreserved(t *testing.T) {
	t.Parallel()
	server := newTestServer(t, nil)
	name, validValue, _ := strings.Cut(server.encodeCookie(server.decodeCookie(server.newClient().StartGame(webtest.CodeUDU).CookieHeader()).Player), "=")
	invalidValues := []string{"x", validValue + "A"}
	stride := 1 // The value is truncated and corrupted at every stride-th byte.
	if testing.Short() {
		stride = 25
	}
	for i := 0; i < len(validValue); i += stride {
		invalidValues = append(invalidValues, validValue[:i], validValue[:i]+map[bool]string{true: "B", false: "A"}[validValue[i] == 'A']+validValue[i+1:])
	}
	for _, value := range invalidValues {
		client := server.newClient()
		client.SetCookies(name + "=" + value)
		client.Get("").RequireState(200, "start")
		client.Do(http.MethodPost, "move", strings.NewReader("turn=0&move=U")).RequireState(422, "start")
		client.Do(http.MethodPost, "move", strings.NewReader("turn=1&move=U")).RequireState(409, "start")
		client.SubmitField("size", "2").RequireState(422, "start")
		assert.Equal(t, name+"="+value, client.CookieHeader(), "cookie")
		client.SubmitField("size", "3").RequireState(200, "crossing")
	}
}

func TestCookie_IgnoresForeignCookieWithSameName(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient()
	name := "bridge2_" + server.store.Fingerprint()
	client.Header.Set("Cookie", "bridge=foreign; "+name+"=foreign; "+server.newClient().StartGame(webtest.CodeUDU).CookieHeader())
	client.Get("").RequireState(200, "crossing")
}

func TestCookie_SurvivesRequestWithoutCookies(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClientWithStreak(3).StartGame(webtest.CodeUDU)
	client.SendInputs("U")
	cookiesBefore := client.CookieHeader()
	for _, request := range []string{"GET /", "GET /new", "GET /daily", "GET /record", "POST /game", "POST /move", "POST /record"} {
		method, path, _ := strings.Cut(request, " ")
		client.HTTP.Transport = cookieStrippingTransport{server.transport}
		page := client.Do(method, path, strings.NewReader("turn=0&size=3&move=U"))
		assert.Equal(t, map[string]int{"GET": 200, "POST": 409}[method], page.Status, request)

		client.HTTP.Transport = server.transport
		// Submit the start form that the server rendered for a new player.
		client.Post("game", url.Values{"turn": {"0"}, "size": {"3"}}).RequireState(409, "crossing")
		assert.Equal(t, cookiesBefore, client.CookieHeader(), "cookies after "+request)
	}
	assert.Equal(t, "played 4, crossed 4, perfect 4, streak 3", formatRecord(client.SendInputs("DU")), "record")
}

// cookieStrippingTransport removes the Cookie header from each request.
type cookieStrippingTransport struct{ http.RoundTripper }

func (c cookieStrippingTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Del("Cookie")
	return c.RoundTripper.RoundTrip(r)
}

func TestCookie_ClearedDuringGameShowsNotice(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
	moveForm := client.Page.GetHiddenFields("move")
	client.SetCookies("")
	assert.Contains(t, client.Post("move", moveForm).RequireState(409, "start").Text("notice"), "blocked or were cleared")
	assert.Contains(t, client.Post("move", moveForm).RequireState(409, "start").Text("notice"), "cookies are gone")
}
