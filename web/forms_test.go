package web

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/views/i18n"
	"bridge/web/webtest"
)

func TestGame_RendersEveryPhaseInKorean(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	client.Header.Set("Accept-Language", "ko-KR,ko;q=0.9")
	assert.Empty(t, client.StartGame(webtest.CodeUDU).Page.Text("map"), "board")
	assert.Equal(t, "[ O |   |   ]\n[   | O | X ]", client.SendInputs("UDD").RequireState(200, "fallen").Text("map"), "board")
	assert.Equal(t, "2", client.SendInputs("R").RequireState(200, "crossing").Text("attempts"), "attempts")
	won := client.SendInputs("UDU").RequireState(200, "won")
	assert.Equal(t, "최종 게임 결과\n[ O |   | O ]\n[   | O |   ]\n게임 성공 여부: 성공\n총 시도한 횟수: 2", won.Text("result"), "result")
	assert.Equal(t, "5", won.Field("size"), "default length after a perfect memory")
	quit := client.StartGame(webtest.CodeUDU).SendInputs("UDDQ").RequireState(200, "quit")
	assert.Equal(t, "3", quit.Field("size"), "default length after a quit")
	assert.Contains(t, quit.Text("result"), "게임 성공 여부: 실패")
	assert.Contains(t, quit.Text("result"), "총 시도한 횟수: 1")
}

func TestForm_RedirectsUnlessRepresentationPreferred(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	assertHasElement(t, client.Page, `input[type=hidden][name=turn][value="0"]`)
	disableRedirects(client)
	response := client.SubmitField("code", webtest.CodeUDU).RequireState(http.StatusSeeOther, "")
	assert.Equal(t, "/", response.Header.Get("Location"), "location")

	client.Header.Set("Prefer", "return=representation")
	// Search the raw body, because the HTML parser adds an <html> element to a fragment.
	assert.Contains(t, client.Get("").HTML, "<html")
	response = client.SubmitField("move", "U", "D").RequireState(200, "crossing")
	assert.NotContains(t, response.HTML, "<html")
	assertNoElement(t, response, "button")
	assertNoElement(t, response, ".scene")
	assert.Equal(t, "[ O |   ]\n[   | O ]", response.Text("map"), "board")
	assert.Equal(t, "2", response.Field("turn"), "turn")
}

func TestForm_InvalidInputShowsErrorAndKeepsState(t *testing.T) {
	for _, tc := range []struct {
		inputs, path, form string
		phase              string
		cause              domain.InputError
	}{
		{"U", "game", "size=", "start", domain.ErrEmptyInput},
		{"U", "game", "", "start", domain.ErrEmptyInput},
		{"U", "game?size=3", "", "start", domain.ErrEmptyInput},
		{"U", "game", "size=3+", "start", domain.ErrWhiteSpace},
		{"U", "game", "size=%2B3", "start", domain.ErrNotANumber},
		{"U", "game", "size=2147483648", "start", domain.ErrTooManyDigits},
		{"U", "game", "size=21", "start", domain.ErrLengthOutOfRange},
		{"U", "game", "size=3&size=4", "start", domain.ErrTooManyValues},
		{"U", "game", "size=3&code=" + webtest.CodeUDU, "start", domain.ErrTooManyValues},
		{"U", "game", "code=30gpx", "start", domain.ErrMalformedCode},
		{"U", "game", "code=2027-01-03", "start", domain.ErrFutureDate},
		{"U", "move", "move=d", "crossing", domain.ErrLowerCase},
		{"U", "move", "move=D&move=R", "crossing", domain.ErrInvalidLetter},
		{"U", "move", strings.Repeat("move=D&", 21), "crossing", domain.ErrTooManyValues},
		{"U", "command", "command=R", "crossing", domain.ErrInvalidPhase},
		{"D", "move", "move=x", "fallen", domain.ErrInvalidPhase},
		{"D", "command", "command=R&command=Q", "fallen", domain.ErrTooManyValues},
		{"UDU", "command", "command=R", "won", domain.ErrInvalidPhase},
		{"UDU", "command", "command=Q", "won", domain.ErrInvalidPhase},
	} {
		for _, msgs := range i18n.Languages {
			client := newTestServer(t, nil).newClient()
			client.Header.Set("Accept-Language", msgs.Locale)
			form := tc.form + "&turn=" + client.StartGame(webtest.CodeUDU).SendInputs(tc.inputs).Field("turn")
			cookiesBefore := client.CookieHeader()
			page := client.Do(http.MethodPost, tc.path, strings.NewReader(form)).RequireState(422, tc.phase)
			prompts := map[string]string{"crossing": msgs.MovePrompt, "fallen": msgs.CommandPrompt, "start": msgs.LengthPrompt, "won": msgs.LengthPrompt}
			assert.Equal(t, "[ERROR] "+msgs.InputErrors[tc.cause]+" "+prompts[tc.phase], page.Text("error"), tc.form)
			assert.Equal(t, cookiesBefore, client.CookieHeader(), "cookie")
		}
	}
}

