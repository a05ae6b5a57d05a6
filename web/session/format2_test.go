package session

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
	"bridge/web/webtest"
)

// Existing cookies and record tokens use these encodings, so the fixture files must never be replaced.
func TestFormat2_DecodesFixtures(t *testing.T) {
	for file, expected := range map[string]struct {
		cookie    *Data
		browserID domain.BrowserID
	}{"format-2.txt": {&fixtureData, 0x26d2c304}, "format-2-lists.txt": {newFixtureWithLists(), 0xfedcba98}} {
		t.Run(file, func(t *testing.T) {
			text, err := os.ReadFile("testdata/" + file)
			require.NoError(t, err)
			cookie, token, _ := strings.Cut(strings.TrimSpace(string(text)), "\n")
			session, err := newTestStore(t).New(newRequestWithCookies(cookie), Name)
			require.NoError(t, err)
			assert.Equal(t, fixtureData.Turn, DataFrom(session).Turn, "turn")
			player := DataFrom(session).Player
			assert.Equal(t, expected.browserID, player.BrowserID, "browser ID")
			player.BrowserID = expected.cookie.Player.BrowserID
			assert.Equal(t, expected.cookie.Player, player, "player")
			record, err := newTestStore(t).DecryptRecord(token)
			require.NoError(t, err)
			assert.Equal(t, expected.cookie.Player.Record, record, "record")
		})
	}
}

// The previous release must decode this layout after a rollback, so fields may only be appended.
func TestFormat2_KeepsLayoutAndZeroesLegacyFields(t *testing.T) {
	text, err := os.ReadFile("testdata/format-2-lists.txt")
	require.NoError(t, err)
	name, value, _ := strings.Cut(strings.Fields(string(text))[0], "=")
	expected, ok := newTestStore(t).decrypt(cookieEncoding, value, name)
	require.True(t, ok, "fixture cannot be decrypted")
	clear(expected[21:29])  // The legacy streak.
	clear(expected[73:105]) // The two legacy scores.
	actual := encodeCookie(newFixtureWithLists())
	require.GreaterOrEqual(t, len(actual), len(expected), "payload length")
	assert.Equal(t, expected, actual[:len(expected)])
}

func TestFormat2_RoundTripsEveryField(t *testing.T) {
	var data Data
	setEveryField(reflect.ValueOf(&data.Player).Elem())
	assert.Equal(t, data.Player, decodeCookie(encodeCookie(&data)).Player, "cookie round trip")
	assert.Equal(t, data.Player, domain.RestorePlayer(data.Player, 20820).Snapshot(), "RestorePlayer round trip")
	record, err := newTestStore(t).DecryptRecord(newTestStore(t).EncryptRecord(data.Player.Record))
	require.NoError(t, err)
	assert.Equal(t, data.Player.Record, record, "record token round trip")
}

// setEveryField recursively sets every field of value to a non-zero value, so that tests cover new fields
// automatically.
func setEveryField(value reflect.Value) {
	switch {
	case value.Type() == reflect.TypeFor[domain.Code]():
		value.Set(reflect.ValueOf(parseCodeOrZero(webtest.CodeUDU)))
	case value.Type() == reflect.TypeFor[domain.Score]():
		value.Set(reflect.ValueOf(fixtureData.Player.Rival))
	case value.Kind() == reflect.Struct:
		for _, field := range value.Fields() {
			setEveryField(field)
		}
	case value.Kind() == reflect.Bool:
		value.SetBool(true)
	case value.Kind() == reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		setEveryField(value.Index(0))
	default:
		value.Set(reflect.ValueOf(1).Convert(value.Type()))
	}
}

// mutateEachField changes one field of value at a time, calls check with that field's path, and restores the field.
func mutateEachField(value reflect.Value, path string, check func(path string)) {
	switch value.Kind() {
	case reflect.Struct:
		for field, fieldValue := range value.Fields() {
			mutateEachField(fieldValue, path+"."+field.Name, check)
		}
	case reflect.Slice:
		mutateEachField(value.Index(0), path+"[0]", check)
	default:
		original := reflect.ValueOf(value.Interface())
		if value.CanUint() {
			value.SetUint(value.Uint() - 1) // Zero would be an invalid outcome in the score history.
		} else {
			value.SetZero()
		}
		check(path)
		value.Set(original)
	}
}

// setEveryField gives many fields the same value, so a round trip alone would miss two that are swapped.
func TestFormat2_EncoderAndDecoderAgreeOnFieldOrder(t *testing.T) {
	var data Data
	player := reflect.ValueOf(&data.Player).Elem()
	setEveryField(player)
	mutateEachField(player, "Player", func(path string) {
		assert.Equal(t, data.Player, decodeCookie(encodeCookie(&data)).Player, "cookie after changing %s", path)
		assert.Equal(t, data.Player.Record, decodeRecord(encodeRecord(&data.Player.Record)), "record after changing %s", path)
	})
}

// FuzzDecodeCookie checks that any payload decodes to a player who can be re-encoded, keeps the record, and can play.
func FuzzDecodeCookie(f *testing.F) {
	f.Add(encodeCookie(&fixtureData)[:105])
	f.Add(encodeCookie(newFixtureWithLists()))
	f.Add([]byte(strings.Repeat("0", 21) + "\xf6")) // A legacy streak that starts before 1970.
	f.Add(append([]byte{1, 0, 0, 0, 0, 0, 0, 0, 1}, webtest.CodeUDU+"\x00\x01"+strings.Repeat("\x00", 30)...))
	f.Fuzz(func(t *testing.T, payload []byte) {
		decoded := []*Data{decodeCookie(payload)}
		if legacyData, ok := decodeFormat1(payload); ok {
			decoded = append(decoded, legacyData)
		}
		for _, data := range decoded {
			roundTripped := decodeCookie(encodeCookie(data))
			roundTripped.Player.History = data.Player.History // Invalid history entries need not round-trip.
			assert.Equal(t, encodeCookie(data), encodeCookie(roundTripped), "round trip of %+v", data)
			player := domain.RestorePlayer(data.Player, 20820)
			assert.Equal(t, data.Player.Record, player.Snapshot().Record, "record")
			for _, err := range []error{player.ApplyCommand("R"), player.Move("U", "D"), player.ApplyCommand("Q"), player.AcceptLink(domain.Link{Code: "2027-01-02"})} {
				if err != nil {
					require.ErrorAs(t, err, new(domain.InputError))
				}
			}
			assert.GreaterOrEqual(t, player.View().Record.Played, data.Player.Record.Played, "games played")
			assert.Equal(t, domain.PhaseCrossing, domain.RestorePlayer(player.Snapshot(), 20820).Game().Phase, "phase")
		}
	})
}
