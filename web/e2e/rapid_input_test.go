package e2e

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

var rapidGameCount = flag.Int("games", 8, "number of games in TestRapidInput")

// reactionTime is how long a player takes to respond to a change of the page.
const reactionTime = 300 * ms

// simulatedPlayer drives a tab with input whose timing and position come from a seeded random generator.
type simulatedPlayer struct {
	*browserTab
	random       *rand.Rand
	tapInterval  time.Duration
	fallOverrun  time.Duration // How long tapping continues after a fall.
	winOverrun   time.Duration // How long tapping continues after a win.
	retriesEarly bool          // Whether Try again follows up to three stray taps by 150 to 600 ms, with no overrun.
	targets      [][2]rect     // The bounds of Up and Down, for the buttons, the lanes, or both.
	lastTouchID  int
}

// generateBridge returns the code and solution of a random bridge. It uses a separate client, so the tab's record is
// unchanged.
func (tab *browserTab) generateBridge(length int) (code, solution string) {
	client := tab.newHTTPClient()
	code = client.Get(fmt.Sprint("b?size=", length)).Field("code")
	return code, client.StartGame(code).WinGame()
}

// createChallenge wins the bridge of code in a separate client, and returns the part of its share link after "/b/".
func (tab *browserTab) createChallenge(code string) string {
	client := tab.newHTTPClient().StartGame(code)
	client.WinGame()
	_, challenge, _ := strings.Cut(client.Page.ShareLink(), "/b/")
	return challenge
}

func losingStep(solution string, column int) string {
	return map[byte]string{'U': "D", 'D': "U"}[solution[column]]
}

func TestRapidInput_CausesNoSlipAndDismissesNoFallOrResult(t *testing.T) {
	codes := []string{webtest.CodeUDU, "7p4ttj3zft", "a1fwnv74kw", "2026-12-31", webtest.LongBridgeCode, webtest.RepeatedStepsCode}
	for game := range *rapidGameCount {
		t.Run(fmt.Sprint("game ", game), func(t *testing.T) {
			random := rand.New(rand.NewPCG(18, uint64(game)))
			player := &simulatedPlayer{browserTab: newTab(t).emulateTouch([]viewport{portrait, landscape}[game%2]), random: random}
			player.tapInterval, player.fallOverrun = player.randomDuration(150, 1200), player.randomDuration(1, 2500)
			if game%8 >= 6 {
				player.tapInterval, player.fallOverrun = player.randomDuration(150, 450), 0
			}
			player.winOverrun, player.retriesEarly = player.fallOverrun, game%3 == 1
			if game%5 == 2 {
				player.winOverrun = 10 * time.Second
			}
			code, delay := codes[random.IntN(len(codes))], player.randomDuration(0, 1500)
			t.Logf("%s with tap interval %v, response delay %v and overruns %v and %v", code, player.tapInterval, delay, player.fallOverrun, player.winOverrun)
			player.startGame(player.createChallenge(code)).simulateTime(delay)
			for _, controls := range [][][2]string{stepControls[:1], stepControls[1:], stepControls}[game/2%3] {
				player.targets = append(player.targets, [2]rect{player.boundingRect(controls[0]), player.boundingRect(controls[1])})
			}
			player.fallOnceThenWin(player.newHTTPClient().StartGame(code).WinGame())
		})
	}
}

func (player *simulatedPlayer) fallOnceThenWin(solution string) {
	column := player.random.IntN(len(solution))
	stepsToFall := solution[:column] + losingStep(solution, column)
	player.advanceTime(idleDelay)
	if player.retriesEarly {
		player.tapSequence(stepsToFall, 0)
		player.waitForState(inputStopped)
		for range player.random.IntN(4) {
			player.advanceTime(player.randomDuration(50, 250))
			player.startTouch(player.random.IntN(2))()
		}
		player.advanceTime(player.randomDuration(150, 600))
	} else {
		player.tapSequence(stepsToFall, player.fallOverrun)
		player.waitForState(inputStopped)
		player.advanceTime(reactionTime)
	}
	assert.Equal(player.t, "fallen "+stepsToFall+" 1", player.phase()+" "+player.boardSteps()+" "+player.textContent("#attempts"), "phase, board and attempts after the fall")

	player.tap(40*ms, player.addJitter(player.boundingRect("#retry")))
	player.tapSequence(solution, player.winOverrun)
	player.waitForState(inputStopped)
	assert.Negative(player.t, player.elapsedSince(resultShown), "time since the result page appeared, at the end of the taps")
	if player.random.IntN(2) == 0 {
		player.advanceTime(reactionTime)
		player.tap(40*ms, player.addJitter(player.boundingRect("#show-result")))
		assert.Equal(player.t, "won", player.phase(), "phase after See result")
	}
	player.waitForState(resultShown)
	player.advanceTime(reactionTime)
	pageState := []string{player.phase(), player.textContent("#attempts"), player.textContent("#slips"), player.focusedElement(), player.textContent("#share-status")}
	assert.Equal(player.t, "won 2 0 h1 ", strings.Join(pageState, " "), "phase, attempts, slips, focus and share status on the result page")

	// A fling scroll from an earlier swipe runs on the wall clock and may still be active. Any tap stops it.
	player.tap(40*ms, player.boundingRect("h1"))
	player.tap(idleDelay, player.addJitter(player.boundingRect("#share-button")))
	time.Sleep(200 * ms)
	player.waitFor("$('#share-status').textContent")
}

