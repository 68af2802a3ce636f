package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

// SettingsID is the id of the campaign's own record.
const SettingsID record.ID = "campaign"

// Settings is the campaign's own record: its name, its date and the systems that it uses.
type Settings struct {
	record.Header
	Date calendar.Date
	// Open is the first season that is still to be booked, or no date for today's.
	Open calendar.Date
	// Booked is the last season that was.
	Booked  calendar.Date
	Systems []string
	Party   []Member
	known   []record.Option
}

func settingsKind(systems []*System) *record.Kind {
	known := make([]record.Option, len(systems))
	for i, system := range systems {
		known[i] = record.Option{Key: system.Key, Label: system.Name}
	}
	return &record.Kind{
		Key: string(SettingsID), Name: "Campaign", Plural: "Campaigns", Single: true,
		About: "The campaign's name, date and rule systems.",
		Blank: func() record.Record { return &Settings{Date: calendar.On(1, calendar.Spring, 1220), known: known} },
	}
}

// Fields describes the settings.
func (s *Settings) Fields() []record.Field {
	return record.Section("Campaign",
		record.Date("date", "Today's date", &s.Date).Needed(),
		record.Date("open-season", "First season still to book", &s.Open).Or("today's").Hinted("Move it on to skip seasons. One that is booked is never booked again."),
		record.Several("systems", "Rule systems", &s.Systems, s.known).Needed().
			Hinted("Turning a system off hides its records and keeps them."),
		record.Rows("party", "At the table", "character", &s.Party).AtMost(2*mostSeats).When(false),
		record.Kept("booked-season", "", &s.Booked),
	)
}

// Check refuses to open a booked season again.
func (s *Settings) Check(record.View) record.Problems {
	if cmp.Or(s.Open, s.Date).SeasonStart() <= s.Booked {
		return record.Problems{{Path: "open-season", Label: "First season still to book", Message: s.Booked.SeasonName() + " is booked; name a later one, or undo it"}}
	}
	return nil
}

// Settings reads the campaign's own record.
func (c *Campaign) Settings() (*Settings, error) {
	rec, err := c.Get(SettingsID)
	if err != nil {
		return nil, err
	}
	return rec.(*Settings), nil
}

// SystemsOf lists the systems that a campaign uses.
func (c *Catalog) SystemsOf(settings *Settings) []*System {
	return slices.DeleteFunc(slices.Clone(c.Systems), func(s *System) bool { return !slices.Contains(settings.Systems, s.Key) })
}

// Advance moves the date, and gives what fell due on the way.
func (c *Campaign) Advance(date calendar.Date) ([]Due, error) {
	// Time may clear what falls due, so it is listed first.
	dues, err := c.dues(c.View().Today()+1, date, mostDues)
	if err != nil {
		return nil, err
	}
	return dues, c.change(SettingsID, func(rec record.Record, _ record.View) (string, error) {
		rec.(*Settings).Date = date
		return fmt.Sprintf("Move the date to %s", date), nil
	})
}

// PassDays moves the date on as part of a ritual's bookings.
func PassDays(books *record.Books, days int) {
	if settings, found := record.Edit[*Settings](books, SettingsID); found {
		settings.Date = settings.Date.Plus(days)
		books.MoveTo(settings.Date)
	}
}

// passTime lets records catch up with a change that moves the date forward, however it was made.
func (tx *transaction) passTime() error {
	if !slices.Contains(tx.Touched(), SettingsID) {
		return nil
	}
	settings, found := record.Find[*Settings](tx, SettingsID)
	if !found || settings.Date <= tx.view.Today() {
		return nil
	}
	tx.holdSeason(settings)
	tx.MoveTo(settings.Date)
	waking, err := tx.writer.Waking(settings.Date)
	for _, id := range waking {
		if rec, found := record.Edit[record.Record](tx.Books, id); found {
			if changeable, ok := rec.(Changeable); ok {
				changeable.Pass(tx.Books, tx.view.Today(), settings.Date)
			}
		}
	}
	return err
}
