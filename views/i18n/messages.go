// Package i18n holds the translated strings, in one [Messages] for each language.
package i18n

import (
	"slices"
	"strings"
	"time"

	"bridge/domain"
)

// Languages lists the supported languages. The first is the default.
var Languages = []*Messages{&english, &korean}

// FindLanguage returns the language with locale, in its full or compact form, or nil.
func FindLanguage(locale string) *Messages {
	for _, language := range Languages {
		if strings.EqualFold(language.Locale, locale) || strings.EqualFold(language.CompactLocale(), locale) {
			return language
		}
	}
	return nil
}

// NextLanguage returns the target of the language switch. It cycles through [Languages], so one button reaches them
// all.
func (m *Messages) NextLanguage() *Messages {
	return Languages[(slices.Index(Languages, m)+1)%len(Languages)]
}

// CompactLocale returns the locale without hyphens, because a shared link is parsed only up to its last letter or
// digit.
func (m *Messages) CompactLocale() string { return strings.ReplaceAll(m.Locale, "-", "") }

// Affixes holds the prefix and suffix of a number that the page renders in its own element.
type Affixes struct{ Before, After string }

// VerdictMessages maps each verdict to a message.
type VerdictMessages map[domain.Verdict]string

// HelpSection is one topic of the help page.
type HelpSection struct {
	Title      string
	Paragraphs []string
}

// Messages holds the translated strings of one language.
type Messages struct {
	Locale, Name string // Locale is a code such as "pt-BR", and Name is the language's name for itself.
	Title, Sound string

	// Start page.
	NewPlayerTitle, ReturningPlayerTitle, Rules, Goal string
	LengthLabel, LengthHint, LengthUnit               string
	PresetShort, PresetMedium, PresetLong, Start      string
	ShareWithoutPlaying, LastBridge                   string
	QuitWarning, EndPracticeWarning                   string
	BackToGame, NewGame                               string

	// Game page.
	GameTitle, FirstStepTitle, TapHint, ChooseMove, ChooseCommand  string
	Up, Down, Retry, Quit, ShowResult                              string
	UpHoldsTitle, DownHoldsTitle                                   string
	UnluckyFallTitle, SlipTitle, FirstFallHint, OverdueQuitWarning string
	ColumnProgress                                                 func(column int, length domain.Length) string
	Attempt                                                        Affixes
	Practice, Challenge                                            string
	SlipsInDuel                                                    func(own, rival domain.Count) string

	// Screen reader labels of the steps on the board.
	UpHoldsLabel, DownHoldsLabel, UpBreaksLabel, DownBreaksLabel string

	// Result page.
	WinTitle, PerfectWinTitle, QuitTitle                string
	WinDetail, PerfectDetail, QuitDetail                func(length domain.Length) string
	NewLongestBadge, NewBestStreakBadge                 func(best domain.Count) string
	Result, Outcome, Success, Failure                   string
	TotalAttempts, PlayAgain, PlayLonger, NewGameButton string
	Unlucky, UnluckyHint, Slips, SlipsHint              string
	LuckHigh, LuckLow                                   func(percent int) string
	LuckAverage                                         func(held domain.Count, length domain.Length) string
	ChartAxis                                           string
	ChartLabel                                          func(unlucky domain.Count, length domain.Length) string

	// Scores and the share button.
	PerfectMemory, QuitSummary           string
	SlipCount, UnluckyCount              func(count domain.Count) string
	WinAttempts, QuitAttempts            func(attempts domain.Count) string
	ShareResult, ShareBridge             string
	ShareTextLabel, Copied, CopyManually string

	// Duels.
	TargetScoreLabel, OwnScoreLabel, RivalScoreLabel, SenderScoreLabel, SenderRivalScoreLabel string
	PlayerVerdicts, SpectatorVerdicts                                                         VerdictMessages
	CrossingReason, SlipsReason, UnluckyFallsReason                                           string
	BothQuitReason, TieReason                                                                 string

	// Share text, in the first person.
	ShareSummary                        func(summary string, slips domain.Count) string
	ShareVerdicts, ShareCrossingReasons VerdictMessages
	ShareComparison                     func(own string, rival domain.Count) string
	ShareTie                            func(slips, unlucky string) string
	ShareCrossedInOtherGame             string

	// Bridge page.
	Invitation, InvitationTitle, ChallengeTitle          string
	DuelTitle, RivalNote, OwnScoreTitle                  string
	Accept, AcceptPractice, AcceptRival, InProgressNote  string
	ScoredNote, PracticeNote, StreakOnlyNote, ReplayNote string
	InvalidLinkScore, CrossedInOtherGame                 string

	// Daily bridge.
	Daily, DailyHint, CrossDaily, PracticeDaily string
	DailyInProgress, DailyAbandoned             string
	DailyScoringNote, DailyStreakNote           string
	DailyOverdue, FinishOverdue                 string
	DailyCrossed                                func(hours, minutes int) string
	NextStreak                                  Affixes
	Date                                        func(day time.Time) string
	Columns                                     func(length domain.Length) string

	// Week row. Weekdays is indexed by [time.Weekday], and the states are read only by screen readers.
	Weekdays            [7]string
	DayCrossed, DayOpen string
	CurrentStreak       Affixes

	// Help page.
	Help, HelpBack string
	HelpSections   []HelpSection

	// Record and import pages.
	TotalsTitle, RecentGames, RecentGamesHint        string
	Record, LongestPerfectLength, Streak, BestStreak string
	Played, Crossed, PerfectCountLabel               string
	RecordLink, ExportTitle, ExportHint              string
	ShareExport                                      string
	Import, ImportHint, Merge                        string
	Merged, AlreadyMerged, UndercountWarning         string
	LocalColumn, ImportedColumn                      string

	// Errors and notices.
	InputErrors                                    map[domain.InputError]string
	LengthPrompt, MovePrompt, CommandPrompt        string
	NoCookie, SessionMissing                       string
	StaleTurn, IdlePrompt                          string
	SlowNetwork, InputQueued                       string
	ErrorTitle, MalformedForm, CrossOrigin         string
	NotFound, InvalidRecordToken, MethodNotAllowed string
	BodyTooLarge, InternalError                    string
}
