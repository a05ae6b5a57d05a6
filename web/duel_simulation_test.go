package web

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
)

// chatMessage is a shared link, with the expected contents of its payload.
type chatMessage struct {
	link, code string
	sender     *modelBrowser
	duel       domain.Duel
}

// expectedVerdict is a reference implementation of the duel verdict, independent of the production code.
func expectedVerdict(own, rival domain.Score) string {
	cost := func(s domain.Score) int {
		if !s.IsWin() {
			return 1e6
		}
		return int(1000*s.Falls.Slips + s.Falls.Unlucky)
	}
	switch {
	case !rival.Exists():
		return ""
	case cost(own) < cost(rival):
		return "victory"
	case cost(own) > cost(rival):
		return "defeat"
	}
	return "draw"
}

// duelSimulation simulates a group of players who share links, and compares every page with a model of each browser.
type duelSimulation struct {
	t             *testing.T
	server        *testServer
	random        *rand.Rand
	chat          []chatMessage
	gameLengths   []int // gameLengths has the bridge length of each counted game, by game index.
	verdictCounts map[string]int
	statements    *statementChecker
}

func newDuelSimulation(t *testing.T, seed uint64) *duelSimulation {
	return &duelSimulation{
		t: t, server: newTestServer(t, nil), random: rand.New(rand.NewPCG(seed, 7)),
		verdictCounts: map[string]int{}, statements: newStatementChecker(t),
	}
}

func TestDuelSimulation_StatementsMatchModel(t *testing.T) {
	skipIfShort(t, "simulates 9 browsers for 14 days")
	t.Parallel()
	s := newDuelSimulation(t, 5)
	var players [][]*modelBrowser
	for _, browserCount := range []int{2, 2, 2, 2, 1} {
		var browsers []*modelBrowser
		for range browserCount {
			browsers = append(browsers, s.newBrowser())
		}
		players = append(players, browsers)
	}
	for range 14 {
		for range 36 {
			browsers := players[s.random.IntN(len(players))]
			index := s.random.IntN(len(browsers))
			s.runRandomAction(browsers[index], browsers[len(browsers)-1-index])
			s.checkPlayerPages(browsers[index])
		}
		s.server.now = s.server.now.AddDate(0, 0, 1)
		for _, b := range slices.Concat(players...) {
			s.checkPlayerPages(b)
		}
	}
	for _, verdict := range []string{"victory", "draw", "defeat", ""} {
		assert.GreaterOrEqual(t, s.verdictCounts[verdict], 10, "count of verdict %q", verdict)
	}
	s.statements.assertAllMatched()
}

// Ties are common on short bridges, and the links of tied players differ only in their sender hashes.
func TestDuelSimulation_EveryLinkPageMatchesModel(t *testing.T) {
	skipIfShort(t, "simulates 7 browsers that open every link on 4 bridges")
	t.Parallel()
	s := newDuelSimulation(t, 22)
	var browsers []*modelBrowser
	for range 7 {
		browsers = append(browsers, s.newBrowser())
	}
	for _, code := range []string{webtest.CodeUDU, "3hc2kr6c8x", "3pccyygtqa", "7p4ttj3zft"} {
		s.chat = nil
		for i, b := range browsers { // The first three players start without a rival, and the others accept a shared score.
			message := chatMessage{link: "b/" + code, code: code}
			if i >= 3 {
				message = s.chat[s.random.IntN(len(s.chat))]
			}
			s.openLink(b, message)
			s.finishGame(b)
		}
		firstLinks := slices.Clone(s.chat)
		s.openAllLinks(browsers, firstLinks)
		s.openAllLinks(browsers, slices.Clone(s.chat[len(firstLinks):]))
	}
	t.Log(s.verdictCounts)
	assert.Greater(t, s.verdictCounts["draw"], 100, "draw count")
	assert.Greater(t, s.verdictCounts["victory"], 100, "victory count")
}

func (s *duelSimulation) openAllLinks(browsers []*modelBrowser, messages []chatMessage) {
	for _, message := range messages {
		for _, b := range browsers {
			s.openLink(b, message)
		}
	}
}

func (s *duelSimulation) newBrowser() *modelBrowser {
	return newModelBrowser(s.server.newClientWithID(domain.BrowserID(s.random.Uint32())), s)
}

