package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// viewports includes 640x400, a laptop at 200% zoom, and two phones with the on-screen keyboard or the toolbars shown.
var viewports = []viewport{
	{320, 480}, {320, 568}, {360, 560}, {360, 640}, portrait, {390, 844}, {412, 800}, {360, 300}, {480, 320}, {568, 320}, {640, 400},
	{740, 280}, landscape, {844, 390}, {768, 1024}, {1280, 720}, {2560, 1440},
}

func (tab *browserTab) forEachViewport(sizes []viewport, check func(size viewport)) {
	for _, size := range sizes {
		tab.resize(size[0], size[1])
		tab.runScript("scrollTo(0, 0)")
		check(size)
	}
}

// newLayoutTab returns a tab without animations. font is "Roboto" or "default".
func newLayoutTab(t *testing.T, language, font string) *browserTab {
	tab := map[string]func(testing.TB) *browserTab{"default": newTab, "Roboto": newRobotoTab}[font](t)
	tab.setLanguage(language)
	tab.emulateMedia("prefers-reduced-motion:reduce")
	return tab
}

func forEachLanguageAndFont(t *testing.T, test func(*testing.T, *browserTab)) {
	for _, language := range []string{"en", "ko"} {
		for _, font := range []string{"default", "Roboto"} {
			t.Run(language+"/"+font, func(t *testing.T) { test(t, newLayoutTab(t, language, font)) })
		}
	}
}

// forEachGameKind starts games on the bridge of webtest.LongBridgeCode, and runs test on each. They cover every pair of
// values of the language, the font, and whether there is a rival.
func forEachGameKind(t *testing.T, test func(*testing.T, *browserTab)) {
	const rivalScore = "/w700h"
	for _, game := range []struct{ language, font, score string }{{"en", "Roboto", ""}, {"ko", "default", ""}, {"en", "default", rivalScore}, {"ko", "Roboto", rivalScore}} {
		t.Run(game.language+"/"+game.font+game.score, func(t *testing.T) {
			tab := newLayoutTab(t, game.language, game.font).startGame(webtest.LongBridgeCode + game.score)
			require.Equal(t, game.score != "", tab.textContent("#duel") != "", "whether the game has a rival")
			test(t, tab)
		})
	}
}

// viewportsByFontSize has the viewports for tests of large text. 195x360 is a phone at 200% zoom.
var viewportsByFontSize = map[int64][]viewport{
	16: {{195, 360}, {320, 568}, portrait, {568, 320}},
	24: {portrait, {768, 1024}},
	32: {{360, 640}, portrait, landscape},
}

func (tab *browserTab) forEachFontSizeAndViewport(check func(size viewport, description string)) {
	for fontSize, sizes := range viewportsByFontSize {
		tab.setFontSize(fontSize)
		tab.forEachViewport(sizes, func(size viewport) { check(size, fmt.Sprintf("%v with a %dpx font", size, fontSize)) })
	}
}

func (tab *browserTab) assertInViewport(size viewport, selectors ...string) {
	tab.t.Helper()
	for _, selector := range selectors {
		assertRectsInViewport(tab.t, size, tab.visibleRects(selector), selector)
	}
}

func assertRectsInViewport(t testing.TB, size viewport, rects []rect, name string) {
	t.Helper()
	require.NotEmpty(t, rects, "visible elements of %s", name)
	for _, r := range rects {
		assert.Truef(t, r.isInside(size.bounds()), "%s is at %v, outside %v", name, r, size)
	}
}

func (tab *browserTab) assertNoOverlap(size viewport, selector string, others []rect, description string) {
	tab.t.Helper()
	assertDisjoint(tab.t, tab.visibleRects(selector), others, fmt.Sprint(selector, " and ", description, " at ", size))
}

func assertDisjoint(t testing.TB, rects, others []rect, description string) {
	t.Helper()
	for _, r := range rects {
		assert.Falsef(t, slices.ContainsFunc(others, r.overlaps), "overlap of %s: %v and %v", description, r, others)
	}
}

// gameParts has the selectors of the game page's parts, for measureLayout.
var gameParts = map[string]string{
	"header": "header a, header button", "headline": ".headline > *", "heading": "h1", "status": ".headline p", "banner": ".banners p",
	"deck": ".deck", "columns": ".column", "lanes": "label", "walker": ".walker", "board": "#map",
	"steps": "#up, #down", "retry": "#retry", "quit": "#quit",
}

