package session

import (
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"slices"

	"golang.org/x/crypto/chacha20poly1305"
)

// The HKDF labels for deriving the key and the fingerprint from a secret. Changing either would invalidate every
// stored cookie.
const (
	keyLabel         = "bridge cookie"
	fingerprintLabel = "bridge fingerprint"
)

const fingerprintBytes = 4

var cookieEncoding = base64.RawURLEncoding.Strict()

// key encrypts with XChaCha20-Poly1305. Its 192-bit nonces let any number of replicas generate them at random, with a
// negligible risk of collision.
type key struct {
	aead        cipher.AEAD
	fingerprint string
}

func deriveKey(secret string) (key, error) {
	keyBytes, err := hkdf.Key(sha256.New, []byte(secret), nil, keyLabel, chacha20poly1305.KeySize)
	if err != nil {
		return key{}, fmt.Errorf("derive key: %w", err)
	}
	fingerprint, err := hkdf.Key(sha256.New, []byte(secret), nil, fingerprintLabel, fingerprintBytes)
	if err != nil {
		return key{}, fmt.Errorf("derive fingerprint: %w", err)
	}
	aead, err := chacha20poly1305.NewX(keyBytes)
	if err != nil {
		return key{}, fmt.Errorf("create cipher: %w", err)
	}
	return key{aead, hex.EncodeToString(fingerprint)}, nil
}

// encrypt returns a random nonce followed by the ciphertext of payload. Decryption requires the same associatedData, so
// a cookie cannot be used as a record token.
func (k key) encrypt(payload []byte, associatedData string) []byte {
	nonce := make([]byte, k.aead.NonceSize(), k.aead.NonceSize()+len(payload)+k.aead.Overhead())
	rand.Read(nonce)
	return k.aead.Seal(nonce, nonce, payload, []byte(associatedData))
}

type textEncoding interface {
	DecodeString(text string) ([]byte, error)
}

// decrypt decodes text with encoding, and tries to decrypt it with each of the store's keys. ok is false if text is
// malformed or no key authenticates it.
func (s *Store) decrypt(encoding textEncoding, text, associatedData string) (payload []byte, ok bool) {
	decoded, err := encoding.DecodeString(text)
	if err != nil || len(decoded) < chacha20poly1305.NonceSizeX {
		return nil, false
	}
	nonce, ciphertext := decoded[:chacha20poly1305.NonceSizeX], decoded[chacha20poly1305.NonceSizeX:]
	for _, key := range s.keys {
		if payload, err := key.aead.Open(nil, nonce, ciphertext, []byte(associatedData)); err == nil {
			return payload, true
		}
	}
	return nil, false
}

// isCiphertext reports whether value is valid base64, and at least as long as the shortest encrypted cookie, which is
// one in format 1.
func isCiphertext(value string) bool {
	decoded, err := cookieEncoding.DecodeString(value)
	return err == nil && len(decoded) >= chacha20poly1305.NonceSizeX+format1Size+chacha20poly1305.Overhead
}

func (s *Store) hasKey(fingerprint string) bool {
	return slices.ContainsFunc(s.keys, func(k key) bool { return k.fingerprint == fingerprint })
}
