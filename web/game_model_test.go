package web

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
)

// gameModel is a minimal reference implementation of the game rules.
type gameModel struct {
	solution, steps          string
	visitedColumns           map[int]bool
	attempts, unlucky, slips domain.Count
	quit                     bool
}

func (m *gameModel) phase() string {
	switch {
	case m.quit:
		return "quit"
	case !strings.HasPrefix(m.solution, m.steps):
		return "fallen"
	case m.steps == m.solution:
		return "won"
	}
	return "crossing"
}

func (m *gameModel) applyMove(steps []string) bool {
	for _, step := range steps {
		if m.phase() != "crossing" || step != "U" && step != "D" {
			return false
		}
	}
	for _, step := range steps {
		if m.phase() != "crossing" {
			break
		}
		column := len(m.steps)
		m.steps += step
		switch {
		case m.phase() == "fallen" && m.visitedColumns[column]:
			m.slips++
		case m.phase() == "fallen":
			m.unlucky++
		}
		m.visitedColumns[column] = true
	}
	return true
}

func (m *gameModel) applyCommand(command string) bool {
	switch m.phase() + " " + command {
	case "fallen R":
		m.steps, m.attempts = "", m.attempts+1
	case "fallen Q":
		m.quit = true
	default:
		return false
	}
	return true
}

func (m *gameModel) formatBoard() string {
	if m.steps == "" {
		return ""
	}
	rows := map[byte][]string{}
	for i := range len(m.steps) {
		rows['U'], rows['D'] = append(rows['U'], " "), append(rows['D'], " ")
		rows[m.steps[i]][i] = map[bool]string{true: "O", false: "X"}[m.steps[i] == m.solution[i]]
	}
	return "[ " + strings.Join(rows['U'], " | ") + " ]\n[ " + strings.Join(rows['D'], " | ") + " ]"
}

// randomCode generates a code in the format of docs/formats.md from the seeded source random, and returns its solution too.
func randomCode(random *rand.Rand) (code, solution string) {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	length, checksum := 3+random.IntN(18), 0
	for i := range 9 {
		value := map[bool]int{true: length, false: random.IntN(32)}[i == 0]
		code, checksum = code+alphabet[value:value+1], checksum+(2*i+1)*value
	}
	code += alphabet[checksum%32 : checksum%32+1]
	return code, solutionOf(code)
}

func solutionOf(code string) (solution string) {
	parsed, _ := domain.ParseCode(code)
	source := rand.NewChaCha8([32]byte([]byte(code + strings.Repeat("\x00", 22))))
	for range parsed.Length() {
		solution += []string{"D", "U"}[source.Uint64()&1]
	}
	return solution
}

// randomInput returns an input that is valid for the phase of m, or, with probability 1/8, an arbitrary one.
func randomInput(random *rand.Rand, m *gameModel) (isMove bool, inputs []string) {
	candidates := []string{"U", "D", "R", "Q", "u", "q", "", " ", "U ", "UD", "3", "\xff"}
	switch {
	case random.IntN(8) == 0:
		return random.IntN(2) == 0, []string{candidates[random.IntN(len(candidates))]}
	case m.phase() == "fallen":
		return false, []string{[]string{"R", "Q"}[random.IntN(10)/9]}
	}
	for column := len(m.steps); len(inputs) == 0 || len(inputs) < 20 && random.IntN(4) > 0; column++ {
		input := candidates[random.IntN(2)]
		if m.visitedColumns[column] && random.IntN(30) > 0 {
			input = m.solution[column : column+1]
		}
		inputs = append(inputs, input)
	}
	return true, inputs
}

func TestGame_MatchesModelAcrossCookieRoundTrips(t *testing.T) {
	skipIfShort(t, "plays 3,000 random games")
	t.Parallel()
	random := rand.New(rand.NewPCG(2027, 1))
	server, outcomes := newTestServer(t, nil), map[string]int{}
	player := domain.RestorePlayer(domain.Snapshot{}, 0)
	for range 3000 {
		code, solution := randomCode(random)
		m := &gameModel{solution: solution, attempts: 1, visitedColumns: map[int]bool{}}
		require.NoError(t, player.AcceptLink(domain.Link{Code: code}))
		cookieSize := len(server.encodeCookie(player.Snapshot()))
		for m.phase() == "crossing" || m.phase() == "fallen" {
			var accepted bool
			var err error
			if isMove, inputs := randomInput(random, m); isMove {
				accepted, err = m.applyMove(inputs), player.Move(inputs...)
			} else {
				accepted, err = m.applyCommand(inputs[0]), player.ApplyCommand(inputs[0])
			}
			_, rejected := errors.AsType[domain.InputError](err)
			cookie := server.encodeCookie(player.Snapshot())
			player = domain.RestorePlayer(server.decodeCookie(cookie).Player, 0)

			game := player.Game()
			actual := [...]any{rejected, len(cookie) == cookieSize || game.Phase.IsOver(), game.Phase.String(), game.Board.String(), game.Attempts, game.Falls}
			expected := [...]any{!accepted, true, m.phase(), m.formatBoard(), m.attempts, domain.Falls{Unlucky: m.unlucky, Slips: m.slips}}
			require.Equal(t, expected, actual, "state on bridge %s", code)
		}
		outcomes[m.phase()]++
		if game := player.Game(); game.Score().IsWin() {
			assert.Equal(t, 1+game.Falls.Unlucky+game.Falls.Slips, m.attempts, "attempts of a win")
		}
	}
	assert.Greater(t, outcomes["won"], 500, "win count")
	assert.Greater(t, outcomes["quit"], 500, "quit count")
}