func (player *simulatedPlayer) randomDuration(minMillis, maxMillis int) time.Duration {
	return time.Duration(minMillis+player.random.IntN(maxMillis-minMillis+1)) * ms
}

// waitForState advances time until the page is in state, for at most 10 seconds.
func (player *simulatedPlayer) waitForState(state string) {
	for pollCount := 0; player.elapsedSince(state) < 0 && pollCount < 100; pollCount++ {
		player.advanceTime(100 * ms)
	}
}

// tapSequence taps steps at about tapInterval, then taps Up or Down at random until overrun has elapsed.
func (player *simulatedPlayer) tapSequence(steps string, overrun time.Duration) {
	var endPreviousTouch func()
	for i, touchStartTime := 0, player.clock; ; i++ {
		interval := time.Duration(float64(player.tapInterval) * (0.85 + 0.3*player.random.Float64()))
		player.advanceTime(touchStartTime.Add(interval).Sub(player.clock))
		if i >= len(steps) && (overrun == 0 || player.elapsedSince(inputStopped) > overrun) || i > len(steps)+100 {
			break
		}
		side := player.random.IntN(2)
		if i < len(steps) {
			side = strings.IndexByte("UD", steps[i])
		}
		touchStartTime = player.clock
		endTouch := player.startTouch(side)
		switch {
		case endPreviousTouch != nil: // Two touches overlap, and either may end first.
			endTouches := []func(){endPreviousTouch, endTouch}
			first := player.random.IntN(2)
			endTouches[first]()
			endTouches[1-first]()
			endPreviousTouch = nil
		case player.tapInterval < 450*ms && i < len(steps)-1 && player.random.IntN(3) == 0:
			endPreviousTouch = endTouch
		default:
			endTouch()
		}
	}
}

// startTouch starts a touch at a random point on the Up (side 0) or Down (side 1) control. One touch in four then
// moves by 10 to 30 pixels.
func (player *simulatedPlayer) startTouch(side int) (endTouch func()) {
	target := player.targets[player.random.IntN(len(player.targets))][side]
	width, height := target.Right-target.Left, target.Bottom-target.Top
	offsetRange := [2]float64{width - 40, height - 32}
	if width < 250 { // The target is a button, so include its edges.
		offsetRange[1] = height - 4
	}
	position := player.addJitter(target.translate(offsetRange[0]*(player.random.Float64()-0.5), offsetRange[1]*(player.random.Float64()-0.5)))
	player.lastTouchID++
	touchID := player.lastTouchID
	player.dispatchTouch(0, "touchStart", touchID, position)
	if player.random.IntN(4) == 0 {
		position = player.translateRandomly(position, 10+20*player.random.Float64())
		player.dispatchTouch(20*ms, "touchMove", touchID, position)
	}
	return func() {
		player.advanceTime(player.randomDuration(25, 50))
		player.dispatchTouch(0, "touchEnd", touchID, position)
	}
}

func (player *simulatedPlayer) addJitter(target rect) rect {
	return player.translateRandomly(target, min(14, 7*math.Hypot(player.random.NormFloat64(), player.random.NormFloat64())))
}

func (player *simulatedPlayer) translateRandomly(from rect, distance float64) rect {
	y, x := math.Sincos(2 * math.Pi * player.random.Float64())
	return from.translate(x*distance, y*distance)
}
