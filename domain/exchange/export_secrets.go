package exchange

import (
	"slices"
	"strings"
	"sync"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// disclosure is the campaign as an export shows it: whole, or without what players may not see.
type disclosure struct {
	*campaign.View
	whole bool
	// shown has nil for a record that is left out.
	shown map[record.ID]record.Record
	// withheld has the keys of each record's fields that are left out.
	withheld map[record.ID][]string
	// hidden gives the names of the hidden records, the longest first.
	hidden func() []string
}

func disclosing(view *campaign.View, whole bool) *disclosure {
	d := &disclosure{View: view, whole: whole, shown: map[record.ID]record.Record{}, withheld: map[record.ID][]string{}}
	d.hidden = sync.OnceValue(d.hiddenNames)
	return d
}

func (d *disclosure) builder() sheet.Builder {
	return sheet.Builder{View: d.View, Audience: sheet.Players}
}

// Get gives a record as it is exported.
func (d *disclosure) Get(id record.ID) (record.Record, bool) {
	original, found := d.View.Get(id)
	if d.whole || !found {
		return original, found
	}
	if _, done := d.shown[id]; !done {
		d.shown[id] = nil
		if !d.gone(id, nil) {
			d.shown[id], d.withheld[id] = d.redacted(original)
		}
	}
	return d.shown[id], d.shown[id] != nil
}

// among gives those of some records that are exported.
func (d *disclosure) among(ids []record.ID) (records []record.Record) {
	d.Preload(ids)
	for _, id := range ids {
		if rec, found := d.Get(id); found {
			records = append(records, rec)
		}
	}
	return records
}

// forget lets go of what has been read, so that a long export does not hold the whole campaign.
func (d *disclosure) forget() {
	d.Forget()
	clear(d.shown)
	clear(d.withheld)
}

// gone reports whether a record is hidden, or makes no sense without one that is.
func (d *disclosure) gone(id record.ID, asked []record.ID) bool {
	rec, found := d.View.Get(id)
	if !found || slices.Contains(asked, id) {
		return false
	}
	return !d.builder().Knows(id) || slices.ContainsFunc(rec.Fields(), func(field record.Field) bool {
		link, isLink := field.Value.(record.Link)
		return isLink && field.Required && d.gone(link.Target(), append(asked, id))
	})
}

// redacted copies a record without its secrets, and gives the keys of the fields that are left out whole.
func (d *disclosure) redacted(original record.Record) (rec record.Record, withheld []string) {
	rec = record.Clone(original)
	discreet, isDiscreet := rec.(rules.Discreet)
	if isDiscreet {
		discreet.Withhold(d.builder())
	}
	head, blank := rec.Head(), record.FieldsOf(rec.Head().Kind.New())
	d.uncite(head)
	head.Plates = slices.DeleteFunc(head.Plates, func(plate record.Plate) bool { return plate.GMOnly })
	for i, field := range record.FieldsOf(rec) {
		if field.Secret && !slices.Contains(head.Revealed, field.Key) && (!isDiscreet || !transfer.IsKept(field)) {
			withheld = append(withheld, field.Key)
			d.reset(field, blank[i])
		} else {
			d.scrub(field, false)
		}
	}
	head.Cited = slices.DeleteFunc(head.Cited, func(c record.Citation) bool {
		return !strings.Contains(head.Notes+head.GMNotes, c.Name)
	})
	return rec, withheld
}

// uncite leaves of a [[link]] to a hidden record what players read in its place.
func (d *disclosure) uncite(head *record.Header) {
	for _, text := range []*string{&head.Notes, &head.GMNotes} {
		*text = shownText(d.citationParts(head, *text))
	}
}

func (d *disclosure) reset(field, blank record.Field) {
	d.Fail(record.CopyValue(blank.Value, field.Value))
}

// scrub clears the links to what is left out. A row goes with such a link, as it does on the players' page.
func (d *disclosure) scrub(field record.Field, inRow bool) {
	switch value := field.Value.(type) {
	case record.Link:
		if d.gone(value.Target(), nil) {
			d.Fail(value.Parse("", d))
		}
	case record.Text:
		if inRow { // a ledger's reasons name whoever took part
			d.Fail(value.Parse(shownText(d.nameParts(value.Text(d))), d))
		}
	case record.Group:
		for _, inner := range value.Form.Fields() {
			d.scrub(inner, inRow)
		}
	case record.List:
		blank := value.Blank().Fields()
		for i := value.Len() - 1; i >= 0; i-- {
			if slices.ContainsFunc(record.Links(value.Row(i)), func(link record.Link) bool {
				return d.gone(link.Target(), nil)
			}) {
				value.Remove(i)
				continue
			}
			for column, inner := range value.Row(i).Fields() {
				if inner.Secret {
					d.reset(inner, blank[column])
				} else {
					d.scrub(inner, true)
				}
			}
		}
	}
}

func (d *disclosure) hiddenNames() (names []string) {
	rows, err := d.Reader.List(campaign.Query{Kinds: d.Catalog().SystemKinds()})
	d.Fail(err)
	for _, row := range rows {
		if row.Hidden {
			names = append(names, row.Name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	return names
}
