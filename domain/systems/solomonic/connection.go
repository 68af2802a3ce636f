package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// ConnectionKind is the kind of the things that reach a target from afar.
var ConnectionKind = &record.Kind{
	Key: connectionKey, Name: "Arcane Connection", Plural: "Arcane Connections",
	About:   "An Arcane Connection lets its holder summon a spirit from afar, and multiplies Penetration. The best one is used by itself.",
	Columns: []string{"lasts"},
	Blank:   func() record.Record { return &Connection{Lasts: indefinite} },
}

// Lasting is how long a connection holds, which is also its strength.
type Lasting string

const indefinite Lasting = "indefinite"

// lastingOptions add 1 to 5 to the multiplier, in order.
var lastingOptions = []record.Option{
	{Key: "days", Label: "Hours or days (+1)"},
	{Key: "months", Label: "Weeks or months (+2)"},
	{Key: "years", Label: "Years (+3)"},
	{Key: "indefinite", Label: "Indefinite (+4)"},
	{Key: "true-name", Label: "True Name (+5)"},
}

func (l Lasting) bonus() int { return 1 + record.IndexOf(lastingOptions, l) }

// trueNameBonus is also what a summoning spell adds.
const trueNameBonus = 5

var sympathyOptions = []record.Option{
	{Key: "kinship", Label: "Kinship"},
	{Key: "signature", Label: "Signature"},
	{Key: "name", Label: "Nickname or birth name"},
	{Key: "secret-name", Label: "Secret name"},
	{Key: "daily-horoscope", Label: "Daily horoscope"},
	{Key: "birth-horoscope", Label: "Birth horoscope"},
	{Key: "likeness", Label: "Likeness"},
}

// strongSympathies are those that add more than 1 to the multiplier.
var strongSympathies = map[string]int{"birth-horoscope": 2, "likeness": 2}

func sympathyTerms(keys []string) (terms []calc.Total) {
	for _, option := range sympathyOptions {
		if slices.Contains(keys, option.Key) {
			terms = append(terms, calc.Term(option.Label, cmp.Or(strongSympathies[option.Key], 1)))
		}
	}
	return terms
}

// Connection is an Arcane Connection.
type Connection struct {
	record.Header
	Holder, Target record.ID
	Lasts          Lasting
	Expires        calendar.Date
	Sympathies     []string
}

// Fields describes a connection.
func (c *Connection) Fields() []record.Field {
	return record.Section("Connection",
		record.LinkTo("target", "Leads to", &c.Target, spiritKey, sahirKey, characterKey, placeKey),
		record.LinkTo("holder", "Held by", &c.Holder, sahirKey, characterKey),
		record.OneOf("lasts", "Lasts", &c.Lasts, lastingOptions),
		record.Date("expires", "Fades on", &c.Expires).Or("never"),
		record.Several("sympathies", "Sympathetic connections kept with it", &c.Sympathies, sympathyOptions),
	)
}

func (c *Connection) bonus() int { return c.Lasts.bonus() }

func (c *Connection) faded(today calendar.Date) bool { return c.Expires != 0 && c.Expires <= today }

// Summary gives the strength.
func (c *Connection) Summary() string { return record.LabelOf(lastingOptions, c.Lasts) }

// Dues gives the day that it fades.
func (c *Connection) Dues() []rules.Due {
	if c.Expires == 0 {
		return nil
	}
	return []rules.Due{{Date: c.Expires, What: "The connection fades", Passing: true}}
}

// Design lays out a connection.
func (c *Connection) Design(builder sheet.Builder, page *sheet.Page) {
	if c.faded(builder.Today()) {
		page.Notices = append(page.Notices, sheet.Notice{Text: "It has faded.", Tone: sheet.Caution})
	}
	multiplier := calc.Sum("Penetration multiplier", append([]calc.Total{calc.Term("To begin with", 1), calc.Term(c.Name, c.bonus())}, sympathyTerms(c.Sympathies)...)...)
	page.Add("Connection", append(builder.Read(c).Facts("target", "holder", "lasts", "expires", "sympathies"), sheet.Worked(multiplier)))
}

// bestConnection is the strongest that someone holds to a target. It is nil for none.
func bestConnection(view record.View, holder, target record.ID) *Connection {
	held := slices.DeleteFunc(record.All[*Connection](view.Linking(target, connectionKey)), func(c *Connection) bool {
		return c.Holder != holder || c.Target != target || c.faded(view.Today())
	})
	// A binding is a lasting connection to the spirit in it.
	for _, binding := range record.All[*Binding](view.Linking(target, bindingKey)) {
		if binding.Holder == holder && binding.tied(target) {
			held = append(held, &Connection{Header: binding.Header, Lasts: indefinite})
		}
	}
	if holder == "" || len(held) == 0 {
		return nil
	}
	return slices.MaxFunc(held, func(a, b *Connection) int { return a.bonus() - b.bonus() })
}
