package wizardry

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// DemonKind is the kind of what wizards summon.
var DemonKind = &record.Kind{
	Key: demonKey, Name: "Outer demon", Plural: "Outer demons",
	About:   "A demon of the outer realms, of rank 1 to 5, with its POW and its resistances.",
	Columns: []string{"rank", "pow"},
	Blank:   func() record.Record { return &Demon{Rank: 1, POW: 10} },
}

const mostRank = 5

// Demon is an entity of the outer realms.
type Demon struct {
	record.Header
	Rank, POW                 int
	SummonResist, BindResist  int
	Chaos                     bool
	Form, Abilities, Loophole string
	Portrait                  record.Hash
	// Loose is the day that it got free in this world, and Banned the day that it can come back to it.
	Loose, Banned calendar.Date
	Summoner      record.ID
}

// Fields describes a demon.
func (d *Demon) Fields() []record.Field {
	return slices.Concat(
		record.Section("Demon",
			record.Int("rank", "Rank", &d.Rank, 1, mostRank),
			record.Int("pow", "POW", &d.POW, 1, mostPOW),
			record.Int("summoning-resistance", "Summoning Resistance", &d.SummonResist, 0, mostSkill).Hinted("Taken from the chance."),
			record.Int("binding-resistance", "Binding Resistance", &d.BindResist, 0, mostLimit).Hinted("Taken from the terms allowed."),
			record.Flag("chaos", "A Chaos demon", &d.Chaos),
			record.Prose("form", "Form", &d.Form), record.Prose("abilities", "Abilities", &d.Abilities),
			record.Prose("loophole", "How it twists its terms", &d.Loophole).Concealed(),
			record.Picture("portrait", "Portrait", &d.Portrait),
		),
		record.FoldedSection("Whereabouts",
			record.Date("loose-since", "Loose in the world since", &d.Loose),
			record.Date("banned-until", "Cannot be summoned until", &d.Banned),
			record.LinkTo("summoner", "Last summoned by", &d.Summoner, wizardKey),
		),
	)
}

// Summary gives the rank and POW.
func (d *Demon) Summary() string {
	summary := fmt.Sprintf("Rank %d · POW %d", d.Rank, d.POW)
	if d.Chaos {
		summary += " · Chaos"
	}
	return summary
}

// Derived tells scripts where the demon is.
func (d *Demon) Derived(view record.View) []record.Field {
	return []record.Field{record.Kept("held", "", new(d.sigil(view) != nil)), record.Kept("bound", "", new(d.binding(view) != nil))}
}

const isLoose = "Loose, and free to do as it likes"

// Dues gives a loose demon at once, and the end of a ban.
func (d *Demon) Dues() (dues []campaign.Due) {
	if d.Loose != 0 {
		dues = append(dues, campaign.Due{Date: d.Loose, What: isLoose})
	}
	if d.Banned != 0 {
		dues = append(dues, campaign.Due{Date: d.Banned, What: "Can be summoned again", Passing: true})
	}
	return dues
}

// Press offers to dismiss a loose demon.
func (d *Demon) Press(_ record.View, matter *campaign.Matter) {
	matter.Public = true
	if matter.What == isLoose {
		matter.Action = d.action("Dismiss it", dismissKey)
	}
}

// Deeds lets a loose demon go of its own accord, which brings no ban.
func (d *Demon) Deeds() []campaign.Deed {
	if d.Loose == 0 {
		return nil
	}
	return []campaign.Deed{{Label: "It leaves by itself", Do: func(record.View) { d.Loose = 0 }}}
}

func (d *Demon) action(label, procedure string) sheet.Action {
	return sheet.Action{Label: label, Procedure: procedure}.With("demon", string(d.ID))
}

// sigil is the one that holds the demon, or nil.
func (d *Demon) sigil(view record.View) *Sigil {
	return first(record.All[*Sigil](view.Linking(d.ID, sigilKey)), func(s *Sigil) bool { return s.Holding })
}

