package secrets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Sort is a sort of thing that is withheld.
type Sort string

// The sorts.
const (
	HiddenRecord Sort = "record"
	HiddenName   Sort = "name"
	SecretField  Sort = "field"
)

// Withheld is one thing that a view has kept from its audience.
type Withheld struct {
	Sort Sort `json:"sort"`
	// Record is the hidden record, or the one that has the field or the text. Name is its name.
	Record record.ID `json:"record"`
	Name   string    `json:"name"`
	// What is the hidden record's kind, the name in the text, or the field's label.
	What string `json:"what"`
}

// Report is all that a view has kept from its audience, for the GM to look over.
type Report []Withheld

// Report lists what has been withheld from the records that were read so far.
func (v *View) Report() Report {
	return slices.SortedFunc(maps.Keys(v.withheld), func(a, b Withheld) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Record, b.Record), cmp.Compare(a.What, b.What))
	})
}

// Only keeps one sort.
func (r Report) Only(sort Sort) Report {
	return slices.DeleteFunc(slices.Clone(r), func(one Withheld) bool { return one.Sort != sort })
}

// NamesRemark tells of the one sort of secret that the GM has not marked, and so may not expect to be missing.
// It is empty if no name was withheld.
func (r Report) NamesRemark() string {
	if count := len(r.Only(HiddenName)); count > 0 {
		return fmt.Sprintf("Players read “unknown” for a hidden name in %s.", calc.Count(count, "place"))
	}
	return ""
}

// Page lays the report out. The names come first, since the GM may not expect those to be missing.
func (r Report) Page() sheet.Page {
	page := sheet.Page{Title: "What is withheld", Subtitle: "Players get none of this."}
	page.AddWide("Hidden names, which read “unknown”", r.Only(HiddenName).table("In", "Name"))
	page.AddWide("Hidden records", r.Only(HiddenRecord).table("Record", "Kind"))
	page.AddWide("Secrets", r.Only(SecretField).table("Of", "Fields"))
	if len(r) == 0 {
		page.Subtitle = "There is nothing here that players may not see."
	}
	return page
}

// table has a row for each record.
func (r Report) table(head ...string) sheet.Table {
	table := sheet.Table{Head: head}
	for i, one := range r {
		if i > 0 && r[i-1].Record == one.Record {
			table.Rows[len(table.Rows)-1][1].Text += ", " + one.What
		} else {
			table.Row(sheet.Cell{Text: one.Name, Link: one.Record}, sheet.Words(one.What))
		}
	}
	return table
}

// PastNames lists the hidden names that no record has now. Players get none.
func (v *View) PastNames() (names []string) {
	for id, had := range v.hiddenNames().Records {
		if v.whole() && (len(had) > 1 || v.NameForGM(id) == "") {
			names = append(names, record.Ticked(had, v.NameForGM(id), false)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// NameForGM names a record whatever the audience, for a refusal that only the GM reads.
func (v *View) NameForGM(id record.ID) string { return record.NameOf(v.stored, id) }

// NamesWithheldIn lists the hidden names that are kept out of one record's text for all of the players.
func (v *View) NamesWithheldIn(id record.ID) (names []string) {
	players := Over(v.stored, sheet.Players)
	if !players.hiddenNames().Empty() {
		players.Get(id)
	}
	for _, one := range players.Report() {
		if one.Sort == HiddenName && one.Record == id {
			names = append(names, one.What)
		}
	}
	return names
}
