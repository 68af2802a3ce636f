package campaign

import (
	"errors"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Seated is a record that can be one of the party.
type Seated interface {
	record.Record
	Seat(sheet.Builder) Seat
}

// Seat is a character as the table shows them.
type Seat struct {
	Who     record.Record
	Gauges  []Gauge
	Actions []sheet.Action
	// Rest is what the pause between two scenes does. It may be nil.
	Rest func(*record.Books)
	// Lapses are the short effects that may end with a scene.
	Lapses []Tweak
}

// Member is one of the party.
type Member struct{ Who record.ID }

// Fields describes a member. Being one never keeps a record from being deleted.
func (m *Member) Fields() []record.Field {
	return []record.Field{record.MentionOf("who", "Who", &m.Who)}
}

// mostSeats is as many as one screen can show.
const mostSeats = 12

// SeatedKinds lists the key of each kind that a campaign's party can be drawn from.
func (c *Catalog) SeatedKinds(settings *Settings) (keys []string) {
	for _, system := range c.SystemsOf(settings) {
		for _, kind := range system.Kinds {
			if _, seated := kind.New().(Seated); seated {
				keys = append(keys, kind.Key)
			}
		}
	}
	return keys
}

// Party lists who is at the table. Until the GM chooses, that is the first characters of each kind in turn.
func (c *Campaign) Party() (ids []record.ID, err error) {
	settings, err := c.Settings()
	if err != nil {
		return nil, err
	}
	view := c.View()
	view.lenient = true
	for _, member := range settings.Party {
		if _, seated := record.Find[Seated](view, member.Who); seated && !slices.Contains(ids, member.Who) {
			ids = append(ids, member.Who)
		}
	}
	if len(ids) > 0 {
		return ids, view.Err()
	}
	for _, kind := range c.Catalog.SeatedKinds(settings) {
		rows, errRows := c.store.List(Query{Kinds: []string{kind}, Limit: mostSeats, Public: true})
		for _, row := range rows[:min(len(rows), mostSeats-len(ids))] {
			ids = append(ids, row.ID)
		}
		err = errors.Join(err, errRows)
	}
	return ids, err
}

// ChooseParty says who is at the table.
func (c *Campaign) ChooseParty(ids []record.ID) error {
	return c.change(SettingsID, func(rec record.Record, _ record.View) (string, error) {
		settings := rec.(*Settings)
		settings.Party = nil
		for _, id := range ids {
			settings.Party = append(settings.Party, Member{id})
		}
		return "Choose the party", nil
	})
}

// Seats lays out the party for an audience.
func (c *Campaign) Seats(audience sheet.Audience) (seats []Seat, err error) {
	ids, err := c.Party()
	view := c.View()
	view.lenient = audience == sheet.GM
	view.load(ids)
	builder := sheet.Builder{View: view, Audience: audience}
	for _, id := range ids {
		if who, found := record.Find[Seated](view, id); found && builder.Knows(id) {
			seat := who.Seat(builder)
			seat.Who = who
			seats = append(seats, seat)
		}
	}
	return seats, errors.Join(err, view.Err())
}

// Adjust makes a small change to one of the party, as an undo step.
func (c *Campaign) Adjust(seat Seat, tweak Tweak) error {
	return c.Book(seat.Who.Head().Name+": "+tweak.Label, func(books *record.Books) error {
		tweak.Do(books)
		return nil
	})
}

// NextScene rests the party, ends some effects and sets the new scenes, as one undo step.
func (c *Campaign) NextScene(seats []Seat, ending []Tweak, scenes ...record.Record) error {
	label := "Next scene"
	if len(seats) == 0 {
		label = "Set the scene"
	}
	return c.Book(label, func(books *record.Books) error {
		for _, lapse := range ending {
			lapse.Do(books)
		}
		for _, seat := range seats {
			if seat.Rest != nil {
				seat.Rest(books)
			}
		}
		for _, scene := range scenes {
			books.Put(scene)
		}
		return nil
	})
}
