package planner

import (
	"fyne.io/fyne/v2"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// askActivity offers every activity. Typing narrows them, and Enter takes the first that is left.
func (s *Screen) askActivity(cell rules.GridCell) {
	var popup *widgets.Popup
	var first *widgets.Tap
	entry, list := widgets.NewEntry("Find an activity", "Type to find"), widgets.Column(5)
	draw := func(typed string) {
		widgets.Fill(list)
		first = nil
		var chips *fyne.Container
		group := ""
		for _, activity := range s.seasons.Activities {
			if !record.HasTerms(activity.Label, record.Terms(typed)) {
				continue
			}
			if activity.Group != group {
				group, chips = activity.Group, widgets.Wrap(5)
				list.Objects = append(list.Objects, widgets.Small(group).In(sheet.Accent), chips)
			}
			chip := widgets.Chip(activity.Label, func() {
				popup.Close()
				s.begin(cell, activity)
			})
			if chips.Objects = append(chips.Objects, chip); first == nil && typed != "" {
				first = chip
				chip.Select(true)
			}
		}
		if chips == nil {
			widgets.Fill(list, widgets.Small("No activity has those words."))
		}
	}
	entry.OnChanged = func(typed string) {
		draw(typed)
		widgets.Reflow(s.canvas())
	}
	entry.OnSubmitted = func(string) {
		if first != nil {
			first.OnTap()
		}
	}
	draw("")
	popup = widgets.Cancellable(s.canvas(), s.nameOf(cell.Who)+", "+cell.Season.SeasonName(), widgets.Column(8, entry, list))
	s.canvas().Focus(entry)
}
