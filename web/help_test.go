package web

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"

	"bridge/views/i18n"
	"bridge/web/webtest"
)

// getReturnURL returns the target of the help page's links back, which must all be the same.
func getReturnURL(t *testing.T, page webtest.Page) string {
	t.Helper()
	links := page.RequireState(200, "help").Find("main a")
	assert.Equal(t, links.First().AttrOr("href", "first"), links.Last().AttrOr("href", "last"))
	return links.First().AttrOr("href", "")
}

func TestHelpPage_ReturnsToOriginAfterLanguageSwitch(t *testing.T) {
	for _, prefix := range []string{"", "/bridge", "/help"} {
		server := newTestServer(t, env{"BRIDGE_URL": "https://example.org" + prefix + "/"})
		for _, path := range []string{"/", "/new", "/daily", "/b/2027-01-01", "/b/" + webtest.CodeUDU + "/w2019ko/abc123", "/b/" + webtest.CodeUDU + "/host"} {
			client := server.newClient()
			helpURL := client.Get(prefix+path).Find(".headline a").AttrOr("href", "")
			assert.Equal(t, prefix+path, getReturnURL(t, client.Get(helpURL)))
			page := client.Post("language", url.Values{"lang": {"ko"}, "back": {client.Page.Field("back")}})
			assert.Equal(t, "게임 방법", page.Heading())
			assert.Equal(t, prefix+path, getReturnURL(t, page), "after a language switch")
		}
	}
}

func TestHelpPage_ReturnsOnlyToPagesOfGame(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	token := strings.TrimPrefix(client.Get("record").Text("transfer"), "http://game.test")
	for _, suffix := range []string{
		"", "/", ").", "에서", "//example.org", "/%2Fexample.org", "/%5Cexample.org", "/https://example.org", "/b/%2E%2E/%2E%2E//example.org",
		"/move", "/healthz", "/static/style.0.css", "/help/help", "/%22%3E%3Cscript%3E", token,
	} {
		page := client.Get("help" + suffix)
		assert.Equal(t, "/", getReturnURL(t, page), suffix)
		assert.Equal(t, "/help", page.Field("back"), suffix)
	}
}

func TestHelpPage_HasSameSectionsInEveryLanguage(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for _, msgs := range i18n.Languages {
		page := client.Get("help?lang=" + msgs.Locale)
		assert.Equal(t, []int{2, 3, 2, 2, 2}, goquery.Map(page.Find("section"), func(_ int, section *goquery.Selection) int {
			return section.Find("p").Length()
		}), "paragraphs of each section in "+msgs.Locale)
		assert.Equal(t, [2]int{2, 1}, [2]int{page.Find(".deck .held").Length(), page.Find(".deck .broken").Length()}, "the drawn example")
	}
}
