package session

import (
	"encoding/base32"
	"errors"
	"strings"

	"bridge/domain"
)

// tokenAssociatedData contains a space, so it never equals a cookie name, and a token never decrypts as a cookie.
const tokenAssociatedData = "record link"

// tokenEncoding uses only letters and digits, which chat apps do not alter. It is single-case, so an upper-cased token
// can still be decoded.
var tokenEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// ErrInvalidToken indicates that a record token is truncated, corrupt, or encrypted with an unknown secret.
var ErrInvalidToken = errors.New("record token is malformed or cannot be decrypted")

// EncryptRecord returns a URL-safe record token. The token is valid for as long as the current secret is configured.
func (s *Store) EncryptRecord(record domain.Record) string {
	return tokenEncoding.EncodeToString(s.keys[0].encrypt(encodeRecord(&record), tokenAssociatedData))
}

// DecryptRecord is the inverse of [Store.EncryptRecord]. It ignores the case of token, and returns ErrInvalidToken on
// failure.
func (s *Store) DecryptRecord(token string) (domain.Record, error) {
	payload, ok := s.decrypt(tokenEncoding, strings.ToLower(token), tokenAssociatedData)
	if !ok {
		return domain.Record{}, ErrInvalidToken
	}
	return decodeRecord(payload), nil
}
