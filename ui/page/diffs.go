package page

import (
	"fyne.io/fyne/v2"

	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// Diffs draws what a change does, record by record.
func (p Painter) Diffs(diffs []record.Diff) fyne.CanvasObject {
	return shortened(len(diffs), func(count int) fyne.CanvasObject {
		lines := widgets.Column(7)
		for _, diff := range diffs[:count] {
			name := sheet.Cell{Text: diff.Name, Link: diff.Record}
			if diff.Verb == "deleted" {
				name.Link = ""
			}
			changes := widgets.Column(1, widgets.Wrap(8, p.Cell(name), widgets.Small(diff.Kind+" "+diff.Verb)))
			for _, difference := range diff.Differences {
				widgets.Add(changes, widgets.Detail(difference.String()))
			}
			widgets.Add(lines, changes)
		}
		return lines
	})
}

// DiffWords tells what a change does, a sentence for each record.
func (p Painter) DiffWords(diffs []record.Diff) fyne.CanvasObject {
	return shortened(len(diffs), func(count int) fyne.CanvasObject {
		lines := widgets.Column(5)
		for _, diff := range diffs[:count] {
			widgets.Add(lines, widgets.Body(diff.Sentence()))
		}
		return lines
	})
}
