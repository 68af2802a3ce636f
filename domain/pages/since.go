package pages

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
)

// Since lays out what has changed for a record since the start of a date. It compares the record's page
// then and now, so it holds no more than the audience could see on either.
func Since(c *campaign.Campaign, id record.ID, date calendar.Date, audience sheet.Audience) (sheet.Page, error) {
	return SinceThrough(c, secrets.For(c, audience), id, date)
}

// SinceThrough is Since on a view that is open already.
func SinceThrough(c *campaign.Campaign, view *secrets.View, id record.ID, date calendar.Date) (sheet.Page, error) {
	rec, err := view.Require(id)
	if err != nil {
		return sheet.Page{}, err
	}
	builder, history := view.Builder(), c.View()
	if date == 0 || date > view.Today() {
		return sheet.Page{}, fmt.Errorf("the date must be today, %s, or earlier", view.Today())
	}
	page := sheet.Page{
		Title: rec.Head().Name, Subtitle: fmt.Sprintf("What has changed since %s, up to %s", date, view.Today()),
	}
	past, starts := pastOf(history, id, date)
	earlier := view.Earlier(past)
	if starts != 0 {
		page.AddWide("", sheet.Prose{Text: fmt.Sprintf("This file's history of %s starts on %s, when it was added or "+
			"imported. What changed before that is not listed.", rec.Head().Name, starts)})
	}
	var changes []sheet.Section
	if then, found := earlier.Get(id); found {
		changes = sheet.Changes(earlier.Builder().PageOf(then), builder.PageOf(rec))
	}
	switch page.Sections = append(page.Sections, changes...); {
	case len(changes) > 0:
	case starts != 0:
		page.AddWide("", sheet.Prose{Text: "The sheet is as it was then."})
	default:
		page.AddWide("", sheet.Prose{Text: "Nothing on the sheet has changed."})
	}
	rows, _, err := c.Reader().Mentioning(id, 0)
	var story sheet.Table
	for _, row := range rows {
		if entry, found := record.Find[*chronicle.Entry](view, row.ID); found && entry.Date < date {
			break
		} else if found {
			story.Rows = slices.Insert(story.Rows, 0, []sheet.Cell{
				sheet.Words(entry.Date.String()), builder.Link(entry.ID), sheet.Words(entry.Outcome).In(sheet.Faint),
			})
		}
	}
	page.AddWide("In the chronicle", story)
	return page, errors.Join(err, view.Err(), history.Err())
}

// pastOf gives the campaign as it stood at the start of a date. If the file's history of a record does not go back
// so far, it gives the campaign as it stood when that starts, and the date then.
func pastOf(view *campaign.View, id record.ID, date calendar.Date) (past record.View, starts calendar.Date) {
	past = view.Before(firstChangeOn(view, date))
	if _, existed := past.Get(id); existed {
		if founded := view.Before(0).Today(); founded > date {
			return past, founded
		}
		return past, 0
	}
	versions := view.Versions(id)
	if len(versions) == 0 {
		return past, 0
	}
	past = view.Before(versions[0].Change + 1)
	return past, past.Today()
}

// firstChangeOn is the first change that was made on or after a date. One that carried the date past it counts.
func firstChangeOn(v *campaign.View, date calendar.Date) int64 {
	if founded, found := record.Find[*rules.Settings](v.Before(0), rules.SettingsID); found && founded.Date >= date {
		return 0
	}
	for _, version := range v.Versions(rules.SettingsID) {
		if reached := version.Record.(*rules.Settings).Date; reached == date {
			return version.Change + 1
		} else if reached > date {
			return version.Change
		}
	}
	return 0
}
