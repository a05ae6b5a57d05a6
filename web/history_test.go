package web

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
)

func TestRecordPage_ListsLatestTenGamesNewestFirst(t *testing.T) {
	client := newTestServer(t, nil).newClient()
	assertNoElement(t, client.Get("record"), "#history")
	client.StartGame(webtest.LongBridgeCode).SendInputs("D")
	client.StartGame(webtest.CodeUDU)
	assertNoElement(t, client.Get("record"), "#history") // The first game was left before any fall.

	client.SendInputs("DRDRDRUDU")
	client.AcceptInvitation("daily").SendInputs("UQ")
	client.StartGame(webtest.CodeUDU).SendInputs("UDU") // A replay has no score.
	rows := client.Get("record").Find("ol#history > li > a")
	assert.Equal(t, []string{
		"January 2, 2027 🪂 Gave up 0 slips · 1 unlucky fall", "3 columns 🚩 Crossed 2 slips · 1 unlucky fall",
	}, rows.Map(func(_ int, row *goquery.Selection) string {
		return strings.Join(row.Find("b, span, small").Map(func(_ int, part *goquery.Selection) string { return part.Text() }), " ")
	}))
	assert.Equal(t, "0 0 3 1", rows.Last().Find("svg").AttrOr("viewBox", ""), "the bar's full length")
	assert.Equal(t, "M0 0v1h2V0", rows.Last().Find("path").AttrOr("d", ""), "the bar")
	link := rows.Last().AttrOr("href", "")
	assert.Equal(t, "Your score on this bridge", client.Get(link).Heading())
	assert.Contains(t, client.Page.Find(".scores").Text(), "You 2 slips 1 unlucky fall")

	for range domain.MaxRecentGames - 1 {
		client.SubmitField("size", "4")
		client.WinGame()
	}
	rows = client.Get("record").Find("#history a")
	assert.Equal(t, 10, rows.Length())
	assert.Equal(t, "January 2, 2027", rows.Last().Find("b").Text())
}
