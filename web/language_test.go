package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/views/i18n"
	"bridge/web/webtest"
)

// switchLanguage submits the language form of the client's current page.
func switchLanguage(client *webtest.Client, language string) webtest.Page {
	fields := client.Page.GetHiddenFields("language")
	fields.Set("lang", language)
	return client.Post("language", fields)
}

func TestLanguage_UsesAcceptLanguageUntilSwitched(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for header, expected := range map[string]string{
		"": "en", "ko": "ko", "KO-kr": "ko", "en-GB,ko;q=0.9": "en", "en;q=0.2,ko;q=0.9": "ko", "tlh,ko;q=0.5": "ko",
		"tlh-FR": "en", "ko;q=0": "en", "kok": "en", "*": "en", ";;;": "en", "ko,xx-nonsense;q=0.1": "ko", "ko," + strings.Repeat("fr,", 200) + "de": "ko",
	} {
		client.Header.Set("Accept-Language", header)
		assert.Equal(t, expected, client.Get("").Language(), header)
	}

	client.Header.Set("Accept-Language", "en")
	assertHasElement(t, client.Get(""), "button[name=lang][value=ko]")
	assert.Equal(t, "en", switchLanguage(client, "tlh").Language(), "language after a switch to an unsupported locale")
	assert.Equal(t, "ko", switchLanguage(client, "ko").Language(), "language after a switch")
	assert.Equal(t, "ko", client.Get("new").Language(), "language of the next page")
}

func TestLanguageMatcher_MatchesRegionSubtag(t *testing.T) {
	supported := []*i18n.Messages{{Locale: "en"}, {Locale: "ko"}, {Locale: "pt-BR"}}
	for header, expected := range map[string]string{"pt-BR": "pt-BR", "pt-br,en;q=0.9": "pt-BR", "pt": "pt-BR", "ja,ko;q=0.5": "ko", "fr-FR": "en"} {
		assert.Equal(t, expected, newLanguageMatcher(supported).match(header).Locale, header)
	}
}

func TestLanguage_QueryParameterAppliesToOnePage(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	assert.Equal(t, "en", client.Get("?lang=tlh").Language(), "unsupported locale")
	assert.Equal(t, "ko", client.Get("new?lang=ko").Language(), "page with the parameter")
	fields := client.Page.GetHiddenFields("game")
	fields.Set("size", "2")
	assert.Equal(t, "ko", client.Post("game", fields).RequireState(422, "start").Language(), "same page after invalid input")
	assert.Equal(t, "en", client.Get("").Language(), "next page")
}

func TestLanguageSwitch_KeepsCurrentPage(t *testing.T) {
	client := newTestServer(t, env{"BRIDGE_URL": "http://game.test/bridge/"}).newClient().StartGame(webtest.CodeUDU)
	for _, path := range []string{"", "new", "daily", "b/" + webtest.LongBridgeCode + "/w700h", "b/2027-01-03", "record", client.Get("record").Text("transfer")} {
		before := client.Get(path)
		after := switchLanguage(client, "ko").RequireState(before.Status, before.Phase())
		assert.Equal(t, before.Path, after.Path, "path")
		assert.Equal(t, before.Field("turn"), after.Field("turn"), "turn")
	}
	client.SubmitField("size", "2").RequireState(422, "start")
	switchLanguage(client, "en").RequireState(200, "start")
}

func TestLanguageSwitch_RedirectsOnlyToGamePages(t *testing.T) {
	for _, base := range []string{"/", "/bridge/"} {
		client := newTestServer(t, env{"BRIDGE_URL": "http://game.test" + base}).newClientAtStart()
		disableRedirects(client)
		for _, back := range []string{"", "//other.test", "https://other.test/", `/\other.test`, "/other", base + "b/../../other", base + "healthz", base + "move", "\r\nX: 1"} {
			response := client.Post("language", url.Values{"lang": {"ko"}, "back": {back}})
			assert.Equal(t, base, response.Header.Get("Location"), "redirect for back="+back)
		}
		client.Header.Set("Sec-Fetch-Site", "cross-site")
		client.Header.Set("Origin", "http://other.test")
		client.Post("language", url.Values{"lang": {"en"}}).RequireState(403, "")
	}
}

func TestLanguage_BlockedCookiesNoticeUsesPageLanguage(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	client.HTTP.Jar = nil
	client.Get("daily")
	assert.Equal(t, "ko", switchLanguage(client, "ko").Language(), "language after a switch")
	assert.Contains(t, client.SubmitForm("game").RequireState(409, "invite").Text("notice"), "쿠키가 차단")
}

func TestLanguage_FormResponseUsesPageLanguageUntilSwitched(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.CodeUDU)
	client.Header = http.Header{"Accept-Language": {"en"}, "Prefer": {"return=representation"}}
	sendMove := func(move string) webtest.Page {
		return client.Post("move", url.Values{"turn": {client.Page.Field("turn")}, "page-lang": {"ko"}, "move": {move}})
	}
	assert.Contains(t, sendMove("U").HTML, "위쪽 통과")
	client.Get("")
	switchLanguage(client, "en")
	page := sendMove("D")
	assert.Equal(t, "en", page.Language())
	assert.Contains(t, page.HTML, "Down holds")
}
