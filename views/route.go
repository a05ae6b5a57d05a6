package views

import (
	"path"
	"strings"

	"bridge/domain"
	"bridge/views/i18n"
)

// shareFirstSegment replaces the scores in the path of a bridge page that puts Share first.
const shareFirstSegment = "host"

// BridgeRoute is the parsed path of a bridge page: /b/CODE, then optionally /SCORES with the sender's language, and
// then /SENDERHASH.
type BridgeRoute struct {
	domain.Link
	Language     *i18n.Messages // Language is the sender's, or nil.
	IsDailyAlias bool           // IsDailyAlias is set for [DailyPath], which has no date and means the current day.
	ShareFirst   bool           // ShareFirst is set if the page puts Share first.
}

// NewDailyRoute returns the route that [DailyPath] resolves to on today.
func NewDailyRoute(today domain.Date) BridgeRoute {
	return BridgeRoute{Code: today.String(), IsDailyAlias: true}
}

// buildSharePath returns the path of the bridge page that shows the player's own payload.
func buildSharePath(payload domain.LinkPayload) string {
	return BridgeRoute{Link: payload.Link()}.Path()
}

// Path formats the route.
func (route BridgeRoute) Path() string {
	switch {
	case route.IsDailyAlias:
		return DailyPath
	case route.ShareFirst:
		return path.Join(BridgePath, route.Code, shareFirstSegment)
	case route.Language == nil:
		return path.Join(BridgePath, route.Code, route.Scores, route.SenderHash)
	}
	return path.Join(BridgePath, route.Code, route.Scores+route.Language.CompactLocale(), route.SenderHash)
}

// ParseBridgeRoute parses rest, which is the path after [BridgePath] and its slash.
func ParseBridgeRoute(rest string) (route BridgeRoute) {
	route.Code, rest, _ = strings.Cut(rest, "/")
	rest, route.SenderHash, _ = strings.Cut(rest, "/")
	if route.ShareFirst = rest == shareFirstSegment; !route.ShareFirst {
		route.Scores, route.Language = cutLanguage(rest)
	}
	return route
}

// cutLanguage splits segment into whole scores and the sender's language.
func cutLanguage(segment string) (scores string, language *i18n.Messages) {
	for end := 0; end <= len(segment); end += domain.ScoreSize {
		if language := i18n.FindLanguage(segment[end:]); language != nil {
			return segment[:end], language
		}
	}
	return segment, nil
}
