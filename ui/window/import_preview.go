package window

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// previewPage is how many records, faults or notices are listed at a time.
const previewPage = 30

var decisionLabels = map[campaign.Decision]string{campaign.Keep: "Keep mine", campaign.Update: "Update mine", campaign.Copy: "Add as a copy"}

// previewing is the dialog that shows an import before it is made.
type previewing struct {
	*importing
	plan   *campaign.Import
	popup  *parts.Popup
	scroll *parts.Scroll
}

func (i *importing) preview(plan *campaign.Import) {
	p := &previewing{importing: i, plan: plan}
	added, changed := plan.Count(campaign.Added), plan.Count(campaign.Changed)
	body := parts.Column(8)
	if len(plan.Faults) > 0 {
		body.Objects = append(p.notices(sheet.Bad, plan.Faults), parts.Small("Nothing is imported while anything is wrong. Mend it, and try again."))
	} else {
		body.Objects = append(body.Objects, parts.Body(fmt.Sprintf("%s to add, %s to change, %s skipped.",
			reckon.Number(added), reckon.Number(changed), reckon.Number(plan.Count(campaign.Skipped)+len(plan.LeftOut)))).Bold())
	}
	body.Objects = slices.Concat(body.Objects, p.notices(sheet.Caution, slices.Concat(plan.Notices, plan.LeftOut)), p.landings())

	proceed := parts.NewButton("Import "+reckon.Count(added+changed, "record"), nil, p.closing(func() { i.commit(plan) }))
	if len(plan.Faults) > 0 && i.sources[0].Data == nil {
		proceed = parts.NewButton("Read it again", nil, p.closing(func() { i.read(i.sources...) }))
	} else if plan.Idle() || len(plan.Faults) > 0 {
		proceed = parts.NewButton("Nothing to import", nil, nil).Allowed(false)
	}
	back := parts.NewButton("Back", nil, p.closing(func() { i.choose(nil) }))
	p.popup = parts.Cancellable(i.canvas(), "Import from "+i.haul.Title, body, proceed.Primary(), back)
	parts.Walk(parts.Front(i.canvas()), func(object fyne.CanvasObject) bool {
		p.scroll, _ = object.(*parts.Scroll)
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
		notices = append(notices, parts.Notice(tone, sheet.Capital(line)))
	}
	if more := len(lines) - previewPage; more > 0 {
		notices = append(notices, parts.Small(fmt.Sprintf("and %d more", more)))
	}
	return notices
}

// landings lists first the records that want a decision, then those that want a look, and last those that are here already.
func (p *previewing) landings() (lines []fyne.CanvasObject) {
	var groups [4][]int
	for n, landing := range p.plan.Landings {
		switch {
		case len(landing.Open) > 0:
			groups[0] = append(groups[0], n)
		case len(p.plan.Faults) > 0:
		case landing.Fate == campaign.Skipped:
			groups[3] = append(groups[3], n)
		case len(landing.Remarks) > 0:
			groups[1] = append(groups[1], n)
		default:
			groups[2] = append(groups[2], n)
		}
	}
	if differing := len(groups[0]); differing > 1 {
		all := []campaign.Decision{campaign.Keep, campaign.Update, campaign.Copy}
		lines = append(lines, parts.Row(10, parts.Middle, 0, parts.Body(fmt.Sprintf("For all %d that are here already and differ", differing)),
			p.decider("For all", all, cmp.Or(p.decisions.All, campaign.Keep), func(decision campaign.Decision) {
				p.decisions = campaign.Decisions{All: decision, Each: map[int]campaign.Decision{}}
			})))
	}
	order := slices.Concat(groups[:]...)
	shown := min(len(order), p.shown+previewPage)
	for _, n := range order[:shown] {
		lines = append(lines, parts.Rule(), p.landing(n))
	}
	if more := len(order) - shown; more > 0 {
		lines = append(lines, parts.Wrap(0, parts.Link(fmt.Sprintf("Show more of the other %s", reckon.Number(more)), p.closing(func() {
			p.shown = shown
			p.preview(p.plan)
		}))))
	}
	return lines
}

func (p *previewing) landing(n int) fyne.CanvasObject {
	const mostDifferences = 40
	landing := p.plan.Landings[n]
	kind, _ := p.Campaign.Catalog.Kind(landing.Kind)
	var fate fyne.CanvasObject = parts.Body("New").In(sheet.Good)
	about := sheet.Dotted(kind.Name, landing.Summary)
	switch {
	case len(landing.Open) > 0:
		fate = p.decider("About "+landing.Name, landing.Open, landing.Decision, func(decision campaign.Decision) { p.decisions.Each[n] = decision })
	case landing.Fate == campaign.Skipped:
		fate = parts.Body("Skipped").In(sheet.Faint)
	}
	lines := parts.Column(2, parts.Row(10, parts.Middle, 0, parts.Column(0, parts.Body(landing.Name).Bold(), parts.Small(sheet.Dotted(about, landing.Why))), fate))
	for _, difference := range landing.Differences[:min(len(landing.Differences), mostDifferences)] {
		lines.Objects = append(lines.Objects, parts.Body(difference.String()).Sized(13))
	}
	if more := len(landing.Differences) - mostDifferences; more > 0 {
		lines.Objects = append(lines.Objects, parts.Small("and "+reckon.Count(more, "more difference")))
	}
	for _, remark := range landing.Remarks[:min(len(landing.Remarks), mostDifferences)] {
		lines.Objects = append(lines.Objects, parts.Body(remark).Sized(13).In(sheet.Caution))
	}
	return lines
}

func (p *previewing) decider(label string, open []campaign.Decision, now campaign.Decision, decide func(campaign.Decision)) fyne.CanvasObject {
	labels := make([]string, len(open))
	for i, decision := range open {
		labels[i] = decisionLabels[decision]
	}
	return parts.Wide(140, parts.NewSelect(label, labels, slices.Index(open, now), func(i int) {
		decide(open[i])
		p.closing(p.work)()
	}))
}
