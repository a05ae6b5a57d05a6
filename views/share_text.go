package views

import (
	"strings"

	"bridge/domain"
	"bridge/views/i18n"
)

// formatShareText returns the share text without its link. A whole group may read it, so it is in the first person. It
// uses only counts, so it reveals no panel and no column of a fall.
func formatShareText(msgs *i18n.Messages, shareData domain.ShareData) string {
	lines := append([]string{formatShareTitle(msgs, shareData.Code)}, formatScoreLines(msgs, shareData.Duel.Own)...)
	if shareData.Duel.HasBothScores() {
		verdict, _ := shareData.Duel.Judge()
		lines = append(lines, "⚔️ "+msgs.ShareVerdicts[verdict]+": "+formatDuelReason(msgs, shareData.Duel))
	}
	if shareData.CrossedInOtherGame {
		lines = append(lines, msgs.ShareCrossedInOtherGame)
	}
	if shareData.Streak > 1 {
		lines = append(lines, "🔥 "+msgs.CurrentStreak.Before+shareData.Streak.String()+msgs.CurrentStreak.After)
	}
	return strings.Join(lines, "\n")
}

func formatShareTitle(msgs *i18n.Messages, code domain.Code) string {
	if day, daily := code.Date(); daily {
		return msgs.Title + " · " + msgs.Daily + ", " + msgs.Date(day.Time())
	}
	return msgs.Title + " · " + msgs.Columns(code.Length())
}

// formatScoreLines returns score as a line of emoji and a sentence.
func formatScoreLines(msgs *i18n.Messages, score domain.Score) []string {
	if !score.Exists() {
		return []string{msgs.InvitationTitle}
	}
	sentence := formatAttemptsSummary(msgs, score)
	if score.IsWin() || score.Falls.Slips > 0 {
		sentence = msgs.ShareSummary(sentence, score.Falls.Slips)
	}
	return []string{repeatEmoji("💥", score.Falls.Unlucky) + repeatEmoji("🍌", score.Falls.Slips) + getOutcomeEmoji(score), sentence}
}

func getOutcomeEmoji(score domain.Score) string {
	switch {
	case score.IsPerfect():
		return "🚩🧠"
	case score.IsWin():
		return "🚩"
	}
	return "🪂"
}

// repeatEmoji repeats emoji count times. Above maxRepeatCount it returns one emoji and the number.
func repeatEmoji(emoji string, count domain.Count) string {
	const maxRepeatCount = 10
	if count > maxRepeatCount {
		return emoji + "×" + count.String()
	}
	return strings.Repeat(emoji, int(count))
}

// formatDuelReason returns what decided duel, for readers who have not seen the rival's score.
func formatDuelReason(msgs *i18n.Messages, duel domain.Duel) string {
	own, rival := duel.Own.Falls, duel.Rival.Falls
	switch verdict, rule := duel.Judge(); {
	case rule == domain.ByCrossing:
		return msgs.ShareCrossingReasons[verdict]
	case rule == domain.BySlips:
		return msgs.ShareComparison(msgs.SlipCount(own.Slips), rival.Slips)
	case verdict != domain.Draw:
		return msgs.ShareComparison(msgs.UnluckyCount(own.Unlucky), rival.Unlucky)
	}
	return msgs.ShareTie(msgs.SlipCount(own.Slips), msgs.UnluckyCount(own.Unlucky))
}
