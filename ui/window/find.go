package window

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"khatam/domain/chronicle"
	"khatam/domain/library"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/search"
	"khatam/ui/widgets"
)

// The finder lists so many lines, of which so many are kept for actions.
const (
	foundShown   = 11
	actionsShown = 4
)

// finding is one line of the finder.
type finding struct {
	label, sort, remark string
	do                  func()
}

// askFind finds any record, chronicle entry or action as the GM types.
func (d *desk) askFind(start string) {
	var popup *widgets.Popup
	results, entry := widgets.NewChoices(), widgets.NewEntry("Find anything", "A name, any words, a #tag or something to do").Holding(start)
	entry.OnKey = results.Key
	starters := sync.OnceValues(d.stock)
	search := func(text string) {
		results.Clear()
		found, err := d.findings(text, starters)
		for _, one := range found {
			words := widgets.Row(10, widgets.Middle, 0, widgets.Column(0, widgets.Body(one.label).OneLine(), widgets.Small(one.remark).OneLine()), widgets.Small(one.sort))
			results.Offer(one.label, words, func() {
				popup.Close()
				one.do()
			})
		}
		if err != nil {
			results.Remark(err.Error())
		} else if len(found) == 0 && strings.TrimSpace(text) != "" {
			results.Remark("Nothing has all of those words.")
		}
	}
	entry.OnChanged = func(text string) {
		search(text)
		widgets.Reflow(d.canvas())
	}
	search(start)
	popup = widgets.Hang(d.canvas(), 640, widgets.Inset(10, 6, widgets.Frame(2, entry, widgets.Gap(6), widgets.NewScroll(widgets.Inset(3, 2, results.Content)))))
}

// findings puts the records that match by name first, then the actions, then those that match by their text, and
// last the library's.
func (d *desk) findings(text string, starters func() ([]record.Record, error)) ([]finding, error) {
	terms := record.Terms(text)
	actions, errActions := d.actionsFor(terms)
	hits, errHits := search.Find(d.Campaign, text, foundShown-min(len(actions), actionsShown), d.audience())
	actions = actions[:min(len(actions), foundShown-len(hits))]
	var named, written []finding
	for _, hit := range hits {
		kind, unknown := d.Campaign.Catalog.Kind(hit.Kind)
		if unknown != nil {
			continue
		}
		found := finding{hit.Name, kind.Name, cmp.Or(hit.Excerpt, hit.Summary), func() { d.open(hit.ID) }}
		if hit.Excerpt == "" && kind != chronicle.Kind && !kind.Minor {
			named = append(named, found)
		} else {
			written = append(written, found)
		}
	}
	found, err := slices.Concat(named, actions, written), errors.Join(errActions, errHits)
	if len(terms) == 0 || d.watched || len(found) >= foundShown || err != nil {
		return found, err
	}
	records, err := starters()
	found = append(found, d.stockFindings(records, terms, hits)...)
	if len(found) == 0 {
		found = d.shelfFindings(records, terms)
	}
	return found[:min(len(found), foundShown)], err
}

// stockFindings offers the library's records by name, unless the campaign has them.
func (d *desk) stockFindings(starters []record.Record, terms []string, hits []search.Hit) (found []finding) {
	for _, rec := range starters {
		head := rec.Head()
		taken := func(hit search.Hit) bool { return hit.Kind == head.Kind.Key && hit.Name == head.Name }
		if record.HasTerms(head.Name, terms) && !slices.ContainsFunc(hits, taken) {
			found = append(found, finding{"Take “" + head.Name + "” from the library", head.Kind.Name, library.Describe(rec), func() { d.take(rec) }})
		}
	}
	return found
}

// shelfFindings offers the library's kinds by what is said about them.
func (d *desk) shelfFindings(starters []record.Record, terms []string) (found []finding) {
	var seen []*record.Kind
	for _, rec := range starters {
		if kind := rec.Head().Kind; !slices.Contains(seen, kind) {
			if seen = append(seen, kind); record.HasTerms(kind.About, terms) {
				found = append(found, finding{kind.Plural + " from the library…", "Library", "", func() { d.askStock(kind) }})
			}
		}
	}
	return found
}

// actionsFor searches the prepared rituals and the menus, so that whatever can be done can be found.
func (d *desk) actionsFor(terms []string) (found []finding, err error) {
	offer := func(one finding) {
		if len(terms) > 0 && record.HasTerms(one.label+" "+one.sort, terms) {
			found = append(found, one)
		}
	}
	for _, item := range d.screen.offers {
		offer(finding{item.Label, "This page", "", item.Do})
	}
	prepared, err := play.Prepared(d.Campaign)
	for _, preset := range prepared {
		if !d.watched {
			offer(finding{preset.Name, "Prepared", preset.Procedure.Name, func() { d.startFrom(preset) }})
		}
	}
	var within func(path string, menu *fyne.Menu)
	within = func(path string, menu *fyne.Menu) {
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				within(path+" ▸ "+item.Label, item.ChildMenu)
			} else if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
				offer(finding{item.Label, path, widgets.ShortcutText(shortcut), item.Action})
			} else if !item.IsSeparator {
				offer(finding{item.Label, path, "", item.Action})
			}
		}
	}
	for _, menu := range d.window.menus {
		within(menu.Label, menu)
	}
	for _, kind := range append([]*record.Kind{rules.NoteKind, chronicle.Kind}, d.listedKinds()...) {
		offer(finding{"New " + strings.ToLower(kind.Name), "Add", "", func() { d.visit(route{place: inForm, kind: kind}) }})
	}
	return found, err
}