func TestLayout_GameFitsEveryViewport(t *testing.T) {
	forEachGameKind(t, func(t *testing.T, tab *browserTab) {
		stepButtonRects := map[viewport][]rect{}
		assertFits := func(size viewport) {
			tab.assertJS(fmt.Sprint("no scrolling and no clipped flag at ", size), `document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth &&
				$('.flag').getBoundingClientRect().right + parseFloat(getComputedStyle($('.flag'), '::before').width) <= innerWidth`)
			parts := tab.measureLayout(gameParts)
			parts["buttons"] = slices.Concat(parts["steps"], parts["retry"], parts["quit"])
			assert.Len(t, parts["columns"], 20, fmt.Sprint("columns at ", size))
			for _, name := range []string{"columns", "buttons", "board", "walker"} {
				assertRectsInViewport(t, size, parts[name], name)
			}
			for _, pair := range [][2]string{{"buttons", "deck"}, {"board", "deck"}, {"headline", "deck"}, {"banner", "deck"}, {"header", "deck"}, {"header", "headline"}, {"walker", "board"}} {
				assertDisjoint(t, parts[pair[0]], parts[pair[1]], fmt.Sprint(pair, " at ", size))
			}
			assertTouchTargets(t, size, parts)
			stepButtonRects[size] = parts["steps"]
		}

		tab.forEachViewport(viewports, assertFits)
		tab.playKeys("U")
		tab.forEachViewport(viewports, assertFits)
		tab.pressKeys("R" + webtest.LongBridgeSolution[:19])
		tab.waitForIdle()
		tab.forEachViewport(viewports, assertFits)
		tab.playKeys("U")
		tab.forEachViewport(viewports, assertFits)
		tab.pressKeys("R" + webtest.LongBridgeSolution)
		tab.waitForPhase("won")
		tab.forEachViewport(viewports[:7], func(size viewport) { tab.assertInViewport(size, ".walker") })
		// Without the script there is no debounce, so only the position of the result page's buttons prevents a
		// repeated tap from starting another game.
		tab.setScriptsEnabled(false)
		tab.navigate("")
		tab.forEachViewport([]viewport{{320, 568}, {360, 640}, portrait, {390, 844}, {412, 800}, landscape}, func(size viewport) {
			tab.assertNoOverlap(size, ".card button", stepButtonRects[size], "the previous positions of Up and Down")
		})
	})
}

func TestLayout_StartButtonFitsEveryViewport(t *testing.T) {
	forEachLanguageAndFont(t, func(_ *testing.T, tab *browserTab) {
		tab.navigate("")
		tab.forEachViewport(viewports, func(size viewport) { tab.assertInViewport(size, startButton) })
	})
}

// assertTouchTargets checks the size of the lanes and the gaps between the controls. parts is a measurement of gameParts.
func assertTouchTargets(t testing.TB, size viewport, parts map[string][]rect) {
	t.Helper()
	deck := parts["deck"][0]
	for _, lane := range parts["lanes"] {
		message := fmt.Sprintf("lane %v on deck %v at %v", lane, deck, size)
		assert.GreaterOrEqual(t, lane.Bottom-lane.Top, 43.9, message)
		assert.GreaterOrEqual(t, lane.Left, max(23.9, deck.Left-80.1), message)
		assert.LessOrEqual(t, lane.Left, max(deck.Left, 24.1), message)
		assert.LessOrEqual(t, lane.Right, float64(size[0])-23.9, message)
	}
	for _, step := range slices.Concat(parts["steps"], parts["lanes"]) {
		assertDisjoint(t, slices.Concat(parts["retry"], parts["quit"]), []rect{step.inflate(23.9)}, fmt.Sprint("a command and the 24 px margin of a step control at ", size))
	}
	for _, quit := range parts["quit"] {
		assertDisjoint(t, parts["retry"], []rect{quit.inflate(15.9)}, fmt.Sprint("Try again and the 16 px margin of Quit at ", size))
	}
}

func TestLayout_DeckHeightScalesWithBridgeLength(t *testing.T) {
	tab := newTab(t).emulateTouch(portrait)
	tab.emulateMedia("prefers-reduced-motion:reduce")
	for code, minHeight := range map[string]float64{webtest.CodeUDU: 150, "2026-12-31": 130, webtest.LongBridgeCode: 80} {
		deck := tab.startGame(code).boundingRect(".deck")
		assert.Greaterf(t, deck.Bottom-deck.Top, minHeight, "deck height of %s", code)
		tab.assertJS(code, "$$('.column').every(c => Math.abs(c.offsetWidth - $('.column').offsetWidth) <= 1 && c.offsetHeight / 2 < 3.6 * c.offsetWidth)")
		tab.forEachViewport(viewports, func(size viewport) {
			assertTouchTargets(t, size, tab.measureLayout(gameParts))
			tab.assertInViewport(size, ".walker")
		})
		tab.emulateTouch(portrait)
	}
}

