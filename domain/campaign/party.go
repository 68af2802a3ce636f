package campaign

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Seated is a record that can be one of the party.
type Seated interface {
	record.Record
	Seat(sheet.Desk) Seat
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

// Gauge is a figure that is adjusted in place.
type Gauge struct {
	Label string
	Value sheet.Cell
	// Step moves it one up or down.
	Step func(books *record.Books, by int)
	// Rises, if there are any, are the ways that it can go up, in place of a plain step.
	Rises []Tweak
}

// Tweak is a small change with a name.
type Tweak struct {
	Label string
	Do    func(*record.Books)
}

// Counter is the gauge of a number field.
func Counter(rec record.Record, key, label string) Gauge {
	field, _ := record.Lookup(rec.Fields(), key)
	return Gauge{Label: label, Value: sheet.Words(record.Words(field, nil)), Step: nudge(rec.Head().ID, record.Path(key), 1)}
}

// Reserve is the gauge of a pool whose field holds what is spent. One of no known size shows that instead.
func Reserve(rec record.Record, spentKey, label string, whole record.Optional) Gauge {
	if !whole.Set {
		return Counter(rec, spentKey, label+" spent")
	}
	spent, _ := record.Lookup(rec.Fields(), spentKey)
	left := sheet.Words(fmt.Sprintf("%d of %d", int(max(0, whole.Value-record.Rank(spent))), whole.OrInt(0)))
	return Gauge{Label: label, Value: left, Step: nudge(rec.Head().ID, record.Path(spentKey), -1)}
}

// nudge steps a number within its limits.
func nudge(id record.ID, path record.Path, sign int) func(*record.Books, int) {
	return func(books *record.Books, by int) {
		rec, found := record.Edit[record.Record](books, id)
		if !found {
			books.Refuse(ErrGone)
			return
		}
		field, err := record.Locate(rec, path)
		if books.Refuse(err); err == nil {
			number := field.Value.(record.Number)
			number.Put(record.Given(max(number.Min, min(number.Max, number.Get().Value+float64(sign*by)))))
		}
	}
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
	desk := sheet.Desk{View: view, Audience: audience}
	for _, id := range ids {
		if who, found := record.Find[Seated](view, id); found && desk.Knows(id) {
			seat := who.Seat(desk)
			seat.Who = who
			seats = append(seats, seat)
		}
	}
	return seats, errors.Join(err, view.Err())
}

// Moves lists the ways that a gauge can go one up or down.
func (g Gauge) Moves(by int) []Tweak {
	if by > 0 && len(g.Rises) > 0 {
		return g.Rises
	}
	return []Tweak{{fmt.Sprintf("%s %+d", g.Label, by), func(books *record.Books) { g.Step(books, by) }}}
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
