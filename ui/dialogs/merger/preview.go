package merger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/calc"
	"khatam/domain/merging"
	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

const (
	// pageSize is how many conflicts or flags are listed at a time.
	pageSize = 25
	// mostLines bounds one side of a conflict.
	mostLines = 24
	empty     = "(empty)"
)

func (j *job) draw() {
	merge := j.merge
	widgets.Fill(j.body, widgets.Small("The other copy is only read, and Undo takes the whole merge back."))
	for _, flag := range sheet.FirstOf(merge.Flags, pageSize) {
		widgets.Add(j.body, widgets.Notice(sheet.Caution, flag))
	}
	j.drawConflicts()
	var changes fyne.CanvasObject = widgets.Small("No record changes.")
	if len(merge.Diffs) > 0 {
		changes = page.Painter{}.Diffs(merge.Diffs)
	}
	widgets.Add(j.body, widgets.Card("What changes here", changes))
	if len(merge.Prepared) > 0 {
		widgets.Add(j.body, widgets.Card("Prepared rituals that are added", widgets.Body(sheet.Listed(merge.Prepared))))
	}
	j.proceed.EnabledIf(merge.Err() == nil)
	if j.left.Set(""); merge.Unsettled() > 0 {
		j.left.Set("Settle " + calc.Count(merge.Unsettled(), "conflict") + " first.")
	}
}

func (j *job) drawConflicts() {
	conflicts := j.merge.Conflicts
	if len(conflicts) == 0 {
		return
	}
	head := widgets.Row(14, widgets.Middle, 0, widgets.Heading(calc.Count(len(conflicts), "conflict")))
	if len(conflicts) > 1 {
		widgets.Add(head, j.chooseAll("Choose this file for all", merging.Mine),
			j.chooseAll("Choose the other copy for all", merging.Theirs))
	}
	widgets.Add(j.body, head)
	for i, decision := range conflicts[:min(len(conflicts), j.shown)] {
		widgets.Add(j.body, j.conflictCard(i+1, decision))
	}
	if more := len(conflicts) - j.shown; more > 0 {
		widgets.Add(j.body, widgets.Wrap(0, widgets.Link("Show more of the other "+calc.Format(more), func() {
			j.shown += pageSize
			j.draw()
			widgets.Reflow(j.Canvas())
		})))
	}
}

func (j *job) chooseAll(label string, choice merging.Choice) fyne.CanvasObject {
	return widgets.Link(label, func() {
		clear(j.chosen)
		j.all = choice
		j.previewAgain(label)
	})
}

// conflictCard sets the two versions side by side. Each is a button that chooses it.
func (j *job) conflictCard(number int, decision merging.Decision) fyne.CanvasObject {
	option := func(title, words string, choice merging.Choice, chosen bool) fyne.CanvasObject {
		label := fmt.Sprintf("Conflict %d: %s", number, title)
		return widgets.NewTap(label, optionFace(title, words, chosen), func() {
			j.chosen[decision.Conflict] = choice
			j.previewAgain(label)
		})
	}
	is := func(choices ...merging.Choice) bool { return slices.Contains(choices, decision.Choice) }
	card := widgets.Column(5, widgets.Body(decision.Name+": "+decision.Label).Bold())
	var options []fyne.CanvasObject
	switch decision.Sort {
	case merging.Twin:
		widgets.Add(card, widgets.Detail("Both copies have added “"+decision.Mine+"”."))
		options = append(
			options,
			option(
				"Count it once",
				"It is one event, entered in both copies.",
				merging.Mine,
				is(merging.Mine, merging.Theirs),
			),
			option("Count it twice", "It happened in each copy.", merging.Both, is(merging.Both)),
		)
	default:
		mine, theirs := decision.Mine, decision.Theirs
		if decision.Sort == merging.Text || (decision.Sort == merging.Season && mine != theirs) {
			mine, theirs = linesNotIn(mine, theirs), linesNotIn(theirs, mine)
		} else if decision.Before != "" {
			widgets.Add(card, widgets.Small("Before either change: "+decision.Before).Lines(2))
		}
		options = append(options, option("This file", cmp.Or(mine, empty), merging.Mine, is(merging.Mine)),
			option("The other copy", cmp.Or(theirs, empty), merging.Theirs, is(merging.Theirs)))
	}
	widgets.Add(card, sideBySide(options...))
	if decision.Sort == merging.Text {
		widgets.Add(card, sideBySide(option("Keep the lines of both", "", merging.Both, is(merging.Both))))
	}
	tone := sheet.Faint
	if is(merging.Unsettled) {
		tone = sheet.Caution
	}
	return widgets.Tinted(tone, 10, 8, card)
}

func sideBySide(options ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.EvenRow(8, options...)
}

func optionFace(title, words string, chosen bool) fyne.CanvasObject {
	mark, edge := widgets.Body("○ "+title).In(sheet.Faint), theme.ColorNameInputBorder
	if chosen {
		mark, edge = widgets.Body("● "+title).In(sheet.Accent).Bold(), theme.ColorNamePrimary
	}
	face := widgets.Column(6, mark)
	for _, line := range sheet.FirstOf(strings.FieldsFunc(words, func(r rune) bool { return r == '\n' }), mostLines) {
		widgets.Add(face, widgets.Body(line))
	}
	return widgets.Outlined(theme.ColorNameOverlayBackground, edge, 9, 6, face)
}

// linesNotIn leaves out of a long text the lines that another has too, so that the difference is in sight.
func linesNotIn(text, other string) string {
	const gap = "…"
	shared := strings.Split(other, "\n")
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if !slices.Contains(shared, line) {
			lines = append(lines, line)
		} else if len(lines) == 0 || lines[len(lines)-1] != gap {
			lines = append(lines, gap)
		}
	}
	return strings.Join(lines, "\n")
}