func TestLayout_NoticesMoveNoControlAndCoverNeitherHeadingNorDeck(t *testing.T) {
	const controlRectsJS = `JSON.stringify($$('.column, label, .controls button').map(e => e.getBoundingClientRect()))`
	forEachGameKind(t, func(t *testing.T, tab *browserTab) {
		initialRects := map[string]string{}
		tab.forEachFontSizeAndViewport(func(_ viewport, description string) { initialRects[description] = tab.eval[string](controlRectsJS) })
		check := func(action string) {
			tab.forEachFontSizeAndViewport(func(_ viewport, description string) {
				assert.Equalf(t, initialRects[description], tab.eval[string](controlRectsJS), "control positions at %s after %s", description, action)
				parts := tab.measureLayout(gameParts)
				for _, pair := range [][2]string{{"banner", "heading"}, {"banner", "deck"}, {"status", "deck"}, {"heading", "deck"}} {
					assertDisjoint(t, parts[pair[0]], parts[pair[1]], fmt.Sprint(pair, " at ", description, " after ", action))
				}
			})
		}
		tab.playKeys("U")
		check("the first fall")
		tab.simulateTime(2 * time.Second).pressKeys("R" + webtest.LongBridgeSolution[:12])
		tab.advanceTime(1500 * ms)
		require.NotEmpty(t, tab.textContent("#notice"), "slow-network notice")
		check("pending steps")
		tab.advanceTime(3 * time.Second)
		tab.runScript("$('#steps [name=turn]').value = 0")
		tab.pressKeys("U")
		tab.advanceTime(2100 * ms)
		require.NotEmpty(t, tab.textContent("#notice"), "out-of-date notice")
		check("a rejected input")
	})
}

func TestLargeText_ShowsLengthErrorAndField(t *testing.T) {
	forEachLanguageAndFont(t, func(_ *testing.T, tab *browserTab) {
		size := viewport{360, 640}
		tab.resize(size[0], size[1])
		tab.setFontSize(32)
		for _, scriptsEnabled := range []bool{true, false} {
			tab.setScriptsEnabled(scriptsEnabled)
			for _, button := range []string{startButton, "#share-new"} {
				tab.navigate("")
				tab.runScript("$('#size').value = 99")
				tab.click(button)
				tab.waitFor("$('#error') && scrollY")
				tab.assertInViewport(size, "#error", "#size")
			}
		}
	})
}

func TestLayout_DuelResultFitsPhoneViewport(t *testing.T) {
	forEachLanguageAndFont(t, func(t *testing.T, tab *browserTab) {
		tab.startGame(webtest.LongBridgeCode + "/w700h").pressKeys(webtest.LongBridgeSolution)
		tab.waitForPhase("won")
		tab.runScript("$('.best').after(' ', $('.best').cloneNode(true))") // Simulate the second badge, which appears when the streak is also a personal best.
		tab.forEachViewport([]viewport{portrait, {360, 640}}, func(size viewport) {
			tab.assertInViewport(size, "h1", ".best", "#rival", "#result", "#share-button", startButton)
			scoreRects := tab.visibleRects("#rival p")
			assert.InDelta(t, scoreRects[1].Top, scoreRects[0].Top, 0, "top edges of the two scores")
			// With no unlucky falls, the highlighted label is at the edge of the chart.
			assert.Truef(t, tab.boundingRect("text.highlight").isInside(tab.boundingRect(".luck svg")), "chart label is clipped at %v", size)
			tab.assertNoOverlap(size, "text.highlight", tab.visibleRects(".luck path:first-child"), "the bars")
		})
		tab.setScriptsEnabled(false)
		tab.navigate("")
		tab.forEachViewport([]viewport{portrait, {360, 640}}, func(size viewport) {
			tab.assertInViewport(size, "#rival", "#result", "#share", startButton)
		})
	})
}

const clippedElementsJS = `$$('header, section, dl, dl div, dt, dd, form, button, .button, h1, h2, th, #map, .map, #rival p')
	.filter(e => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > innerWidth)
	.map(e => e.localName + '.' + e.className + '#' + e.id).join()`

func TestLayout_PagesFitWidthWithMinimumTargetSize(t *testing.T) {
	tab := newTab(t)
	tab.emulateMedia("prefers-reduced-motion:reduce")
	tab.forEachPhase(func(phase string) {
		tab.forEachViewport(viewports, func(size viewport) {
			for _, r := range tab.visibleRects("button, .button, input, header a, .link") {
				assert.GreaterOrEqual(t, min(r.Right-r.Left, r.Bottom-r.Top), 43.99, "size of control %v in %s at %v", r, phase, size)
				assert.GreaterOrEqual(t, r.Left, 0.0, "left edge of control %v in %s at %v", r, phase, size)
			}
			assert.Empty(t, tab.eval[string](clippedElementsJS), fmt.Sprint("clipped elements in ", phase, " at ", size))
		})
	})
}

