// Package session implements a gorilla/sessions store that keeps a player's state in an encrypted cookie.
//
// The cookie name includes the secret's fingerprint. A server with a misconfigured secret therefore writes a second
// cookie instead of overwriting the first, and the record is recovered when the original secret is restored.
package session

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/sessions"
)

const (
	// Name is the session name, and the prefix of all the game's cookie names.
	Name = "bridge"

	format2Infix  = "2_"               // A cookie's name is the session's name, this infix and the secret's fingerprint.
	maxAgeSeconds = 400 * 24 * 60 * 60 // Browsers cap a cookie's lifetime at 400 days.
)

// ErrUnknownSecret indicates that the request's cookies were encrypted with a secret that the store does not have. The
// session returned with it is valid and empty.
var ErrUnknownSecret = errors.New("session cookie is encrypted with an unknown secret")

// Store is a [sessions.Store] whose sessions hold [Data]. It replaces gorilla's CookieStore, whose cookie length would
// leak the game state.
type Store struct {
	keys    []key // keys[0] encrypts, and every key is tried for decryption.
	options sessions.Options
}

var _ sessions.Store = (*Store)(nil)

// NewStore returns a store that encrypts with secrets[0], and decrypts with any of secrets. path is the Path attribute
// of its cookies.
func NewStore(secrets []string, path string) (*Store, error) {
	if len(secrets) == 0 {
		return nil, errors.New("session store requires at least one secret")
	}
	store := &Store{options: sessions.Options{Path: path, MaxAge: maxAgeSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode}}
	for i, secret := range secrets {
		key, err := deriveKey(secret)
		if err != nil {
			return nil, fmt.Errorf("session secret %d: %w", i+1, err)
		}
		store.keys = append(store.keys, key)
	}
	return store, nil
}

// Fingerprint returns a non-secret identifier of the encryption secret.
func (s *Store) Fingerprint() string { return s.keys[0].fingerprint }

// Get is like [Store.New], but caches the session for the rest of the request.
func (s *Store) Get(r *http.Request, name string) (*sessions.Session, error) {
	return sessions.GetRegistry(r).Get(s, name)
}

// New decodes a session from the cookies of r. It always returns a session, which is empty if no cookie can be
// decrypted.
func (s *Store) New(r *http.Request, name string) (*sessions.Session, error) {
	cookies := s.classifyCookies(r, name)
	session := sessions.NewSession(s, name)
	*session.Options = s.options
	session.Values[dataKey{}] = cookies.selectData()
	session.IsNew = len(cookies.decrypted) == 0
	if session.IsNew && len(cookies.unknownKey) > 0 {
		return session, ErrUnknownSecret
	}
	return session, nil
}

// Save sets the session cookie on w, and expires the obsolete ones.
func (s *Store) Save(_ *http.Request, w http.ResponseWriter, session *sessions.Session) error {
	data, key := DataFrom(session), s.keys[0]
	name := session.Name() + format2Infix + key.fingerprint
	value := cookieEncoding.EncodeToString(key.encrypt(encodeCookie(data), name))
	cookie := sessions.NewCookie(name, value, session.Options)
	cookie.Expires = time.Time{} // Max-Age is sufficient, and omitting Expires shortens the response to every move.
	http.SetCookie(w, cookie)

	expiredOptions := *session.Options
	expiredOptions.MaxAge = -1
	for _, obsoleteName := range data.obsoleteNames {
		if obsoleteName != name {
			http.SetCookie(w, sessions.NewCookie(obsoleteName, "", &expiredOptions))
		}
	}
	return nil
}

// classifyCookies classifies the cookies of session name as decrypted, unknown-key or malformed. A cookie name can
// occur twice, if a parent path or domain also set it. The first that decrypts is used, since browsers send the most
// specific cookie first.
func (s *Store) classifyCookies(r *http.Request, name string) requestCookies {
	var cookies requestCookies
	for _, cookie := range r.Cookies() {
		suffix, hasPrefix := strings.CutPrefix(cookie.Name, name)
		fingerprint, isFormat2 := strings.CutPrefix(suffix, format2Infix)
		if !hasPrefix || suffix != "" && !isFormat2 || len(fingerprint) > 2*fingerprintBytes || cookies.hasDecrypted(cookie.Name) {
			continue
		}
		switch data, ok := s.decryptCookie(cookie, !isFormat2); {
		case ok:
			deriveBrowserID(&data.Player, cookie.Value)
			cookies.decrypted = append(cookies.decrypted, decryptedCookie{cookie.Name, data})
		case slices.Contains(cookies.unknownKey, cookie.Name) || slices.Contains(cookies.malformed, cookie.Name): // Duplicate name.
		case isCiphertext(cookie.Value) && !s.hasKey(fingerprint):
			cookies.unknownKey = append(cookies.unknownKey, cookie.Name)
		default:
			cookies.malformed = append(cookies.malformed, cookie.Name)
		}
	}
	return cookies
}

func (s *Store) decryptCookie(cookie *http.Cookie, isFormat1 bool) (*Data, bool) {
	payload, ok := s.decrypt(cookieEncoding, cookie.Value, cookie.Name)
	switch {
	case !ok:
		return nil, false
	case isFormat1:
		return decodeFormat1(payload)
	}
	return decodeCookie(payload), true
}
