package printer

import (
	"context"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/sheet"
	"khatam/ui/pdf"
	"khatam/ui/widgets"
)

// The widths of a page beside the choices, and of one that is enlarged to be read.
const (
	previewWidth  = 360
	enlargedWidth = 730
)

// preview shows the pages of a document as they will be printed, one at a time.
type preview struct {
	Dialog
	content *fyne.Container
	width   float32
	pages   *pdf.Preview
	number  int
	// cancel stops the work that is under way, once something else is to be shown.
	cancel context.CancelFunc
}

func (d Dialog) newPreview(width float32) *preview {
	return &preview{
		Dialog: d, width: width, number: 1, cancel: func() {},
		content: widgets.Column(2, widgets.Small("Laying out the pages…")),
	}
}

// show lays a document out in the background. The last page that was drawn stays until then.
func (p *preview) show(paper pdf.Paper, document func() (sheet.Document, error)) {
	p.pages = nil
	p.draw(func(ctx context.Context) (*pdf.Preview, error) {
		laid, err := document()
		if err != nil {
			return nil, err
		}
		return pdf.NewPreview(ctx, laid, paper)
	})
}

func (p *preview) turnTo(number int) {
	if pages := p.pages; pages != nil {
		p.number = number
		p.draw(func(context.Context) (*pdf.Preview, error) { return pages, nil })
	}
}

func (p *preview) draw(layOut func(context.Context) (*pdf.Preview, error)) {
	p.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel = cancel
	number, pixels := p.number, int(p.width*p.Canvas().Scale())
	p.Scheduler.Background(func() func() {
		var page image.Image
		pages, err := layOut(ctx)
		if err == nil {
			number = min(number, pages.Pages())
			page = pages.Page(number, pixels)
		}
		return func() {
			switch {
			case ctx.Err() != nil:
				return
			case err != nil:
				widgets.Fill(p.content, widgets.Notice(sheet.Bad, sheet.Sentence(err.Error())))
			default:
				p.pages, p.number = pages, number
				p.fill(page)
			}
			widgets.Reflow(p.Canvas())
		}
	})
}

func (p *preview) fill(page image.Image) {
	picture, extent := canvas.NewImageFromImage(page), page.Bounds().Size()
	picture.FillMode = canvas.ImageFillContain
	picture.SetMinSize(fyne.NewSize(p.width, p.width*float32(extent.Y)/float32(extent.X)))
	const edge = theme.ColorNameInputBorder
	var framed fyne.CanvasObject = widgets.Outlined(edge, edge, 1, 1, picture)
	if p.width < enlargedWidth {
		framed = widgets.NewTap("Enlarge the page", framed, p.enlarge).Tipped("Click to enlarge the page")
	}
	count := p.pages.Pages()
	turner := func(label string, icon fyne.Resource, step int) fyne.CanvasObject {
		return widgets.IconButton(label, icon, func() { p.turnTo((p.number-1+step+count)%count + 1) }).
			EnabledIf(count > 1)
	}
	focused, wasTurning := p.Canvas().Focused().(fyne.CanvasObject)
	wasTurning = wasTurning && widgets.Contains(p.content, focused)
	widgets.Fill(p.content, widgets.Row(4, widgets.Middle, 1,
		turner("Previous page", theme.NavigateBackIcon(), -1),
		widgets.Small(fmt.Sprintf("Page %d of %d", p.number, count)).Centred(),
		turner("Next page", theme.NavigateNextIcon(), 1)), framed)
	if wasTurning {
		widgets.FocusNamed(p.Canvas(), p.content, widgets.LabelOf(focused))
	}
}

func (p *preview) enlarge() {
	if p.pages == nil {
		return
	}
	large := p.newPreview(enlargedWidth)
	large.pages = p.pages
	widgets.Choose(p.Canvas(), "Preview", large.content, widgets.Item{Label: "Close"}).Widen()
	large.turnTo(p.number)
}

// beside sets a dialog's choices to the left of the pages.
func (p *preview) beside(choices fyne.CanvasObject) fyne.CanvasObject {
	const frame = 2
	return widgets.Lanes(16, widgets.Lane{Object: choices, Share: 1},
		widgets.Lane{Object: p.content, Width: p.width + frame})
}
