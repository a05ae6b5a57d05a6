package session

import (
	"github.com/gorilla/sessions"

	"bridge/domain"
)

// Data is the content of a session cookie. The server stores no other state about a player.
type Data struct {
	Turn   uint64 // Turn is the number of forms accepted from this browser.
	Player domain.Snapshot

	// UnmergedRecords holds the records from the browser's other cookies, such as one encrypted with a previous secret.
	// Saving expires those cookies, so the caller must merge their records first.
	UnmergedRecords []domain.Record

	unknownFields []byte   // unknownFields holds the bytes appended by a later release. They are preserved on save.
	obsoleteNames []string // obsoleteNames holds the names of the cookies to expire on save.
}

// dataKey is the key of the *Data in [sessions.Session.Values].
type dataKey struct{}

// DataFrom returns the data of session, which must come from a [Store]. Saving session persists changes to the data.
func DataFrom(session *sessions.Session) *Data {
	return session.Values[dataKey{}].(*Data)
}
