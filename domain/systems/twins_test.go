package systems_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"khatam/assets"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/picture"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/persistence/campaigntest"
)

// twin is one of two campaigns that differ only in their secrets. Each secret has the twin's salt in it.
type twin struct {
	*campaigntest.Saga
	t    testing.TB
	salt string
	// hidden are the records that start hidden, and renamed gives their ids for their names in the demo.
	hidden  []record.ID
	renamed []string
	// salted are the secret texts, by record.
	salted map[record.ID][]string
	floor  campaign.Top
	ann    record.ID
}

// TestCampaignsThatDifferOnlyInSecretsGivePlayersTheSameBytes names no kind and no field, so it covers new ones.
// Bo knows some of the secrets, and the outputs are for Ann or for all of the players.
func TestCampaignsThatDifferOnlyInSecretsGivePlayersTheSameBytes(t *testing.T) {
	const steps = 60
	campaigntest.Property(t, 1, func(t *rapid.T, tb testing.TB) {
		seed := rapid.Uint64().Draw(t, "seed")
		a, b := newTwin(tb, seed, "aaaa"), newTwin(tb, seed, "bbbb")
		for step := range steps {
			a.play(t, seed, step)
			b.play(t, seed, step)
		}
		// The dice depend on secret figures, so those differ only once the play is over.
		require.Greater(t, b.scrambleFigures(), 10)
		require.NotEqual(t, a.Contents(), b.Contents())

		rows, err := a.List(campaign.Query{})
		require.NoError(t, err)
		audience := rapid.SampledFrom([]string{"--player", "--for=" + string(a.ann)}).Draw(t, "audience")
		ours, theirs := outputsOf(tb, a.Saga, audience, rows), outputsOf(tb, b.Saga, audience, rows)
		for _, name := range slices.Sorted(maps.Keys(ours)) {
			assertSame(t, name, ours[name], theirs[name])
			assertSame(t, name, ours[name], strings.ReplaceAll(ours[name], a.salt, "SECRET"))
		}
		require.Len(t, theirs, len(ours))
	})
}

// assertSame shows only the place where two long texts part.
func assertSame(t *rapid.T, name, ours, theirs string) {
	const around = 250
	at := 0
	for at < min(len(ours), len(theirs)) && ours[at] == theirs[at] {
		at++
	}
	part := func(text string) string { return text[max(0, at-around):min(len(text), at+around)] }
	assert.Equal(t, part(ours), part(theirs), name)
}

func newTwin(tb testing.TB, seed uint64, salt string) *twin {
	w, random := &twin{Saga: campaigntest.Demo(tb), t: tb, salt: salt, salted: map[record.ID][]string{}}, rand.New(rand.NewPCG(seed, 0))
	bo := w.ID("Bo")
	w.ann = w.ID("Ann")
	photo := withComment(assets.Icon, salt)
	require.NoError(tb, w.Write(func(writer campaign.Writer) error { return writer.Attach(picture.Hash(photo), photo) }))
	rows, err := w.List(campaign.Query{})
	require.NoError(tb, err)
	require.NoError(tb, w.Book("Hide", func(books *record.Books) error {
		for _, row := range rows {
			rec, _ := books.Edit[record.Record](row.ID)
			head := rec.Head()
			if kind := head.Kind; kind.Single || kind.Minor || kind == chronicle.Kind || kind == rules.PlayerKind || (!head.Hidden && random.IntN(9) > 0) {
				continue
			}
			w.hidden, w.renamed = append(w.hidden, head.ID), append(w.renamed, head.Name, string(head.ID))
			head.Name, head.Hidden = fmt.Sprint("Zz", salt, " ", len(w.hidden)+10), true
			head.RevealTo(bo, record.HiddenKey, random.IntN(2) == 0)
		}
		return nil
	}))
	require.NoError(tb, w.Book("Keep secrets", func(books *record.Books) error {
		for _, row := range rows {
			name := record.NameOf(books, w.hidden[random.IntN(len(w.hidden))])
			rec, _ := books.Edit[record.Record](row.ID)
			w.saltTexts(rec, name, bo)
			if head := rec.Head(); !head.Kind.Single && random.IntN(20) == 0 {
				head.Plates = []record.Plate{{Picture: picture.Hash(photo), Caption: name}, {Caption: salt, GMOnly: true}}
			}
		}
		return nil
	}))
	w.floor, err = campaign.TopOf(w.Reader())
	require.NoError(tb, err)
	return w
}

