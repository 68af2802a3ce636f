package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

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
		row.Summary = sheet.Dotted("Hidden", row.Summary)
	}
	if r.name.Words != row.Name || r.summary.Words != row.Summary {
		r.name.Set(row.Name)
		r.summary.Set(row.Summary)
		r.Refresh()
	}
}
