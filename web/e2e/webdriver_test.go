//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

func TestFirefox_PlaysGameAndDuel(t *testing.T) {
	options := map[string]any{"binary": requireExecutable(t, "firefox-esr", "firefox"), "args": []string{"-headless"}}
	startDriver(t, map[string]any{"moz:firefoxOptions": options}, requireExecutable(t, "geckodriver")).playGame()
}

func TestWebKit_PlaysGameAndDuel(t *testing.T) {
	startDriver(t, map[string]any{}, requireExecutable(t, "xvfb-run"), "-a", requireExecutable(t, "WebKitWebDriver")).playGame()
}

// debounceDelay outlasts the script's debounce after a page update. WebDriver events have wall-clock timestamps, so
// the test must sleep.
const debounceDelay = 650 * ms

// webDriver is a W3C WebDriver client for one browser session.
type webDriver struct {
	t          *testing.T
	sessionURL string
}

func startDriver(t *testing.T, capabilities map[string]any, command ...string) *webDriver {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	cmd := exec.Command(command[0], append(command[1:], fmt.Sprint("--port=", listener.Addr().(*net.TCPAddr).Port))...)
	cmd.Env = append(os.Environ(), "LANG=C.UTF-8", "LANGUAGE=en")
	setProcessGroup(cmd)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { terminateProcessGroup(cmd); _ = cmd.Wait() })
	waitUntil(t, command[0], func() bool { return isListening(listener.Addr().String()) })

	d := &webDriver{t, "http://" + listener.Addr().String() + "/session"}
	session := d.call(http.MethodPost, "", map[string]any{"capabilities": map[string]any{"alwaysMatch": capabilities}})
	d.sessionURL += "/" + session.(map[string]any)["sessionId"].(string)
	t.Cleanup(func() { d.call(http.MethodDelete, "", struct{}{}) })
	return d
}

// setProcessGroup starts cmd in its own process group, so that terminateProcessGroup also stops the browser and the X
// server that it spawns.
func setProcessGroup(cmd *exec.Cmd)       { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }
func terminateProcessGroup(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }

func (d *webDriver) call(method, path string, params any) any {
	d.t.Helper()
	body, err := json.Marshal(params)
	require.NoError(d.t, err)
	request, err := http.NewRequest(method, d.sessionURL+path, bytes.NewReader(body))
	require.NoError(d.t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 4 * waitTimeout}).Do(request)
	require.NoError(d.t, err)
	defer func() { _ = response.Body.Close() }()
	var payload struct{ Value any }
	require.NoError(d.t, json.NewDecoder(response.Body).Decode(&payload))
	require.Equal(d.t, http.StatusOK, response.StatusCode, "%s %s: %v", method, path, payload.Value)
	return payload.Value
}

func (d *webDriver) eval(expression string) string {
	d.t.Helper()
	source := "const $ = s => document.querySelector(s); return String(" + expression + ")"
	return d.call(http.MethodPost, "/execute/sync", map[string]any{"script": source, "args": []any{}}).(string)
}

func (d *webDriver) waitForTurn(turn int) {
	d.t.Helper()
	waitUntil(d.t, fmt.Sprint("turn ", turn), func() bool {
		return d.eval("$('[name=turn]').value >= "+fmt.Sprint(turn)+" && !$('.pending, .submitting')") == "true"
	})
}

func (d *webDriver) click(selector string) {
	d.t.Helper()
	time.Sleep(debounceDelay)
	for _, id := range d.call(http.MethodPost, "/element", map[string]any{"using": "css selector", "value": selector}).(map[string]any) {
		d.call(http.MethodPost, fmt.Sprint("/element/", id, "/click"), struct{}{})
	}
}

func (d *webDriver) pressKeys(letters string) {
	var events []string
	for _, letter := range letters {
		events = append(events, "keyDown "+string(letter), "keyUp "+string(letter))
	}
	d.sendKeyEvents(events...)
}

// sendKeyEvents sends events, each formatted as "<type> <key>".
func (d *webDriver) sendKeyEvents(events ...string) {
	var actions []map[string]string
	for _, event := range events {
		eventType, key, _ := strings.Cut(event, " ")
		actions = append(actions, map[string]string{"type": eventType, "value": key})
	}
	d.call(http.MethodPost, "/actions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keys", "actions": actions}}})
}

