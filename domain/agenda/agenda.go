// Package agenda lists what falls due, and moves the campaign's date.
package agenda

import (
	"errors"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// mostDues is more than any screen or report lists.
const mostDues = 200

// duesBetween leaves out those of the systems that are turned off.
func duesBetween(c *campaign.Campaign, from, until calendar.Date, most int) ([]rules.Due, error) {
	settings, err := c.Settings()
	if err != nil {
		return nil, err
	}
	return c.Reader().Dues(campaign.DueQuery{
		Today: settings.Date, From: from, Until: until, Except: c.Catalog.UnusedKinds(settings), Limit: most,
	})
}

// List lists the first so many matters that fall due between two dates, as an audience may know of them.
func List(
	c *campaign.Campaign, from, until calendar.Date, most int, audience sheet.Audience,
) ([]rules.AgendaItem, error) {
	dues, err := duesBetween(c, from, until, most)
	view := c.View()
	view.Lenient = audience == sheet.GM
	matters := itemsOf(view, dues)
	if builder := (sheet.Builder{View: view, Audience: audience}); audience == sheet.Players {
		matters = slices.DeleteFunc(matters, func(m rules.AgendaItem) bool {
			return !m.Public || !builder.Knows(m.Record)
		})
	}
	return matters, errors.Join(err, view.Err())
}

func itemsOf(v *campaign.View, dues []rules.Due) []rules.AgendaItem {
	matters, ids := make([]rules.AgendaItem, len(dues)), make([]record.ID, len(dues))
	for i, due := range dues {
		ids[i] = due.Record
	}
	v.Preload(ids)
	for i, due := range dues {
		matters[i].Due = due
		if pressing, ok := v.Loaded(due.Record).(rules.Actionable); ok {
			pressing.DescribeDue(v, &matters[i])
		}
	}
	return matters
}
