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

// List lists what falls due between two dates, up to a limit. Players get only what they may know of.
func List(
	c *campaign.Campaign, from, until calendar.Date, most int, audience sheet.Audience,
) ([]rules.AgendaItem, error) {
	dues, err := duesBetween(c, from, until, most)
	view := c.View()
	view.Lenient = audience == sheet.GM
	items := itemsOf(view, dues)
	if builder := (sheet.Builder{View: view, Audience: audience}); audience == sheet.Players {
		items = slices.DeleteFunc(items, func(item rules.AgendaItem) bool {
			return !item.Public || !builder.Knows(item.Record)
		})
	}
	return items, errors.Join(err, view.Err())
}

func itemsOf(v *campaign.View, dues []rules.Due) []rules.AgendaItem {
	items, ids := make([]rules.AgendaItem, len(dues)), make([]record.ID, len(dues))
	for i, due := range dues {
		ids[i] = due.Record
	}
	v.Preload(ids)
	for i, due := range dues {
		items[i].Due = due
		if actionable, ok := v.Loaded(due.Record).(rules.Actionable); ok {
			actionable.DescribeDue(v, &items[i])
		}
	}
	return items
}
