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
	words := widgets.Small("Filters…").Coloured(theme.ColorNameHyperlink).OneLine()
	if l.chronicleFilter != (campaign.ChronicleFilter{}) {
		words.Words = "Filtered…"
	}
	apply := func(filter campaign.ChronicleFilter) {
		l.chronicleFilter, l.query = filter, filter.Narrow(l.query)
		l.requery()
		l.Nav.Replace(nav.List(l.kind))
	}
	return widgets.NewTap("Filter the chronicle", words, func() {
		var popup *widgets.Popup
		filter := l.chronicleFilter
		popup = l.Ask(form.Question{
			Title: "Filter the chronicle", Action: "Apply", Form: filter.Form(l.Settings.SystemsInUse()),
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

// sortBy turns the order round if the list is in it already.
func (l *recordList) sortBy(key string) {
	l.query.Descending = key == l.query.SortBy && !l.query.Descending
	l.query.SortBy = key
	l.query = l.chronicleFilter.Narrow(l.query)
	l.requery()
}

// arrow marks the key that the list is sorted by.
func (l *recordList) arrow(key string) string {
	switch {
	case key != l.query.SortBy:
		return ""
	case l.query.Descending:
		return " ↓"
	}
	return " ↑"
}

func (l *recordList) sortLink() fyne.CanvasObject {
	labelOf := func(key string) string {
		field, _ := record.Lookup(record.FieldsOf(l.kind.New()), key)
		return cmp.Or(field.Label, "Name")
	}
	words := widgets.Small(labelOf(l.query.SortBy) + l.arrow(l.query.SortBy)).Coloured(theme.ColorNameHyperlink).OneLine()
	link := widgets.NewTap("Sort", words, nil).Tipped("Sort the list")
	link.OnTap = func() {
		var items []widgets.Item
		suited := record.Suit(l.kind.New(), l.Campaign.View()).Fields()
		for _, key := range append([]string{""}, l.kind.Columns...) {
			if field, _ := record.Lookup(suited, key); field.Idle && l.kind != chronicle.Kind {
				continue
			}
			label := "By " + labelOf(key)
			if key == l.query.SortBy {
				label += ", the other way"
			}
			items = append(items, widgets.Item{Label: label, Do: func() { l.sortBy(key) }})
		}
		widgets.Menu(link, items...)
	}
	return link
}
