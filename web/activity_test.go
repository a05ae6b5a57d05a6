package web

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/web/config"
	"bridge/web/webtest"
)

var (
	activityLinePrefix = regexp.MustCompile(`time=\S+ level=INFO msg=activity `)
	zeroCounter        = regexp.MustCompile(`\w+=0\b`)
)

// drainLog resets the log, and returns its contents without activity line prefixes and zero-valued counters.
func (s *testServer) drainLog() string {
	defer s.log.Reset()
	return strings.Join(strings.Fields(zeroCounter.ReplaceAllString(activityLinePrefix.ReplaceAllString(s.log.String(), ""), "")), " ")
}

func (s *testServer) startActivityLog() (stop func()) { return s.handler.(*Handler).StartActivityLog() }

// flushCounters forces an activity log line, and returns it in the format of drainLog.
func (s *testServer) flushCounters() string {
	s.startActivityLog()()
	return s.drainLog()
}

func TestActivityLog_WritesEachActiveMinuteAndAtStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := newTestServer(t, nil)
		stop := server.startActivityLog()
		client := server.newClient().StartGame(webtest.CodeUDU)
		synctest.Sleep(time.Minute - time.Second)
		assert.Empty(t, server.log.String(), "log after 59 s")
		synctest.Sleep(time.Second)
		assert.Equal(t, "forms_accepted=1", server.drainLog(), "first minute")
		synctest.Sleep(time.Hour)
		assert.Empty(t, server.log.String(), "log of an idle hour")

		client.SendInputs("UD")
		synctest.Sleep(time.Minute)
		assert.Equal(t, "forms_accepted=2", server.drainLog(), "next active minute")
		stop()
		assert.Contains(t, server.log.String(), "msg=activity daily_games=0 games_won=0 games_quit=0 forms_accepted=0 ")
	})
}

func TestActivityLog_CountsDailyGameOnceAtFirstStep(t *testing.T) {
	server := newTestServer(t, nil)
	client := server.newClient().AcceptInvitation("daily")
	assert.Equal(t, "forms_accepted=1", server.flushCounters(), "start")
	client.SendInputs("U")
	assert.Equal(t, "daily_games=1 forms_accepted=1", server.flushCounters(), "fall at the first step")
	client.SendInputs("RUQ")
	assert.Equal(t, "games_quit=1 forms_accepted=3", server.flushCounters(), "retry and quit")

	const solution = "DUDDUUUUUD"
	client.StartGame("2027-01-02").SendInputs(solution)
	assert.Equal(t, "games_won=1 forms_accepted=11", server.flushCounters(), "practice")
	server.newClient().StartGame("2027-01-01").SendInputs("U")
	assert.Equal(t, "forms_accepted=2", server.flushCounters(), "yesterday's bridge")
	server.newClient().AcceptInvitation("daily").SubmitField("move", strings.Split(solution, "")...)
	assert.Equal(t, "daily_games=1 games_won=1 forms_accepted=2", server.flushCounters(), "win in one form")
}

func TestActivityLog_CountsRejectedFormsByStatus(t *testing.T) {
	server := newTestServer(t, env{"BRIDGE_URL": "http://game.test"})
	client := server.newClient().StartGame(webtest.CodeUDU)
	for body, count := range map[string]int{"%zz": 1, "turn=9": 2, strings.Repeat("x", maxBodyBytes+1): 3, "turn=1&move=x": 4} {
		for range count {
			client.Do(http.MethodPost, "move", strings.NewReader(body))
		}
	}
	client.Get("b?size=99").RequireState(422, "start") // A GET is not counted.
	client.Header.Set("Origin", "http://other.test")
	client.Post("language", nil)
	assert.Contains(t, server.flushCounters(), "forms_accepted=1 rejected_400=1 rejected_403=1 rejected_409=2 rejected_413=3 rejected_422=4")
}

func TestErrorLog_LimitsRepeatedErrorAndCountsAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := newTestServer(t, nil)
		var err error
		server.handler, err = New(config.PublicURL{BasePath: "/"}, server.store, func() time.Time { panic("injected fault") }, server.logger)
		require.NoError(t, err)
		for range 2 {
			for range 25 {
				server.newClient().Get("").RequireState(500, "")
			}
			synctest.Sleep(time.Minute)
		}
		assert.Equal(t, 11, strings.Count(server.log.String(), "level=ERROR"), "error lines")
		assert.Contains(t, server.flushCounters(), "server_errors=50")
	})
}
