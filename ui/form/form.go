// Package form draws any record.Form for editing, from its field list alone.
package form

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// Host is what a form needs from the window.
type Host struct {
	Window fyne.Window
	// Campaign is searched for links and keeps pictures. It may be nil for a form with neither.
	Campaign *campaign.Campaign
	Browse   Browser
	// Stock gives the library's records of a kind. It may be nil.
	Stock func(*record.Kind) ([]record.Record, error)
	// Cope is offered each error first, and reports whether it has told the GM. It may be nil.
	Cope func(error) bool
}

// Form is the widgets of a form being typed in.
type Form struct {
	Content *fyne.Container
	// OnChange runs after every edit, and OnSubmit on Enter in a field of one line. Either may be nil.
	OnChange, OnSubmit func()

	host   Host
	typing *campaign.Typing
	framed bool
	// line is the most fields that fit on one line of a table.
	line  int
	cells map[record.Path]*cell
	// unfold opens the folded section that holds a field.
	unfold map[record.Path]func()
	// headed are the sections, each with its fields. One whose fields are all idle is not shown.
	headed map[*fyne.Container][]record.Path
	// suggesting holds the suggestions that are on show.
	suggesting *fyne.Container
	// insisting says that the GM has tried to finish, so that fields not yet typed in may complain too.
	insisting bool
}

// New draws a form. Framed puts each section on a card.
func New(host Host, typing *campaign.Typing, framed bool) *Form {
	if framed {
		return build(host, typing, true, 4)
	}
	return build(host, typing, false, 2)
}

// NewRoomy draws a form that has most of the window.
func NewRoomy(host Host, typing *campaign.Typing) *Form { return build(host, typing, false, 7) }

func build(host Host, typing *campaign.Typing, framed bool, line int) *Form {
	f := &Form{host: host, typing: typing, framed: framed, line: line, cells: map[record.Path]*cell{}, unfold: map[record.Path]func(){}, headed: map[*fyne.Container][]record.Path{}}
	f.Content = parts.Column(10, f.sections("", record.FieldsOf(typing.Form), framed)...)
	f.sync()
	return f
}

func (f *Form) sections(parent record.Path, fields []record.Field, framed bool) []fyne.CanvasObject {
	var sections []fyne.CanvasObject
	for len(fields) > 0 {
		end := slices.IndexFunc(fields, func(field record.Field) bool { return field.Section != fields[0].Section })
		if end < 0 {
			end = len(fields)
		}
		sections, fields = append(sections, f.section(parent, fields[:end], framed)), fields[end:]
	}
	return sections
}

func (f *Form) section(parent record.Path, fields []record.Field, framed bool) fyne.CanvasObject {
	title := fields[0].Section
	heading := parts.Heading(title)
	if parent != "" {
		heading = parts.Small(title).In(sheet.Accent)
	}
	content := parts.Column(8, heading)
	if fields[0].Folded {
		content = f.folded(parent, fields, heading)
	} else {
		content.Objects = append(content.Objects, f.grid(parent, fields, 0, false))
	}
	if framed {
		content = parts.Card("", content)
	}
	if parent == "" {
		for _, field := range fields {
			f.headed[content] = append(f.headed[content], record.Path(field.Key))
		}
	}
	return content
}

func (f *Form) folded(parent record.Path, fields []record.Field, heading *parts.Text) *fyne.Container {
	title := heading.Words
	body, toggle := f.foldaway(parent, fields, func(open bool) { heading.Set(parts.Arrow(open) + " " + title) })
	return parts.Column(8, parts.NewTap(title, heading, toggle), body)
}

// foldaway builds fields only when they are first opened. Those with refused text in them start open.
func (f *Form) foldaway(parent record.Path, fields []record.Field, mark func(open bool)) (body *fyne.Container, toggle func()) {
	body = parts.Column(0)
	show := func(open bool) {
		if open && len(body.Objects) == 0 {
			var current []record.Field
			for _, field := range fields {
				current = append(current, f.field(parent.Child(field.Key)))
			}
			parts.Fill(body, f.grid(parent, current, 0, false))
		}
		parts.Show(body, open)
		mark(open)
	}
	show(false)
	for _, field := range fields {
		path := parent.Child(field.Key)
		f.unfold[path] = func() { show(true) }
		for refused := range f.typing.Refused {
			if _, inside := refused.Within(path); inside || refused == path {
				show(true)
			}
		}
	}
	return body, func() {
		show(!body.Visible())
		f.Sync()
	}
}

