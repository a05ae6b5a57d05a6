// Package views renders the pages. It receives only what a player may know about a game, and never its solution.
//
// Each page_*.templ file has one page's data and component, and paths.go has every path. The other files have shared
// components.
package views

import (
	"time"

	"bridge/domain"
	"bridge/views/i18n"
)

// PageContext holds the per-request values that every page needs.
type PageContext struct {
	Messages *i18n.Messages
	Now      time.Time
	Turn     uint64

	Origin         string // Origin is the scheme and host of links to share, such as https://example.org.
	OriginInferred bool   // OriginInferred is set if Origin came from the Host header, which a proxy may rewrite.
	URLPrefix      string // URLPrefix is the base path, such as /bridge. It is empty if there is none.
	CurrentPath    string // CurrentPath is the path at which a GET renders this page again.
	LanguageQuery  string // LanguageQuery is the "?lang=…" of the request's URL, if it had one.

	Notice         string // Notice is the message for a problem that is not invalid input, such as a stale turn.
	Error          string // Error is the message for an invalid request.
	RecheckCookies bool   // RecheckCookies is set if the page's form actions have [RecheckParam].
}

func (pc *PageContext) buildURL(path string) string { return pc.URLPrefix + path }

func (pc *PageContext) buildAbsoluteURL(path string) string { return pc.Origin + pc.URLPrefix + path }

func (pc *PageContext) today() domain.Date { return domain.DateFromTime(pc.Now) }

// either is a conditional expression, which Go and templ lack. Both values are evaluated.
func either[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}
