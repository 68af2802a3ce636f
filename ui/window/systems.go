package window

import (
	"slices"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
)

func (d *desk) systems() []*rules.System { return d.Campaign.Catalog.SystemsOf(d.settings) }

// listed are the kinds of a system that have a list.
func listed(system *rules.System) []*record.Kind {
	return slices.DeleteFunc(slices.Clone(system.Kinds), func(kind *record.Kind) bool { return kind.Minor })
}

func (d *desk) kindsInUse() (kinds []*record.Kind) {
	for _, system := range d.systems() {
		kinds = append(kinds, system.Kinds...)
	}
	return append(kinds, rules.NoteKind, chronicle.Kind)
}

// seasons is nil in a campaign whose systems have none.
func (d *desk) seasons() *rules.Seasons { return d.Campaign.Catalog.Seasons(d.settings) }

// listedKinds are the kinds of the systems in use that have a list.
func (d *desk) listedKinds() (kinds []*record.Kind) {
	for _, system := range d.systems() {
		kinds = append(kinds, listed(system)...)
	}
	return kinds
}

// kindOptions lists those by a name of each.
func (d *desk) kindOptions(name func(*record.Kind) string) (options []record.Option) {
	for _, kind := range d.listedKinds() {
		options = append(options, record.Option{Key: kind.Key, Label: name(kind)})
	}
	return options
}
