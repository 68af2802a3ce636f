package merging

import (
	"slices"

	"khatam/domain/record"
)

// keepSecrets keeps from players what one side wrote while it was secret there. The other side may have revealed the
// field or the record, but it had never seen that text.
func (t *threeWay) keepSecrets(rec, base, writer, other record.Record) {
	head, written := rec.Head(), writer.Head()
	for _, field := range record.FieldsOf(rec) {
		differs := func(from record.Record) bool {
			version, found := record.Lookup(record.FieldsOf(from), field.Key)
			return !found || !record.Same(field.Value, version.Value)
		}
		if field.Secret && knowsMore(head, written, field.Key) && differs(base) && differs(other) {
			narrow(head, written, field.Key)
			t.flag("%s, %s: one copy revealed this, and the other changed it in secret. "+
				"It stays secret until you reveal it again.", head.Name, field.Label)
		}
	}
	seen := slices.Concat(openTexts(base), openTexts(other))
	if knowsMore(head, written, record.HiddenKey) &&
		slices.ContainsFunc(openTexts(rec), func(text string) bool { return !slices.Contains(seen, text) }) {
		narrow(head, written, record.HiddenKey)
		t.flag("%s: one copy revealed this record, and the other wrote in it while it was hidden. "+
			"It stays hidden until you reveal it again.", head.Name)
	}
	if written.Notes != base.Head().Notes { // a line that was moved to the GM notes stays there
		moved := *record.Clone(rec).Head()
		moved.Notes, moved.GMNotes = written.Notes, written.GMNotes
		head.KeepSecrets(&moved)
	}
}

// knowsMore reports whether some player knows a secret in one version of a record and not in another.
func knowsMore(head, than *record.Header, key string) bool {
	return slices.ContainsFunc(append(head.Knowers(key), ""), func(player record.ID) bool {
		return head.Knows(player, key) && !than.Knows(player, key)
	})
}

// narrow leaves a secret to the players who know it in both versions.
func narrow(head, to *record.Header, key string) {
	both := slices.DeleteFunc(to.Knowers(key), func(player record.ID) bool { return !head.Knows(player, key) })
	head.Reveal(key, false)
	for _, player := range both {
		head.RevealTo(player, key, true)
	}
}

// openTexts lists the words and pictures that a player who knows of a record may see.
func openTexts(rec record.Record) (texts []string) {
	record.Walk(rec, func(_ record.Path, field record.Field) {
		switch value := field.Value.(type) {
		case record.Text, record.Image:
			if text := value.(record.Scalar).Text(nil); !field.Secret && !field.Idle && text != "" {
				texts = append(texts, text)
			}
		}
	})
	return texts
}

// hideOrphans hides what one side wrote about a hidden record that the other has deleted. Only that record hid it.
func (t *threeWay) hideOrphans(result *record.Books) {
	for _, s := range t.sides {
		for _, id := range t.ids {
			dependent, depends := s.record(id).(record.Dependent)
			if depends && slices.ContainsFunc(dependent.HiddenWith(), func(about record.ID) bool {
				return result.Existing(about) == "" && record.HiddenFrom(s, about, "")
			}) {
				if _, changed := t.changed(s, id); !changed {
					continue
				} else if rec, found := result.Edit[record.Record](id); found {
					rec.Head().Hidden = true
				}
			}
		}
	}
}
