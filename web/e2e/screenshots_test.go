package e2e

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/stretchr/testify/require"
)

var generateScreenshots = flag.Bool("screenshots", false, "generate the link preview image, the touch icon and the README's screenshot")

func TestScreenshots_Generate(t *testing.T) {
	if !*generateScreenshots {
		t.Skip("overwrites committed images: requires -screenshots")
	}
	const code = "a1fwnv74kw" // The solution is UDUDUUUUUU.
	tab := newTab(t)
	tab.emulateMedia("prefers-reduced-motion:reduce", "prefers-color-scheme:light")
	tab.startGame(code).playKeys("UDUDUUDRUDUD")
	tab.removeFocus()
	tab.resize(860, 664)
	desktop := tab.captureScreenshot()

	tab.resize(1200, 600)
	tab.runScript(`$$('header, .headline, .banner-area, .map, .controls, .pennant').forEach(e => e.style.display = 'none');
		$('.scene').style.height = '600px'; $('.bridge').style.cssText = 'font-size: 29px; top: 1.4em; --deck-width: 880px'`)
	writePNG(t, "../../static/preview.png", tab.captureScreenshot())
	tab.resize(180, 180)
	tab.runScript(`document.body.replaceChildren($('.walker'));
		document.body.style.background = 'linear-gradient(var(--sky), var(--horizon) 84%%, #ffbe45 0)';
		$('.walker').style.cssText = 'font-size: 34px; left: 24px; bottom: 14px; scale: 1'`)
	writePNG(t, "../../static/touch.png", tab.captureScreenshot())

	tab = newTab(t).emulateTouch(portrait)
	tab.emulateMedia("prefers-reduced-motion:reduce", "prefers-color-scheme:dark")
	tab.setLanguage("ko")
	tab.startGame(code + "/w401f").playKeys("UDUDUUDRUDUDUD")
	tab.removeFocus()
	fallen := tab.captureScreenshot()
	tab = newTab(t).emulateTouch(portrait)
	tab.emulateMedia("prefers-reduced-motion:reduce", "prefers-color-scheme:light")
	tab.startGame(code + "/w401f").playKeys("UURUDUDDRUDUDUUUUUU")
	result := tab.captureScreenshot()
	tab.loadReturningPlayer()
	tab.navigate("")
	writePNG(t, "../../docs/screenshot.png", joinHorizontally(desktop, fallen, result, tab.captureScreenshot()))
}

// removeFocus hides the focus ring. It first waits until Quit is enabled, because enabling it restores the focus.
func (tab *browserTab) removeFocus() {
	tab.waitFor("$('#quit').ariaDisabled != 'true'")
	tab.runScript("document.activeElement.blur()")
}

func (tab *browserTab) captureScreenshot() image.Image {
	screenshot, err := png.Decode(bytes.NewReader(tab.call(page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data))
	require.NoError(tab.t, err)
	return screenshot
}

func joinHorizontally(screenshots ...image.Image) image.Image {
	const gap = 12
	width := -gap
	for _, screenshot := range screenshots {
		width += screenshot.Bounds().Dx() + gap
	}
	canvas, left := image.NewNRGBA(image.Rect(0, 0, width, screenshots[0].Bounds().Dy())), 0
	for _, screenshot := range screenshots {
		draw.Draw(canvas, screenshot.Bounds().Add(image.Pt(left, 0)), screenshot, image.Point{}, draw.Src)
		left += screenshot.Bounds().Dx() + gap
	}
	return canvas
}

func writePNG(t *testing.T, path string, screenshot image.Image) {
	var data bytes.Buffer
	require.NoError(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, screenshot))
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o644))
}
