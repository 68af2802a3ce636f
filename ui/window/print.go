package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/editing"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/pdf"
	"khatam/ui/render"
	"khatam/ui/widgets"
)

// paperKey is the preference for the paper. The copy is never remembered, lest a GM copy go out by habit.
const paperKey = "paper"

// printDialog is the dialog that every printout goes through. It stays open until the file is made.
type printDialog struct {
	*desk
	printout printing.Printout
	popup    *widgets.Popup
	progress *widgets.Text
	busy     bool

	offer   printing.Choices
	leftOut []string
	copy    string
	paper   pdf.Paper
}

// askPrint offers a printout on paper or as a file.
func (d *desk) askPrint(printout printing.Printout) { d.askPrintOr(printout, func() {}) }

// askPrintOr goes back to an earlier question if the answer to it cannot be printed.
func (d *desk) askPrintOr(printout printing.Printout, askAgain func()) {
	p := &printDialog{
		desk: d, printout: printout, progress: widgets.Body(""),
		paper: pdf.Paper(d.window.app.Preferences().StringWithFallback(paperKey, string(pdf.A4))),
	}
	p.popup = widgets.Cancellable(d.canvas(), "Print", widgets.Body("Gathering the pages…"))
	d.window.Scheduler.Background(func() func() {
		offer, err := printout.Offer()
		return func() {
			if !p.popup.IsOpen() {
				return
			}
			if p.popup.Close(); err != nil {
				askAgain()
				d.Fail(err)
				return
			}
			p.offer, p.copy = offer, offer.Copies[0].Copy()
			p.show()
		}
	})
}

// Fields describes the choices.
func (p *printDialog) Fields() []record.Field {
	var copies []string
	for _, audience := range p.offer.Copies {
		copies = append(copies, audience.Copy())
	}
	hint := "It leaves out everything secret."
	if p.audience() == sheet.GM {
		hint = "It has the secrets, and says so on each page."
	}
	return []record.Field{
		record.OneOf("copy", "Copy", &p.copy, record.Named(copies...)).Hinted(hint),
		record.OneOf("paper", "Paper", &p.paper, []record.Option{{Key: string(pdf.A4), Label: "A4"}, {Key: string(pdf.Letter), Label: "Letter"}}),
	}
}

func (p *printDialog) audience() sheet.Audience {
	if p.copy == sheet.GM.Copy() {
		return sheet.GM
	}
	return sheet.Players
}

func (p *printDialog) show() {
	choices, sections := form.New(p.Host, editing.NewInput(p.Campaign, p), false), widgets.Column(3)
	choices.OnChange = func() { widgets.Fill(sections, p.sectionTicks()...) }
	choices.OnChange()
	body := widgets.Column(10, choices.Content, sections)
	if p.offer.Refusal != nil {
		p.progress.In(sheet.Caution).Set(sheet.Sentence(p.offer.Refusal.Error()))
	}
	saver := func(label string, format render.Format) fyne.CanvasObject {
		return widgets.NewButton(label, nil, func() { p.askFile(format) })
	}
	primary := widgets.NewButton("Print", theme.DocumentPrintIcon(), p.print).Primary()
	p.popup = widgets.Cancellable(p.canvas(), "Print "+p.offer.Title, widgets.Column(6, p.progress, body), primary,
		saver("Save as PDF…", render.PDF), saver("HTML…", render.HTML), saver("Markdown…", render.Markdown))
	p.canvas().Focus(primary)
}

// sectionTicks offers the sections of the chosen copy.
func (p *printDialog) sectionTicks() []fyne.CanvasObject {
	ticks := widgets.Wrap(10)
	for _, title := range p.offer.Sections[p.audience()] {
		ticks.Objects = append(ticks.Objects, widgets.Check(title, !slices.Contains(p.leftOut, title), func(kept bool) {
			p.leftOut = record.Ticked(p.leftOut, title, !kept)
		}))
	}
	if len(ticks.Objects) == 0 {
		return nil
	}
	return []fyne.CanvasObject{widgets.Small("Sections").In(sheet.Plain), ticks}
}
