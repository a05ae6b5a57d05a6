package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/static"
	"bridge/views/i18n"
	"bridge/web/config"
	"bridge/web/session"
	"bridge/web/webtest"
)

func TestStartPage_WarnsOfGameInProgress(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	assert.Empty(t, client.Get("new").RequireState(200, "start").Text("notice"), "notice for a new player")
	assert.Empty(t, client.Page.Text("played"), "record for a new player")
	client.StartGame(webtest.CodeUDU).SendInputs("U")
	notice := client.Get("new").RequireState(200, "start").Text("notice")
	assert.Contains(t, notice, "game in progress")
	assert.Contains(t, notice, "Back to the game")
	assert.Equal(t, "[ O ]\n[   ]", client.Get("").Text("map"), "board")
}

func TestRoutes_GetAndHeadDoNotChangeState(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
	cookiesBefore := client.CookieHeader()
	for path, expectedPath := range map[string]string{
		"?move=U&turn=1&x=%zz": "/", "move?move=U&turn=1": "/", "game?size=3&turn=1": "/", "command": "/", "b/" + webtest.CodeUDU: "/",
		"new": "/new", "daily": "/daily", "b/" + webtest.LongBridgeCode: "/b/" + webtest.LongBridgeCode, "?lang=ko": "/", "healthz": "/healthz",
		"record": "/record", "language?lang=ko": "/",
	} {
		for _, method := range []string{http.MethodGet, http.MethodHead} {
			page := client.Do(method, path, nil)
			assert.Equal(t, http.StatusOK, page.Status, "%s %s", method, path)
			assert.Equal(t, expectedPath, page.Path, "%s %s", method, path)
			assert.Equal(t, cookiesBefore, client.CookieHeader(), "cookie")
		}
	}
}

func TestErrorPage_IsLocalized(t *testing.T) {
	for _, tc := range []struct {
		method, path, origin, body string
		status                     int
		cause                      error
	}{
		{"POST", "game", "", "%", 400, errMalformedForm},
		{"POST", "game", "http://evil.test", "size=3", 403, errCrossOrigin},
		{"GET", "nowhere", "", "", 404, echo.ErrNotFound},
		{"GET", "static/other.0000000000.css", "", "", 404, echo.ErrNotFound},
		{"GET", "b/30gpx78qv", "", "", 404, domain.ErrMalformedCode},
		{"GET", "b/", "", "", 404, domain.ErrMalformedCode},
		{"GET", "b/%3Cscript%3E/x", "", "", 404, domain.ErrMalformedCode},
		{"GET", "b/2027-01-03", "", "", 404, domain.ErrFutureDate},
		{"GET", "record/abc", "", "", 404, session.ErrInvalidToken},
		{"POST", "game!!!", "", "size=3", 404, echo.ErrNotFound},
		{"POST", "new", "", "", 405, echo.ErrMethodNotAllowed},
		{"DELETE", "move", "", "", 405, echo.ErrMethodNotAllowed},
		{"POST", "game", "", strings.Repeat("x", 5000), 413, errBodyTooLarge},
	} {
		for _, msgs := range i18n.Languages {
			client := newTestServer(t, nil).newClient()
			client.Header.Set("Accept-Language", msgs.Locale)
			client.Header.Set("Origin", tc.origin)
			page := client.Do(tc.method, tc.path, strings.NewReader(tc.body)).RequireState(tc.status, "")
			assert.Equal(t, "[ERROR] "+map[error]string{
				errMalformedForm: msgs.MalformedForm, errCrossOrigin: msgs.CrossOrigin, errBodyTooLarge: msgs.BodyTooLarge,
				echo.ErrNotFound: msgs.NotFound, echo.ErrMethodNotAllowed: msgs.MethodNotAllowed, session.ErrInvalidToken: msgs.InvalidRecordToken,
				domain.ErrMalformedCode: msgs.InputErrors[domain.ErrMalformedCode], domain.ErrFutureDate: msgs.InputErrors[domain.ErrFutureDate],
			}[tc.cause], page.Text("error"), tc.path)
			assert.NotContains(t, page.ListControlLabels(), msgs.BackToGame)
			assert.Contains(t, page.Find(`a[href="/new"]`).Text(), msgs.NewGame)
			assert.Empty(t, client.CookieHeader(), "cookie")
		}
	}
}

