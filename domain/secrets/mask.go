package secrets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Part is a piece of a text, as it is and as players read it.
type Part struct {
	Real, Shown string
	// Plain marks one that is no link and no hidden name.
	Plain bool
}

// PlainPart is text that players read as it is.
func PlainPart(text string) Part { return Part{text, text, true} }

// Shown joins what players read.
func Shown(parts []Part) string {
	var text strings.Builder
	for _, part := range parts {
		text.WriteString(part.Shown)
	}
	return text.String()
}

// Parts splits a record's text at its [[links]] and at the hidden names in it.
func (v *View) Parts(head *record.Header, text string) []Part {
	return (&redaction{View: v, whole: head}).parts(text, false)
}

// Mask gives any text with “unknown” in place of the hidden names in it.
func (v *View) Mask(text string) string {
	if v.whole() {
		return text
	}
	return Shown(v.Parts(&record.Header{}, text))
}

// Figure gives a drawing without the totals behind its labels, and without hidden names.
func (v *View) Figure(figure sheet.Figure) sheet.Figure {
	figure.Caption, figure.Labels = v.Mask(figure.Caption), slices.Clone(figure.Labels)
	for i, label := range figure.Labels {
		figure.Labels[i] = sheet.Label{
			At: label.At, Text: v.Mask(label.Text), Under: v.Mask(label.Under), Tone: label.Tone, Room: label.Room,
			Align: label.Align,
		}
	}
	return figure
}

// Screen takes the hidden names out of a form that is no record, such as a ritual's set-up. It refuses one that
// links to a hidden record.
func (v *View) Screen(form record.Form) (err error) {
	record.Walk(form, func(_ record.Path, field record.Field) {
		if text, isText := field.Value.(record.Text); isText {
			text.Set(v.Mask(text.Text(nil)))
		} else if link, isLink := field.Value.(record.Link); isLink && v.hides(link.Target()) {
			err = fmt.Errorf("%s: %w", v.NameForGM(link.Target()), ErrHidden)
		}
	})
	return err
}

func (r *redaction) mask(text string, citing bool) string {
	if text == "" {
		return ""
	}
	return Shown(r.parts(text, citing))
}

func (r *redaction) parts(text string, citing bool) (parts []Part) {
	const cut = "\x00" // which no valid text holds
	var links []Part
	text = r.whole.ReplaceCitations(strings.ReplaceAll(text, cut,
		""), r.stored, func(id record.ID, name, words string) string {
		links = append(links, Part{Real: linkTo(name, words), Shown: r.link(id, name, words, citing)})
		return cut
	})
	for i, piece := range strings.Split(text, cut) {
		if i > 0 {
			parts = append(parts, links[i-1])
		}
		parts = append(parts, r.nameParts(piece)...)
	}
	return parts
}

func linkTo(name, words string) string { return "[[" + strings.TrimSuffix(name+"|"+words, "|") + "]]" }

// link gives what players read of a link. It goes by its record's present name, since an earlier one may be a secret.
func (r *redaction) link(id record.ID, name, words string, citing bool) string {
	words = Shown(r.nameParts(words))
	if id == "" {
		// The notes remember a record that has been deleted since they were last saved.
		departed := slices.ContainsFunc(r.whole.Cited, func(c record.Citation) bool {
			return c.Name == name && r.hides(c.Record)
		})
		if masked := Shown(r.nameParts(name)); departed || masked != name {
			return cmp.Or(words, record.NotKnown)
		}
		return linkTo(name, words)
	}
	if r.hides(id) {
		return cmp.Or(words, record.NotKnown)
	}
	if target, found := r.stored.Get(id); found {
		present := Shown((&redaction{View: r.View, whole: target.Head()}).nameParts(target.Head().Name))
		if record.Fold(present) != record.Fold(name) {
			name = strings.NewReplacer("[", "(", "]", ")", "|", " ").Replace(present)
		}
	}
	if citation := (record.Citation{Record: id, Name: name}); citing && !slices.Contains(r.cited, citation) {
		r.cited = append(r.cited, citation)
	}
	return linkTo(name, words)
}

func (r *redaction) nameParts(text string) (parts []Part) {
	from := 0
	for _, match := range r.hiddenNames().Find(text, r.keepsName) {
		r.note(HiddenName, match.Name)
		parts = append(parts, PlainPart(text[from:match.From]), Part{
			Real: text[match.From:match.To], Shown: record.NotKnown,
		})
		from = match.To
	}
	return append(parts, PlainPart(text[from:]))
}

// keepsName reports whether a name is to be kept out of this record's text. One that a record in plain sight
// has too is no secret, and to blank it would only tell that something is hidden.
func (r *redaction) keepsName(naming record.Naming) bool {
	if slices.ContainsFunc(r.whole.Allowed, func(row record.NameRow) bool {
		return slices.ContainsFunc(record.ShortForms(row.Name), func(form string) bool {
			return record.Fold(form) == record.Fold(naming.Name)
		})
	}) {
		return false
	} else if naming.Record == "" {
		return true
	}
	inUse, asked := r.inUse[naming.Name]
	if !asked {
		rows, err := r.stored.Reader.List(campaign.Query{Named: record.Fold(naming.Name)})
		r.stored.Fail(err)
		inUse = slices.ContainsFunc(rows, func(row campaign.Row) bool { return !r.hides(row.ID) })
		r.inUse[naming.Name] = inUse
	}
	return !inUse && r.hides(naming.Record)
}
