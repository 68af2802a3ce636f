package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// sifter narrows the chronicle by character, kind and date.
func (s *recordList) sifter() fyne.CanvasObject {
	if s.kind != chronicle.Kind {
		return widgets.Gap(0)
	}
	d, words := s.desk, widgets.Small("Narrow…").Coloured(theme.ColorNameHyperlink).OneLine()
	apply := func(sieve campaign.ChronicleFilter) {
		if s.sieve, s.query = sieve, sieve.Narrow(s.query); sieve == (campaign.ChronicleFilter{}) {
			words.Set("Narrow…")
		} else {
			words.Set("Narrowed…")
		}
		s.requery()
		d.replace(route{place: browsing, kind: s.kind})
	}
	return widgets.NewTap("Narrow the chronicle", words, func() {
		var popup *widgets.Popup
		sieve := s.sieve
		popup = d.Ask(form.Question{
			Title: "Narrow the chronicle", Action: "Show them", Form: sieve.Form(d.systems()),
			Below: widgets.Wrap(0, widgets.Link("Show every entry", func() {
				popup.Close()
				apply(campaign.ChronicleFilter{})
			})),
			Then: func() { apply(sieve) },
		})
	})
}

func (s *recordList) narrowed() bool {
	return len(s.query.Words) > 0 || s.sieve != (campaign.ChronicleFilter{})
}

func (s *recordList) sorter() fyne.CanvasObject {
	fields := record.FieldsOf(s.kind.New())
	words := widgets.Small("").Coloured(theme.ColorNameHyperlink).OneLine()
	labelOf := func(key string) string {
		field, found := record.Lookup(fields, key)
		if !found {
			return "Name"
		}
		return field.Label
	}
	draw := func() {
		arrow := " ↑"
		if s.query.Descending {
			arrow = " ↓"
		}
		words.Set(labelOf(s.query.SortBy) + arrow)
	}
	draw()
	var tap *widgets.Tap
	tap = widgets.NewTap("Sort", words, func() {
		var items []widgets.Item
		for _, key := range append([]string{""}, s.kind.Columns...) {
			label := "By " + labelOf(key)
			if key == s.query.SortBy {
				label += ", the other way"
			}
			items = append(items, widgets.Item{Label: label, Do: func() {
				s.query.SortBy, s.query.Descending = key, key == s.query.SortBy && !s.query.Descending
				s.query = s.sieve.Narrow(s.query)
				draw()
				s.requery()
			}})
		}
		widgets.Menu(tap, items...)
	})
	return tap
}
