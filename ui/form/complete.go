package form

import (
	"fyne.io/fyne/v2"

	"khatam/domain/record"
	"khatam/domain/search"
	"khatam/ui/widgets"
)

// linkCompleter offers names while a [[link]] is being typed in a note. Enter takes the first.
type linkCompleter struct {
	form  *Form
	entry *widgets.Entry
	chips *fyne.Container
	// begun is what stands of the name, and names are those that it may become.
	begun string
	names []string
}

func (f *Form) linkCompletions(entry *widgets.Entry, path record.Path) fyne.CanvasObject {
	c := &linkCompleter{form: f, entry: entry, chips: widgets.Wrap(5)}
	entry.OnChanged = func(text string) {
		c.suggest()
		f.set(path, text)
	}
	entry.OnCursorChanged = func() {
		if len(c.names) == 0 {
			return
		}
		// Fyne calls this at every refresh, as when a click on a name takes the keyboard.
		if name, _ := c.atCursor(); name != c.begun {
			c.suggest()
			widgets.Reflow(f.host.Canvas())
		}
	}
	entry.OnKey = func(key fyne.KeyName) bool {
		takes := len(c.names) > 0 && (key == fyne.KeyReturn || key == fyne.KeyEnter)
		if takes {
			c.take(c.names[0])
		}
		return takes
	}
	return c.chips
}

func (c *linkCompleter) atCursor() (name string, begun bool) {
	letters := []rune(c.entry.Text)
	at := min(c.entry.CursorTextOffset(), len(letters))
	return record.BegunCitation(string(letters[:at]), string(letters[at:]))
}

func (c *linkCompleter) suggest() {
	widgets.Fill(c.chips)
	name, begun := c.atCursor()
	if c.begun, c.names = name, nil; !begun {
		return
	}
	c.names, _ = search.Citable(c.form.host.Campaign, name, mostSuggestions) // a link can be typed without them
	for _, name := range c.names {
		widgets.Add(c.chips, widgets.Suggestion(name, func() { c.take(name) }))
	}
	if len(c.names) > 0 {
		widgets.Add(c.chips, widgets.Small("Enter takes the first."))
	}
}

// take types the name in place of its start, so that the cursor and the entry's own undo stay right.
func (c *linkCompleter) take(name string) {
	changed, begun := c.entry.OnChanged, c.begun
	c.entry.OnChanged, c.names = nil, nil
	c.form.host.Canvas().Focus(c.entry)
	for range []rune(begun) {
		c.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	for _, letter := range name + "]]" {
		c.entry.TypedRune(letter)
	}
	c.entry.OnChanged = changed
	changed(c.entry.Text)
}