func (s *duelSimulation) today() domain.Date { return domain.DateFromTime(s.server.now) }

// runRandomAction opens a link in b. It leaves one game in four unfinished, so that a later action abandons it, or
// finishes it after midnight. Sometimes, and after every new best, it merges the record of sibling, which belongs to the
// same player.
func (s *duelSimulation) runRandomAction(b, sibling *modelBrowser) {
	switch action := s.random.IntN(13); {
	case action == 0 || len(s.chat) == 0:
		code, _ := randomCode(s.random)
		s.openLink(b, chatMessage{link: "b/" + code, code: code})
	case action < 4:
		s.openLink(b, chatMessage{link: "daily", code: s.today().String()})
	case action < 12:
		s.openLink(b, s.chat[len(s.chat)-1-s.random.IntN(min(len(s.chat), 25))])
	}
	if s.random.IntN(4) > 0 {
		s.finishGame(b)
	}
	if hasNewBest := b.game.newLongest > 0 || b.game.newBestStreak > 1; hasNewBest || s.random.IntN(8) == 0 {
		mergeRecord(b.Client, sibling.Client)
		b.mergeModel(sibling)
	}
}

// openLink loads the link of message in b, and shares the result if b has a score on that bridge. If the bridge is
// unplayed or today's, it then starts a game and falls in the first column.
func (s *duelSimulation) openLink(b *modelBrowser, message chatMessage) {
	if b.mayBeEvicted(message.code) || b.game.inProgress && b.game.code == message.code {
		return
	}
	message.duel = b.visibleScores(message)
	duel := b.duelFor(message)
	page := s.checkPage(b, message.link, pageModel{code: message.code, duel: duel, linkDuel: message.duel}).RequireState(200, "invite")
	if duel.Own.Exists() {
		s.shareResult(b, message.code, duel)
	} else {
		assert.Empty(s.t, page.Verdict(), "verdict with no score")
	}
	if b.hasPlayed(message.code) && message.code != s.today().String() {
		return
	}
	b.SubmitForm("game")
	b.SendInputs(inputsForScore(solutionOf(message.code), scoreAfterFirstFall)[:1])
	b.startGame(message)
}

// finishGame plays the game in progress, if any, to a random score, and shares that score.
func (s *duelSimulation) finishGame(b *modelBrowser) {
	if !b.game.inProgress {
		return
	}
	score := randomScore(s.random)
	b.Get("")
	page := b.SendInputs(inputsForScore(solutionOf(b.game.code), score)[1:])
	b.endGame(score)
	if b.game.isScored {
		s.shareResult(b, b.game.code, domain.Duel{Own: score, Rival: b.game.rival})
	} else {
		assert.Empty(s.t, page.Verdict(), "verdict of a replay")
	}
}

// shareResult asserts the verdict on the current page of b and in its share text, and appends the share link to s.chat.
func (s *duelSimulation) shareResult(b *modelBrowser, code string, duel domain.Duel) {
	page, verdict := b.Page, expectedVerdict(duel.Own, duel.Rival)
	assert.Contains(s.t, page.Text("share"), map[string]string{"victory": "I won", "draw": "I drew", "defeat": "I lost"}[verdict])
	assert.Equal(s.t, verdict, page.Verdict(), "verdict of %v", duel)
	s.verdictCounts[verdict]++
	s.chat = append(s.chat, chatMessage{page.ShareLink(), code, b, duel})
}

func (s *duelSimulation) checkPlayerPages(b *modelBrowser) {
	s.checkPage(b, "", pageModel{code: b.game.code, duel: b.resultDuel()})
	s.checkPage(b, "new", pageModel{})
	games := b.countGames()
	expected := fmt.Sprintf("played %d, crossed %d, perfect %d, streak %d", games.Played, games.Crossed, games.Perfect, b.currentStreak())
	assert.Equal(s.t, expected, formatRecord(s.checkPage(b, "record", pageModel{})), "record on "+s.today().String())
}

// checkPage checks the statements at path in both languages, and returns the English page.
func (s *duelSimulation) checkPage(b *modelBrowser, path string, model pageModel) webtest.Page {
	model.modelBrowser = b
	for _, locale := range []string{"ko", "en"} {
		s.statements.checkPage(b.Get(path+"?lang="+locale), model)
	}
	return b.Page
}

func isDailyCode(code string) bool { return strings.Contains(code, "-") }
