package views

import (
	"strings"
	"testing"

	"github.com/a-h/templ"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/views/i18n"
)

func renderHTML(t *testing.T, component templ.Component) string {
	t.Helper()
	html, err := templ.ToGoHTML(t.Context(), component)
	require.NoError(t, err)
	return string(html)
}

var english, korean = i18n.FindLanguage("en"), i18n.FindLanguage("ko")

func TestGameStatus_FollowsLanguageAndLastStep(t *testing.T) {
	up, down := domain.Step{Direction: domain.Up, Held: true}, domain.Step{Direction: domain.Down, Held: true}
	for _, c := range []struct {
		msgs     *i18n.Messages
		board    domain.Board
		expected string
	}{
		{english, nil, `Up or down?|Column 1 of 10`},
		{english, domain.Board{up, up}, `Up holds. Next?|Column 3 of 10`},
		{english, domain.Board{up, down}, `Down holds. Next?|Column 3 of 10`},
		{english, domain.Board{up, {Direction: domain.Down}}, `Bad luck! It broke.|Column 2 of 10`},
		{korean, domain.Board{up, up}, `위쪽 통과! 다음은?|10칸 중 3번째`},
	} {
		game := &domain.GameView{Length: 10, Board: c.board}
		game.Position = uint8(strings.Count(c.board.String(), "O"))
		heading, column, _ := strings.Cut(c.expected, "|")
		html := renderHTML(t, gameStatus(&PageContext{Messages: c.msgs}, game))
		assert.Contains(t, html, ">"+heading+"</h1>")
		assert.Contains(t, html, `<b id="column">`+column)
	}
}

func TestDescribeLuck_AppliesPercentileThresholds(t *testing.T) {
	for _, c := range []struct {
		msgs     *i18n.Messages
		length   domain.Length
		unlucky  domain.Count
		expected string
	}{
		{english, 10, 3, "Luckier than 83% of crossings."},
		{english, 10, 4, "Ordinary luck: 6 of your 10 guesses held."},
		{english, 10, 6, "Ordinary luck: 4 of your 10 guesses held."},
		{english, 10, 7, "83% of crossings are luckier, and you still made it."},
		{english, 3, 1, "Ordinary luck: 2 of your 3 guesses held."},
		{korean, 20, 7, "운이 따랐어요! 상위 13%의 행운이에요."},
		{korean, 20, 0, "운이 따랐어요! 상위 1%의 행운이에요."},
	} {
		assert.Equal(t, c.expected, describeLuck(c.msgs, c.length, c.unlucky), "%d of %d", c.unlucky, c.length)
	}
}

func TestLuckChart_HighlightsOwnBar(t *testing.T) {
	html := renderHTML(t, luckChart(english, 4, 1))
	// The bars' heights are in the ratio 1:4:6:4:1.
	for _, expected := range []string{`<path d="M58 74v-9M94 74v-36M130 74v-54M166 74v-36M202 74v-9">`, `<path class="highlight" d="M94 74v-36">`} {
		assert.Contains(t, html, expected)
	}
}

func TestEncodeSteps_UsesLowerCaseForBrokenPanel(t *testing.T) {
	up, down := domain.Step{Direction: domain.Up, Held: true}, domain.Step{Direction: domain.Down, Held: true}
	assert.Equal(t, "UDu", encodeSteps(domain.Board{up, down, {Direction: domain.Up}}))
	assert.Equal(t, "d", encodeSteps(domain.Board{{Direction: domain.Down}}))
}
