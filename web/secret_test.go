package web

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
	"bridge/web/webtest/cookies"
)

func TestSecret_RestoringRecoversRecord(t *testing.T) {
	server, otherServer := newTestServer(t, nil), newTestServer(t, env{"BRIDGE_SECRET": otherSecret})
	client := server.newClientWithStreak(3).StartGame(webtest.CodeUDU)
	client.SendInputs("U")

	client.HTTP.Transport = otherServer.transport
	client.Get("").RequireState(200, "start")
	client.StartGame(webtest.LongBridgeCode).SendInputs(webtest.LongBridgeSolution)
	assert.Equal(t, 1, strings.Count(otherServer.log.String(), `level=WARN msg="cannot decrypt a player's cookie`), "warnings")

	client.HTTP.Transport = server.transport
	client.Get("")
	assert.Equal(t, "played 4, crossed 4, perfect 4, streak 3", formatRecord(client.SendInputs("DU")), "record")
	assert.NotContains(t, server.log.String(), "level=WARN")

	client.HTTP.Transport = newTestServer(t, env{"BRIDGE_SECRET": testSecret + "," + otherSecret}).transport
	client.Get("")
	client.SubmitField("size", "3")
	assert.Equal(t, 1, strings.Count(client.CookieHeader(), "bridge2_"), "session cookie count with both secrets")
	assert.Equal(t, "20", client.Get("record").Text("longest"), "longest bridge played under the other secret")
	assert.Equal(t, "played 5, crossed 5, perfect 5, streak 3", formatRecord(client.Page), "merged record")
}

func TestSecret_KeepsOldestAndLatestUndecryptableCookies(t *testing.T) {
	firstServer := newTestServer(t, nil)
	client := firstServer.newClientWithStreak(2)
	servers := []*testServer{firstServer}
	for i := range 6 {
		servers = append(servers, newTestServer(t, env{"BRIDGE_SECRET": fmt.Sprint(otherSecret, i)}))
		client.HTTP.Transport = servers[i+1].transport
		client.StartGame(webtest.CodeUDU).SendInputs("UDU")
	}
	assert.Equal(t, 4, strings.Count(client.CookieHeader(), "bridge2_"), "cookies")
	for serverIndex, played := range map[int]string{0: "2", 4: "1", 5: "1", 6: "1"} {
		client.HTTP.Transport = servers[serverIndex].transport
		assert.Equal(t, played, client.Get("record").Text("played"), "games played under secret %d", serverIndex)
	}
}

func TestSecret_RotationKeepsGameInProgress(t *testing.T) {
	client := newTestServer(t, nil).newClient().StartGame(webtest.LongBridgeCode)
	oldFirst, newFirst := testSecret+","+otherSecret, otherSecret+","+testSecret
	for i, secrets := range []string{oldFirst, newFirst, oldFirst, newFirst, otherSecret} {
		client.HTTP.Transport = newTestServer(t, env{"BRIDGE_SECRET": secrets}).transport
		assert.Equal(t, i+1, strings.Count(client.SendInputs(webtest.LongBridgeSolution[i:i+1]).RequireState(200, "crossing").Text("map"), "O"), "steps")
	}
	client.HTTP.Transport = newTestServer(t, nil).transport
	client.Get("").RequireState(200, "start")
}

func TestSecret_WarnsOnlyForUnknownSecret(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient()
	for _, malformedCookie := range []string{"bridge=x", "bridge2_00000000=x", "bridge2_" + server.store.Fingerprint() + "=" + strings.Repeat("A", 200)} {
		client.SetCookies(malformedCookie)
		client.Get("").RequireState(200, "start")
	}
	assert.NotContains(t, server.log.String(), "level=WARN")
	client.SetCookies(newTestServer(t, env{"BRIDGE_SECRET": otherSecret}).newClientWithStreak(1).CookieHeader())
	client.Get("")
	assert.Contains(t, server.log.String(), "level=WARN")
	assert.Contains(t, server.log.String(), "list both secrets")
}

func TestCookie_ExpiresMalformedCookiesFirstInBatches(t *testing.T) {
	firstServer := newTestServer(t, env{"BRIDGE_SECRET": otherSecret})
	header := "bridge2_00000000=x; " + firstServer.newClientWithStreak(2).CookieHeader() + "; bridge2_" + strings.Repeat("long", 900) + "=x"
	for i := range 60 {
		header += fmt.Sprintf("; bridge2_%08d=x", i+1)
	}
	client := newTestServer(t, nil).newClient()
	client.SetCookies(header)
	client.Header.Set("Prefer", "return=representation")
	client.StartGame(webtest.LongBridgeCode)
	for _, step := range webtest.LongBridgeSolution {
		headers := strings.Join(client.SendInputs(string(step)).Header.Values("Set-Cookie"), "\n")
		assert.Less(t, len(headers), 1500, "size of the Set-Cookie headers in bytes")
	}
	assert.Equal(t, 2, strings.Count(client.CookieHeader(), "bridge2_0000"), "remaining malformed cookies")
	client.HTTP.Transport = firstServer.transport
	assert.Equal(t, "2", client.Get("record").Text("played"), "games played in the retained cookie")
}

func TestCookie_TotalSizeStaysUnder5KB(t *testing.T) {
	client := newTestServer(t, nil).newClientAtStart()
	client.Post("language", url.Values{"lang": {"ko"}})
	for i := range 8 {
		server := newTestServer(t, env{"BRIDGE_SECRET": fmt.Sprint(otherSecret, i)})
		client.HTTP.Transport = server.transport
		client.SetCookies(client.CookieHeader() + "; " + server.encodeCookie(cookies.NewMaxSizeSnapshot(domain.DateFromTime(server.now), domain.MaxCount)))
		client.StartGame(webtest.CodeUDU)
	}
	assert.Equal(t, 4, strings.Count(client.CookieHeader(), "bridge2_"), "session cookie count")
	assert.Less(t, len(client.CookieHeader()), 5000, "size of the Cookie header in bytes")
}
