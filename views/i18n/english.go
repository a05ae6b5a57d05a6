package i18n

import (
	"fmt"
	"strconv"
	"time"

	"bridge/domain"
)

var english = Messages{
	Locale: "en", Name: "English",
	Title: "Bridge Crossing", Sound: "Sound",

	NewPlayerTitle:       "Welcome to the bridge",
	ReturningPlayerTitle: "Good to see you again",
	Rules:                "In each column one glass panel holds, and the other breaks.",
	Goal:                 "A fall sends you back. Remember the way, and never fall where you have been before.",
	LengthLabel:          "Bridge length",
	LengthHint:           fmt.Sprintf("From %d to %d columns.", domain.MinLength, domain.MaxLength),
	LengthUnit:           "columns",
	PresetShort:          "Short",
	PresetMedium:         "Classic",
	PresetLong:           "Long",
	Start:                "Start",
	ShareWithoutPlaying:  "Send to friends without playing",
	LastBridge:           "Your last bridge",
	QuitWarning:          "You have a game in progress. If you start another, it is scored as a quit.",
	EndPracticeWarning:   "You have a practice game in progress. Starting another ends it.",
	BackToGame:           "Back to the game",
	NewGame:              "Start a new game",

	GameTitle:      "On the bridge",
	FirstStepTitle: "Up or down?",
	TapHint:        "Or tap a row of the bridge",
	ChooseMove:     "Choose a panel",
	ChooseCommand:  "Try again or quit",
	Up:             "Up", Down: "Down", Retry: "Try again", Quit: "Quit", ShowResult: "See result",
	UpHoldsTitle:       "Up holds. Next?",
	DownHoldsTitle:     "Down holds. Next?",
	UnluckyFallTitle:   "Bad luck! It broke.",
	SlipTitle:          "A slip of memory!",
	FirstFallHint:      "Same bridge, but your footprints vanish. Remember them!",
	OverdueQuitWarning: "If you quit, yesterday will not count toward a streak.",
	ColumnProgress: func(column int, length domain.Length) string {
		return "Column " + strconv.Itoa(column) + " of " + strconv.Itoa(int(length))
	},
	Attempt:  Affixes{Before: "Attempt "},
	Practice: "Practice", Challenge: "Challenge",
	SlipsInDuel: func(own, rival domain.Count) string {
		return fmt.Sprintf("Slips: you %d, your friend %d", own, rival)
	},

	UpHoldsLabel: "up holds", DownHoldsLabel: "down holds", UpBreaksLabel: "up breaks", DownBreaksLabel: "down breaks",

	WinTitle:        "You made it across!",
	PerfectWinTitle: "A perfect memory!",
	QuitTitle:       "The bridge wins, for now",
	WinDetail:       func(length domain.Length) string { return fmt.Sprintf("All %d columns are behind you.", length) },
	PerfectDetail:   func(length domain.Length) string { return fmt.Sprintf("Across %d columns without one slip.", length) },
	QuitDetail: func(length domain.Length) string {
		return fmt.Sprintf("You stopped on a bridge of %d columns.", length)
	},
	NewLongestBadge:    func(best domain.Count) string { return fmt.Sprintf("New best: %d columns", best) },
	NewBestStreakBadge: func(best domain.Count) string { return fmt.Sprintf("Best streak yet: %d days", best) },
	Result:             "Final result",
	Outcome:            "Outcome:", Success: "Success", Failure: "Failure",
	TotalAttempts: "Total attempts:",
	PlayAgain:     "Play again",
	PlayLonger:    "Go longer",
	NewGameButton: "New game",
	Unlucky:       "Unlucky", UnluckyHint: "Fell on a guess",
	Slips: "Slips", SlipsHint: "Forgot a step",
	LuckHigh: func(percent int) string { return fmt.Sprintf("Luckier than %d%% of crossings.", percent) },
	LuckLow: func(percent int) string {
		return fmt.Sprintf("%d%% of crossings are luckier, and you still made it.", percent)
	},
	LuckAverage: func(held domain.Count, length domain.Length) string {
		return fmt.Sprintf("Ordinary luck: %d of your %d guesses held.", held, length)
	},
	ChartAxis: "unlucky falls",
	ChartLabel: func(unlucky domain.Count, length domain.Length) string {
		return fmt.Sprintf("How likely each number of unlucky falls is, from 0 to %d. You had %d.", length, unlucky)
	},

	PerfectMemory:  "Perfect memory",
	QuitSummary:    "Gave up",
	SlipCount:      func(count domain.Count) string { return pluralizeEnglish(count, "slip") },
	UnluckyCount:   func(count domain.Count) string { return pluralizeEnglish(count, "unlucky fall") },
	WinAttempts:    func(attempts domain.Count) string { return "Crossed in " + pluralizeEnglish(attempts, "attempt") },
	QuitAttempts:   func(attempts domain.Count) string { return "Gave up after " + pluralizeEnglish(attempts, "attempt") },
	ShareResult:    "Share your score",
	ShareBridge:    "Share this bridge",
	ShareTextLabel: "Text to share",
	Copied:         "Copied. Paste it into a chat.",
	CopyManually:   "The text is selected. Copy it, and paste it into a chat.",

	TargetScoreLabel: "The score to beat",
	OwnScoreLabel:    "You", RivalScoreLabel: "Your friend", SenderScoreLabel: "The sender", SenderRivalScoreLabel: "Their rival",
	PlayerVerdicts:     VerdictMessages{domain.Victory: "You win the duel!", domain.Draw: "The duel is a draw.", domain.Defeat: "Your friend wins the duel."},
	SpectatorVerdicts:  VerdictMessages{domain.Victory: "The sender won.", domain.Draw: "It was a draw.", domain.Defeat: "The sender lost."},
	CrossingReason:     "Crossing beats quitting.",
	SlipsReason:        "Memory decided it: fewer slips.",
	UnluckyFallsReason: "Luck decided it: fewer unlucky falls.",
	BothQuitReason:     "Both gave up.",
	TieReason:          "Equal in memory and in luck.",

	ShareSummary: func(summary string, slips domain.Count) string {
		if slips == 0 {
			return summary + ", with no slips"
		}
		return summary + ", with " + pluralizeEnglish(slips, "slip")
	},
	ShareVerdicts:           VerdictMessages{domain.Victory: "I won the duel", domain.Draw: "I drew the duel", domain.Defeat: "I lost the duel"},
	ShareCrossingReasons:    VerdictMessages{domain.Victory: "my rival gave up", domain.Draw: "we both gave up", domain.Defeat: "I gave up"},
	ShareComparison:         func(own string, rival domain.Count) string { return fmt.Sprintf("%s to %d", own, rival) },
	ShareTie:                func(slips, unlucky string) string { return slips + " and " + unlucky + " each" },
	ShareCrossedInOtherGame: "That was my scored game. I crossed it in another.",

	Invitation:         "Invitation",
	InvitationTitle:    "Can you cross this bridge?",
	ChallengeTitle:     "A friend challenges you",
	DuelTitle:          "A duel on this bridge",
	RivalNote:          "You play against the sender’s score.",
	OwnScoreTitle:      "Your score on this bridge",
	Accept:             "Cross this bridge",
	AcceptPractice:     "Practice this bridge",
	AcceptRival:        "Continue against this score",
	InProgressNote:     "You are on this bridge now, and your game stays as it is.",
	ScoredNote:         "Only your first game on it counts for your record.",
	PracticeNote:       "Practice does not count for your record.",
	StreakOnlyNote:     "Practice does not count for your record, but this crossing counts for your streak.",
	ReplayNote:         "You know this bridge, so another game is practice, with no score.",
	InvalidLinkScore:   "This link is damaged: a score in it is cut off or mistyped. The whole link will still give you the verdict, even after you have played.",
	CrossedInOtherGame: "You gave up in your scored game. You crossed this bridge in another.",

	Daily:            "Daily bridge",
	DailyHint:        "A new bridge every day, the same for everyone.",
	CrossDaily:       "Cross today’s bridge",
	PracticeDaily:    "Practice today’s bridge",
	DailyInProgress:  "You are on today’s bridge now.",
	DailyAbandoned:   "A crossing later today still counts toward a streak.",
	DailyScoringNote: "Only your first game on today’s bridge is scored.",
	DailyStreakNote:  "You can still cross later today to keep your streak.",
	DailyOverdue:     "Finish yesterday’s bridge first, or yesterday will not count toward a streak.",
	FinishOverdue:    "Finish yesterday’s bridge",
	DailyCrossed: func(hours, minutes int) string {
		return fmt.Sprintf("You have crossed today’s bridge. The next comes in %d\u00a0h\u00a0%d\u00a0min.", hours, minutes)
	},
	NextStreak: Affixes{"Cross it to extend your streak to ", " days."},
	Date:       func(day time.Time) string { return day.Format("January 2, 2006") },
	Columns:    func(length domain.Length) string { return fmt.Sprintf("%d columns", length) },

	Weekdays:   [7]string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"},
	DayCrossed: "Crossed", DayOpen: "Open",
	CurrentStreak: Affixes{After: "-day streak"},

	Help: "How to play", HelpBack: "Go back",
	HelpSections: []HelpSection{
		{"Cross the bridge", []string{
			"In each column one glass panel holds, and the other breaks. Choose up or down, from left to right.",
			"In the picture, up held, then down held, and then the upper panel broke. After a fall you try the same bridge again from the start, or quit. Your footprints vanish, so remember the way: up, down, down.",
		}},
		{"Unlucky, or a slip?", []string{
			"💥 A fall in a column that is new to you is unlucky. Nobody could have known.",
			"🍌 A fall in a column where you have stepped before is a slip.",
			"🧠 Cross with no slips, and you have a perfect memory.",
		}},
		{"Controls", []string{
			"Tap Up or Down, or a row of the bridge, as fast as you like. On a keyboard, U or ↑ steps up, D or ↓ steps down, R tries again and Q quits.",
			"Switch on the speaker at the top, and up is a high tone and down a low one. A long bridge is easier to remember as a tune.",
		}},
		{"Duels", []string{
			"Share your score, and a friend plays the same bridge against it. Only your first game on a bridge is scored.",
			"Crossing beats quitting, and two quits draw. Then fewer slips win, and then fewer unlucky falls.",
		}},
		{"The daily bridge", []string{
			"Each day has one bridge, the same for everyone. Cross it on days in a row for a 🔥 streak. If you quit, crossing it later that day still counts.",
			"Earlier days stay open as practice, which does not count for a streak.",
		}},
	},

	TotalsTitle: "All games", RecentGames: "Recent games", RecentGamesHint: "A bar shows the slips per column: shorter is better.",
	Record: "Your record", LongestPerfectLength: "Longest bridge with a perfect memory",
	Streak: "Day streak", BestStreak: "Best streak",
	Played: "Played", Crossed: "Crossed", PerfectCountLabel: "Perfect",
	RecordLink:        "Your record and recent games",
	ExportTitle:       "Back up or move your record",
	ExportHint:        "Open this link on another phone or in another browser to add your record there, or keep it as a backup. It holds the record as it is now, and not your game.",
	ShareExport:       "Share the link",
	Import:            "Bring this record here?",
	ImportHint:        "Merging adds the two records together, and counts no game twice. A game in progress stays as it is.",
	Merge:             "Merge the records",
	Merged:            "The records are merged",
	AlreadyMerged:     "This record is already here",
	UndercountWarning: "Some games may not be added: these records come from more browsers than the game can tell apart.",
	LocalColumn:       "Here", ImportedColumn: "In the link",

	InputErrors: map[domain.InputError]string{
		domain.ErrEmptyInput:       "Nothing was entered.",
		domain.ErrWhiteSpace:       "Spaces are not allowed.",
		domain.ErrNotANumber:       "That is not a plain number.",
		domain.ErrTooManyDigits:    "That has more than two digits.",
		domain.ErrLengthOutOfRange: "That length is out of range.",
		domain.ErrLowerCase:        "That is lower case, and only capital letters count.",
		domain.ErrInvalidLetter:    "That is not one of the two letters.",
		domain.ErrInvalidPhase:     "That choice is not offered right now.",
		domain.ErrTooManyValues:    "Too many answers were sent at once.",
		domain.ErrMalformedCode:    "The bridge code in this link is cut off or mistyped.",
		domain.ErrFutureDate:       "That day’s bridge is not open yet.",
	},
	LengthPrompt:   fmt.Sprintf("Enter a length from %d to %d.", domain.MinLength, domain.MaxLength),
	MovePrompt:     "Choose U (up) or D (down).",
	CommandPrompt:  "Choose R (try again) or Q (quit).",
	NoCookie:       "Cookies are blocked or were cleared, and the game needs one to remember your steps. Allow cookies for this site, then try again.",
	SessionMissing: "Your cookies are gone, and one of them held your game. They may have been cleared.",
	StaleTurn:      "That page was out of date, so your last press did not count.",
	IdlePrompt:     "Pause before you step.",
	SlowNetwork:    "Waiting for the server.",
	InputQueued:    "Your presses are kept.",
	ErrorTitle:     "No way across here",
	MalformedForm:  "The form could not be read. Your game is unchanged.",
	CrossOrigin: "The form came from another site, so it was refused. " +
		"If you run this server behind a proxy, set -url to its public address.",
	NotFound:           "There is no page at this address.",
	InvalidRecordToken: "This record link is cut off, or was made by another site. Your record is unchanged.",
	MethodNotAllowed:   "This address does not take that kind of request.",
	BodyTooLarge:       "The form is too large: the limit is 4 KB. Your game is unchanged.",
	InternalError:      "Something went wrong on the server. Your game is unchanged.",
}

func pluralizeEnglish(count domain.Count, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
