package browse

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

const rowHeight = 44

type recordRow struct {
	widget.BaseWidget
	name, summary *widgets.Text
}

func newRecordRow() fyne.CanvasObject {
	row := &recordRow{name: widgets.Body("").OneLine(), summary: widgets.Small("").OneLine()}
	row.ExtendBaseWidget(row)
	return row
}

func (r *recordRow) MinSize() fyne.Size { return fyne.NewSize(0, rowHeight) }

func (r *recordRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(widgets.Inset(12, 4, widgets.Column(0, r.name, r.summary)))
}

func (r *recordRow) show(row campaign.Row) {
	if row.Hidden {
		row.Summary = sheet.Dotted("Hidden", row.Summary)
	}
	if r.name.Words != row.Name || r.summary.Words != row.Summary {
		r.name.Set(row.Name)
		r.summary.Set(row.Summary)
		r.Refresh()
	}
}
