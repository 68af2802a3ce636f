package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// The widths that fields want.
const (
	short  = 100
	medium = 170
	long   = 260
	whole  = 9999
	// letter is about the width of one.
	letter = 6.2
)

// cellFor builds a field's widgets. It gives nil for a value that nobody edits.
func (f *Form) cellFor(path record.Path, field record.Field) *cell {
	c := &cell{remark: parts.Small(field.Hint), wants: medium}
	label := field.Label
	if field.Secret {
		label += " (secret)"
	}
	switch value := field.Value.(type) {
	case record.Text:
		c.control = f.textControl(c, path, field, value)
	case record.Number:
		c.control, c.wants = f.entryFor(c, path, field), max(short, 1.3*letter*float32(len(field.Placeholder)), letter*float32(len(field.Hint))/3)
	case record.Day:
		c.control = f.entryFor(c, path, field)
	case record.Switch:
		c.control, label = parts.Check(label, value.On(), func(on bool) { f.put(path, map[bool]string{true: "yes"}[on]) }).Named(string(path)), ""
		c.wants = 40 + 1.1*letter*float32(len(field.Label))
		if len(field.Hint) > 0 {
			c.wants = max(c.wants, long)
		}
	case record.Choice:
		c.control, c.wants = f.choiceControl(path, value), short
		for _, option := range value.Options {
			c.wants = max(c.wants, 30+1.1*letter*float32(len([]rune(option.Label))))
		}
	case record.Picks:
		c.control, c.wants = f.picksControl(path, value), whole
	case record.Link:
		c.control = f.linkControl(path, field)
	case record.Image:
		c.control = f.pictureControl(path, field)
	case record.Group:
		c.control, c.wants = f.grid(path, value.Form.Fields(), value.Columns), whole
	case record.List:
		c.control, c.wants = f.listControl(c, path), whole
	default:
		return nil
	}
	c.wants = max(c.wants, letter*float32(len([]rune(label))))
	c.box = parts.Column(3, parts.Small(label).In(sheet.Plain), c.control, c.remark)
	return c
}

func placeholderOf(field record.Field) string {
	if _, isDate := field.Value.(record.Day); isDate && field.Placeholder == "" {
		return "as 12 Spring 1220"
	}
	return field.Placeholder
}

func (f *Form) entryFor(c *cell, path record.Path, field record.Field) *parts.Entry {
	entry := parts.NewEntry(string(path), placeholderOf(field))
	if _, isNumber := field.Value.(record.Number); isNumber {
		// An entry that can scroll swallows the wheel, and a number never needs to.
		entry.Wrapping, entry.Scroll = fyne.TextWrapOff, container.ScrollNone
		entry.Replacing = true
	}
	text, refused := f.typing.Refused[path]
	if !refused {
		text = field.Value.(record.Scalar).Text(f.typing.View())
	}
	entry.Text, entry.CursorColumn = text, len([]rune(text))
	entry.OnChanged = func(text string) { f.put(path, text) }
	entry.OnSubmitted = func(string) {
		if f.OnSubmit != nil {
			f.OnSubmit()
		} else {
			f.host.Window.Canvas().FocusNext()
		}
	}
	c.entry = entry
	return entry
}

func (f *Form) textControl(c *cell, path record.Path, field record.Field, value record.Text) fyne.CanvasObject {
	entry := f.entryFor(c, path, field)
	c.wants = long
	if value.Long {
		entry.MultiLine, entry.Wrapping, entry.OnSubmitted, entry.CursorColumn, c.wants = true, fyne.TextWrapWord, nil, 0, whole
		entry.SetMinRowsVisible(max(3, min(12, strings.Count(entry.Text, "\n")+len(entry.Text)/90+2)))
	}
	if len(value.Suggestions) == 0 {
		return entry
	}
	c.wants = whole
	chips := parts.Wrap(5)
	for _, suggestion := range value.Suggestions {
		chips.Objects = append(chips.Objects, parts.Chip(suggestion, func() { entry.SetText(suggestion) }))
	}
	return parts.Column(6, entry, chips)
}

func (f *Form) choiceControl(path record.Path, value record.Choice) fyne.CanvasObject {
	labels := make([]string, len(value.Options))
	for i, option := range value.Options {
		labels[i] = option.Label
	}
	return parts.NewSelect(string(path), labels, value.Index(), func(i int) { f.put(path, value.Options[i].Key) })
}

func (f *Form) picksControl(path record.Path, value record.Picks) fyne.CanvasObject {
	checks := parts.Wrap(14)
	for _, option := range value.Options {
		checks.Objects = append(checks.Objects, parts.Check(option.Label, slices.Contains(value.Keys(), option.Key), func(on bool) {
			keys := slices.DeleteFunc(slices.Clone(f.field(path).Value.(record.Picks).Keys()), func(key string) bool { return key == option.Key })
			if on {
				keys = append(keys, option.Key)
			}
			f.put(path, strings.Join(keys, ","))
		}).Named(string(path.Child(option.Key))))
	}
	return checks
}