// binding is the Utterance that binds the demon, or nil.
func (d *Demon) binding(view record.View) *Utterance {
	return first(record.All[*Utterance](view.Linking(d.ID, utteranceKey)), func(u *Utterance) bool { return u.State == InForce })
}

func first[T any](all []*T, fits func(*T) bool) *T {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i]
	}
	return nil
}

// banish sends a demon home and empties its sigil. One with no item or place to come back to is banned.
func banish(books *record.Books, id record.ID, on calendar.Date, anchored bool) {
	demon, found := record.Edit[*Demon](books, id)
	if !found {
		return
	}
	demon.emptySigil(books)
	demon.Loose = 0
	if !anchored {
		demon.Banned = on.Plus(houseOf(books).Ban)
	}
}

func (d *Demon) emptySigil(books *record.Books) {
	if held := d.sigil(books); held != nil {
		sigil, _ := record.Edit[*Sigil](books, held.ID)
		sigil.Holding = false
	}
}

// Design lays out a demon.
func (d *Demon) Design(desk sheet.Desk, page *sheet.Page) {
	read := desk.Read(d)
	if portrait := read.Picture("portrait"); portrait.Data != nil {
		page.Emblem = portrait
	}
	sigil, binding := d.sigil(desk), d.binding(desk)
	var where sheet.Facts
	switch {
	case binding != nil:
		where, page.Actions = sheet.Facts{{Label: "Bound by", Value: desk.Link(binding.ID)}}, binding.actions()
	case sigil != nil:
		where, page.Actions = sheet.Facts{{Label: "Held in", Value: desk.Link(sigil.ID)}}, sigil.actions()
	case d.Loose != 0:
		where, page.Actions = read.Facts("loose-since", "summoner"), []sheet.Action{d.action("Dismiss it", dismissKey)}
		page.Notices = append(page.Notices, sheet.Notice{Text: isLoose + ".", Tone: sheet.Bad})
	default:
		where = sheet.Facts{{Label: "It is", Value: sheet.Words("in its own realm")}}
		list := &List{Wizard: d.Summoner, Demon: d.ID}
		list = cmp.Or(first(record.All[*List](desk.Linking(d.ID, listKey)), func(l *List) bool { return l.ready() > 0 }), list)
		page.Actions = []sheet.Action{list.action("Summon", summonKey), list.action("Prepare", prepareKey)}
	}
	if d.Banned > desk.Today() {
		where = append(where, read.Facts("banned-until")...)
	}
	page.Add("Figures", read.Facts("rank", "pow", "summoning-resistance", "binding-resistance"))
	page.Add("Whereabouts", where)
	page.Add("To summon it", d.demands())
	page.Add("Form", read.Prose("form"))
	page.Add("Abilities", read.Prose("abilities"))
	page.AddWide("How it twists its terms", read.Prose("loophole"))
}

func (d *Demon) demands() sheet.Facts {
	return sheet.Facts{
		{Label: "Hours", Value: sheet.Words(hoursFormula(d.Rank))},
		{Label: "POW", Value: sheet.Words(powFormula(d.Rank))},
		{Label: "Each preparation", Value: sheet.Words(costFormula(d.Rank))},
	}
}

// Print puts the figures in boxes.
func (d *Demon) Print(desk sheet.Desk, page *sheet.Page) {
	var front sheet.Page
	page.Take("Figures")
	front.AddWide("", sheet.Scores(desk.Read(d).Facts("rank", "pow", "summoning-resistance", "binding-resistance")))
	page.Prepend(front)
}

// demonOf gives a copy that typed figures can be put into.
func demonOf(view record.View, id record.ID) *Demon {
	demon := *record.FindOr[*Demon](view, id, DemonKind, "a demon")
	if demon.ID == "" {
		demon.POW = 0
	}
	return &demon
}

func demonField(at *record.ID) record.Field { return record.LinkTo("demon", "Demon", at, demonKey) }

func (d *Demon) summoningResistance() reckon.Total {
	return reckon.Term("Summoning Resistance", -d.SummonResist)
}