func TestPanic_RendersErrorPageAndIsLogged(t *testing.T) {
	server := newTestServer(t, nil)
	var err error
	server.handler, err = New(config.PublicURL{BasePath: "/"}, server.store, func() time.Time { panic("injected clock fault") }, server.logger)
	require.NoError(t, err)
	client := server.newClient()
	page := client.Get("?lang=ko").RequireState(500, "")
	assert.Contains(t, page.Text("error"), "[ERROR] 서버에 문제가")
	assert.NotContains(t, page.HTML, "injected clock fault")
	assert.Empty(t, client.CookieHeader(), "cookie")
	assert.Contains(t, server.log.String(), "level=ERROR")
	assert.Contains(t, server.log.String(), "injected clock fault")
}

func TestPanic_AfterSaveKeepsCookieUnchanged(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient().StartGame(webtest.CodeUDU)
	cookiesBefore := client.CookieHeader()
	var err error
	server.handler, err = New(config.PublicURL{BasePath: "/"}, server.store, time.Now, slog.New(slog.NewTextHandler(panicWriter{}, &slog.HandlerOptions{Level: slog.LevelDebug})))
	require.NoError(t, err)
	assert.Contains(t, client.SubmitField("move", "U", "D", "U").RequireState(500, "").Text("error"), "Your game is unchanged")
	assert.Equal(t, cookiesBefore, client.CookieHeader(), "cookie")
}

// panicWriter is a log writer that panics on the "game finished" line, which is logged after the session is saved.
type panicWriter struct{}

func (panicWriter) Write(line []byte) (int, error) {
	if strings.Contains(string(line), `msg="game finished"`) {
		panic("injected log fault")
	}
	return len(line), nil
}

func TestPages_SetSecurityAndCacheHeaders(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	client.Header.Set("Accept-Encoding", "gzip")
	for _, page := range []webtest.Page{client.Get(""), client.Get("nowhere"), client.StartGame(webtest.CodeUDU).SendInputs("UDU")} {
		assert.Equal(t, "no-store", page.Header.Get("Cache-Control"), "Cache-Control")
		assert.Empty(t, page.Header.Get("Content-Encoding"), "Content-Encoding")
		assert.Equal(t, "strict-origin", page.Header.Get("Referrer-Policy"), "Referrer-Policy")
		policy := page.Header.Get("Content-Security-Policy")
		assert.Contains(t, policy, "default-src 'none'")
		assert.Contains(t, policy, "frame-ancestors 'none'")
		assert.NotContains(t, policy, "unsafe")
		assertNoElement(t, page, "style")
		assertNoElement(t, page, "[style]")
		assertNoElement(t, page, "script:not([src])")
	}
}

func TestStaticFiles_AreImmutableAndGzippedWhenAccepted(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for _, file := range static.Files {
		for acceptEncoding, acceptsGzip := range map[string]bool{
			"gzip, deflate": true, "br, GZIP": true, "gzip;q=0.5": true, "gzip; q=1.0": true, "": false, "br": false, "gzip;q=0": false, "gzip;q=0.00, br": false,
		} {
			client.Header.Set("Accept-Encoding", acceptEncoding)
			page := client.Get(file.Path)
			encoding, body := "", file.Content
			if acceptsGzip && file.ContentType != "image/png" {
				encoding, body = "gzip", file.Gzipped
			}
			assert.Equal(t, encoding, page.Header.Get("Content-Encoding"), "Content-Encoding for "+acceptEncoding)
			assert.Equal(t, string(body), page.HTML, "body of %s for %q", file.Path, acceptEncoding)
			assert.Contains(t, page.Header.Get("Cache-Control"), "immutable")
			assert.Equal(t, "Accept-Encoding", page.Header.Get("Vary"), "Vary")
		}
	}
	assert.Equal(t, 200, client.Get("healthz").Status, "health check status")
	assert.Empty(t, client.CookieHeader(), "cookie")
}

func TestStaticFiles_UnknownHashServesCurrentFileUncached(t *testing.T) {
	page := newTestServer(t, nil).newClient().Get("static/style.0000000000.css").RequireState(200, "")
	assert.Equal(t, string(static.Style.Content), page.HTML, "body")
	assert.Equal(t, "no-store", page.Header.Get("Cache-Control"), "Cache-Control")
}

