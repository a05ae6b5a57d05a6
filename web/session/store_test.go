package session

import (
	"net/http/httptest"
	"testing"

	"github.com/gorilla/sessions"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/webtest"
)

func TestStore_ImplementsGorillaStore(t *testing.T) {
	var store sessions.Store = newTestStore(t)
	request, recorder := newRequestWithCookies(""), httptest.NewRecorder()
	first, err := store.Get(request, Name)
	require.NoError(t, err)
	assert.True(t, first.IsNew, "IsNew without cookies")
	DataFrom(first).Turn = 5
	cached, err := store.Get(request, Name)
	require.NoError(t, err)
	assert.Equal(t, first, cached, "cached session")
	require.NoError(t, sessions.Save(request, recorder))

	next, err := store.Get(newRequestWithCookies(recorder.Header().Get("Set-Cookie")), Name)
	require.NoError(t, err)
	assert.False(t, next.IsNew, "IsNew after Save")
	assert.Equal(t, uint64(5), DataFrom(next).Turn, "turn")
}

func TestStore_PreservesUnknownFieldsAndZeroesMissingOnes(t *testing.T) {
	store, payload := newTestStore(t), append(encodeCookie(newFixtureWithLists()), "appended later"...)
	session, err := store.New(newRequestWithCookies(store.encryptCookie(store.cookieName(), payload)), Name)
	require.NoError(t, err)
	recorder := httptest.NewRecorder()
	require.NoError(t, session.Save(nil, recorder))
	saved, _ := store.decrypt(cookieEncoding, recorder.Result().Cookies()[0].Value, store.cookieName())
	assert.Equal(t, string(payload), string(saved), "payload")

	const turnAndCountsSize = 8 + 12
	expected := domain.Snapshot{Record: domain.Record{GameCounts: fixtureCounts, Counters: domain.BrowserCounters{{GameCounts: fixtureCounts}}}}
	assert.Equal(t, expected, decodeCookie(payload[:turnAndCountsSize]).Player, "truncated payload")
}

func TestStore_RejectsCookieAsTokenAndTokenAsCookie(t *testing.T) {
	store := newTestStore(t)
	_, err := store.DecryptRecord(tokenEncoding.EncodeToString(store.keys[0].encrypt(encodeCookie(&fixtureData), store.cookieName())))
	assert.Equal(t, ErrInvalidToken, err, "cookie used as a token")

	token, err := tokenEncoding.DecodeString(store.EncryptRecord(fixtureData.Player.Record))
	require.NoError(t, err)
	for _, name := range []string{store.cookieName(), Name} {
		session, _ := store.New(newRequestWithCookies(name+"="+cookieEncoding.EncodeToString(token)), Name)
		assert.True(t, session.IsNew, "token was accepted as cookie %s", name)
	}
}

func TestStore_SelectsCookieWithHighestTurn(t *testing.T) {
	store := newTestStore(t)
	for legacyTurn, expectedCode := range map[byte]string{4: webtest.CodeUDU, 5: webtest.CodeUDU, 6: ""} {
		legacyPayload := make([]byte, format1Size)
		legacyPayload[0], legacyPayload[8], legacyPayload[34] = 1, legacyTurn, 9 // The format version, the turn and the games played.
		current := Data{Turn: 5, Player: domain.Snapshot{GameConfig: domain.GameConfig{Code: parseCodeOrZero(webtest.CodeUDU)}, Record: domain.Record{GameCounts: domain.GameCounts{Played: 3}}}}
		session, err := store.New(newRequestWithCookies(store.encryptCookie(Name, legacyPayload)+"; "+store.encryptCookie(store.cookieName(), encodeCookie(&current))), Name)
		require.NoError(t, err)
		data := DataFrom(session)
		assert.Equal(t, parseCodeOrZero(expectedCode), data.Player.Code, "game")
		assert.Equal(t, domain.Count(9+3), data.Player.Record.Played+data.UnmergedRecords[0].Played, "games in both records")
	}
}
