package session

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
)

func TestImportRecord_MergesEveryField(t *testing.T) {
	var imported domain.Record
	setEveryField(reflect.ValueOf(&imported).Elem())
	player := domain.RestorePlayer(domain.Snapshot{}, 20820)
	player.ImportRecord(imported)
	assert.Equal(t, imported, player.ExportRecord(), "a record merged into an empty one")
}

// FuzzDecryptRecord checks that a forged token is rejected, and that importing an authentic token with any payload
// never decreases a stat.
func FuzzDecryptRecord(f *testing.F) {
	store := newTestStore(f)
	f.Add(encodeRecord(&newFixtureWithLists().Player.Record), "abc")
	f.Fuzz(func(t *testing.T, payload []byte, forged string) {
		_, err := store.DecryptRecord(forged)
		assert.Equal(t, ErrInvalidToken, err, "forged token")

		imported, err := store.DecryptRecord(tokenEncoding.EncodeToString(store.keys[0].encrypt(payload, tokenAssociatedData)))
		require.NoError(t, err)
		player := domain.RestorePlayer(newFixtureWithLists().Player, 20820)
		local := player.ExportRecord()
		player.ImportRecord(imported)
		merged := player.ExportRecord()
		assert.GreaterOrEqual(t, merged.Played, max(local.Played, imported.Played), "Played")
		assert.GreaterOrEqual(t, merged.Crossed, max(local.Crossed, imported.Crossed), "Crossed")
		assert.GreaterOrEqual(t, merged.Perfect, max(local.Perfect, imported.Perfect), "Perfect")
		assert.GreaterOrEqual(t, merged.LongestPerfectLength, max(local.LongestPerfectLength, imported.LongestPerfectLength), "Longest")
		assert.GreaterOrEqual(t, merged.BestStreak, max(local.BestStreak, imported.BestStreak), "BestStreak")
		stored := domain.RestorePlayer(decodeCookie(encodeCookie(&Data{Player: player.Snapshot()})).Player, 20820)
		assert.Truef(t, stored.ContainsRecord(imported) || stored.MayUndercount(imported), "merging %+v again changes %+v", imported, stored.ExportRecord())
	})
}
