package form

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/record"
	"khatam/ui/parts"
)

// rowsAtOnce is how many rows of a long list are built, the last first: a ledger's new entries go there.
const rowsAtOnce = 25

func (f *Form) listControl(c *cell, path record.Path) fyne.CanvasObject {
	box, shown := parts.Column(6), rowsAtOnce
	list := func() record.List { return f.field(path).Value.(record.List) }
	restructure := func(change func(record.List)) {
		change(list())
		c.rebuild()
		f.changed(path)
	}
	c.rebuild = func() {
		f.forget(path)
		rows := list()
		c.drawn, _ = rows.MarshalJSON()
		parts.Fill(box)
		first := max(0, rows.Len()-shown)
		if first > 0 {
			box.Objects = append(box.Objects, parts.Wrap(0, parts.Link(fmt.Sprintf("Show earlier rows (%d)", first), func() {
				shown += 2 * rowsAtOnce
				c.rebuild()
				f.Sync()
			})))
		}
		for i := first; i < rows.Len(); i++ {
			box.Objects = append(box.Objects, f.row(path, rows, i, restructure))
		}
		if rows.Len() < rows.Max {
			box.Objects = append(box.Objects, parts.Wrap(0, parts.Chip("+ Add "+rows.Noun, func() {
				shown++
				restructure(func(rows record.List) { rows.Add() })
				f.Focus(path.Row(list().Len() - 1).Child(rows.Blank().Fields()[0].Key))
			}).Named("Add to "+string(path))))
		}
	}
	c.rebuild()
	return box
}

func (f *Form) row(path record.Path, rows record.List, i int, restructure func(func(record.List))) fyne.CanvasObject {
	at, fields := path.Row(i), rows.Row(i).Fields()
	remove := parts.IconButton("Remove "+string(at), theme.CancelIcon(), func() {
		restructure(func(rows record.List) { f.typing.RemoveRow(path, rows, i) })
		f.Focus(path)
	})
	shown := 0
	for _, field := range fields {
		if !field.Idle {
			shown++
		}
	}
	if shown == 1 {
		// The list's label says what a lone field is.
		for j := range fields {
			if _, isSwitch := fields[j].Value.(record.Switch); !isSwitch {
				fields[j].Label = ""
			}
		}
		return parts.Row(4, parts.Top, 0, f.grid(at, fields, 1), remove)
	}
	up := parts.IconButton("Move up "+string(at), theme.MoveUpIcon(), func() {
		restructure(func(rows record.List) { f.typing.SwapRows(path, rows, i-1, i) })
		f.Focus(path.Row(i - 1).Child(fields[0].Key))
	})
	parts.Show(up, i > 0)
	content := parts.Column(8, f.sections(at, fields, false)...)
	return parts.Outlined(theme.ColorNameBackground, theme.ColorNameSeparator, 8, 8, parts.Row(2, parts.Top, 0, content, parts.Column(0, remove, up)))
}
