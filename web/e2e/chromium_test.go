package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// sharedChromium is a Chromium process that tests share, which starts on first use. Each tab has its own browser
// context, and so its own cookies.
type sharedChromium struct {
	options []chromedp.ExecAllocatorOption
	once    sync.Once
	ctx     context.Context
	cancel  func()
}

var (
	chromium = &sharedChromium{}
	// robotoChromium has Android's system font, whose line breaks differ from those of Debian's wider default.
	robotoChromium = &sharedChromium{options: []chromedp.ExecAllocatorOption{chromedp.Flag("system-font-family", "Roboto")}}
)

func (c *sharedChromium) newTab(t testing.TB, server *webtest.Process) *browserTab {
	findChromium(t)
	c.once.Do(func() { c.ctx, c.cancel = launchChromium(t, c.options...) })
	return newTabIn(c.ctx, t, server, chromedp.WithNewBrowserContext())
}

func (c *sharedChromium) close() {
	if c.cancel != nil {
		c.cancel()
	}
}

func launchChromium(t testing.TB, extraOptions ...chromedp.ExecAllocatorOption) (context.Context, func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Tests use the host game.test, because localhost is a secure context and would hide bugs that occur only on
		// plain HTTP.
		chromedp.Flag("host-resolver-rules", "MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, cancelAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, extraOptions...)...)
	browser, _ := chromedp.NewContext(allocator)
	require.NoError(t, chromedp.Do(browser))
	return browser, func() { _ = chromedp.Cancel(browser); cancelAllocator() }
}

func findChromium(t testing.TB) string {
	return requireExecutable(t, "chromium", "chromium-browser", "google-chrome")
}

// browserTab is a Chromium tab that connects to the server through proxy. An uncaught exception or a CSP violation in
// it fails the test.
type browserTab struct {
	t             testing.TB
	ctx           context.Context
	proxy         *faultProxy
	baseURL       string
	browserErrors sync.Map // The keys are the error messages that the browser has reported.

	// clock is the timestamp of dispatched input events. It is independent of the wall clock, so that a slow machine
	// cannot lengthen the intervals between events, and a delay takes no real time.
	clock time.Time
}

// fakeClockScript makes performance.now return the timestamp of the latest input event, so the page sees every
// response arrive at that time.
const fakeClockScript = `window.clock = 0; performance.now = () => clock;
	const getTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
	for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchstart', 'touchend']) addEventListener(type, e => { clock = getTimeStamp.call(e) }, true)`

func newTab(t testing.TB) *browserTab {
	findChromium(t)
	return chromium.newTab(t, startServer(t))
}

// newRobotoTab returns a tab in which the font family system-ui is Roboto.
func newRobotoTab(t testing.TB) *browserTab {
	findChromium(t)
	tab := robotoChromium.newTab(t, startServer(t))
	const hasRobotoJS = `const canvas = new OffscreenCanvas(1, 1).getContext('2d');
		const measureWidth = family => (canvas.font = '16px ' + family, canvas.measureText('Up or down?').width);
		measureWidth('system-ui') == measureWidth('Roboto, monospace')`
	if !tab.eval[bool](hasRobotoJS) {
		skipOrFail(t, "fonts-roboto")
	}
	return tab
}

func newTabIn(browser context.Context, t testing.TB, server *webtest.Process, options ...chromedp.ContextOption) *browserTab {
	ctx, cancel := chromedp.NewContext(browser, options...)
	t.Cleanup(cancel)
	ctx, cancelTimeout := context.WithTimeout(ctx, 2*time.Minute) // Fail the test if the browser hangs.
	t.Cleanup(cancelTimeout)
	tab := &browserTab{t: t, ctx: ctx, proxy: newFaultProxy(t, server), clock: time.Now()}
	tab.baseURL = strings.Replace(tab.proxy.URL, "127.0.0.1", "game.test", 1) + "/"

	require.NoError(t, chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			tab.browserErrors.Store(event.ExceptionDetails.Text+" "+event.ExceptionDetails.Exception.Description, nil)
		case *log.EventEntryAdded:
			if event.Entry.Level == "error" && event.Entry.Source != "network" {
				tab.browserErrors.Store(event.Entry.Text, nil)
			}
		}
	}))
	t.Cleanup(func() {
		for message := range tab.browserErrors.Range {
			t.Errorf("browser error: %s", message)
		}
	})
	tab.call(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.addInitScript(fakeClockScript)
	tab.setLanguage("en")
	tab.resize(390, 740)
	return tab
}

