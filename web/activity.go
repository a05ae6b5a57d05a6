package web

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/views/i18n"
)

const activityInterval = time.Minute

// rejectionStatuses lists every status with which a form is rejected.
var rejectionStatuses = [...]int{
	http.StatusBadRequest, http.StatusForbidden, http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity,
}

// activityCounters counts events since the last activity line. Requests increment its counters instead of logging, so the size
// of the log does not depend on the number of requests.
type activityCounters struct {
	dailyGames, gamesWon, gamesQuit atomic.Uint64
	formsAccepted                   atomic.Uint64
	formsRejected                   [len(rejectionStatuses)]atomic.Uint64
	serverErrorCount                atomic.Uint64
}

// countDailyGame counts a first game on today's bridge at its first step, given the player's state before and after a
// form. Counting at the end of the game would omit the players who never finish.
func (a *activityCounters) countDailyGame(before, after *domain.Snapshot) {
	if after.Kind == domain.KindDaily && !before.Progress.HasStep() && after.Progress.HasStep() {
		a.dailyGames.Add(1)
	}
}

func (a *activityCounters) countFinishedGame(game domain.GameView) {
	if game.Phase == domain.PhaseWon {
		a.gamesWon.Add(1)
	} else {
		a.gamesQuit.Add(1)
	}
}

// countForms is middleware that counts each form by the status of its response.
func (a *activityCounters) countForms(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := next(c)
		status := c.Response().Status
		if !c.Response().Committed {
			status, _ = mapError(err, i18n.Languages[0])
		}
		if status == http.StatusOK || status == http.StatusSeeOther {
			a.formsAccepted.Add(1)
		} else if index := slices.Index(rejectionStatuses[:], status); index >= 0 {
			a.formsRejected[index].Add(1)
		}
		return err
	}
}

// resetCounters sets every counter to 0. It returns their previous values, and whether any was above 0.
func (a *activityCounters) resetCounters() (counts []slog.Attr, changed bool) {
	reset := func(key string, counter *atomic.Uint64) {
		count := counter.Swap(0)
		counts, changed = append(counts, slog.Uint64(key, count)), changed || count > 0
	}
	reset("daily_games", &a.dailyGames)
	reset("games_won", &a.gamesWon)
	reset("games_quit", &a.gamesQuit)
	reset("forms_accepted", &a.formsAccepted)
	for index, status := range rejectionStatuses {
		reset("rejected_"+strconv.Itoa(status), &a.formsRejected[index])
	}
	reset("server_errors", &a.serverErrorCount)
	return counts, changed
}

// StartActivityLog starts a goroutine that logs an activity line after each minute in which a counter changed. The
// returned function ends it and logs the final line, so call that after the last request has ended.
func (h *Handler) StartActivityLog() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		ticks := time.Tick(activityInterval)
		for isFinal := false; !isFinal; {
			select {
			case <-ticks:
			case <-ctx.Done():
				isFinal = true
			}
			if counts, changed := h.activity.resetCounters(); changed || isFinal {
				h.log.LogAttrs(ctx, slog.LevelInfo, "activity", counts...)
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}
