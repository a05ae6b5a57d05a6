package bench

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/session"
	"bridge/web/webtest"
	"bridge/web/webtest/cookies"
)

// testBridges holds a bridge of the minimum length and one of the maximum length, each with its solution.
var testBridges = []struct{ code, solution string }{{webtest.CodeUDU, "UDU"}, {webtest.LongBridgeCode, webtest.LongBridgeSolution}}

// newRequestCases returns one case for each kind of request, on the bridge with the given code and solution. The first
// case is a move, the baseline. Returning players have a cookie of the maximum size. To add a case, navigate a player
// to the preceding page, and record that player's next request.
func newRequestCases(t testing.TB, code, solution string) []benchmarkCase {
	server := startServer(t, "bridge")
	defer server.Kill()
	newPlayer := func() *webtest.Client { return webtest.NewClient(t, server.BaseURL, nil) }
	newPlayerAt := func(stepCount int) *webtest.Client {
		player := withMaxSizeCookie(t, newPlayer()).StartGame(code)
		player.SendInputs(solution[:stepCount])
		return player
	}
	steps, midIndex, lastIndex := strings.Split(solution, ""), len(solution)/2, len(solution)-1
	links := newPlayer().Get("").ListAttributeValues("href")
	styleSheetPath := links[slices.IndexFunc(links, func(link string) bool { return strings.HasSuffix(link, ".css") })]

	importer := withMaxSizeCookie(t, newPlayer())
	recordLink, err := url.Parse(newPlayerAt(len(solution)).Get("record").Text("transfer"))
	require.NoError(t, err)
	importer.Get(recordLink.Path)
	scoredLink, err := url.Parse(newPlayerAt(len(solution)).Page.ShareLink())
	require.NoError(t, err)

	return []benchmarkCase{
		newReplayCase("move", newPostRequest(newPlayerAt(midIndex), "/move", "move", steps[midIndex])),
		newReplayCase("move without the script",
			newPostRequest(newPlayerAt(midIndex), "/move", "move", steps[midIndex]).withoutScript(http.StatusSeeOther),
			newGetRequest(newPlayerAt(midIndex+1), "/")),
		newReplayCase("whole bridge in a batch", newPostRequest(newPlayerAt(0), "/move", "move", steps...)),
		newReplayCase("winning move", newPostRequest(newPlayerAt(lastIndex), "/move", "move", steps[lastIndex])),
		newReplayCase("new game", newPostRequest(newPlayerAt(0), "/game", "size", strconv.Itoa(len(solution)))),
		newReplayCase("invalid input",
			newPostRequest(newPlayerAt(midIndex), "/move", "move", "x").withoutScript(http.StatusUnprocessableEntity)),
		newReplayCase("start page of a new player", newGetRequest(newPlayer(), "/")),
		newReplayCase("start page", newGetRequest(newPlayerAt(len(solution)), "/new")),
		newReplayCase("new bridge to share", newGetRequest(newPlayerAt(0), "/b?size=10").withoutScript(http.StatusSeeOther)),
		newReplayCase("result page", newGetRequest(newPlayerAt(len(solution)), "/")),
		newReplayCase("invitation", newGetRequest(importer, "/b/"+code)),
		newReplayCase("invitation with a score", newGetRequest(importer, scoredLink.Path)),
		newReplayCase("verdict of a reply", newGetRequest(newPlayerAt(len(solution)), "/b/"+code+"/w2019w000wko")),
		newReplayCase("record page", newGetRequest(newPlayerAt(len(solution)), "/record")),
		newReplayCase("help page", newGetRequest(importer, "/help/b/"+code)),
		newReplayCase("import page", newGetRequest(importer, recordLink.Path)),
		newReplayCase("import", newPostRequest(importer, "/record", "record", importer.Page.Field("record"))),
		newReplayCase("move with an undecryptable cookie",
			newPostRequest(withUndecryptableCookie(newPlayerAt(midIndex)), "/move", "move", steps[midIndex])),
		newReplayCase("move with a format 1 cookie", newPostRequest(withFormat1Cookie(t, newPlayer()), "/move", "move", "D")),
		newReplayCase("style sheet", newGetRequest(newPlayerAt(0), styleSheetPath)),
	}
}

// withMaxSizeCookie sets the largest session cookie that play can produce.
func withMaxSizeCookie(t testing.TB, player *webtest.Client) *webtest.Client {
	store, err := session.NewStore([]string{secret}, "/")
	require.NoError(t, err)
	player.SetCookies(cookies.Encode(t, store, cookies.NewMaxSizeSnapshot(domain.DateFromTime(time.Now()), 200)))
	return player
}

// withUndecryptableCookie adds a cookie whose name identifies an unknown secret.
func withUndecryptableCookie(player *webtest.Client) *webtest.Client {
	_, value, _ := strings.Cut(player.CookieHeader(), "bridge2_")
	player.SetCookies(player.CookieHeader() + "; bridge2_00000000=" + value[len("00000000="):])
	return player
}

// withFormat1Cookie sets a legacy cookie of format version 1, which holds a game in progress.
func withFormat1Cookie(t testing.TB, player *webtest.Client) *webtest.Client {
	fixture, err := os.ReadFile("../testdata/cookie-format-1.txt")
	require.NoError(t, err)
	player.SetCookies("bridge=" + strings.TrimSpace(strings.TrimPrefix(string(fixture), secret)))
	player.Get("").RequireState(http.StatusOK, "crossing")
	return player
}

// newReplayCase returns a case in which every connection repeatedly sends requests to the bridge binary.
func newReplayCase(name string, requests ...request) benchmarkCase {
	return benchmarkCase{name, "bridge", func() workload { return replayWorkload(requests) }}
}

// newGetRequest returns a GET request for path, with the player's current cookies.
func newGetRequest(player *webtest.Client, path string) request {
	return request{path: path, cookies: player.CookieHeader(), expectedStatus: http.StatusOK}
}

// newPostRequest returns the script's request for a form on the player's last page, with field set to values.
func newPostRequest(player *webtest.Client, path, field string, values ...string) request {
	r := newGetRequest(player, path)
	r.form, r.fromScript = url.Values{"turn": {player.Page.Field("turn")}, "page-lang": {"ko"}, field: values}.Encode(), true
	return r
}

// withoutScript returns r as a browser sends it without JavaScript, with expectedStatus for its response.
func (r request) withoutScript(expectedStatus int) request {
	r.fromScript, r.expectedStatus = false, expectedStatus
	return r
}

// BenchmarkRequests compares the CPU time of each kind of request with that of a move.
func BenchmarkRequests(b *testing.B) {
	for _, bridge := range testBridges {
		name := fmt.Sprint(len(bridge.solution), " columns")
		b.Run(name, func(b *testing.B) {
			compareCases(b, "With "+name, 500*time.Millisecond, newRequestCases(b, bridge.code, bridge.solution))
		})
	}
}

func TestRequestCases_ReturnExpectedStatus(t *testing.T) {
	client := dialServer(t, startServer(t, "bridge"))
	for _, bridge := range testBridges {
		for _, benchCase := range newRequestCases(t, bridge.code, bridge.solution) {
			err := benchCase.newWorkload().runIteration(client)
			require.NoError(t, err, "case %q with %d columns", benchCase.name, len(bridge.solution))
		}
	}
}
