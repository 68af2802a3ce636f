package window

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/widgets"
)

// waysToAdd lists how a new record of a kind can begin: blank, guided, from the library or generated.
func (d *desk) waysToAdd(kind *record.Kind) []widgets.Item {
	article := "a "
	if strings.ContainsAny(kind.Name[:1], "AEIOU") {
		article = "an "
	}
	ways := []widgets.Item{{Label: "Add " + article + strings.ToLower(kind.Name), Do: func() { d.visit(route{place: inForm, kind: kind}) }}}
	for _, guide := range kind.Guides {
		ways = append(ways, widgets.Item{Label: guide.Label, Do: func() { d.visit(route{place: inForm, kind: kind, start: &guide.Values}) }})
	}
	if stocked, err := library.Kinds(d.window.Files.World); !d.Fail(err) && slices.Contains(stocked, kind.Key) {
		ways = append(ways, widgets.Item{Label: "Take from the library…", Do: func() { d.askStock(kind) }})
	}
	for _, generator := range rules.GeneratorsOf(kind) {
		ways = append(ways, widgets.Item{Label: generator.Label + "…", Do: func() { d.askGenerate(generator) }})
	}
	return ways
}

// libraryMenu offers the library and the generators from anywhere, and so to the search too.
func (d *desk) libraryMenu() *fyne.MenuItem {
	var items []*fyne.MenuItem
	stocked, _ := library.Kinds(d.window.Files.World) // a list's own way to the library reports a fault in it
	for _, kind := range d.listedKinds() {
		if slices.Contains(stocked, kind.Key) {
			items = append(items, d.window.item(kind.Plural+" from the library…", d.gmOnly(func() { d.askStock(kind) })))
		}
		for _, generator := range rules.GeneratorsOf(kind) {
			items = append(items, d.window.item(generator.Label+"…", d.gmOnly(func() { d.askGenerate(generator) })))
		}
	}
	menu := submenu("Library", items)
	menu.Disabled = len(items) == 0
	return menu
}

// stock reads what the library has for the campaign's systems.
func (d *desk) stock() ([]record.Record, error) {
	kinds := d.listedKinds()
	starters, err := library.Starters(d.window.Files.World, nil)
	return slices.DeleteFunc(starters, func(rec record.Record) bool { return !slices.Contains(kinds, rec.Head().Kind) }), err
}

// take copies records from the library, and opens the first.
func (d *desk) take(records ...record.Record) {
	if ids, err := library.Take(d.Campaign, records...); !d.Fail(err) && len(ids) > 0 {
		d.open(ids[0])
	}
}

// askStock lets the GM tick records of the library to copy into the campaign.
func (d *desk) askStock(kind *record.Kind) {
	starters, err := library.Starters(d.window.Files.World, kind)
	if d.Fail(err) {
		return
	}
	var popup *widgets.Popup
	var ticked, shown []record.Record
	list, filter := widgets.Column(0), widgets.NewEntry("Find in the library", "Filter by any word in the list")
	take := func(records []record.Record) {
		popup.Close()
		d.take(records...)
	}
	takeTicked := widgets.NewButton("Take those ticked", nil, func() { take(ticked) }).Primary().Allowed(false)
	takeAll := widgets.NewButton("Take all shown", nil, func() { take(shown) })
	filter.OnChanged = func(text string) {
		shown = nil
		widgets.Fill(list)
		for _, rec := range starters {
			summary := library.Describe(rec)
			if !library.Matches(rec, record.FilterWords(text)) {
				continue
			}
			check := widgets.Check(rec.Head().Name, slices.Contains(ticked, rec), func(on bool) {
				ticked = record.Ticked(ticked, rec, on)
				takeTicked.Allowed(len(ticked) > 0)
			})
			shown, list.Objects = append(shown, rec), append(list.Objects, widgets.Row(8, widgets.Middle, 0, check, widgets.Small(summary)))
		}
		switch takeAll.Allowed(len(shown) > 0); len(shown) {
		case 0:
			takeAll.SetText(takeAll.Label)
			widgets.Fill(list, widgets.Small("Nothing has all of those words."))
		case 1:
			takeAll.SetText("Take " + shown[0].Head().Name)
		default:
			takeAll.SetText(fmt.Sprintf("Take all %d shown", len(shown)))
		}
		widgets.Reflow(d.canvas())
	}
	filter.OnSubmitted = func(string) {
		if len(shown) == 1 {
			take(append(slices.Clip(ticked), shown[0]))
		}
	}
	filter.OnChanged("")
	body := widgets.Column(8, filter, list)
	if slices.ContainsFunc(starters, func(rec record.Record) bool { return len(record.Links(rec)) > 0 }) {
		body.Objects = append(body.Objects, widgets.Small("Each comes with the records that it links to, unless the campaign has them already."))
	}
	popup = widgets.Cancellable(d.canvas(), kind.Plural+" from the library", body, takeTicked, takeAll)
}