func (tab *browserTab) call[P, R any](command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.ctx, command, params)
	require.NoError(tab.t, err)
	return result
}

func (tab *browserTab) eval[T any](format string, args ...any) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](formatScript(format, args...), chromedp.EvalAwaitPromise))
	require.NoError(tab.t, err)
	return value
}

// formatScript replaces each %s in format with the JSON encoding of an argument. It defines $ and $$ as querySelector
// and querySelectorAll.
func formatScript(format string, args ...any) string {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i], _ = json.Marshal(arg)
	}
	return "{ const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)]; " + fmt.Sprintf(format, values...) + " }"
}

func (tab *browserTab) runScript(format string, args ...any) {
	tab.t.Helper()
	tab.eval[chromedp.Void](format, args...)
}

// waitFor polls a JavaScript condition until it is truthy. It ignores evaluation errors, so it works across page
// loads.
func (tab *browserTab) waitFor(format string, args ...any) {
	tab.t.Helper()
	waitUntil(tab.t, fmt.Sprint(format, args), func() bool {
		isTrue, err := chromedp.Run(tab.ctx, chromedp.Evaluate[bool](formatScript("document.readyState == 'complete' && !!("+format+")", args...)))
		return err == nil && isTrue
	})
}

// showResultJS presses See result if it is enabled. The following helpers evaluate it before their conditions, so that
// a test does not wait for the idle timeout after a win.
const showResultJS = "$('#show-result:enabled')?.click(), "

func (tab *browserTab) waitForPhase(phase string) {
	tab.t.Helper()
	tab.waitFor(showResultJS+"$('main').dataset.phase == %s", phase)
}

// waitForTurn waits until the page's turn field equals turn and no input is pending.
func (tab *browserTab) waitForTurn(turn int) {
	tab.t.Helper()
	tab.waitFor(showResultJS+`$('[name=turn]').value == %s && !$('.pending, .submitting')`, turn)
}

// waitForIdle waits until no input is pending and a game that has ended shows its result page.
func (tab *browserTab) waitForIdle() {
	tab.t.Helper()
	tab.waitFor(showResultJS + "!$('.pending, .submitting, [data-phase=fallen] .next')")
}

// waitForQuitEnabled waits for the end of the delay during which Quit is disabled after a fall.
func (tab *browserTab) waitForQuitEnabled() {
	tab.t.Helper()
	tab.waitFor("$('#quit:enabled:not([aria-disabled=true])')")
}

// assertJS asserts that the JavaScript expression condition is truthy.
func (tab *browserTab) assertJS(description, condition string) {
	tab.t.Helper()
	assert.Truef(tab.t, tab.eval[bool]("!!("+condition+")"), "%s: expected a truthy value from %s", description, condition)
}

func (tab *browserTab) phase() string {
	tab.t.Helper()
	return tab.eval[string]("$('main').dataset.phase ?? ''")
}

func (tab *browserTab) turn() int { tab.t.Helper(); return tab.eval[int]("+$('[name=turn]').value") }

func (tab *browserTab) focusedElement() string {
	tab.t.Helper()
	return tab.eval[string]("document.activeElement.id || document.activeElement.localName")
}

func (tab *browserTab) textContent(selector string) string {
	tab.t.Helper()
	return tab.eval[string]("$(%s)?.textContent ?? ''", selector)
}

// boardSteps parses the text board into the steps of the current attempt, such as "UD".
func (tab *browserTab) boardSteps() string {
	tab.t.Helper()
	return tab.eval[string](`[...$('#map').textContent.split('\n')[0]].filter((_, i) => i %% 4 == 2).map(c => c == ' ' ? 'D' : 'U').join('')`)
}