// saltTexts writes the salt in each secret text, and a hidden name in several spellings in each long text.
func (w *twin) saltTexts(rec record.Record, hiddenName string, confidant record.ID) {
	head := rec.Head()
	record.Walk(rec, func(path record.Path, field record.Field) {
		text, isText := field.Value.(record.Text)
		switch top := string(path) == field.Key; {
		case !isText:
		case field.Secret && (!top || !head.Knows(w.ann, field.Key)):
			text.Set("secret " + w.salt)
			if top {
				w.salted[head.ID] = append(w.salted[head.ID], field.Key)
			}
		case text.Long:
			text.Set(fmt.Sprintf("%s Beware %s's eye, [[%[2]s]] and *%s*.", text.Text(nil), hiddenName, strings.ToUpper(hiddenName)))
		}
	})
	if !head.Kind.Single && len(head.Name)%5 == 0 {
		head.RevealTo(confidant, "gm-notes", true)
	}
}

// withComment adds a text chunk to a PNG, after its header.
func withComment(png []byte, comment string) []byte {
	const header = 33
	chunk := []byte("tEXtComment\x00" + comment)
	sized := append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt"))), chunk...)
	return slices.Concat(png[:header], binary.BigEndian.AppendUint32(sized, crc32.ChecksumIEEE(chunk)), png[header:])
}

// play makes one random move. One by which the GM has revealed a secret, or has undone the set-up, is taken back.
func (w *twin) play(t *rapid.T, seed uint64, step int) {
	name := moveAt(seed, step).name
	if top, _ := campaign.TopOf(w.Reader()); name == "undo" && top.Undo == w.floor.Undo {
		return
	}
	playMove(w.Saga, seed, step, w.renamed...)
	if w.revealsAny() {
		require.Contains(t, []string{"edit", "revert", "redo"}, name, "only the GM's own word reveals")
		require.NoError(t, second(w.Undo(campaign.Latest)))
	}
}

func (w *twin) revealsAny() bool {
	view := w.View()
	knows := func(id record.ID, key string) bool {
		rec, found := view.Get(id)
		return found && rec.Head().Knows(w.ann, key)
	}
	view.Expect(slices.Collect(maps.Keys(w.salted)))
	for id, keys := range w.salted {
		if slices.ContainsFunc(keys, func(key string) bool { return knows(id, key) }) {
			return true
		}
	}
	return slices.ContainsFunc(w.hidden, func(id record.ID) bool { return knows(id, record.HiddenKey) })
}

// scrambleFigures changes every secret figure and every figure of a hidden record, and adds hidden records.
// It counts the records that took the change.
func (w *twin) scrambleFigures() (changed int) {
	rows, err := w.List(campaign.Query{})
	require.NoError(w.t, err)
	for _, row := range rows {
		before, _ := campaign.TopOf(w.Reader())
		_ = w.Update(row.ID, func(rec record.Record, _ record.View) (string, error) { // a kind may refuse the figures
			head := rec.Head()
			gauged, _ := record.Lookup(rec.Fields(), "gauged") // which reveals roughly what its Might is
			for _, field := range rec.Fields() {
				if !head.Knows(w.ann, record.HiddenKey) && head.Kind != chronicle.Kind ||
					field.Secret && !head.Knows(w.ann, field.Key) && record.Rank(gauged) == 0 {
					scramble(field)
				}
			}
			return "Scramble", nil
		})
		if after, _ := campaign.TopOf(w.Reader()); after != before {
			changed++
		}
	}
	w.Put("note", "name=Zzextra hidden=yes notes=[[Ann]]")
	w.Put("chronicle", "name=Zzextra hidden=yes")
	return changed
}

func scramble(field record.Field) {
	switch value := field.Value.(type) {
	case record.Number:
		if !value.Derived {
			value.Put(record.Given(min(value.Max, max(value.Min, value.Get().Value+7))))
		}
	case record.Choice:
		_ = value.Parse(value.Options[(value.Index()+1)%len(value.Options)].Key, nil) // one of its own keys
	case record.Day:
		_ = record.DecodeValue([]byte(`"9 Winter 1221"`), value) // which is a date
	case record.Switch:
		_ = value.Parse(fmt.Sprint(!value.On()), nil) // which is yes or no
	}
}
