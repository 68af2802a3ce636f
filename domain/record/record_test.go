package record_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/record"
)

type lamp struct {
	record.Header
	Wicks  int
	Oil    record.Optional
	Wishes []record.Posting
}

func (l *lamp) Fields() []record.Field {
	return []record.Field{
		record.Int("wicks", "Wicks", &l.Wicks, -5, 5000),
		record.OptionalDecimal("oil", "Oil", &l.Oil, -10, 5000),
		record.Rows("wishes", "Wishes", "wish", &l.Wishes).AtMost(3),
	}
}

var lampKind = &record.Kind{Key: "lamp", Blank: func() record.Record { return &lamp{Wicks: 1} }}

func typed(form record.Form, path record.Path, text string) error {
	return record.Assign(form, record.Nowhere{}, record.Assignment{Path: path, Text: text})
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int{
		"+3": 3, " 3 ": 3, "–1": -1, "−1": -1, "- 2": -2, "1,000": 1000, "3.0": 3, "\u00a04": 4, "": 0,
	} {
		l := lampKind.New().(*lamp)
		require.NoError(t, typed(l, "wicks", text), text)
		require.Equal(t, want, l.Wicks, text)
	}
	l := lampKind.New().(*lamp)
	require.NoError(t, typed(l, "oil", "2,5"))
	require.Equal(t, record.Given(2.5), l.Oil)
}

func TestNonsenseIsRefusedAndChangesNothing(t *testing.T) {
	for _, bad := range []struct{ path, text, cause string }{
		{"wicks", "abc", `"abc" is not a number`},
		{"wicks", "2.5", "not a whole number"},
		{"wicks", "-6", "outside −5 to 5000"},
		{"wicks", strings.Repeat("9", 400), "too large"},
		{"oil", "NaN", "not a number"},
		{"oil", "1e3", "not a number"},
		{"oil", "1,500", "thousands or a fraction"},
		{"name", "two\nlines", "one line"},
		{"name", strings.Repeat("x", 501), "limit of 500"},
		{"notes", "\xff", "UTF-8"},
		{"hidden", "perhaps", "neither yes nor no"},
		{"wishes.3.amount", "1", "from 1 to 1"},
		{"wick", "1", "the keys are name, wicks"},
	} {
		l := lampKind.New()
		require.ErrorContains(t, typed(l, record.Path(bad.path), bad.text), bad.cause)
		require.Empty(t, record.Compare(lampKind.New(), l, record.Nowhere{}), bad.text)
	}
}

func TestRowsByPathAndAsJSON(t *testing.T) {
	byPath, asJSON := lampKind.New(), lampKind.New()
	require.NoError(t, typed(byPath, "wishes.1.amount", "+2"))
	require.NoError(t, typed(byPath, "wishes.1.source", "gold"))
	require.NoError(t, typed(byPath, "wishes.2", "−1"))
	require.NoError(t, typed(asJSON, "wishes", `[{"amount": 2, "source": "gold"}, "-1"]`))
	require.Equal(t, []record.Posting{{Amount: 2, Source: "gold"}, {Amount: -1}}, byPath.(*lamp).Wishes)
	require.Equal(t, byPath, asJSON)

	require.NoError(t, typed(asJSON, "wishes", `[1,2,3,4]`))
	require.ErrorContains(t, record.Validate(asJSON, record.Nowhere{}), "4 is over the limit of 3")
}

func TestAnOldBodyIsUpgradedAndANewerOneRefused(t *testing.T) {
	kind := *lampKind
	kind.Upgrades = []record.Upgrade{func(body record.Body) error {
		body["wicks"] = body["flames"]
		delete(body, "flames")
		return nil
	}}
	rec, err := kind.Read("a", 1, json.RawMessage(`{"name":"Brass","flames":7}`))
	require.NoError(t, err)
	require.Equal(t, 7, rec.(*lamp).Wicks)

	_, err = kind.Read("a", 3, json.RawMessage(`{}`))
	require.ErrorContains(t, err, "up to format 2")
	_, err = kind.Read("a", 2, json.RawMessage(`{"flames":7}`))
	require.ErrorContains(t, err, `no field "flames"`, "an unknown field would be lost at the next save")
}

func TestNamesFoldAsPeopleTypeThem(t *testing.T) {
	require.Equal(t, "arkhaman al-hajjaj", record.Fold(" ʿArkhamān  al-Ḥajjāj"))
	require.Equal(t, "obrien", record.Fold("O'Brien"))
}
