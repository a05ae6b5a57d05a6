package domain

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"
)

// SenderHash identifies the browser that sent a link. Without it, two players with equal scores would send identical
// links, and each would be treated as the sender of the other's. It differs for each bridge. The zero value means no
// hash.
type SenderHash string

// A new link has senderHashSize characters of the hash. A legacy or truncated link has at least minSenderHashSize.
const (
	senderHashSize    = 6
	minSenderHashSize = 3
)

// computeSenderHash hashes the browser ID with code. Links outlive releases, so the algorithm must never change.
func (id BrowserID) computeSenderHash(code Code) SenderHash {
	hash := sha256.Sum256(append(binary.BigEndian.AppendUint32(nil, uint32(id)), code.String()...))
	var senderHash [senderHashSize]byte
	for i := range senderHash {
		senderHash[i] = alphabet[int(hash[i])%len(alphabet)]
	}
	return SenderHash(senderHash[:])
}

// parseSenderHash parses text in either letter case. It returns the zero value if text is malformed.
func parseSenderHash(text string) SenderHash {
	if text = normalizeBase32(text); minSenderHashSize <= len(text) && len(text) <= senderHashSize && isBase32(text) {
		return SenderHash(text)
	}
	return ""
}

// isSentBy reports whether the link has a score, and a sender hash that is a prefix of the hash for browser id.
func (p LinkPayload) isSentBy(id BrowserID) bool {
	return p.Duel.Own.Exists() && p.SenderHash != "" && strings.HasPrefix(string(id.computeSenderHash(p.Code)), string(p.SenderHash))
}

// isSentByAny reports whether the link was sent by a browser that has one of the counters.
func (p LinkPayload) isSentByAny(counters BrowserCounters) bool {
	return slices.ContainsFunc(counters, func(counter BrowserCounter) bool { return p.isSentBy(counter.BrowserID) })
}
