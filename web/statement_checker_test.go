package web

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/views/i18n"
	"bridge/web/webtest"
)

// pageModel is the expected state of one page, for the browser that requested it.
type pageModel struct {
	*modelBrowser
	code     string      // code is the bridge that the page is about, if any.
	duel     domain.Duel // duel has the browser's score on that bridge, and the rival's.
	linkDuel domain.Duel // linkDuel has the scores in the page's URL.
}

func (m pageModel) verdict() string { return expectedVerdict(m.duel.Own, m.duel.Rival) }

func (m pageModel) linkVerdict() string { return expectedVerdict(m.linkDuel.Own, m.linkDuel.Rival) }

// displayedDuel returns the duel whose verdict the page shows.
func (m pageModel) displayedDuel() domain.Duel {
	if m.duel.Own.Exists() {
		return m.duel
	}
	return m.linkDuel
}

func (m pageModel) lastScore() domain.Score {
	return m.firstScores[m.scoredCodes[len(m.scoredCodes)-1]]
}

// statement is a claim on a page, as a regular expression for each language. isTrue receives the captured numbers as n.
type statement struct {
	english, korean string
	isTrue          func(m pageModel, n []int) bool
}

func isQuit(score domain.Score) bool { return score.Outcome == domain.PhaseQuit }

func hasEqualSlips(duel domain.Duel) bool {
	return duel.Own.IsWin() && duel.Rival.IsWin() && duel.Own.Falls.Slips == duel.Rival.Falls.Slips
}

// describesScore reports whether a summary with these numbers, as on a score tile, describes score.
func describesScore(summary string, n []int, score domain.Score) bool {
	switch summary {
	case "quit":
		return isQuit(score)
	case "perfect":
		return score.IsPerfect()
	}
	return score.IsWin() && n[0] == int(score.Falls.Slips)
}

// newScoreStatements returns the statements of the three score summaries, after a label and before the unlucky falls.
func newScoreStatements(english, korean string, getScore func(pageModel) domain.Score) (statements []statement) {
	for _, summary := range [][3]string{{"quit", "Gave up", "포기"}, {"perfect", "Perfect memory", "완벽한 기억"}, {"slips", `(\d+) slips?`, `실수 (\d+)번`}} {
		statements = append(statements, statement{
			english + " " + summary[1] + ` (\d+) unlucky falls?`, korean + " " + summary[2] + ` 불운 (\d+)번`,
			func(m pageModel, n []int) bool {
				return describesScore(summary[0], n, getScore(m)) && n[len(n)-1] == int(getScore(m).Falls.Unlucky)
			},
		})
	}
	return statements
}

var streakStatements = []statement{
	{`extend your streak to (\d+) days`, `오늘 건너면 (\d+)일 연속`, func(m pageModel, n []int) bool {
		return !m.days[m.today()] && n[0] > 1 && n[0] == m.streakEndingOn(m.today()-1)+1
	}},
	{`later today to keep your streak`, `연속 기록이 이어져요`, func(m pageModel, _ []int) bool {
		return !m.days[m.today()] && m.days[m.today()-1]
	}},
	{`later today still counts toward a streak`, `오늘 안에 다시 건너면 연속 기록에 들어가요`, func(m pageModel, _ []int) bool { return !m.days[m.today()] }},
	{`yesterday will not count toward a streak`, `(?:지금 포기하면 )?어제는 연속 기록에서 빠져요`, func(m pageModel, _ []int) bool { return m.canAddDay(m.today() - 1) }},
	{`this crossing counts for your streak`, `이번 성공은 연속 기록에 들어가요`, func(m pageModel, _ []int) bool { return m.game.canAddDay && m.game.score.IsWin() }},
	{`You have crossed today’s bridge`, `오늘은 이미 건넜어요`, func(m pageModel, _ []int) bool { return m.days[m.today()] }},
	{`🔥 (\d+)-day streak`, `🔥 (\d+)일 연속`, func(m pageModel, n []int) bool { return n[0] > 0 && n[0] == m.currentStreak() }},
	{`Day streak\s+(\d+)`, `연속 기록\s+(\d+)`, func(m pageModel, n []int) bool { return n[0] == m.currentStreak() }},
}

