package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

func (tab *browserTab) forEachPhase(check func(phase string)) {
	tab.navigate("")
	check("start")
	tab.startGame(webtest.CodeUDU).playKeys("U")
	check("crossing")
	tab.playKeys("U")
	check("fallen")
	tab.navigate("daily")
	check("invite")
	tab.click(acceptButton)
	tab.waitForPhase("crossing")
	tab.navigate("new")
	tab.runScript("$('#size').value = ''")
	tab.click(startButton)
	tab.waitFor("$('#error')")
	check("start, with an error")
	tab.startGame(webtest.CodeUDU).playKeys("DQ")
	check("quit")
	tab.startGame(webtest.LongBridgeCode).pressKeys(webtest.LongBridgeSolution)
	tab.waitForPhase("won")
	check("won")
	tab.navigate("b/" + webtest.RepeatedStepsCode + "/w700hen")
	check("invite, with a score")
	tab.click(acceptButton)
	tab.waitForPhase("crossing")
	tab.pressKeys(webtest.RepeatedStepsSolution)
	tab.waitForPhase("won")
	check("won, in a duel")
	tab.navigate("record")
	check("record")
	tab.navigate(strings.TrimPrefix(tab.textContent("#transfer"), tab.baseURL))
	check("import")
	tab.navigate("nowhere")
	check("not found")
	tab.navigate("help")
	check("help")
	tab.loadReturningPlayer()
	tab.navigate("")
	check("start, with the week")
}

func TestAccessibility_NoAxeViolations(t *testing.T) {
	skipIfShort(t, "chromium")
	axeSource, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		skipOrFail(t, "axe-core (npm ci --prefix .ci)")
	}
	for _, language := range []string{"en", "ko"} {
		tab := newTab(t)
		tab.setLanguage(language)
		tab.addInitScript(string(axeSource))
		tab.forEachPhase(func(phase string) {
			for _, theme := range []string{"light", "dark"} {
				tab.emulateMedia("prefers-color-scheme:" + theme)
				violations := tab.eval[string](`axe.run({preload: false, rules: {'target-size': {enabled: true}}}).then(r =>
					r.passes.length ? r.violations.map(v => v.id + ' ' + v.nodes.map(n => n.target)).join('; ') : 'no rules were evaluated')`)
				assert.Empty(t, violations, fmt.Sprint(phase, ", ", language, ", ", theme))
			}
		})
	}
}

// axe cannot compute the contrast of text over an image, so this test samples the background pixels.
func TestAccessibility_TextOverSceneMeetsAAContrast(t *testing.T) {
	const overlaySelector = "header a, header [lang], h1, .headline p, .controls p"
	tab := newTab(t)
	tab.forEachPhase(func(phase string) {
		if !slices.Contains([]string{"start", "crossing", "won"}, phase) {
			return
		}
		for theme, textColor := range map[string]color.Color{"light": color.RGBA{0x15, 0x30, 0x3c, 0xff}, "dark": color.RGBA{0xf0, 0xf3, 0xfb, 0xff}} {
			tab.emulateMedia("prefers-color-scheme:"+theme, "prefers-reduced-motion:reduce")
			red, green, blue, _ := textColor.RGBA()
			assert.Equal(t, fmt.Sprintf("rgb(%d, %d, %d)", red>>8, green>>8, blue>>8), tab.eval[string]("getComputedStyle($('h1')).color"), "text color")
			for _, size := range [][2]int64{{320, 568}, {568, 320}, {960, 475}, {1280, 480}, {1280, 720}} {
				tab.resize(size[0], size[1])
				tab.runScript("scrollTo(0, 0); $$(%s).forEach(e => e.style.opacity = 0)", overlaySelector)
				screenshot, err := chromedp.Run(tab.ctx, chromedp.CaptureScreenshot())
				require.NoError(t, err)
				background, err := png.Decode(bytes.NewReader(screenshot))
				require.NoError(t, err)
				for _, r := range tab.visibleRects(overlaySelector) {
					assert.GreaterOrEqual(t, minContrastRatio(background, r, textColor), 4.5, "contrast ratio at %v (%s, %s, %v)", r, phase, theme, size)
				}
				tab.runScript("$$(%s).forEach(e => e.style.opacity = 1)", overlaySelector)
			}
		}
	})
}

