package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/record"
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
	list    *parts.List
	tally   *parts.Text

	query campaign.Query
	sieve campaign.Sieve
	count int
	pages map[int][]campaign.Row
	// read is the ends of the undo stack when the list was read.
	read campaign.Top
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
		s.query.Words = campaign.FilterWords(text)
		s.requery()
	}
	s.list = parts.NewList(func() int { return s.count }, newShelfRow, func(i widget.ListItemID, object fyne.CanvasObject) {
		object.(*shelfRow).show(s.row(i))
	}, s.key)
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

func (s *shelf) requery() {
	s.desk.Fail(s.load())
	s.list.ScrollToTop()
	s.mark(s.current)
	parts.Reflow(s.desk.canvas())
}

// freshen reads the list again only if the campaign has changed, since counting a long one takes a frame.
func (s *shelf) freshen() error {
	if s.pages != nil && s.read == s.desk.top() {
		return nil
	}
	return s.load()
}

func (s *shelf) load() (err error) {
	s.read = s.desk.top()
	s.pages = map[int][]campaign.Row{}
	s.count, err = s.desk.Campaign.Count(s.query)
	if s.narrowed() {
		s.tally.Set(fmt.Sprintf("%d found", s.count))
	} else {
		s.tally.Set(fmt.Sprintf("%d in all", s.count))
	}
	return err
}

func (s *shelf) row(i int) campaign.Row {
	page := i / shelfPage
	if _, read := s.pages[page]; !read {
		query := s.query
		query.Offset, query.Limit = page*shelfPage, shelfPage
		rows, err := s.desk.Campaign.List(query)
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

// key lets the arrows walk the list, from the filter too, and Enter open the first match.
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