// grid lays fields out in a number of columns, or with 0 in as many as fit. Bare leaves their labels out.
func (f *Form) grid(parent record.Path, fields []record.Field, columns int, bare bool) *fyne.Container {
	const unit = 140
	wants := map[fyne.CanvasObject]float32{}
	var boxes []fyne.CanvasObject
	for _, field := range fields {
		path := parent.Child(field.Key)
		if c := f.cellFor(path, field, bare); c != nil {
			f.cells[path], wants[c.box], boxes = c, c.wants, append(boxes, c.box)
		}
	}
	return parts.Grid(10, func(width float32) int {
		if columns > 0 {
			return columns
		}
		return max(2, min(4, int(width/unit)))
	}, func(box fyne.CanvasObject) float32 {
		if columns > 0 {
			return 0
		}
		return wants[box]
	}, boxes...)
}

func (f *Form) field(path record.Path) record.Field {
	field, _ := record.Locate(f.typing.Form, path) // every path here came from the form itself
	return field
}

func (f *Form) canvas() fyne.Canvas { return f.host.Window.Canvas() }

// put types into a field.
func (f *Form) put(path record.Path, text string) {
	f.typing.Type(path, text)
	c := f.cells[path]
	if c.typed, c.drawn = true, looks(f.field(path)); f.suggesting != nil && !parts.Contains(c.box, f.suggesting) {
		f.stopSuggesting()
	}
	f.changed()
}

func (f *Form) changed() {
	if f.OnChange != nil {
		f.OnChange()
	}
	f.Sync()
}

// Sync brings the screen up to date with the form's values.
func (f *Form) Sync() {
	f.sync()
	parts.Reflow(f.canvas())
}

func (f *Form) sync() {
	problems := map[record.Path]string{}
	for _, problem := range slices.Backward(f.typing.Problems()) {
		problems[problem.Path] = problem.Message
	}
	shown := map[record.Path]bool{}
	defer func() {
		for section, paths := range f.headed {
			parts.Show(section, slices.ContainsFunc(paths, func(path record.Path) bool { return shown[path] }))
		}
	}()
	record.Walk(f.typing.Form, func(path record.Path, field record.Field) {
		c := f.cells[path]
		if !strings.Contains(string(path), ".") {
			shown[path] = !field.Idle || (c != nil && c.holdsKeyboard(f.canvas()))
		}
		if c == nil {
			return
		}
		parts.Show(c.box, !field.Idle || c.holdsKeyboard(f.canvas()))
		f.follow(c, path, field)
		if c.entry != nil && c.entry.PlaceHolder != placeholderOf(field) {
			c.entry.SetPlaceHolder(placeholderOf(field))
		}
		_, refused := f.typing.Refused[path]
		remark, tone := field.Hint, sheet.Faint
		if problem := problems[path]; problem != "" && (f.insisting || c.typed || refused || c.entry == nil && !field.Required) {
			remark, tone = sheet.Sentence(problem), sheet.Bad
		}
		if c.remark.Words != remark {
			c.remark.In(tone).Set(remark)
		}
	})
}

// holdsKeyboard keeps a field from vanishing under the GM's fingers when they empty it.
func (c *cell) holdsKeyboard(canvas fyne.Canvas) bool {
	return c.entry != nil && canvas.Focused() == c.entry
}

// forget drops the cells inside a list that is about to be built again.
func (f *Form) forget(list record.Path) {
	inside := func(path record.Path) bool {
		_, inside := path.Within(list)
		return inside
	}
	maps.DeleteFunc(f.cells, func(path record.Path, _ *cell) bool { return inside(path) })
	maps.DeleteFunc(f.unfold, func(path record.Path, _ func()) bool { return inside(path) })
}

// Insist shows every problem and puts the keyboard on the first. It reports whether there are none.
func (f *Form) Insist() bool {
	f.insisting = true
	problems := f.typing.Problems()
	for _, problem := range problems {
		for path, unfold := range maps.Clone(f.unfold) {
			if _, inside := problem.Path.Within(path); inside || problem.Path == path {
				unfold()
			}
		}
	}
	f.Sync()
	if len(problems) > 0 {
		f.Focus(problems[0].Path)
	}
	return len(problems) == 0
}

// Focus puts the keyboard on a field.
func (f *Form) Focus(path record.Path) {
	if c := f.cells[path]; c != nil {
		parts.FocusFirst(f.canvas(), c.box)
	}
}