// minContrastRatio returns the lowest contrast ratio between textColor and the pixels of area. It ignores the lowest
// 1%, so that a single star in the background does not fail the test.
func minContrastRatio(background image.Image, area rect, textColor color.Color) float64 {
	var ratios []float64
	textLuminance := relativeLuminance(textColor) + 0.05
	for y := int(area.Top); y < int(area.Bottom); y++ {
		for x := int(area.Left); x < int(area.Right); x++ {
			pixelLuminance := relativeLuminance(background.At(x, y)) + 0.05
			ratios = append(ratios, max(pixelLuminance, textLuminance)/min(pixelLuminance, textLuminance))
		}
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/100]
}

// relativeLuminance returns the WCAG relative luminance of c, from 0 to 1.
func relativeLuminance(c color.Color) float64 {
	linearize := func(channel uint32) float64 {
		value := float64(channel) / 0xffff
		if value <= 0.04045 {
			return value / 12.92
		}
		return math.Pow((value+0.055)/1.055, 2.4)
	}
	red, green, blue, _ := c.RGBA()
	return 0.2126*linearize(red) + 0.7152*linearize(green) + 0.0722*linearize(blue)
}

func TestAccessibility_TreeExposesButtonNamesAndBoardLabel(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.playKeys("UD")
	var buttonNames, accessibleNames []string
	for _, node := range tab.call(accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if node.Name != nil && !node.Ignored {
			accessibleNames = append(accessibleNames, string(node.Name.Value))
		}
		if node.Role != nil && string(node.Role.Value) == `"button"` {
			name, _ := strconv.Unquote(string(node.Name.Value))
			buttonNames = append(buttonNames, strconv.Quote(strings.TrimSpace(name)))
		}
	}
	slices.Sort(buttonNames)
	assert.Equal(t, `["Down" "Sound" "Up" "한국어"]`, fmt.Sprint(buttonNames), "buttons")
	assert.Contains(t, fmt.Sprint(accessibleNames), `"up holds, down holds"`)
	assert.NotContains(t, fmt.Sprint(accessibleNames), "|")
}

func TestAccessibility_ReducedMotionDisablesAnimations(t *testing.T) {
	tab := newTab(t)
	for preference, expectAnimation := range map[string]bool{"no-preference": true, "reduce": false} {
		tab.emulateMedia("prefers-reduced-motion:" + preference)
		tab.startGame(webtest.CodeUDU)
		for _, keys := range []string{"U", "U", "RUDU"} {
			tab.playKeys(keys)
			isAnimated := tab.eval[bool](`$$('main *').some(e => ['', '::before', '::after'].some(part => getComputedStyle(e, part).animationName != 'none'))
				|| document.getAnimations().length > 0`)
			assert.Equal(t, expectAnimation, isAnimated, "animation with %s after %s", preference, keys)
		}
	}
}

func TestAccessibility_ForcedColorsKeepIconsAndButtonBorders(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.emulateMedia("forced-colors:active")
	tab.playKeys("UU")
	backgroundImages := tab.eval[[]string]("['.held', '.broken'].map(column => getComputedStyle($(column), '::before').backgroundImage)")
	assert.Contains(t, backgroundImages[0], "<circle")
	assert.Contains(t, backgroundImages[1], "<path")
	assert.Empty(t, tab.visibleRects(".sky, .land, .mist"), "visible background layers")
	tab.assertJS("buttons have borders", `$$('.controls button').map(e => getComputedStyle(e))
		.every(s => s.borderTopWidth != '0px' && ![s.backgroundColor, 'rgba(0, 0, 0, 0)'].includes(s.borderTopColor))`)
}
