package domain

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Shared links do not expire, so these hashes must never change.
func TestSenderHash_DependsOnBrowserIDAndCode(t *testing.T) {
	actual := []SenderHash{BrowserID(1).computeSenderHash(mustParseCode(t, codeUDU)), BrowserID(2).computeSenderHash(mustParseCode(t, codeUDU)), BrowserID(1).computeSenderHash(NewDailyCode(today))}
	assert.Equal(t, []SenderHash{"bnv5jd", "3xeazj", "xqmay2"}, actual, "sender hashes")
}

func TestParseSenderHash_NormalizesAndValidatesLength(t *testing.T) {
	for text, expected := range map[string]SenderHash{"a01": "a01", "A01": "a01", "aOl": "a01", "a0": "", "": "", "a01b": "a01b", "a01bcd": "a01bcd", "a01bcde": "", "a0u": "", "a/b": ""} {
		assert.Equal(t, expected, parseSenderHash(text), text)
	}
}
