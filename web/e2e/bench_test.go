package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"bridge/web/webtest"
)

// BenchmarkPress measures input latency with 200 ms of network latency and 4x CPU throttling. The walker moves inside
// the event handler, so the Event Timing API gives the time until the move is painted. Durations have a granularity of
// 8 ms. Those under 16 ms are not reported, and count as 16.
func BenchmarkPress(b *testing.B) {
	for _, device := range []string{"key", "button", "lane"} {
		b.Run(device, func(b *testing.B) {
			tab := newTab(b).emulateTouch(portrait)
			tab.proxy.setLatency(200 * ms)
			var latencies []float64
			for b.Loop() {
				latencies = append(latencies, tab.measureLatencies(device)...)
			}
			slices.Sort(latencies)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(latencies[len(latencies)/2], "median-ms")
			b.ReportMetric(latencies[len(latencies)-1], "worst-ms")
		})
	}
}

func (tab *browserTab) measureLatencies(device string) []float64 {
	const stepCount = 19
	event, controls := "pointerup", stepControls[0]
	switch device {
	case "key":
		event = "keydown"
	case "lane":
		controls = stepControls[1]
	}
	tab.startGame(webtest.LongBridgeCode)
	tab.navigate("") // After a full page load, early input is not debounced.
	tab.runScript(`window.latencies = [];
		new PerformanceObserver(list => latencies.push(...list.getEntriesByName(%s).map(e => e.duration)))
			.observe({type: 'event', durationThreshold: 16})`, event)
	tab.call(emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	targets := map[rune]rect{'U': tab.boundingRect(controls[0]), 'D': tab.boundingRect(controls[1])}
	clockLag := func() time.Duration { return time.Since(tab.clock) } // Event Timing needs wall-clock timestamps.
	for _, step := range webtest.LongBridgeSolution[:stepCount] {
		time.Sleep(330 * ms)
		if event == "keydown" {
			tab.pressKeyAfter(clockLag(), keyEvent{Key: string(step), Code: "Key" + string(step)})
			continue
		}
		tab.dispatchTouchAt(clockLag(), "touchStart", targets[step])
		time.Sleep(70 * ms)
		tab.dispatchTouchAt(clockLag(), "touchEnd", targets[step])
	}
	tab.waitFor("$$('.held').length == %s", stepCount)
	latencies := tab.eval[[]float64]("latencies")
	tab.call(emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
	tab.playKeys("UQ")
	return append(latencies, slices.Repeat([]float64{16}, stepCount-len(latencies))...)
}