var bestStatements = []statement{
	{`New best: (\d+) columns`, `신기록: (\d+)칸`, func(m pageModel, n []int) bool { return n[0] == m.game.newLongest && n[0] == m.longestPerfect() }},
	{`Best streak yet: (\d+) days`, `최장 연속: (\d+)일`, func(m pageModel, n []int) bool { return n[0] == m.game.newBestStreak && n[0] == m.bestStreak() }},
	{`Best streak\s+(\d+)`, `최장 연속\s+(\d+)`, func(m pageModel, n []int) bool { return n[0] == m.bestStreak() }},
	{`Longest bridge with a perfect memory\s+(\d+|–)`, `실수 없이 건넌 가장 긴 다리\s+(\d+|–)`, func(m pageModel, n []int) bool { return n[0] == m.longestPerfect() }},
	{`Crossed\n+(\d+)\s+Perfect\s+(\d+)`, `성공\n+(\d+)\s+완벽한 기억\s+(\d+)`, func(m pageModel, n []int) bool {
		return n[0] == int(m.countGames().Crossed) && n[1] == int(m.countGames().Perfect)
	}},
}

var gameStatements = []statement{
	{`A perfect memory!\s+Across (\d+) columns without one slip`, `완벽한 기억!\s+(\d+)칸을 실수 없이 건넜어요`, func(m pageModel, n []int) bool {
		return m.game.isScored && m.game.score.IsPerfect() && n[0] == len(solutionOf(m.game.code))
	}},
	{`You made it across`, `드디어 건넜어요`, func(m pageModel, _ []int) bool { return m.game.score.IsWin() }},
	{`Slips 🍌Forgot a step\s+(\d+)\s+Unlucky 💥Fell on a guess\s+(\d+)`, `실수 🍌아는 칸에서 추락\s+(\d+)\s+불운 💥찍었다가 추락\s+(\d+)`, func(m pageModel, n []int) bool {
		return m.game.score.Falls == domain.Falls{Slips: domain.Count(n[0]), Unlucky: domain.Count(n[1])}
	}},
	{`it is scored as a quit`, `그 게임은 포기로 기록돼요`, func(m pageModel, _ []int) bool { return m.game.inProgress && m.game.isScored }},
	{`Only your first game on today’s bridge is scored`, `오늘의 다리 점수는 첫 판만 기록돼요`, func(m pageModel, _ []int) bool { return m.game.isScored }},
	{`another game is practice, with no score`, `다시 건너면 점수 없는 연습이에요`, func(m pageModel, _ []int) bool { return m.hasPlayed(m.code) }},
	{`Slips: you (\d+), your friend (\d+)( \(Gave up\))?`, `실수: 나 (\d+)번, 친구 (\d+)번( \(포기\))?`, func(m pageModel, n []int) bool {
		return n[0] == 0 && m.game.rival.Exists() && n[1] == int(m.game.rival.Falls.Slips)
	}},
	{`Your last bridge: .* · Gave up`, `지난 다리: .* · 포기`, func(m pageModel, n []int) bool { return describesScore("quit", n, m.lastScore()) }},
	{`Your last bridge: .* · Perfect memory`, `지난 다리: .* · 완벽한 기억`, func(m pageModel, n []int) bool { return describesScore("perfect", n, m.lastScore()) }},
	{`Your last bridge: .* · (\d+) slips?`, `지난 다리: .* · 실수 (\d+)번`, func(m pageModel, n []int) bool { return describesScore("slips", n, m.lastScore()) }},
}

var shareStatements = []statement{
	{`Crossed in (\d+) attempts, with (\d+|no) slips?`, `(\d+)번 만에 성공, 실수 (\d+|없음)번?`, func(m pageModel, n []int) bool {
		return m.duel.Own.IsWin() && n[0] == int(m.duel.Own.Falls.Total())+1 && n[1] == int(m.duel.Own.Falls.Slips)
	}},
	{`Gave up after 1 attempt\n`, `한 번 도전하고 포기`, func(m pageModel, _ []int) bool { return m.duel.Own == scoreAfterFirstFall }},
	{`Gave up after (\d+) attempts(?:, with (\d+) slips?)?`, `(\d+)번 도전 끝에 포기(?:, 실수 (\d+)번)?`, func(m pageModel, n []int) bool {
		return isQuit(m.duel.Own) && n[0] == int(m.duel.Own.Falls.Total()) && n[1] == int(m.duel.Own.Falls.Slips)
	}},
	{
		`That was my scored game. I crossed it in another|You gave up in your scored game. You crossed this bridge in another`,
		`점수가 남은 판은 포기했지만(?:, 이 다리는)? 다른 판에서 건넜어요`,
		func(m pageModel, _ []int) bool { return isQuit(m.duel.Own) && m.hasCrossed(m.code) },
	},
	{`: my rival gave up`, `: 상대는 포기`, func(m pageModel, _ []int) bool { return m.duel.Own.IsWin() && isQuit(m.duel.Rival) }},
	{`: I gave up`, `: 나는 포기`, func(m pageModel, _ []int) bool { return isQuit(m.duel.Own) && m.duel.Rival.IsWin() }},
	{`: (\d+) slips? to (\d+)`, `나는 실수 (\d+)번, 상대는 (\d+)번`, func(m pageModel, n []int) bool {
		return n[0] == int(m.duel.Own.Falls.Slips) && n[1] == int(m.duel.Rival.Falls.Slips)
	}},
	{`: (\d+) unlucky falls? to (\d+)`, `나는 불운 (\d+)번, 상대는 (\d+)번`, func(m pageModel, n []int) bool {
		return n[0] == int(m.duel.Own.Falls.Unlucky) && n[1] == int(m.duel.Rival.Falls.Unlucky)
	}},
	{`: (\d+) slips? and (\d+) unlucky falls? each`, `둘 다 실수 (\d+)번, 불운 (\d+)번`, func(m pageModel, n []int) bool {
		return m.duel.Own == m.duel.Rival && m.duel.Own.Falls == domain.Falls{Slips: domain.Count(n[0]), Unlucky: domain.Count(n[1])}
	}},
}

