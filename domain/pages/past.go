package pages

import (
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

// AtStartOf gives the campaign as it stood at the start of a date, or as early as its history goes.
func AtStartOf(view *campaign.View, date calendar.Date) record.View {
	return view.Before(firstChangeOn(view, date))
}

// AsEntered gives the campaign as it stood when a record was added or imported.
func AsEntered(view *campaign.View, id record.ID) record.View {
	versions := view.Versions(id)
	if len(versions) == 0 {
		return view
	}
	return view.Before(versions[0].Change + 1)
}
