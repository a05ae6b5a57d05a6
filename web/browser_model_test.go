package web

import (
	"maps"
	"slices"

	"bridge/domain"
	"bridge/web/webtest"
)

// scoreAfterFirstFall is the score of a game that is abandoned after a fall in the first column.
var scoreAfterFirstFall = domain.Score{Outcome: domain.PhaseQuit, Falls: domain.Falls{Unlucky: 1}}

// modelBrowser is a client with a model of its state. The model is independent of the production logic.
type modelBrowser struct {
	*webtest.Client
	recordModel
	simulation  *duelSimulation
	firstScores map[string]domain.Score
	scoredCodes []string               // scoredCodes has the keys of firstScores, oldest first.
	ownBrowsers map[*modelBrowser]bool // ownBrowsers is the set of browsers whose IDs are in the record.
	game        modelGame
}

// modelGame is the game in progress, or the last one.
type modelGame struct {
	code                                       string
	startDate                                  domain.Date
	inProgress, isScored, isCounted, canAddDay bool
	score, rival                               domain.Score
	newLongest, newBestStreak                  int // The personal bests that this game set, or 0.
}

func newModelBrowser(client *webtest.Client, simulation *duelSimulation) *modelBrowser {
	return &modelBrowser{
		Client: client, recordModel: newRecordModel(), simulation: simulation,
		firstScores: map[string]domain.Score{}, ownBrowsers: map[*modelBrowser]bool{},
	}
}

func (b *modelBrowser) today() domain.Date { return b.simulation.today() }

func (b *modelBrowser) hasCrossed(code string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(b.days)), func(day domain.Date) bool { return day.String() == code })
}

func (b *modelBrowser) hasPlayed(code string) bool {
	return b.firstScores[code].Exists() || b.hasCrossed(code)
}

// mayBeEvicted reports whether the score for code has been evicted from the score history, or will be after one more game.
func (b *modelBrowser) mayBeEvicted(code string) bool {
	return b.firstScores[code].Exists() && slices.Index(b.scoredCodes, code) <= len(b.scoredCodes)-domain.MaxHistoryEntries
}

// visibleScores returns the scores of message, or none if its sender is a merged browser and b has its own score.
func (b *modelBrowser) visibleScores(message chatMessage) domain.Duel {
	if message.sender != b && b.ownBrowsers[message.sender] && b.firstScores[message.code].Exists() {
		return domain.Duel{}
	}
	return message.duel
}

func (b *modelBrowser) duelFor(message chatMessage) domain.Duel {
	if b.ownBrowsers[message.sender] && message.duel.Own.Exists() {
		return message.duel
	}
	return domain.Duel{Own: b.firstScores[message.code], Rival: message.duel.Own}
}

// resultDuel returns the scores on the last game's page. A replay shows at most the first score on its bridge.
func (b *modelBrowser) resultDuel() domain.Duel {
	if b.game.isScored {
		return domain.Duel{Own: b.game.score, Rival: b.game.rival}
	}
	return domain.Duel{Own: b.firstScores[b.game.code]}
}

func (b *modelBrowser) startGame(message chatMessage) {
	isToday, isNew := message.code == b.today().String(), !b.hasPlayed(message.code)
	game := modelGame{
		code: message.code, startDate: b.today(), inProgress: true,
		isScored: isNew, isCounted: isNew && (isToday || !isDailyCode(message.code)), canAddDay: isToday && !b.days[b.today()],
	}
	if !b.ownBrowsers[message.sender] {
		game.rival = message.duel.Own
	}
	if b.game.inProgress {
		b.endGame(scoreAfterFirstFall)
	}
	b.game = game
}

func (b *modelBrowser) endGame(score domain.Score) {
	game, longest, bestStreak := &b.game, b.longestPerfect(), b.bestStreak()
	game.inProgress, game.score, b.ownBrowsers[b] = false, score, true
	if game.isScored {
		b.firstScores[game.code], b.scoredCodes = score, append(b.scoredCodes, game.code)
	}
	if game.isCounted {
		b.games[len(b.simulation.gameLengths)] = score
		b.simulation.gameLengths = append(b.simulation.gameLengths, len(solutionOf(game.code)))
	}
	if game.canAddDay && score.IsWin() {
		b.days[game.startDate] = true
	}
	if b.longestPerfect() > longest {
		game.newLongest = b.longestPerfect()
	}
	if b.bestStreak() > bestStreak {
		game.newBestStreak = b.bestStreak()
	}
}

func (b *modelBrowser) mergeModel(other *modelBrowser) {
	b.merge(other.recordModel)
	maps.Copy(b.ownBrowsers, other.ownBrowsers)
}

func (b *modelBrowser) streakEndingOn(day domain.Date) int {
	return (&streakModel{crossed: b.days}).streakEndingOn(day)
}

// canAddDay reports whether winning the game in progress would add day to the streak.
func (b *modelBrowser) canAddDay(day domain.Date) bool {
	return b.game.inProgress && b.game.canAddDay && b.game.startDate == day && !b.days[day]
}

func (b *modelBrowser) currentStreak() int {
	if streak := b.streak(b.today()); streak > 0 || !b.canAddDay(b.today()-1) {
		return streak
	}
	return b.streakEndingOn(b.today() - 2)
}

func (b *modelBrowser) bestStreak() (best int) {
	for day := range b.days {
		best = max(best, b.streakEndingOn(day))
	}
	return best
}

func (b *modelBrowser) longestPerfect() (longest int) {
	for gameIndex, score := range b.games {
		if score.IsPerfect() {
			longest = max(longest, b.simulation.gameLengths[gameIndex])
		}
	}
	return longest
}
