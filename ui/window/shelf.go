package window

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/parts"
)

// shelfPage is how many rows are read at once.
const shelfPage = 100

// shelf is the list of one kind. It reads only the pages that are looked at.
type shelf struct {
	desk    *desk
	kind    *record.Kind
	content fyne.CanvasObject
	filter  *parts.Entry
	list    *widget.List
	tally   *parts.Text

	query campaign.Query
	sieve campaign.Sieve
	count int
	pages map[int][]campaign.Row
	// current is the record on the page beside the list.
	current record.ID
	// quiet says that the list's selection is being set from here, and is no request to go anywhere.
	quiet bool
}

func (d *desk) shelfOf(kind *record.Kind) *shelf {
	if kept := d.shelves[kind]; kept != nil {
		return kept
	}
	s := &shelf{desk: d, kind: kind, query: campaign.Query{Kinds: []string{kind.Key}, Public: d.watched}, tally: parts.Small("")}
	if kind == campaign.EntryKind {
		s.query.SortBy, s.query.Descending = "date", true
	}
	s.filter = parts.NewEntry("Filter", "Filter")
	s.filter.OnKey = s.key
	s.filter.OnChanged = func(text string) {
		s.query.Words = strings.Fields(record.Fold(text))
		s.requery()
	}
	s.list = widget.NewList(func() int { return s.count }, newShelfRow, func(i widget.ListItemID, object fyne.CanvasObject) {
		object.(*shelfRow).show(s.row(i))
	})
	s.list.HideSeparators = true
	s.list.OnSelected = func(i widget.ListItemID) {
		if !s.quiet {
			d.visit(route{place: browsing, kind: kind, id: s.row(i).ID})
		}
	}
	add := parts.IconButton("New "+kind.Name, theme.ContentAddIcon(), nil).Primary()
	add.OnTapped = func() {
		if ways := d.waysToAdd(kind); len(ways) > 1 {
			parts.Menu(add, ways...)
		} else {
			ways[0].Do()
		}
	}
	// An order by a secret field would tell it, and the library has secrets of its own.
	order := parts.Row(6, parts.Middle, 0, s.tally, s.sifter(), s.sorter())
	parts.Show(order, !d.watched)
	parts.Show(add, !d.watched)
	s.content = parts.Frame(1, parts.Inset(10, 10, parts.Column(7, parts.Row(6, parts.Middle, 0, s.filter, add), order)), s.list)
	d.shelves[kind] = s
	return s
}

// sifter narrows the chronicle by character, kind and date.
func (s *shelf) sifter() fyne.CanvasObject {
	if s.kind != campaign.EntryKind {
		return parts.Gap(0)
	}
	d, words := s.desk, parts.Small("Narrow…").Coloured(theme.ColorNameHyperlink).OneLine()
	apply := func(sieve campaign.Sieve) {
		if s.sieve, s.query = sieve, sieve.Narrow(s.query); sieve == (campaign.Sieve{}) {
			words.Set("Narrow…")
		} else {
			words.Set("Narrowed…")
		}
		s.list.ScrollToTop()
		d.replace(route{place: browsing, kind: s.kind})
	}
	return parts.NewTap("Narrow the chronicle", words, func() {
		var popup *parts.Popup
		sieve := s.sieve
		popup = d.Ask(form.Question{
			Title: "Narrow the chronicle", Action: "Show them", Form: d.campaign.Catalog.SieveForm(&sieve, d.systems()),
			Below: parts.Wrap(0, parts.Link("Show every entry", func() {
				popup.Close()
				apply(campaign.Sieve{})
			})),
			Do: func() error { return nil }, Then: func() { apply(sieve) },
		})
	})
}

func (s *shelf) narrowed() bool { return len(s.query.Words) > 0 || s.sieve != (campaign.Sieve{}) }