var duelStatements = []statement{
	{`You win the duel|I won the duel`, `대결에서 이겼어요`, func(m pageModel, _ []int) bool { return m.verdict() == "victory" }},
	{`The duel is a draw|I drew the duel`, `대결은 무승부예요|대결에서 비겼어요`, func(m pageModel, _ []int) bool { return m.verdict() == "draw" }},
	{`Your friend wins the duel|I lost the duel`, `아쉽게 졌어요|대결에서 졌어요`, func(m pageModel, _ []int) bool { return m.verdict() == "defeat" }},
	{`The sender won`, `보낸 사람이 이겼어요`, func(m pageModel, _ []int) bool { return m.linkVerdict() == "victory" }},
	{`It was a draw`, `무승부였어요`, func(m pageModel, _ []int) bool { return m.linkVerdict() == "draw" }},
	{`The sender lost`, `보낸 사람이 졌어요`, func(m pageModel, _ []int) bool { return m.linkVerdict() == "defeat" }},
	{`[Bb]oth gave up`, `둘 다 포기`, func(m pageModel, _ []int) bool {
		return isQuit(m.displayedDuel().Own) && isQuit(m.displayedDuel().Rival)
	}},
	{`Crossing beats quitting`, `끝까지 건넌 쪽의 승리`, func(m pageModel, _ []int) bool {
		return m.displayedDuel().Own.IsWin() != m.displayedDuel().Rival.IsWin()
	}},
	{`Memory decided it: fewer slips`, `기억력이 승부를`, func(m pageModel, _ []int) bool { return !hasEqualSlips(m.displayedDuel()) }},
	{`Luck decided it: fewer unlucky falls`, `운이 승부를`, func(m pageModel, _ []int) bool { return hasEqualSlips(m.displayedDuel()) }},
	{`Equal in memory and in luck`, `기억력도 운도 똑같아요`, func(m pageModel, _ []int) bool { return m.displayedDuel().Own == m.displayedDuel().Rival }},
	{`Your score on this bridge`, `이 다리의 내 점수`, func(m pageModel, _ []int) bool { return m.duel.Own.Exists() }},
	{`A friend challenges you|You play against the sender’s score`, `친구의 도전장이 왔어요|보낸 사람과 겨뤄요`, func(m pageModel, _ []int) bool {
		return !m.duel.Own.Exists() && m.duel.Rival.Exists()
	}},
}

func listStatements() (statements []statement) {
	for _, group := range [][]statement{
		streakStatements, bestStatements, gameStatements, shareStatements, duelStatements,
		newScoreStatements(`You`, `나`, func(m pageModel) domain.Score { return m.duel.Own }),
		newScoreStatements(`Your friend`, `친구`, func(m pageModel) domain.Score { return m.duel.Rival }),
		newScoreStatements(`(?:The score to beat|The sender)`, `(?:친구의 점수|보낸 사람)`, func(m pageModel) domain.Score { return m.linkDuel.Own }),
		newScoreStatements(`Their rival`, `상대`, func(m pageModel) domain.Score { return m.linkDuel.Rival }),
	} {
		statements = append(statements, group...)
	}
	return statements
}

var (
	inlineTagPattern = regexp.MustCompile(`</?(span|b|small)\b[^>]*>`)
	htmlTagPattern   = regexp.MustCompile(`<[^>]*>`)

	// ignoredPattern matches the history, which checkHistory covers, and a hidden streak.
	ignoredPattern = regexp.MustCompile(`<ol id="history">.*?</ol>| hidden>🔥.*?</span>[^<]*<`)

	// claimPattern matches a line that mentions a streak, a personal best or a score.
	claimPattern = regexp.MustCompile(`(?i).*(streak|best|scor|slip|unlucky|gave up|crossed|duel|perfect|연속|신기록|최장|점수|실수|불운|포기|건넜|대결|완벽).*`)
)

