package views

import (
	"regexp"
	"strings"
)

const segmentPattern = `/[0-9A-Za-z]+`

var (
	// sharedLinkPattern matches the paths that players share: a bridge, today's bridge, the start page, a record token,
	// and the help, alone or before any of those. Its first group ends at the link's last letter or digit.
	sharedLinkPattern = regexp.MustCompile(`^((?i:` + HelpPath + `)?(?:` +
		`(?i:` + BridgePath + `)(?:/\d{4}-\d\d-\d\d|` + segmentPattern + `)(?:` + segmentPattern + `){0,2}|` +
		`(?i:` + DailyPath + `|` + StartPath + `)|` +
		`(?i:` + RecordPath + `)(?:` + segmentPattern + `)?` +
		`)|(?i:` + HelpPath + `))(?:[^0-9A-Za-z]|$)`)

	// sharedHomePattern matches the home path followed only by punctuation or Korean text.
	sharedHomePattern = regexp.MustCompile(`^(/)[^0-9A-Za-z]+$`)
)

// NormalizeSharedPath converts a shared path to lower case, and drops the trailing punctuation or Korean particle that
// chat apps include in a link.
func NormalizeSharedPath(path string) string {
	for _, pattern := range []*regexp.Regexp{sharedLinkPattern, sharedHomePattern} {
		if match := pattern.FindStringSubmatch(path); match != nil {
			return strings.ToLower(match[1])
		}
	}
	return path
}
