package page

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/reckon"
	"khatam/domain/sheet"
	"khatam/ui/look"
	"khatam/ui/parts"
)

// Explained underlines words that open on a total's terms.
func (p Painter) Explained(words *parts.Text, total reckon.Total) *parts.Tap {
	var tap *parts.Tap
	tap = parts.NewTap(total.Label, parts.Underlined(words, look.Accent), func() {
		var popup *parts.Popup
		inner := p
		if p.Modify != nil {
			inner.Modify = func(total reckon.Total) {
				popup.Close()
				p.Modify(total)
			}
		}
		popup = parts.Drop(tap, 380, parts.NewScroll(parts.Inset(14, 8, inner.Terms(total, nil))))
	})
	return tap
}

// Unfolded remembers which terms are open, by label, so that they stay so when the figures change.
type Unfolded map[string]bool

// Terms draws a total and its terms. A term with terms of its own opens on a tap.
func (p Painter) Terms(total reckon.Total, unfolded Unfolded) fyne.CanvasObject {
	if unfolded == nil {
		unfolded = Unfolded{}
	}
	head := parts.Row(8, parts.Top, 0, parts.Body(total.Label).Bold(), parts.Body(reckon.Number(total.Value)).Bold())
	return parts.Column(4, head, parts.Small(total.Note), p.terms(total, total.Label, unfolded))
}

func (p Painter) terms(total reckon.Total, path string, unfolded Unfolded) *fyne.Container {
	rows := parts.Column(3)
	for i, term := range total.Terms {
		rows.Objects = append(rows.Objects, p.term(term, total.Figure(i), path+"/"+term.Label, unfolded))
	}
	if total.Open && p.Modify != nil {
		add := parts.SmallLink("Add a modifier", func() { p.Modify(total) }).Named("Modify " + total.Label)
		rows.Objects = append(rows.Objects, parts.Inset(14, 0, parts.Wrap(0, add)))
	}
	return rows
}

func (p Painter) term(term reckon.Total, figure, path string, unfolded Unfolded) fyne.CanvasObject {
	const size = 13
	arrow := parts.Body("").Sized(size).In(sheet.Accent)
	label := parts.Column(0, parts.Body(term.Label).Sized(size))
	line := parts.Row(4, parts.Top, 1, parts.Wide(10, arrow), label, parts.Body(figure).Sized(size))
	if len(term.Terms) == 0 && (!term.Open || p.Modify == nil) {
		label.Objects = append(label.Objects, parts.Small(term.Note))
		return line
	}
	inside := parts.Column(3)
	draw := func() {
		arrow.Set(parts.Arrow(unfolded[path]))
		parts.Fill(inside)
		if unfolded[path] {
			rail := parts.NewPatch(theme.ColorNameInputBorder)
			parts.Fill(inside, parts.Row(5, parts.Stretch, 2, parts.Wide(0, parts.Gap(0)), parts.Wide(1, rail),
				parts.Column(3, parts.Small(term.Note), p.terms(term, path, unfolded))))
		}
	}
	draw()
	return parts.Column(3, parts.NewTap(term.Label, line, func() {
		unfolded[path] = !unfolded[path]
		draw()
		parts.ReflowAround(line)
	}), inside)
}
