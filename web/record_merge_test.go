package web

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
)

// recordModel is the expected content of a record: the score of each game by game index, and the set of crossed days.
type recordModel struct {
	games map[int]domain.Score
	days  map[domain.Date]bool
}

func newRecordModel() recordModel { return recordModel{map[int]domain.Score{}, map[domain.Date]bool{}} }

func (m recordModel) merge(other recordModel) {
	maps.Copy(m.games, other.games)
	maps.Copy(m.days, other.days)
}

func (m recordModel) countGames() (games domain.GameCounts) {
	for _, score := range m.games {
		games.Played++
		if score.IsWin() {
			games.Crossed++
		}
		if score.IsPerfect() {
			games.Perfect++
		}
	}
	return games
}

func (m recordModel) streak(today domain.Date) int {
	model := streakModel{crossed: m.days}
	return max(model.streakEndingOn(today), model.streakEndingOn(today-1))
}

// inputsForScore returns the inputs that finish a bridge with score. The unlucky falls occur in the first columns.
func inputsForScore(solution string, score domain.Score) (inputs string) {
	inverted := strings.NewReplacer("U", "D", "D", "U").Replace(solution)
	for column := range score.Falls.Unlucky {
		inputs += solution[:column] + inverted[column:column+1] + "R"
	}
	inputs += strings.Repeat(inverted[:1]+"R", int(score.Falls.Slips))
	if score.IsWin() {
		return inputs + solution
	}
	return strings.TrimSuffix(inputs, "R") + "Q"
}

func randomScore(random *rand.Rand) domain.Score {
	falls := domain.Falls{Unlucky: 1 + domain.Count(random.IntN(2)), Slips: domain.Count(random.IntN(2))}
	if random.IntN(5) == 0 {
		return domain.Score{Outcome: domain.PhaseQuit, Falls: falls}
	}
	return domain.Score{Outcome: domain.PhaseWon, Falls: falls}
}

func playToScore(t *testing.T, player *domain.Player, code string, score domain.Score) {
	require.NoError(t, player.AcceptLink(domain.Link{Code: code}))
	for input := range strings.SplitSeq(inputsForScore(solutionOf(code), score), "") {
		if player.Move(input) != nil {
			require.NoError(t, player.ApplyCommand(input))
		}
	}
}

// isAtLeast reports whether every count in a is greater than or equal to the same count in b.
func isAtLeast(a, b domain.GameCounts) bool {
	return a.Played >= b.Played && a.Crossed >= b.Crossed && a.Perfect >= b.Perfect
}

// Simulates 14 days of games and random merges. The counts must be exact with up to 16 browsers. With more, a count may
// be too low, but a merge must never decrease it or count a game twice.
func TestMergeRecord_IsMonotonicIdempotentAndExactWithinLimits(t *testing.T) {
	skipIfShort(t, "simulates 2,800 random games and merges")
	t.Parallel()
	server, otherServer := newTestServer(t, nil), newTestServer(t, env{"BRIDGE_SECRET": otherSecret})
	bothSecretsServer := newTestServer(t, env{"BRIDGE_SECRET": testSecret + "," + otherSecret})
	mergeMethods := map[string]func(own, other domain.Snapshot) domain.Snapshot{
		"record token import": func(own, other domain.Snapshot) domain.Snapshot {
			client := server.newClient()
			client.SetCookies(server.encodeCookie(own))
			if page := client.Get("record/" + server.store.EncryptRecord(other.Record)); page.Field("record") != "" {
				client.SubmitForm("record").RequireState(200, "record")
			}
			return server.decodeCookie(client.CookieHeader()).Player
		},
		"cookie merge with both secrets": func(own, other domain.Snapshot) domain.Snapshot {
			client := bothSecretsServer.newClient()
			client.SetCookies(otherServer.encodeCookie(other) + "; " + server.encodeCookie(own))
			client.Post("record", map[string][]string{"turn": {"0"}, "record": {server.store.EncryptRecord(domain.Record{})}}).RequireState(200, "record")
			return server.decodeCookie(client.CookieHeader()).Player
		},
	}
	for name, merge := range mergeMethods {
		random := rand.New(rand.NewPCG(17, 1))
		for _, browserCount := range []int{2, 3, 7, 16, 24} {
			players, models := make([]domain.Snapshot, browserCount), make([]recordModel, browserCount)
			for i := range models {
				models[i] = newRecordModel()
			}
			for event := range 280 {
				today, i, j := domain.DateFromTime(server.now)-13+domain.Date(event/20), random.IntN(browserCount), random.IntN(browserCount)
				if random.IntN(3) > 0 {
					players[i] = playRandomGame(t, domain.RestorePlayer(players[i], today), models[i], event, random)
					continue
				}
				if players[i].BrowserID == 0 || players[j].BrowserID == 0 {
					continue // A browser that has saved nothing has no cookie.
				}
				before := players[i]
				players[i] = merge(before, players[j])
				models[i].merge(models[j])
				actual := players[i].Record.ViewAt(today)
				assert.Equal(t, players[i].Record, merge(players[i], players[j]).Record, name+": record after a repeated merge")
				assert.Equal(t, before.History, players[i].History, name+": score history")
				assert.True(t, isAtLeast(actual.GameCounts, before.Record.GameCounts) && isAtLeast(actual.GameCounts, players[j].Record.GameCounts), "%s: a count decreased", name)
				assert.True(t, isAtLeast(models[i].countGames(), actual.GameCounts), "%s: counts %+v exceed the model's %+v", name, actual.GameCounts, models[i].countGames())
				assert.Equal(t, models[i].streak(today), int(actual.Streak), name+": streak")
				if browserCount <= domain.MaxBrowserCounters {
					assert.Equal(t, models[i].countGames(), actual.GameCounts, name+": game counts")
				}
			}
		}
	}
}

// playRandomGame plays today's bridge or a random one, and adds the game to model under gameIndex.
func playRandomGame(t *testing.T, player *domain.Player, model recordModel, gameIndex int, random *rand.Rand) domain.Snapshot {
	daily, score := player.DailyStatus(), randomScore(random)
	code, _ := randomCode(random)
	if daily.State == domain.DailyNotStarted && random.IntN(2) == 0 {
		day, _ := daily.Code.Date()
		if code = daily.Code.String(); score.IsWin() {
			model.days[day] = true
		}
	}
	playToScore(t, player, code, score)
	model.games[gameIndex] = score
	return player.Snapshot()
}
