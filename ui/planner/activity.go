package planner

import (
	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// askActivity offers every activity. Typing narrows them, and Enter takes the first that is left.
func (s *Screen) askActivity(cell campaign.GridCell) {
	var popup *parts.Popup
	var first *parts.Tap
	entry, list := parts.NewEntry("Find an activity", "Type to find"), parts.Column(5)
	draw := func(typed string) {
		parts.Fill(list)
		first = nil
		var chips *fyne.Container
		group := ""
		for _, activity := range s.seasons.Activities {
			if !campaign.HasTerms(activity.Label, campaign.Terms(typed)) {
				continue
			}
			if activity.Group != group {
				group, chips = activity.Group, parts.Wrap(5)
				list.Objects = append(list.Objects, parts.Small(group).In(sheet.Accent), chips)
			}
			chip := parts.Chip(activity.Label, func() {
				popup.Close()
				s.begin(cell, activity)
			})
			if chips.Objects = append(chips.Objects, chip); first == nil && typed != "" {
				first = chip
				chip.Select(true)
			}
		}
		if chips == nil {
			parts.Fill(list, parts.Small("No activity has those words."))
		}
	}
	entry.OnChanged = func(typed string) {
		draw(typed)
		parts.Reflow(s.canvas())
	}
	entry.OnSubmitted = func(string) {
		if first != nil {
			first.OnTap()
		}
	}
	draw("")
	popup = parts.Cancellable(s.canvas(), s.nameOf(cell.Who)+", "+cell.Season.SeasonName(), parts.Column(8, entry, list))
	s.canvas().Focus(entry)
}
