package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/ui/widgets"
)

// listPage is how many rows are read at once.
const listPage = 100

// recordList is the list of one kind. It reads only the pages that are looked at.
type recordList struct {
	desk    *desk
	kind    *record.Kind
	content fyne.CanvasObject
	filter  *widgets.Entry
	list    *widgets.List
	tally   *widgets.Text

	query campaign.Query
	sieve campaign.ChronicleFilter
	count int
	pages map[int][]campaign.Row
	// read is the ends of the undo stack when the list was read.
	read campaign.Top
	// current is the record on the page beside the list.
	current record.ID
	// quiet says that the list's selection is being set from here, and is no request to go anywhere.
	quiet bool
}

func (d *desk) listOf(kind *record.Kind) *recordList {
	if kept := d.lists[kind]; kept != nil {
		return kept
	}
	s := &recordList{desk: d, kind: kind, query: campaign.Query{Kinds: []string{kind.Key}, Public: d.watched}, tally: widgets.Small("")}
	if kind == chronicle.Kind {
		s.query.SortBy, s.query.Descending = "date", true
	}
	s.filter = widgets.NewEntry("Filter", "Filter")
	s.filter.OnKey = s.key
	s.filter.OnChanged = func(text string) {
		s.query.Words = record.FilterWords(text)
		s.requery()
	}
	s.list = widgets.NewList(func() int { return s.count }, newRecordRow, func(i widget.ListItemID, object fyne.CanvasObject) {
		object.(*recordRow).show(s.row(i))
	}, s.key)
	s.list.OnSelected = func(i widget.ListItemID) {
		if !s.quiet {
			d.visit(route{place: browsing, kind: kind, id: s.row(i).ID})
		}
	}
	add := widgets.IconButton("New "+kind.Name, theme.ContentAddIcon(), nil).Primary()
	add.OnTapped = func() {
		if ways := d.waysToAdd(kind); len(ways) > 1 {
			widgets.Menu(add, ways...)
		} else {
			ways[0].Do()
		}
	}
	// An order by a secret field would tell it, and the library has secrets of its own.
	order := widgets.Row(6, widgets.Middle, 0, s.tally, s.sifter(), s.sorter())
	widgets.Show(order, !d.watched)
	widgets.Show(add, !d.watched)
	s.content = widgets.Frame(1, widgets.Inset(10, 10, widgets.Column(7, widgets.Row(6, widgets.Middle, 0, s.filter, add), order)), s.list)
	d.lists[kind] = s
	return s
}

func (s *recordList) requery() {
	s.desk.Fail(s.load())
	s.list.ScrollToTop()
	s.mark(s.current)
	widgets.Reflow(s.desk.canvas())
}

// freshen reads the list again only if the campaign has changed, since counting a long one takes a frame.
func (s *recordList) freshen() error {
	if s.pages != nil && s.read == s.desk.top() {
		return nil
	}
	return s.load()
}

func (s *recordList) load() (err error) {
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

func (s *recordList) row(i int) campaign.Row {
	page := i / listPage
	if _, read := s.pages[page]; !read {
		query := s.query
		query.Offset, query.Limit = page*listPage, listPage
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
	if rows := s.pages[page]; i%listPage < len(rows) {
		return rows[i%listPage]
	}
	return campaign.Row{}
}

// index finds the current record among the pages that have been read, or gives −1.
func (s *recordList) index() int {
	for page, rows := range s.pages {
		if i := slices.IndexFunc(rows, func(row campaign.Row) bool { return row.ID == s.current }); i >= 0 {
			return page*listPage + i
		}
	}
	return -1
}

// mark highlights the record that the page shows.
func (s *recordList) mark(id record.ID) {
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
func (s *recordList) key(key fyne.KeyName) bool {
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