func (tab *browserTab) navigate(path string) {
	tab.t.Helper()
	require.NoError(tab.t, chromedp.Do(tab.ctx, chromedp.Navigate(tab.baseURL+path)))
	tab.advanceClock(max(0, time.Since(tab.clock))) // An event's timestamp must not precede the page load.
}

const (
	startButton  = "#size ~ button:first-of-type"
	acceptButton = "[name=code] ~ button"
)

func (tab *browserTab) startGame(code string) *browserTab {
	tab.t.Helper()
	tab.navigate("b/" + code)
	tab.click(acceptButton)
	tab.waitForPhase("crossing")
	return tab
}

// newHTTPClient returns a client with its own cookies that connects directly to the tab's server.
func (tab *browserTab) newHTTPClient() *webtest.Client {
	return newClient(tab.t, tab.proxy.server.Load())
}

func (tab *browserTab) goBack() {
	tab.t.Helper()
	history := tab.call(page.GetNavigationHistory, cdp.Empty{})
	tab.call(page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
}

type rect struct{ Left, Top, Right, Bottom float64 }

func (r rect) center() (x, y float64) { return (r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2 }

func (r rect) overlaps(other rect) bool {
	return r.Left < other.Right && other.Left < r.Right && r.Top < other.Bottom && other.Top < r.Bottom
}

// translate returns r shifted right by x and down by y, in CSS pixels.
func (r rect) translate(x, y float64) rect {
	return rect{r.Left + x, r.Top + y, r.Right + x, r.Bottom + y}
}

func (r rect) inflate(margin float64) rect {
	return rect{r.Left - margin, r.Top - margin, r.Right + margin, r.Bottom + margin}
}

func pointRect(x, y float64) rect { return rect{x, y, x, y} }

func (r rect) isInside(other rect) bool {
	return r.Left >= other.Left && r.Top >= other.Top && r.Right <= other.Right && r.Bottom <= other.Bottom
}

func (tab *browserTab) visibleRects(selector string) []rect {
	tab.t.Helper()
	return tab.measureLayout(map[string]string{selector: selector})[selector]
}

// measureLayout returns the rectangles of the visible matches of each selector, under its name, in one round trip.
func (tab *browserTab) measureLayout(selectorsByName map[string]string) map[string][]rect {
	tab.t.Helper()
	return tab.eval[map[string][]rect](`Object.fromEntries(Object.entries(%s).map(([name, selector]) => [name,
		$$(selector).filter(e => getComputedStyle(e).visibility == 'visible').map(e => e.getBoundingClientRect()).filter(r => r.width)
			.map(r => ({Left: r.left, Top: r.top, Right: r.right, Bottom: r.bottom}))]))`, selectorsByName)
}

func (tab *browserTab) boundingRect(selector string) rect {
	tab.t.Helper()
	rects := tab.visibleRects(selector)
	require.NotEmpty(tab.t, rects, "visible elements matching %s", selector)
	return rects[0]
}

func (tab *browserTab) resize(width, height int64) {
	tab.call(emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1})
}

// setFontSize sets the browser's default font size, in CSS pixels.
func (tab *browserTab) setFontSize(size int64) {
	tab.call(page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: size}})
}

func (tab *browserTab) setLanguage(language string) {
	tab.call(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: tab.eval[string]("navigator.userAgent"), AcceptLanguage: language,
	})
}

// emulateMedia sets the CSS media features, each given as "name:value", and resets all others.
func (tab *browserTab) emulateMedia(features ...string) {
	var params emulation.SetEmulatedMediaParams
	for _, feature := range features {
		name, value, _ := strings.Cut(feature, ":")
		params.Features = append(params.Features, &emulation.MediaFeature{Name: name, Value: value})
	}
	tab.call(emulation.SetEmulatedMedia, params)
}

func (tab *browserTab) setScriptsEnabled(enabled bool) {
	tab.call(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !enabled})
}

// accelerateTimers divides the delay of every subsequent setTimeout call by factor.
func (tab *browserTab) accelerateTimers(factor int) {
	tab.runScript(`const factor = %s, nativeSetTimeout = setTimeout; window.setTimeout = (callback, ms) => nativeSetTimeout(callback, ms / factor)`, factor)
}

func (tab *browserTab) addInitScript(source string) {
	tab.call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}