func TestForm_EscapesSubmittedValue(t *testing.T) {
	digits := strings.Repeat("7", 3000)
	for input, expected := range map[string]string{
		"":                            "",
		`"><script>alert(1)</script>`: `"><script>alert(1)</script>`,
		`' onfocus='x &amp;`:          `' onfocus='x &amp;`,
		"1\xff":                       "1\uFFFD",
		digits:                        digits,
	} {
		page := newTestServer(t, nil).newClientAtStart().SubmitField("size", input).RequireState(422, "start")
		assert.Equal(t, expected, page.Field("size"), "size field")
		assert.NotContains(t, page.HTML, "<script>alert")
		assert.NotContains(t, page.HTML, "\xff")
	}
}

func TestMove_DuplicateRequestAppliesOnce(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
	cookie, page := client.CookieHeader(), client.Page
	first := client.SendInputs("U")

	client.Page = page
	duplicate := client.SubmitField("move", "U").RequireState(409, "crossing")
	assert.Equal(t, first.Text("map"), duplicate.Text("map"), "board after the duplicate request")
	assert.Contains(t, duplicate.Text("notice"), "out of date")

	client.Page = page
	client.SetCookies(cookie)
	assert.Equal(t, first.HTML, client.SendInputs("U").HTML, "page after a double click")
}

func TestForm_MissingCookieShowsNotice(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	page := client.Do(http.MethodPost, "game", strings.NewReader("turn=0&size=3")).RequireState(409, "start")
	assert.Contains(t, page.Text("notice"), "Cookies are blocked")
	assert.Equal(t, "3", page.Field("size"), "submitted length")
	client.SubmitField("size", "3").RequireState(200, "crossing") // Cookies are not blocked, so the retry succeeds.
}

func TestForm_SucceedsAfterCookiesAreEnabled(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	jar := client.HTTP.Jar
	client.HTTP.Jar = nil
	client.Get("b/" + webtest.CodeUDU + "/w000w")
	client.SubmitForm("game").RequireState(409, "invite")
	assert.Contains(t, client.Page.ListAttributeValues("action")[1], "/game?recheck")
	assert.Contains(t, client.Post("game?recheck", client.Page.GetHiddenFields("game")).RequireState(409, "invite").Text("notice"), "Cookies are blocked")

	client.HTTP.Jar = jar
	client.Post("game?recheck", client.Page.GetHiddenFields("game")).RequireState(200, "crossing")
	assert.Contains(t, client.SendInputs("UDU").Text("rival"), "draw")
}

func TestInvitation_StaleFormIsRenderedAgain(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
	const link = "/b/" + webtest.LongBridgeCode + "/w700h"
	invitation := client.Get(link)
	client.SendInputs("UDU") // Simulate a second tab that advances the turn.

	rejected := client.Post("game", invitation.GetHiddenFields("game")).RequireState(409, "invite")
	assert.Contains(t, rejected.Text("notice"), "out of date")
	assert.Equal(t, invitation.Text("rival"), rejected.Text("rival"), "rival score")
	assert.Equal(t, link, rejected.Field("back"), "redirect target of the language form")
	client.SubmitForm("game").RequireState(200, "crossing")
	client.Post("game", rejected.GetHiddenFields("game")).RequireState(409, "crossing") // Resubmit the same form.
}

