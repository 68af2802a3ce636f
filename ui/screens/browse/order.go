package browse

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/widgets"
)

// chronicleFilterLink narrows the chronicle by character, kind and date.
func (l *recordList) chronicleFilterLink() fyne.CanvasObject {
	if l.kind != chronicle.Kind {
		return widgets.Gap(0)
	}
	words := widgets.Small("Narrow…").Coloured(theme.ColorNameHyperlink).OneLine()
	apply := func(filter campaign.ChronicleFilter) {
		l.chronicleFilter, l.query = filter, filter.Narrow(l.query)
		if filter == (campaign.ChronicleFilter{}) {
			words.Set("Narrow…")
		} else {
			words.Set("Narrowed…")
		}
		l.requery()
		l.Nav.Replace(nav.List(l.kind))
	}
	return widgets.NewTap("Narrow the chronicle", words, func() {
		var popup *widgets.Popup
		filter := l.chronicleFilter
		popup = l.Ask(form.Question{
			Title: "Narrow the chronicle", Action: "Show them", Form: filter.Form(l.Settings.SystemsInUse()),
			Below: widgets.Wrap(0, widgets.Link("Show every entry", func() {
				popup.Close()
				apply(campaign.ChronicleFilter{})
			})),
			Then: func() { apply(filter) },
		})
	})
}

func (l *recordList) filtered() bool {
	return len(l.query.Words) > 0 || l.chronicleFilter != (campaign.ChronicleFilter{})
}

func (l *recordList) sortLink() fyne.CanvasObject {
	fields := record.FieldsOf(l.kind.New())
	words := widgets.Small("").Coloured(theme.ColorNameHyperlink).OneLine()
	labelOf := func(key string) string {
		field, _ := record.Lookup(fields, key)
		return cmp.Or(field.Label, "Name")
	}
	draw := func() {
		arrow := " ↑"
		if l.query.Descending {
			arrow = " ↓"
		}
		words.Set(labelOf(l.query.SortBy) + arrow)
	}
	draw()
	sortBy := func(key string) {
		l.query.Descending = key == l.query.SortBy && !l.query.Descending
		l.query.SortBy = key
		l.query = l.chronicleFilter.Narrow(l.query)
		draw()
		l.requery()
	}
	link := widgets.NewTap("Sort", words, nil)
	link.OnTap = func() {
		var items []widgets.Item
		for _, key := range append([]string{""}, l.kind.Columns...) {
			label := "By " + labelOf(key)
			if key == l.query.SortBy {
				label += ", the other way"
			}
			items = append(items, widgets.Item{Label: label, Do: func() { sortBy(key) }})
		}
		widgets.Menu(link, items...)
	}
	return link
}