// playGame plays with keys, buttons and lanes, and asserts that the script handles them all without a page load.
func (d *webDriver) playGame() {
	d.navigate(startServer(d.t).BaseURL + "b/" + webtest.RepeatedStepsCode + "?lang=en")
	d.eval("window.isSameDocument = true")
	d.click(acceptButton)
	d.waitForTurn(1)
	d.pressKeys("u")
	d.waitForTurn(2)
	assert.Equal(d.t, "[ X ]\n[   ]", d.eval("$('#map').textContent"), "after a fall")
	time.Sleep(debounceDelay)                            // The page was replaced at the start of the game.
	d.sendKeyEvents("keyDown  ", "keyDown u", "keyUp u") // Press U while Space is held on the retry button.
	d.waitForTurn(4)
	d.sendKeyEvents("keyUp  ")
	for i, control := range []string{"#retry", "#down", "label[for=down]", "#down", "label[for=up]"} {
		d.click(control)
		d.waitForTurn(5 + i)
	}
	assert.Equal(d.t, "[   |   |   | O ]\n[ O | O | O |   ]", d.eval("$('#map').textContent + ($('#notice')?.textContent ?? '')"), "board and notice")
	d.pressKeys(webtest.RepeatedStepsSolution[4:])
	waitUntil(d.t, "the win", func() bool { return d.eval("document.activeElement.id") == "show-result" })
	d.sendKeyEvents("keyDown  ", "keyUp  ")
	assert.Equal(d.t, "won", d.eval("$('main').dataset.phase"), "phase after Space on See result")
	assert.Equal(d.t, "3,1,true", d.eval("[$('#attempts').textContent, $('#slips').textContent, window.isSameDocument]"), "attempts, slips, and no page load")
	d.stepAfterBack()
	d.playDuel()
}

// playDuel ties a rival's challenge, then opens the reply link and the rival's reply to it.
func (d *webDriver) playDuel() {
	rival := webtest.NewClient(d.t, d.eval("location.origin")+"/", nil)
	d.navigate(rival.StartGame(webtest.CodeUDU).SendInputs("UDU").ShareLink())
	assert.Contains(d.t, d.eval("$('#rival').textContent"), "The score to beat")
	d.click(acceptButton)
	waitUntil(d.t, "the duel", func() bool { return d.eval("!!$('#duel')") == "true" })
	d.pressKeys("udu")
	waitUntil(d.t, "the verdict", func() bool { return d.eval("$('#rival')?.dataset.verdict") == "draw" })

	replyLink := d.eval("$('#share').value.split('\\n').pop()")
	assert.Equal(d.t, "draw", rival.Get(replyLink).Verdict(), "rival's verdict")
	for _, link := range []string{replyLink, rival.Page.ShareLink()} {
		d.navigate(link)
		assert.Equal(d.t, "The duel is a draw.", d.eval("$('h1').textContent"), "the heading of "+link)
	}
}

func (d *webDriver) navigate(pageURL string) {
	d.call(http.MethodPost, "/url", map[string]string{"url": pageURL})
}

// stepAfterBack steps on two pages in turn and navigates back. The first page must not restore its stale turn.
func (d *webDriver) stepAfterBack() {
	baseURL := d.eval("location.origin") + "/"
	stepDown := func() {
		turn, _ := strconv.Atoi(d.eval("$('[name=turn]').value"))
		d.pressKeys("d")
		d.waitForTurn(turn + 1)
	}
	d.navigate(baseURL + "b/" + webtest.RepeatedStepsCode)
	d.click(acceptButton)
	waitUntil(d.t, "the game", func() bool { return d.eval("$('main').dataset.phase") == "crossing" })
	d.navigate(baseURL + "?first")
	stepDown()
	d.navigate(baseURL + "?second")
	stepDown()
	d.eval("window.secondPage = true")
	d.call(http.MethodPost, "/back", struct{}{})
	waitUntil(d.t, "the current game", func() bool { return d.eval("!window.secondPage && $('#column').textContent") == "Column 3 of 20" })
	stepDown()
	assert.Equal(d.t, "Column 4 of 20", d.eval("$('#column').textContent + ($('#notice')?.textContent ?? '')"), "after Back")
}
