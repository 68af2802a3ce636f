package page

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/reckon"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// Step draws one line of a transcript. Change, if not nil, lets the GM replace its answer.
func (p Painter) Step(step sheet.Step, change func()) fyne.CanvasObject {
	if step.Heading {
		return parts.Column(3, parts.Gap(2), parts.Heading(step.Title), parts.Rule())
	}
	if step.Result+step.Text+step.Ruling == "" && len(step.Totals) == 1 {
		return parts.Wrap(6, p.Explained(parts.Small(step.Title), step.Totals[0]), parts.Small(step.Needs))
	}
	head := parts.Wrap(7, parts.Body(step.Title))
	if len(step.Faces) > 0 {
		die := parts.Outlined(theme.ColorNameInputBackground, theme.ColorNameInputBorder, 7, 1, parts.Body(step.Thrown()).Bold())
		head.Objects = append(head.Objects, die)
	}
	if step.Result != "" {
		head.Objects = append(head.Objects, parts.Body(step.Result).Bold().In(step.Tone))
	}
	if step.Secret {
		head.Objects = append(head.Objects, badge("secret", sheet.Caution))
	}
	detail := parts.Wrap(6)
	if words := strings.TrimSpace(step.Needs + " " + step.Text); words != "" {
		detail.Objects = append(detail.Objects, parts.Small(words))
	}
	for _, total := range step.Totals {
		detail.Objects = append(detail.Objects, p.Explained(parts.Small(shortLabel(total.Label)+" "+reckon.Number(total.Value)), total))
	}
	line := parts.Column(2, head, detail, parts.Small(step.Ruling).In(sheet.Caution))
	if change == nil {
		return line
	}
	return parts.Row(8, parts.Top, 0, line, parts.SmallLink("Change", change).Named("Change "+step.Title))
}

var abbreviation = regexp.MustCompile(` \(([A-Z][A-Z ]*)\)$`)

// shortLabel is the abbreviation that ends a label such as "Attack Factor (AF)", or else the label.
func shortLabel(label string) string {
	if short := abbreviation.FindStringSubmatch(label); short != nil {
		return short[1]
	}
	return label
}