func (s *shelf) sorter() fyne.CanvasObject {
	fields := record.FieldsOf(s.kind.New())
	words := parts.Small("").Coloured(theme.ColorNameHyperlink).OneLine()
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
	var tap *parts.Tap
	tap = parts.NewTap("Sort", words, func() {
		var items []parts.Item
		for _, key := range append([]string{""}, s.kind.Columns...) {
			label := "By " + labelOf(key)
			if key == s.query.SortBy {
				label += ", the other way"
			}
			items = append(items, parts.Item{Label: label, Do: func() {
				s.query.SortBy, s.query.Descending = key, key == s.query.SortBy && !s.query.Descending
				s.query = s.sieve.Narrow(s.query)
				draw()
				s.requery()
			}})
		}
		parts.Menu(tap, items...)
	})
	return tap
}

func (s *shelf) requery() {
	s.desk.Fail(s.load())
	s.list.ScrollToTop()
	s.mark(s.current)
	parts.Reflow(s.desk.canvas())
}

func (s *shelf) load() (err error) {
	s.pages = map[int][]campaign.Row{}
	s.count, err = s.desk.campaign.Count(s.query)
	switch {
	case s.narrowed():
		s.tally.Set(fmt.Sprintf("%d found", s.count))
	default:
		s.tally.Set(fmt.Sprintf("%d in all", s.count))
	}
	return err
}

func (s *shelf) row(i int) campaign.Row {
	page := i / shelfPage
	if _, read := s.pages[page]; !read {
		query := s.query
		query.Offset, query.Limit = page*shelfPage, shelfPage
		rows, err := s.desk.campaign.List(query)
		if err != nil {
			return campaign.Row{Name: "Cannot be read", Summary: err.Error()}
		}
		s.pages[page] = rows
		for i, row := range rows {
			if s.desk.watched && !s.desk.knows(row.ID) { // hidden along with another record
				rows[i] = campaign.Row{ID: row.ID, Name: "Hidden"}
			}
		}
	}
	if rows := s.pages[page]; i%shelfPage < len(rows) {
		return rows[i%shelfPage]
	}
	return campaign.Row{}
}

// index finds the current record among the pages that have been read, or gives −1.
func (s *shelf) index() int {
	for page, rows := range s.pages {
		if i := slices.IndexFunc(rows, func(row campaign.Row) bool { return row.ID == s.current }); i >= 0 {
			return page*shelfPage + i
		}
	}
	return -1
}

// mark highlights the record that the page shows.
func (s *shelf) mark(id record.ID) {
	s.current, s.quiet = id, true
	s.row(0)
	s.list.Refresh()
	if i := s.index(); i >= 0 {
		s.list.Select(i)
	} else {
		s.list.UnselectAll()
	}
	s.quiet = false
}

// key lets the arrows walk the list from the filter, and Enter open the first match.
func (s *shelf) key(key fyne.KeyName) bool {
	to := s.index()
	switch key {
	case fyne.KeyDown:
		to++
	case fyne.KeyUp:
		to--
	case fyne.KeyReturn, fyne.KeyEnter:
		to = max(to, 0)
	default:
		return false
	}
	if to >= 0 && to < s.count {
		s.list.Select(to)
	}
	return true
}

type shelfRow struct {
	widget.BaseWidget
	name, summary *parts.Text
}

func newShelfRow() fyne.CanvasObject {
	row := &shelfRow{name: parts.Body("").OneLine(), summary: parts.Small("").OneLine()}
	row.ExtendBaseWidget(row)
	return row
}

func (r *shelfRow) MinSize() fyne.Size { return fyne.NewSize(0, 44) }

func (r *shelfRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(parts.Inset(12, 4, parts.Column(0, r.name, r.summary)))
}

func (r *shelfRow) show(row campaign.Row) {
	if row.Hidden {
		row.Summary = strings.TrimSuffix("Hidden · "+row.Summary, " · ")
	}
	if r.name.Words != row.Name || r.summary.Words != row.Summary {
		r.name.Set(row.Name)
		r.summary.Set(row.Summary)
		r.Refresh()
	}
}
