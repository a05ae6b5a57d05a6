package session

import "slices"

const (
	// maxUndecryptableCookies is the maximum number of undecryptable cookies to keep in case their secret is restored.
	// It is small, since every request includes them.
	maxUndecryptableCookies = 3

	// maxExpiredPerResponse is the maximum number of cookies that one response expires, since proxies reject large
	// headers. Later responses expire the rest.
	maxExpiredPerResponse = 5
)

// requestCookies holds the session cookies of one request, in the browser's order: oldest first.
type requestCookies struct {
	decrypted  []decryptedCookie
	unknownKey []string // unknownKey names the cookies that appear to be encrypted with an unknown secret.
	malformed  []string // malformed names the cookies that are not ciphertext, or are corrupt.
}

type decryptedCookie struct {
	name string
	data *Data
}

func (c requestCookies) hasDecrypted(name string) bool {
	return slices.ContainsFunc(c.decrypted, func(cookie decryptedCookie) bool { return cookie.name == name })
}

// selectData returns the data of the decrypted cookie with the highest turn, with the records of the others in
// UnmergedRecords.
func (c requestCookies) selectData() *Data {
	if len(c.decrypted) == 0 {
		return &Data{obsoleteNames: c.listObsoleteNames()}
	}
	data := c.decrypted[0].data
	for _, cookie := range c.decrypted {
		if cookie.data.Turn >= data.Turn {
			data = cookie.data
		}
	}
	for _, cookie := range c.decrypted {
		if cookie.data != data {
			data.UnmergedRecords = append(data.UnmergedRecords, cookie.data.Player.Record)
		}
	}
	data.obsoleteNames = c.listObsoleteNames()
	return data
}

// listObsoleteNames returns the names of the cookies to expire on save: every decrypted one, and the undecryptable ones
// beyond maxUndecryptableCookies. It returns at most maxExpiredPerResponse names.
func (c requestCookies) listObsoleteNames() (names []string) {
	for _, cookie := range c.decrypted {
		names = append(names, cookie.name)
	}
	// Malformed cookies are expired first. The oldest unknown-key cookie is always kept, since it holds the record from
	// before any secret was misconfigured. Of the others, the newest are kept, since they hold recent games.
	evictable := slices.Concat(c.malformed, c.unknownKey[min(1, len(c.unknownKey)):])
	names = append(names, evictable[:max(0, len(c.malformed)+len(c.unknownKey)-maxUndecryptableCookies)]...)
	return names[:min(len(names), maxExpiredPerResponse)]
}