const numbersUnwrappedJS = `$$('dd, td').every(e => { const range = new Range(); range.selectNodeContents(e); return range.getClientRects().length <= 1 })`

func TestLargeText_WrapsWithoutClipping(t *testing.T) {
	forEachLanguageAndFont(t, func(t *testing.T, tab *browserTab) {
		tab.forEachPhase(func(phase string) {
			tab.runScript("$$('.record dd').forEach(e => e.textContent = e.id == 'longest' ? 20 : 1100)")
			// The narrow viewports with the 16px font represent phones at 200% zoom.
			for fontSize, sizes := range map[int64][]viewport{24: {{320, 568}, {768, 1024}}, 32: {{360, 640}}, 16: {{160, 284}, {195, 332}, {768, 1024}, {820, 1180}}} {
				tab.setFontSize(fontSize)
				tab.forEachViewport(sizes, func(size viewport) {
					assert.Empty(t, tab.eval[string](clippedElementsJS), fmt.Sprint("clipped elements in ", phase, " at ", size, " with ", fontSize, "px"))
					tab.assertJS(fmt.Sprint(phase, size, " has each number on one line"), numbersUnwrappedJS)
					parts := tab.measureLayout(map[string]string{"banner": ".banners p", "deck": ".deck", "controls": "button, input, .button, .title, h1"})
					assertDisjoint(t, parts["banner"], parts["deck"], fmt.Sprint("a banner and the deck in ", phase, " at ", size))
					controls := parts["controls"]
					for i, r := range controls {
						assert.Falsef(t, slices.ContainsFunc(controls[:i], r.overlaps), "in %s at %v, the control at %v overlaps another", phase, size, r)
					}
				})
			}
			tab.setFontSize(16)
		})
	})
}

func TestLayout_LongBridgeHasCrossbeamEveryFifthColumn(t *testing.T) {
	tab := newTab(t)
	for length, expected := range map[int]string{6: "", 10: "", 11: "5,10", 15: "5,10", 20: "5,10,15"} {
		code, _ := tab.generateBridge(length)
		crossbeams := tab.startGame(code).eval[string]("$$('.deck > *').flatMap((e, i) => getComputedStyle(e).boxShadow == 'none' ? [] : i + 1).join()")
		assert.Equal(t, expected, crossbeams, fmt.Sprint("crossbeams for length ", length))
	}
}

func TestLayout_BackgroundExtendsBelowBoardOnTallViewport(t *testing.T) {
	tab := newTab(t).startGame(webtest.LongBridgeCode)
	tab.forEachViewport([]viewport{{390, 844}, {412, 915}}, func(size viewport) {
		assert.Greaterf(t, tab.boundingRect(".land").Bottom, tab.boundingRect("#map").Bottom, "bottom edge of the background at %v", size)
	})
}

func TestLargeText_HeadingAndControlsFitViewport(t *testing.T) {
	forEachGameKind(t, func(_ *testing.T, tab *browserTab) {
		tab.setFontSize(32)
		tab.playKeys("U")
		tab.forEachViewport([]viewport{{360, 640}, portrait}, func(size viewport) {
			tab.runScript("scrollTo(0, 9999)")
			tab.assertInViewport(size, "h1", ".note", ".controls button")
		})
	})
}

func TestLargeText_ScrollingToRetryShowsStepButtons(t *testing.T) {
	size := viewport{195, 360}
	forEachGameKind(t, func(t *testing.T, tab *browserTab) {
		tab.emulateTouch(size).playKeys("U")
		for _, scrollScript := range []string{"$('#retry').scrollIntoView({block: 'nearest'})", "$('#retry').blur(); $('#retry').focus()"} {
			tab.runScript("scrollTo(0, 0); " + scrollScript)
			tab.assertInViewport(size, "#retry", "#up", "#down")
		}
		tab.navigate("")
		tab.waitFor("$('#retry:focus')")
		tab.assertInViewport(size, "#retry", "#up", "#down")

		tab.runScript("scrollBy(0, -60)")
		scrollY := tab.eval[float64]("scrollY")
		tab.tap(idleDelay, tab.boundingRect("#retry"))
		tab.waitForPhase("crossing")
		assert.InDelta(t, scrollY, tab.eval[float64]("scrollY"), 0, "scroll position after Try again")
	})
}

func TestLayout_HeaderFocusRingFitsViewport(t *testing.T) {
	tab := newTab(t)
	tab.navigate("")
	for range 3 {
		tab.pressKey(tabKey)
		tab.assertJS(tab.focusedElement(), `(e => (s => s.outlineStyle == 'solid' && e.closest('header') &&
			e.getBoundingClientRect().top >= parseFloat(s.outlineOffset) + parseFloat(s.outlineWidth))(getComputedStyle(e)))(document.activeElement)`)
	}
}