// listLabels returns the messages that have a keyword but make no claim.
func listLabels(m *i18n.Messages) []string {
	return []string{m.ShareResult, m.Quit, m.ChartAxis, m.DuelTitle, m.RecentGamesHint}
}

// statementChecker checks each statement on a page against a model. It fails on a claim for which it has no statement.
type statementChecker struct {
	t           *testing.T
	statements  []statement
	patterns    map[string][]*regexp.Regexp // patterns has, for each locale, one entry for each statement.
	matchCounts map[*regexp.Regexp]int
}

func newStatementChecker(t *testing.T) *statementChecker {
	c := &statementChecker{t, listStatements(), map[string][]*regexp.Regexp{}, map[*regexp.Regexp]int{}}
	for _, s := range c.statements {
		c.patterns["en"] = append(c.patterns["en"], regexp.MustCompile(s.english))
		c.patterns["ko"] = append(c.patterns["ko"], regexp.MustCompile(s.korean))
	}
	return c
}

func (c *statementChecker) checkPage(page webtest.Page, model pageModel) {
	locale := page.Language()
	c.checkWeek(page, model)
	c.checkHistory(page, model)
	_, body, _ := strings.Cut(ignoredPattern.ReplaceAllString(page.HTML, ""), "<main")
	unchecked := html.UnescapeString(htmlTagPattern.ReplaceAllString(inlineTagPattern.ReplaceAllString("<main"+body, ""), "\n"))
	for i, pattern := range c.patterns[locale] {
		unchecked = pattern.ReplaceAllStringFunc(unchecked, func(claim string) string {
			c.matchCounts[pattern]++
			isTrue := c.statements[i].isTrue(model, parseNumbers(pattern.FindStringSubmatch(claim)[1:]))
			assert.True(c.t, isTrue, "false statement %q at %s on %s, with the game %+v", claim, page.Path, model.today(), model.game)
			return "\n"
		})
	}
	for _, label := range listLabels(i18n.FindLanguage(locale)) {
		unchecked = strings.ReplaceAll(unchecked, label, "")
	}
	for _, line := range claimPattern.FindAllString(unchecked, -1) {
		assert.True(c.t, strings.HasPrefix(line, "http"), "no statement matches %q at %s", line, page.Path)
	}
}

// checkWeek asserts that the daily card, if page has one, marks exactly the crossed days.
func (c *statementChecker) checkWeek(page webtest.Page, model pageModel) {
	var expected, actual []string
	for day := model.today() - 6; day <= model.today(); day++ {
		if model.days[day] && page.Find(".daily").Length() > 0 {
			expected = append(expected, fmt.Sprint("/b/", day, " ", model.firstScores[day.String()].IsPerfect()))
		}
	}
	for _, cell := range page.Find("#week [data-crossed]").EachIter() {
		actual = append(actual, fmt.Sprint(cell.AttrOr("href", ""), " ", strings.Contains(cell.Text(), "🧠")))
	}
	assert.Equal(c.t, expected, actual, "crossed days at %s on %s", page.Path, model.today())
}

// checkHistory asserts that the record page lists the latest ten scores, newest first.
func (c *statementChecker) checkHistory(page webtest.Page, model pageModel) {
	if page.Phase() != "record" {
		return
	}
	rows := page.Find("#history a")
	require.Equal(c.t, min(10, len(model.scoredCodes)), rows.Length(), "history rows")
	for i, row := range rows.EachIter() {
		code := model.scoredCodes[len(model.scoredCodes)-1-i]
		score := model.firstScores[code]
		assert.Contains(c.t, row.AttrOr("href", ""), "/b/"+code+"/")
		assert.Equal(c.t, score.IsWin(), strings.Contains(row.Text(), "🚩"), "outcome of %s", code)
		assert.Regexp(c.t, fmt.Sprintf(`^\D*%d\D+%d\D+$`, score.Falls.Slips, score.Falls.Unlucky), row.Find("small").Text())
	}
}

// parseNumbers converts captured groups. A group that is not a number, such as "no" or a dash, is 0.
func parseNumbers(groups []string) []int {
	numbers := make([]int, len(groups))
	for i, group := range groups {
		numbers[i], _ = strconv.Atoi(group)
	}
	return numbers
}

// assertAllMatched fails for each statement that matched no page, because that statement was not tested.
func (c *statementChecker) assertAllMatched() {
	for _, patterns := range c.patterns {
		for _, pattern := range patterns {
			assert.Positive(c.t, c.matchCounts[pattern], "no page matched %s", pattern)
		}
	}
}
