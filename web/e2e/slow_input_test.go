package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var slowRoundCount = flag.Int("rounds", 1, "number of rounds in TestSlowInput; a round is five games per input device")

// nextControlJS evaluates to the selector that a player with perfect memory would press next, or to "" while input is
// pending. Its arguments are the selectors for starting a game, for the command after a fall, and for a guess.
const nextControlJS = `window.knownSteps ??= [];
	const columns = $$('.column'), visitedColumns = $$('.held, .broken');
	if (!$('.playing')) { knownSteps = []; $('#size').value = 3 }
	else visitedColumns.forEach((column, i) => { knownSteps[i] = ('up' in column.dataset) == column.matches('.held') ? '#up' : '#down' });
	$('.pending, .submitting') ? '' : $('.game-over') ? '#show-result' : !$('.playing') ? %s : $('.broken') ? %s : knownSteps[visitedColumns.length] ?? %s`

// pendingCountJS increases as soon as the script accepts an input: it counts the pending inputs, and the result.
const pendingCountJS = "$$('.pending, .submitting, .retrying, #result').length"

// maxDebounce is the longest time for which a page that has replaced another may ignore a press.
const maxDebounce = 600 * ms

// isUndebounced has the controls that appear without a page replacement.
var isUndebounced = map[string]bool{"#retry": true, "#quit": true, "#show-result": true}

func TestSlowInput_AcceptedOnEveryEnabledControl(t *testing.T) {
	for round := range *slowRoundCount {
		for seed, device := range []string{"touch", "mouse", "keyboard"} {
			t.Run(fmt.Sprint(device, " ", round), func(t *testing.T) {
				player := &simulatedPlayer{browserTab: newTab(t), random: rand.New(rand.NewPCG(uint64(seed), uint64(round)))}
				if device == "touch" {
					player.emulateTouch([]viewport{portrait, landscape}[round%2])
				}
				player.navigate("")
				player.simulateTime(player.randomDuration(0, 600))
				player.playFiveGames(device)
			})
		}
	}
}

func (player *simulatedPlayer) playFiveGames(device string) {
	assertedCount := 0
	for iteration := 0; player.textContent("#played") != "5"; iteration++ {
		require.LessOrEqual(player.t, iteration, 500, "iterations to finish five games")
		player.advanceTime(player.randomDuration(400, 1200))
		fallCommand, guess := []string{"#quit", "#retry"}[min(1, player.random.IntN(5))], []string{"#up", "#down"}[player.random.IntN(2)]
		control := player.eval[string](nextControlJS, startButton, fallCommand, guess)
		if control == "" {
			continue
		}
		for device == "keyboard" && player.moveFocusToward(control) {
			player.advanceTime(player.randomDuration(400, 1200))
		}
		enabledDuration, pendingBefore := player.elapsedSince(fmt.Sprintf("$(%q)", control)), player.eval[int](pendingCountJS)
		player.activateControl(device, control)
		if enabledDuration >= maxDebounce || enabledDuration >= 0 && isUndebounced[control] {
			assertedCount++
			assert.Greaterf(player.t, player.eval[int](pendingCountJS), pendingBefore, "%s ignored a press after it was visibly enabled for %v", control, enabledDuration)
		}
	}
	assert.GreaterOrEqual(player.t, assertedCount, 10, "number of asserted presses")
}

// moveFocusToward presses Tab or Shift+Tab once to move the focus toward control. It returns false if control already
// has the focus.
func (player *simulatedPlayer) moveFocusToward(control string) (hasMoved bool) {
	const samePosition, precedingBit, shiftModifier = 0, 2, 8
	position := player.eval[int]("document.activeElement.compareDocumentPosition($(%s))", control)
	if position == samePosition {
		return false
	}
	event := tabKey
	if position&precedingBit != 0 {
		event.Modifiers = shiftModifier
	}
	player.pressKeyAfter(0, event)
	return true
}

func (player *simulatedPlayer) activateControl(device, control string) {
	player.runScript("$(%s).scrollIntoView({block: 'nearest'})", control)
	switch target := player.boundingRect(control); device {
	case "touch":
		player.tap(40*ms, target)
	case "mouse":
		player.dispatchMouse(0, "mousePressed", target)
		player.dispatchMouse(40*ms, "mouseReleased", target)
	default:
		player.pressKeyAfter(0, enterKey)
	}
}
