package window

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/exchange"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// previewPage is how many records, faults or notices are listed at a time.
const previewPage = 30

var decisionLabels = map[exchange.Decision]string{exchange.Keep: "Keep mine", exchange.Update: "Update mine", exchange.Copy: "Add as a copy"}

// previewing is the dialog that shows an import before it is made.
type previewing struct {
	*importing
	plan   *exchange.Import
	popup  *widgets.Popup
	scroll *widgets.Scroll
}

func (i *importing) preview(plan *exchange.Import) {
	p := &previewing{importing: i, plan: plan}
	added, changed := plan.Count(exchange.Added), plan.Count(exchange.Changed)
	body := widgets.Column(8)
	if len(plan.Faults) > 0 {
		body.Objects = append(p.notices(sheet.Bad, plan.Faults), widgets.Small("Nothing is imported while anything is wrong. Mend it, and try again."))
	} else {
		body.Objects = append(body.Objects, widgets.Body(fmt.Sprintf("%s to add, %s to change, %s skipped.",
			calc.Format(added), calc.Format(changed), calc.Format(plan.Count(exchange.Skipped)+len(plan.LeftOut)))).Bold())
	}
	body.Objects = slices.Concat(body.Objects, p.notices(sheet.Caution, slices.Concat(plan.Notices, plan.LeftOut)), p.landings())

	proceed := widgets.NewButton("Import "+calc.Count(added+changed, "record"), nil, p.closing(func() { i.commit(plan) }))
	if len(plan.Faults) > 0 && i.sources[0].Data == nil {
		proceed = widgets.NewButton("Read it again", nil, p.closing(func() { i.read(i.sources...) }))
	} else if plan.Idle() || len(plan.Faults) > 0 {
		proceed = widgets.NewButton("Nothing to import", nil, nil).Allowed(false)
	}
	back := widgets.NewButton("Back", nil, p.closing(func() { i.choose(nil) }))
	p.popup = widgets.Cancellable(i.canvas(), "Import from "+i.batch.Title, body, proceed.Primary(), back)
	widgets.Walk(widgets.Front(i.canvas()), func(object fyne.CanvasObject) bool {
		p.scroll, _ = object.(*widgets.Scroll)
		return p.scroll == nil
	})
	if i.canvas().Focus(proceed); proceed.Disabled() {
		i.canvas().Focus(back)
	}
	p.scroll.ScrollTo(i.offset)
}

func (p *previewing) closing(then func()) func() {
	return func() {
		p.offset = p.scroll.Offset()
		p.popup.Close()
		then()
	}
}

func (p *previewing) notices(tone sheet.Tone, lines []string) (notices []fyne.CanvasObject) {
	for _, line := range lines[:min(len(lines), previewPage)] {
		notices = append(notices, widgets.Notice(tone, sheet.Capital(line)))
	}
	if more := len(lines) - previewPage; more > 0 {
		notices = append(notices, widgets.Small(fmt.Sprintf("and %d more", more)))
	}
	return notices
}

// landings lists first the records that want a decision, then those that want a look, and last those that are here already.
func (p *previewing) landings() (lines []fyne.CanvasObject) {
	var groups [4][]int
	for n, result := range p.plan.Results {
		switch {
		case len(result.Open) > 0:
			groups[0] = append(groups[0], n)
		case len(p.plan.Faults) > 0:
		case result.Fate == exchange.Skipped:
			groups[3] = append(groups[3], n)
		case len(result.Remarks) > 0:
			groups[1] = append(groups[1], n)
		default:
			groups[2] = append(groups[2], n)
		}
	}
	if differing := len(groups[0]); differing > 1 {
		all := []exchange.Decision{exchange.Keep, exchange.Update, exchange.Copy}
		lines = append(lines, widgets.Row(10, widgets.Middle, 0, widgets.Body(fmt.Sprintf("For all %d that are here already and differ", differing)),
			p.decider("For all", all, cmp.Or(p.decisions.All, exchange.Keep), func(decision exchange.Decision) {
				p.decisions = exchange.Decisions{All: decision, Each: map[int]exchange.Decision{}}
			})))
	}
	order := slices.Concat(groups[:]...)
	shown := min(len(order), p.shown+previewPage)
	for _, n := range order[:shown] {
		lines = append(lines, widgets.Rule(), p.landing(n))
	}
	if more := len(order) - shown; more > 0 {
		lines = append(lines, widgets.Wrap(0, widgets.Link(fmt.Sprintf("Show more of the other %s", calc.Format(more)), p.closing(func() {
			p.shown = shown
			p.preview(p.plan)
		}))))
	}
	return lines
}

func (p *previewing) landing(n int) fyne.CanvasObject {
	const mostDifferences = 40
	result := p.plan.Results[n]
	var fate fyne.CanvasObject = widgets.Body("New").In(sheet.Good)
	about := sheet.Dotted(result.KindName, result.Summary)
	switch {
	case len(result.Open) > 0:
		fate = p.decider("About "+result.Name, result.Open, result.Decision, func(decision exchange.Decision) { p.decisions.Each[n] = decision })
	case result.Fate == exchange.Skipped:
		fate = widgets.Body("Skipped").In(sheet.Faint)
	}
	lines := widgets.Column(2, widgets.Row(10, widgets.Middle, 0, widgets.Column(0, widgets.Body(result.Name).Bold(), widgets.Small(sheet.Dotted(about, result.Why))), fate))
	for _, difference := range result.Differences[:min(len(result.Differences), mostDifferences)] {
		lines.Objects = append(lines.Objects, widgets.Body(difference.String()).Sized(13))
	}
	if more := len(result.Differences) - mostDifferences; more > 0 {
		lines.Objects = append(lines.Objects, widgets.Small("and "+calc.Count(more, "more difference")))
	}
	for _, remark := range result.Remarks[:min(len(result.Remarks), mostDifferences)] {
		lines.Objects = append(lines.Objects, widgets.Body(remark).Sized(13).In(sheet.Caution))
	}
	return lines
}

func (p *previewing) decider(label string, open []exchange.Decision, now exchange.Decision, decide func(exchange.Decision)) fyne.CanvasObject {
	labels := make([]string, len(open))
	for i, decision := range open {
		labels[i] = decisionLabels[decision]
	}
	return widgets.Wide(140, widgets.NewSelect(label, labels, slices.Index(open, now), func(i int) {
		decide(open[i])
		p.closing(p.work)()
	}))
}