func TestForm_ValidatesInSpecifiedOrder(t *testing.T) {
	oversizedBody := "turn=9&move=x&pad=" + strings.Repeat("%", maxBodyBytes)
	maxSizeBody := "turn=1&move=U&pad="
	maxSizeBody += strings.Repeat("x", maxBodyBytes-len(maxSizeBody))
	for _, tc := range []struct {
		name, header, value, body string
		status                    int
	}{
		{"cross-origin", "Origin", "http://evil.test", oversizedBody, 403},
		{"null origin", "Origin", "null", oversizedBody, 403},
		{"cross-site", "Sec-Fetch-Site", "cross-site", oversizedBody, 403},
		{"too large", "Accept", "*/*", oversizedBody, 413},
		{"one byte too large", "Accept", "*/*", maxSizeBody + "x", 413},
		{"malformed percent-encoding", "Accept", "*/*", "turn=9&move=%zz", 400},
		{"unsupported content type", "Content-Type", "application/json", `{"move":"U"}`, 400},
		{"stale turn", "Accept", "*/*", "turn=9&move=x", 409},
		{"missing turn", "Accept", "*/*", "move=U", 409},
		{"invalid input", "Accept", "*/*", "turn=1&move=x", 422},
		{"at the limit", "Content-Type", "Application/X-WWW-Form-Urlencoded; charset=UTF-8", maxSizeBody, 303},
	} {
		client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
		disableRedirects(client)
		client.Header.Set(tc.header, tc.value)
		page := client.Do(http.MethodPost, "move?utm=%zz;", strings.NewReader(tc.body))
		assert.Equal(t, tc.status, page.Status, tc.name)
		cookie := page.Header.Get("Set-Cookie")
		assert.Equal(t, tc.status == http.StatusSeeOther, cookie != "", "%s: status %d with Set-Cookie %q", tc.name, tc.status, cookie)
	}
}

func TestForm_EnforcesBodyLimitWithAndWithoutContentLength(t *testing.T) {
	for size, status := range map[int]int{4096: 200, 4097: 413} {
		form := ("turn=1&move=U&pad=" + strings.Repeat("x", size))[:size]
		for name, body := range map[string]io.Reader{"declared": strings.NewReader(form), "chunked": io.MultiReader(strings.NewReader(form))} {
			client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
			assert.Equal(t, status, client.Do(http.MethodPost, "move", body).Status, "%d bytes, %s", size, name)
		}
	}
}

func FuzzForm(f *testing.F) {
	for _, body := range []string{"size=3", "size=%EF%BC%93", "code=" + webtest.CodeUDU, "code=0000-01-01", "move=D&move=U", "code=x&daily=1", "code=" + webtest.CodeUDU + "&rival=w000w&page-lang=ko", "code=" + webtest.CodeUDU + "&rival=w000ww2019", "code=" + webtest.CodeUDU + "&rival=w000ww2&mark=abc", "record=abc", "command=R", "size=%22%3E%3Cb%3E", "size=%ff%00", "%", ";"} {
		for index := range uint8(4) {
			f.Add(index, index, body)
		}
	}
	server := newTestServer(f, env{"BRIDGE_LOG_LEVEL": "error"})
	var clients []*webtest.Client
	for _, inputs := range []string{"", "U", "D", "UDU"} {
		client := server.newClient().StartGame(webtest.CodeUDU)
		client.SendInputs(inputs)
		clients = append(clients, client)
	}
	f.Fuzz(func(t *testing.T, pathIndex, clientIndex uint8, body string) {
		server.t = t
		client := clients[int(clientIndex)%len(clients)]
		form := url.Values{"turn": {client.Page.Field("turn")}}.Encode() + "&" + body
		request := httptest.NewRequest(http.MethodPost, []string{"/game", "/move", "/command", "/record"}[pathIndex%4], strings.NewReader(form))
		request.Header = http.Header{
			"Content-Type": {"application/x-www-form-urlencoded"}, "Cookie": {client.CookieHeader()}, "Prefer": {"return=representation"},
		}
		// Call the handler directly: the clients are bound to f, whose methods must not be called from a fuzz target.
		response := httptest.NewRecorder()
		server.handler.ServeHTTP(response, request)

		assert.Contains(t, []int{200, 400, 413, 422}, response.Code, "status")
		assert.True(t, utf8.Valid(response.Body.Bytes()), "response body is not valid UTF-8: %q", response.Body)
		assert.NotContains(t, response.Body.String(), "<script>")
		assert.NotContains(t, response.Body.String(), "<img")
		cookie, err := http.ParseSetCookie(response.Header().Get("Set-Cookie"))
		assert.Equal(t, response.Code == http.StatusOK, err == nil, "status %d with cookie %v", response.Code, cookie)
		if err == nil {
			assert.Equal(t, server.decodeCookie(client.CookieHeader()).Turn+1, server.decodeCookie(cookie.Name+"="+cookie.Value).Turn, "turn")
		}
	})
}
