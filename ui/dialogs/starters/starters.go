// Package starters lets the GM copy ready-made records from the library into the campaign.
package starters

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/settings"
	"khatam/ui/widgets"
)

// Dialog offers the library to the open campaign.
type Dialog struct {
	form.Host
	Nav      nav.Navigator
	Settings *settings.Current
}

// All reads what the library has for the campaign's systems.
func (d Dialog) All() ([]record.Record, error) {
	kinds := d.Settings.ListedKinds()
	records, err := library.Starters(d.Campaign.World, nil)
	unused := func(rec record.Record) bool { return !slices.Contains(kinds, rec.Head().Kind) }
	return slices.DeleteFunc(records, unused), err
}

// Take copies records from the library, and opens the first.
func (d Dialog) Take(records ...record.Record) {
	if ids, err := library.Take(d.Campaign, records...); !d.Fail(err) && len(ids) > 0 {
		d.Nav.Open(ids[0])
	}
}

// picker is the open dialog of one kind.
type picker struct {
	Dialog
	all, shown, ticked  []record.Record
	popup               *widgets.Popup
	list                *fyne.Container
	takeTicked, takeAll *widgets.Button
}

// Show lists the library's records of a kind.
func (d Dialog) Show(kind *record.Kind) {
	all, err := library.Starters(d.Campaign.World, kind)
	if d.Fail(err) {
		return
	}
	p := &picker{Dialog: d, all: all, list: widgets.Column(0)}
	p.takeTicked = widgets.NewButton("Add those ticked", nil, func() { p.finish(p.ticked) }).Primary().EnabledIf(false)
	p.takeAll = widgets.NewButton("Add all shown", nil, func() { p.finish(p.shown) })
	filter := widgets.NewEntry("Find in the library", "Filter by any word in the list")
	filter.OnChanged = p.filter
	filter.OnSubmitted = func(string) {
		if len(p.shown) == 1 {
			p.finish(slices.Concat(p.ticked, p.shown))
		}
	}
	p.filter("")
	body := widgets.Column(8, filter, p.list)
	if slices.ContainsFunc(all, func(rec record.Record) bool { return len(record.Links(rec)) > 0 }) {
		widgets.Add(body,
			widgets.Small("Each comes with the records that it links to, unless the campaign has them already."))
	}
	p.popup = widgets.Cancellable(d.Canvas(), kind.Plural+" from the library", body, p.takeTicked, p.takeAll)
}

func (p *picker) filter(text string) {
	p.shown = nil
	widgets.Fill(p.list)
	for _, rec := range p.all {
		if !library.Matches(rec, record.FilterWords(text)) {
			continue
		}
		check := widgets.Check(rec.Head().Name, slices.Contains(p.ticked, rec), func(on bool) {
			p.ticked = record.Ticked(p.ticked, rec, on)
			p.takeTicked.EnabledIf(len(p.ticked) > 0)
		})
		p.shown = append(p.shown, rec)
		widgets.Add(p.list, widgets.Row(8, widgets.Middle, 0, check, widgets.Small(library.Describe(rec))))
	}
	p.takeAll.EnabledIf(len(p.shown) > 0)
	switch len(p.shown) {
	case 0:
		p.takeAll.SetText(p.takeAll.Label)
		widgets.Fill(p.list, widgets.Small("Nothing has all of those words."))
	case 1:
		p.takeAll.SetText("Add " + p.shown[0].Head().Name)
	default:
		p.takeAll.SetText(fmt.Sprintf("Add all %d shown", len(p.shown)))
	}
	widgets.Reflow(p.Canvas())
}

func (p *picker) finish(records []record.Record) {
	p.popup.Close()
	p.Take(records...)
}