func TestStyleSheet_HasRuleForEveryLength(t *testing.T) {
	style := string(static.Style.Content)
	for length := domain.MinLength; length <= domain.MaxLength; length++ {
		assert.Contains(t, style, fmt.Sprintf(`[data-length="%d"]{--columns: %[1]d}`, length))
	}
	assert.Equal(t, int(domain.MaxLength-domain.MinLength+1), strings.Count(style, "[data-length="), "data-length rule count")
}

func TestPages_HaveUniqueTitles(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	seenTitles := map[string]bool{}
	link := client.Get("record").Text("transfer")
	for _, page := range []webtest.Page{client.Get(""), client.Get("daily"), client.StartGame(webtest.CodeUDU).SendInputs("U"), client.SendInputs("DU"), client.Get("record"), client.Get(link), client.Get("nowhere")} {
		title := page.Find("head title").Text()
		assert.Contains(t, title, " · Bridge Crossing")
		assert.NotContains(t, seenTitles, title, "duplicate title")
		seenTitles[title] = true
	}
}

func TestStartPage_OmitsPresetEqualToDefaultLength(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	assert.Equal(t, 2, client.Page.Find("button.secondary[name=size]").Length(), "presets for a new player")
	assertNoElement(t, client.Page, `button[name=size][value="10"]`)
	client.StartGame(webtest.CodeUDU).SendInputs("DQ")
	page := client.Get("new")
	for _, length := range []string{"5", "10", "20"} {
		assertHasElement(t, page, `button[name=size][value="`+length+`"]`)
	}
}

func TestErrorPage_LinksToGameInProgressAndToToday(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	assert.Equal(t, "*Start a new game", client.Get("missing").ListControlLabels())
	assert.Equal(t, "*Cross today’s bridge, Start a new game", client.Get("b/2027-01-03").RequireState(404, "").ListControlLabels())
	assertHasElement(t, client.Page, `.card a[href="/daily"]`)

	client.StartGame(webtest.CodeUDU)
	assert.Equal(t, "*Back to the game, Start a new game", client.Get("missing").ListControlLabels())
	assert.Equal(t, "*Cross today’s bridge, Back to the game, Start a new game", client.Get("b/2027-01-03").ListControlLabels())
	assertHasElement(t, client.Page, `.card a[href="/"]`)
}

func TestStartPage_LinksReplaceRulesAndStatsForReturningPlayer(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	assert.Contains(t, client.Page.Find(".headline").Text(), "one glass panel holds")
	assertHasElement(t, client.Page, `a[href="/help"]`)
	assertNoElement(t, client.Page, `a[href="/record"]`)

	client.StartGame(webtest.CodeUDU).SendInputs("UDU")
	page := client.Get("new")
	assert.Equal(t, "How to play", strings.TrimSpace(page.Find(".headline p").Text()))
	assert.Equal(t, "Your record and recent games", page.Find(`a[href="/record"]`).Text())
	assertNoElement(t, page, "#played")
}

func TestHomePage_ResultExpiresUnlessDuelOnRandomBridge(t *testing.T) {
	for link, expectedPhase := range map[string]string{
		"b/" + webtest.CodeUDU: "start", "daily": "start", "b/2027-01-02/w2019": "start", "b/" + webtest.CodeUDU + "/w2019": "won",
	} {
		server := newTestServer(t, nil)
		client := server.newClient().AcceptInvitation(link)
		client.WinGame()
		server.setClock("2027-01-02 23:59:59")
		refresh := client.Get("").RequireState(200, "won").Find("meta[http-equiv=refresh]").AttrOr("content", "")
		assert.Equal(t, expectedPhase == "start", strings.Contains(refresh, ";url=/b/"), "the refresh without a script keeps the score of %s", link)
		server.setClock("2027-01-03 00:00:00")
		assert.Equal(t, expectedPhase, client.Get("").Phase(), link)
	}
}

func TestDailyPage_PreviewHasNoDate(t *testing.T) {
	server := newTestServer(t, nil)
	first := server.newClient().Get("daily")
	assert.Equal(t, "Can you cross this bridge? Daily bridge", first.Meta("og:title"))
	assert.Contains(t, server.newClient().Get("b/2027-01-02").Meta("og:title"), "January 2, 2027")
	server.setClock("2027-02-14 12:00:00")
	for _, property := range []string{"og:title", "og:description", "og:url"} {
		assert.Equal(t, first.Meta(property), server.newClient().Get("daily").Meta(property), property)
	}
}
