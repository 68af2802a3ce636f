package solomonic

import (
	"cmp"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// LaboratoryKind is the kind of the rooms where seasons are worked.
var LaboratoryKind = &record.Kind{
	Key: laboratoryKey, Name: "Laboratory", Plural: "Laboratories", Group: seasonalGroup,
	About: "Seasonal work needs a laboratory. It gives −3 in each field that it was not set up for.",
	Blank: func() record.Record { return &Laboratory{Ready: true} },
}

// realmLore is the one field that all four Realm Lores share.
const realmLore = "Realm Lore"

var labFields = []string{"Area Lore", "Artes Liberales", "Medicine", "Philosophiae", realmLore}

// Laboratory is a sahir's workroom.
type Laboratory struct {
	record.Header
	Keeper, Place record.ID
	Ready         bool
	Equipped      []string
	Bonus         int
}

// Fields describes a laboratory.
func (l *Laboratory) Fields() []record.Field {
	return record.Section("Laboratory",
		record.LinkTo("keeper", "Kept by", &l.Keeper, sahirKey, characterKey).Or("nobody").Hinted("Their seasons use it unless they name another."),
		record.LinkTo("place", "Stands at", &l.Place, placeKey).Or("where its user usually is"),
		record.Int("bonus", "Modifier of its own", &l.Bonus, -maxScore, maxScore),
		record.Flag("ready", "It has been set up", &l.Ready),
		record.Several("fields", "Set up for", &l.Equipped, record.Named(labFields...)).Hinted("Work in any other field is at −3."),
	)
}

func (l *Laboratory) terms(field string) []calc.Total {
	terms := []calc.Total{calc.Term(l.Name, l.Bonus)}
	if !slices.Contains(l.Equipped, field) {
		terms = append(terms, calc.Term("Laboratory not set up for "+field, -3))
	}
	return terms
}

// Summary says what it is set up for.
func (l *Laboratory) Summary() string {
	if !l.Ready {
		return "Not set up"
	}
	return cmp.Or(strings.Join(l.Equipped, ", "), "−3 in every field")
}

// Design shows its modifier in each field.
func (l *Laboratory) Design(builder sheet.Builder, page *sheet.Page) {
	page.Add("Laboratory", builder.Read(l).Facts("keeper", "place"))
	var fields sheet.Facts
	for _, field := range labFields {
		total := calc.Sum(field, l.terms(field)...)
		fields = append(fields, sheet.Fact{Label: field, Value: signedCell(total)})
	}
	if l.Ready {
		page.Add("Lab totals", fields)
	}
}

// expertIn reports whether someone can set a laboratory up for a field.
func (b *Being) expertIn(field string) bool {
	if field == realmLore {
		return slices.ContainsFunc(realms, func(realm Realm) bool { return b.expertIn(realm.lore()) })
	}
	return b.abilityScore(field) >= 3
}

// establish sets a laboratory up, or reorganises one. Either way it gains the fields that the worker knows.
func establish(s *stint, _ *Task) chore {
	lab := s.laboratory(s.who)
	if lab == nil {
		return chore{title: "Set up a laboratory"}
	}
	title := "Set up " + lab.Name
	if lab.Ready {
		title = "Reorganise " + lab.Name
	}
	known := slices.DeleteFunc(slices.Clone(labFields), func(field string) bool { return !s.who.expertIn(field) || slices.Contains(lab.Equipped, field) })
	if lab.Ready && len(known) == 0 {
		s.warnings.Add("%s has no score of 3 that %s is not set up for already.", s.who.Name, lab.Name)
	}
	if s.who.abilityScore("Artes Liberales") == 0 {
		s.warnings.Add("Setting up takes an academic and arcane background, and %s has no Artes Liberales.", s.who.Name)
	}
	return chore{title: title, exposure: "Artes Liberales", do: func() report {
		built := edit[*Laboratory](s.books, lab.ID)
		built.Ready, built.Equipped = true, slices.Sorted(slices.Values(slices.Concat(built.Equipped, known)))
		return done("Ready", "It is set up for %s.", cmp.Or(sheet.Listed(built.Equipped), "no field yet"))
	}}
}
