package web

import (
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/static"
	"bridge/web/webtest"
)

func TestShareLink_ResolvesToSameBridgeOnOtherServer(t *testing.T) {
	sender, otherServer := newTestServer(t, nil).newClientAtStart(), newTestServer(t, env{"BRIDGE_SECRET": otherSecret})
	sender.SubmitField("size", "20")
	solution := sender.WinGame()

	recipient := otherServer.newClient()
	recipient.SubmitField("code", recipient.Get(sender.Page.ShareLink()).RequireState(200, "invite").Field("code"))
	assert.Equal(t, "Challenge", recipient.Page.Find(".badge").Text())
	assert.Equal(t, solution, recipient.WinGame(), "solution of the shared bridge")
	assert.Equal(t, "played 1, crossed 1, perfect 1, streak 0", formatRecord(recipient.Page), "record after a challenge")
	assert.Contains(t, recipient.AcceptInvitation(sender.Page.ShareLink()).SendInputs(solution).HTML, "Practice does not count")
	assert.Equal(t, "played 1, crossed 1, perfect 1, streak 0", formatRecord(recipient.Page), "record after a replay")

	for _, client := range []*webtest.Client{sender, recipient} {
		client.SubmitField("code", client.Get("daily").RequireState(200, "invite").Field("code"))
		assert.Equal(t, "DUDDUUUUUD", client.WinGame(), "solution of the daily bridge")
	}
}

func TestShareLink_NormalizesCaseAndTrailingCharacters(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for _, suffix := range []string{"", ".", ",", ")", ").", "!", "/", "%29", "%22", "%3E", "%20", "。", "~", "?fbclid=1", "에서", "%20play", "-go", "%EF%BC%93"} {
		for path, code := range map[string]string{"b/" + strings.ToUpper(webtest.CodeUDU): webtest.CodeUDU, "b/2026-12-31": "2026-12-31", "daily": "2027-01-02", "Daily": "2027-01-02", "B/" + webtest.CodeUDU: webtest.CodeUDU} {
			assert.Equal(t, code, client.Get(path+suffix).RequireState(200, "invite").Field("code"), path+suffix)
		}
		assert.Contains(t, client.Get("b/"+webtest.CodeUDU+"/W000WKO"+suffix).Text("rival"), "Perfect memory")
	}
	for _, startPath := range []string{").", "에서", "new/", "NEW", "New에서"} {
		client.Get(startPath).RequireState(200, "start")
	}
	for _, unknownPath := range []string{"news", ".env"} {
		client.Get(unknownPath).RequireState(404, "")
	}
	for _, malformedCode := range []string{webtest.CodeUDU + "x", webtest.CodeUDU[:9] + "에서", "2026-12-311"} {
		client.Get("b/"+malformedCode).RequireState(404, "")
	}
}

func TestInvitation_HasPreviewAndWarnsOfGameInProgress(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	page := client.Get("b/" + webtest.LongBridgeCode)
	assert.Equal(t, "Can you cross this bridge? 20 columns", page.Meta("og:title"), "title")
	assert.Contains(t, page.Meta("og:description"), "one glass panel holds")
	assert.Empty(t, page.Text("notice"), "notice with no game")

	client.StartGame(webtest.CodeUDU).SendInputs("U")
	assert.Contains(t, client.Get("b/"+webtest.LongBridgeCode).Text("notice"), "game in progress")
	client.SendInputs("DU")
	assert.Empty(t, client.Get("b/"+webtest.CodeUDU).RequireState(200, "invite").Text("notice"), "notice after the game is over")
}

func TestOpenGraph_HasImageAndScoreInSenderLanguage(t *testing.T) {
	server := newTestServer(t, nil)
	sender, crawler := server.newClient(), server.newClient()
	sender.Header.Set("Accept-Language", "ko")
	crawler.Header.Set("Accept-Language", "en-US")
	page := crawler.Get(sender.StartGame(webtest.CodeUDU).SendInputs("DRUDU").ShareLink())
	assert.Equal(t, "en", page.Language(), "page language")
	assert.Equal(t, "친구의 점수: 완벽한 기억 · 3칸", page.Meta("og:title"), "title")
	assert.Contains(t, page.Meta("og:description"), "2번 만에 성공")
	assert.Equal(t, "summary_large_image", page.Find(`meta[name="twitter:card"]`).AttrOr("content", ""))
	assert.Equal(t, static.TouchIcon.Path, page.Find("link[rel=apple-touch-icon]").AttrOr("href", ""))
	assert.Contains(t, page.Meta("og:image"), "http://game.test/static/")

	for imageURL, expected := range map[string][2]int{page.Meta("og:image"): {1200, 600}, static.TouchIcon.Path: {180, 180}} {
		imageConfig, err := png.DecodeConfig(strings.NewReader(crawler.Get(imageURL).HTML))
		require.NoError(t, err)
		assert.Equal(t, expected, [2]int{imageConfig.Width, imageConfig.Height}, "size of "+imageURL)
	}
}

func TestOpenGraph_OmitsURLForRecordTokens(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	for _, path := range []string{"", "new", "daily", "record", "b/" + webtest.CodeUDU + "/w000ww2019ko"} {
		page := client.Get(path + "?fbclid=1")
		assert.Equal(t, "website", page.Meta("og:type"), "og:type")
		assert.Equal(t, "http://game.test/"+path, page.Meta("og:url"), "og:url")
		assertNoElement(t, page, "meta[content*=noindex]")
		assert.Equal(t, "http://game.test/"+path+"?lang=ko", client.Get(path+"?fbclid=1&lang=KO").Meta("og:url"), "og:url with a lang parameter")
	}
	link := client.Get("record").Text("transfer")
	for _, recordURL := range []string{link, link + "에서", link[:len(link)-1]} {
		page := client.Get(recordURL)
		assertNoElement(t, page, `meta[property="og:url"]`)
		assertHasElement(t, page, "meta[name=robots][content=noindex]")
	}
}
