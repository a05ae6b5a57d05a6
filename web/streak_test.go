package web

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
)

// streakModel is a minimal reference implementation of the streak rules.
type streakModel struct {
	crossed     map[domain.Date]bool
	predictions map[domain.Date]string // predictions maps a day to the next streak that the pages displayed on it.
	currentCode string                 // currentCode is the code of the game in progress.
	startDate   domain.Date
	best        int
}

func (m *streakModel) streakEndingOn(day domain.Date) (days int) {
	for m.crossed[day-domain.Date(days)] {
		days++
	}
	return days
}

func (m *streakModel) isStreakEligible() bool { return m.currentCode == m.startDate.String() }

// currentStreak returns the streak as of today. It is not reset by a missing win today, nor by a missing win
// yesterday while yesterday's game is in progress.
func (m *streakModel) currentStreak(today domain.Date) int {
	if m.isStreakEligible() && m.startDate == today-1 && !m.crossed[today-1] {
		return m.streakEndingOn(today - 2)
	}
	return max(m.streakEndingOn(today), m.streakEndingOn(today-1))
}

func TestStreak_MatchesModelOverRandomDays(t *testing.T) {
	skipIfShort(t, "simulates 12 players for 28 days each")
	t.Parallel()
	random, verifiedCount := rand.New(rand.NewPCG(12, 4)), 0
	for range 12 {
		server := newTestServer(t, nil)
		client := server.newClientAtStart()
		model := &streakModel{crossed: map[domain.Date]bool{}, predictions: map[domain.Date]string{}}
		for end := server.now.AddDate(0, 0, 28); server.now.Before(end); {
			today := domain.DateFromTime(server.now)
			switch action := random.IntN(12); {
			case action < 3:
				server.now = server.now.Add(time.Duration(1+random.IntN(16)) * time.Hour)
			case action < 6:
				startRandomGame(client, model, today, random)
			case model.currentCode != "" && action == 6:
				losingMove := map[byte]string{'U': "D", 'D': "U"}[solutionOf(model.currentCode)[0]]
				client.SendInputs(losingMove+"Q").RequireState(200, "quit")
				model.currentCode = ""
			case model.currentCode != "":
				client.SubmitField("move", strings.Split(solutionOf(model.currentCode), "")...).RequireState(200, "won")
				verifiedCount += model.recordWin(t, server.decodeCookie(client.CookieHeader()).Player.Record)
			}
			model.checkPages(t, client, domain.DateFromTime(server.now))
		}
	}
	assert.Greater(t, verifiedCount, 50, "verified predictions")
}

// startRandomGame starts today's bridge with probability 3/5, and otherwise yesterday's or a shared one.
func startRandomGame(client *webtest.Client, model *streakModel, today domain.Date, random *rand.Rand) {
	code := []string{today.String(), today.String(), today.String(), (today - 1).String(), webtest.CodeUDU}[random.IntN(5)]
	if code != model.currentCode {
		client.StartGame(code)
		model.currentCode, model.startDate = code, today
	}
}

// recordWin updates the model after a win, and returns the number of predictions (0 or 1) that it verified against record.
func (m *streakModel) recordWin(t *testing.T, record domain.Record) (verifiedCount int) {
	if m.isStreakEligible() && !m.crossed[m.startDate] {
		m.crossed[m.startDate] = true
		m.best = max(m.best, m.streakEndingOn(m.startDate))
		if prediction, ok := m.predictions[m.startDate]; ok {
			assert.Equal(t, prediction, strconv.Itoa(int(record.ViewAt(m.startDate).Streak)), "predicted streak on "+m.currentCode)
			verifiedCount++
		}
	}
	m.currentCode = ""
	return verifiedCount
}

func (m *streakModel) checkPages(t *testing.T, client *webtest.Client, today domain.Date) {
	expected := ""
	if days := m.streakEndingOn(today - 1); days > 0 && !m.crossed[today] {
		expected = strconv.Itoa(days + 1)
		m.predictions[today] = expected
	}
	for _, path := range []string{"new", "daily", ""} {
		if page := client.Get(path); page.Phase() != "crossing" {
			assert.Equal(t, expected, page.Text("next-streak"), "next streak at /"+path+" on "+today.String())
		}
	}
	page := client.Get("record")
	assert.Equal(t, strconv.Itoa(m.currentStreak(today)), page.Text("streak"), "streak on "+today.String())
	assert.Equal(t, strconv.Itoa(m.best), page.Text("best-streak"), "best streak on "+today.String())
	client.Get("")
}
