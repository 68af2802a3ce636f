package page

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/calc"
	"khatam/domain/sheet"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// Explained underlines words that open on a total's terms.
func (p Painter) Explained(words *widgets.Text, total calc.Total) *widgets.Tap {
	var tap *widgets.Tap
	tap = widgets.NewTap(total.Label, widgets.Underlined(words, style.Accent), func() {
		var popup *widgets.Popup
		inner := p
		if p.Modify != nil {
			inner.Modify = func(total calc.Total) {
				popup.Close()
				p.Modify(total)
			}
		}
		body := widgets.Column(8, inner.Terms(total, nil))
		if tap.Menu != nil { // which offers to change the figure
			first := tap.Menu()[0]
			widgets.Add(body, widgets.Wrap(0, widgets.SmallLink(first.Label, func() {
				popup.Close()
				first.Do()
			})))
		}
		popup = widgets.Drop(tap, 380, widgets.NewScroll(widgets.Inset(14, 8, body)))
	})
	return tap
}

// Unfolded remembers which terms are open, by label, so that they stay so when the figures change.
type Unfolded map[string]bool

// Terms draws a total and its terms. A term with terms of its own opens on a tap.
func (p Painter) Terms(total calc.Total, unfolded Unfolded) fyne.CanvasObject {
	if unfolded == nil {
		unfolded = Unfolded{}
	}
	head := widgets.Row(8, widgets.Top, 0, widgets.Body(total.Label).Bold(),
		widgets.Body(calc.Format(total.Value)).Bold())
	return widgets.Column(4, head, widgets.Small(total.Note), p.terms(total, total.Label, unfolded))
}

func (p Painter) terms(total calc.Total, path string, unfolded Unfolded) *fyne.Container {
	rows := widgets.Column(3)
	for i, term := range total.Terms {
		widgets.Add(rows, p.term(term, total.Figure(i), path+"/"+term.Label, unfolded))
	}
	if total.Open && p.Modify != nil {
		add := widgets.SmallLink("Add a modifier", func() { p.Modify(total) }).Named("Modify " + total.Label)
		widgets.Add(rows, widgets.Inset(14, 0, widgets.Wrap(0, add)))
	}
	return rows
}

func (p Painter) term(term calc.Total, figure, path string, unfolded Unfolded) fyne.CanvasObject {
	const size = 13
	arrow := widgets.Body("").Sized(size).In(sheet.Accent)
	label := widgets.Column(0, widgets.Body(term.Label).Sized(size))
	line := widgets.Row(4, widgets.Top, 1, widgets.Wide(10, arrow), label, widgets.Body(figure).Sized(size))
	if len(term.Terms) == 0 && (!term.Open || p.Modify == nil) {
		widgets.Add(label, widgets.Small(term.Note))
		return line
	}
	inside := widgets.Column(3)
	draw := func() {
		arrow.Set(widgets.Arrow(unfolded[path]))
		widgets.Fill(inside)
		if unfolded[path] {
			rail := widgets.NewRectangle(theme.ColorNameInputBorder)
			widgets.Fill(inside, widgets.Row(5, widgets.Stretch, 2, widgets.Wide(0,
				widgets.Gap(0)), widgets.Wide(1, rail),
				widgets.Column(3, widgets.Small(term.Note), p.terms(term, path, unfolded))))
		}
	}
	draw()
	return widgets.Column(3, widgets.NewTap(term.Label, line, func() {
		unfolded[path] = !unfolded[path]
		draw()
		widgets.ReflowAround(line)
	}), inside)
}
