package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

func TestSound_MutedByDefaultAndSettingPersists(t *testing.T) {
	tab := newTab(t)
	tab.addInitScript(`window.tones = [];
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { tones.push(this.frequency.value); start.call(this, when) }`)
	recordTones := func(keys string) []float64 {
		tab.runScript("tones.length = 0")
		tab.playKeys(keys)
		return tab.eval[[]float64]("tones")
	}
	tab.startGame(webtest.CodeUDU)
	assert.Empty(t, recordTones("UUR"), "tones by default")

	tab.click("#sound")
	tab.navigate("")
	assert.Equal(t, "true", tab.eval[string]("$('#sound').ariaPressed"), "sound toggle after a reload")
	stepTones := recordTones("UD")
	require.Len(t, stepTones, 2, "tones of U and D")
	assert.Greater(t, stepTones[0], stepTones[1], "U must have a higher frequency than D")
	fallTones := recordTones("D")[1:]
	require.Greater(t, len(fallTones), 2, "tone count of a fall")
	assert.Greater(t, fallTones[0], fallTones[len(fallTones)-1], "the tones of a fall must descend")
	winTones := recordTones("RUDU")[3:]
	require.Greater(t, len(winTones), 2, "tone count of a win")
	assert.Less(t, winTones[0], winTones[len(winTones)-1], "the tones of a win must ascend")

	tab.click("#sound")
	tab.startGame(webtest.CodeUDU)
	assert.Empty(t, recordTones("U"), "tones after muting")
}

func TestSound_GameWorksWithoutAudioStorageAndHistoryAPIs(t *testing.T) {
	tab := newTab(t)
	tab.addInitScript(`delete window.AudioContext;
		History.prototype.replaceState = Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error('blocked') }`)
	tab.startGame(webtest.CodeUDU).click("#sound")
	tab.playKeys("DRUDU")
	assert.Equal(t, "won", tab.phase(), "phase")
}

// audioSpyScript exposes the page's AudioContext as window.audio, and counts the tones that have ended.
const audioSpyScript = `window.endedCount = 0;
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (when) {
		window.audio = this.context;
		this.addEventListener('ended', () => endedCount++);
		start.call(this, when);
	}`

func TestAudioContext_SuspendsAfterLastTone(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.runScript(audioSpyScript)
	tab.click("#sound")
	tab.waitFor("endedCount == 1 && audio.state == 'suspended'")
	tab.playKeys("D") // A step has one tone, and a fall has seven.
	tab.waitFor("endedCount == 9 && audio.state == 'suspended'")
}

func TestAudioContext_SuspendsOnMute(t *testing.T) {
	tab := newTab(t).startGame(webtest.CodeUDU)
	tab.runScript(audioSpyScript)
	// Each tone lasts a minute longer, so it cannot end by itself during the test.
	tab.runScript("const stop = OscillatorNode.prototype.stop; OscillatorNode.prototype.stop = function (when) { stop.call(this, when && when + 60) }")
	tab.click("#sound")
	tab.playKeys("D")
	tab.waitFor("audio.state == 'running'")
	tab.click("#sound")
	tab.waitFor("endedCount == 9 && audio.state == 'suspended'")
}
