// Package printing gathers what can be printed into documents, for the GM or for players.
package printing

import (
	"cmp"
	"errors"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
)

// Printout is something that can be printed. It is laid out only once its audience is known.
type Printout struct {
	// Copies are the audiences that it can be printed for. The first is the one to offer.
	Copies []sheet.Audience
	// campaign is nil for a ritual on plain numbers.
	campaign *campaign.Campaign
	// layOut is given no view where there is no campaign.
	layOut func(*secrets.View, sheet.Builder) (sheet.Document, error)
}

var (
	playersFirst = []sheet.Audience{sheet.Players, sheet.GM}
	gmFirst      = []sheet.Audience{sheet.GM, sheet.Players}
)

// For lays the printout out. It can run on any goroutine.
func (p Printout) For(audience sheet.Audience) (sheet.Document, error) {
	document, _, err := p.Review(audience)
	return document, err
}

// Review is For, with a report of what was withheld.
func (p Printout) Review(audience sheet.Audience) (document sheet.Document, report secrets.Report, err error) {
	if p.campaign == nil {
		document, err = p.layOut(nil, sheet.Builder{View: noCampaign{forPlayers: audience != sheet.GM}})
	} else {
		view := secrets.For(p.campaign, audience)
		document, err = p.layOut(view, view.Builder())
		document.Source = sheet.Dotted(record.NameOf(view, rules.SettingsID), view.Today().String())
		if audience.Player != "" {
			document.Source += " · for " + record.NameOf(view, audience.Player)
		}
		report, err = view.Report(), errors.Join(err, view.Err())
	}
	document.Audience = audience
	document.ForPaper()
	return document, report, err
}

// noCampaign is the view of a ritual on plain numbers.
type noCampaign struct {
	record.Nowhere
	forPlayers bool
}

var _ sheet.Redacted = noCampaign{}

func (n noCampaign) ForPlayers() bool { return n.forPlayers }

// AlsoFor adds a copy for each of some players, beside the one for all of them.
func (p Printout) AlsoFor(players []campaign.Row) Printout {
	p.Copies = slices.Clone(p.Copies)
	for _, player := range players {
		p.Copies = append(p.Copies, sheet.Audience{Player: player.ID})
	}
	return p
}

// Choices is what a GM can choose from before printing.
type Choices struct {
	// Title is the player copy's where there is one, so that it can name a file of either.
	Title  string
	Copies []sheet.Audience
	// Sections are the titles in each copy, and Withheld what each lacks.
	Sections map[sheet.Audience][]string
	Withheld map[sheet.Audience]secrets.Report
	// Refusal says why a copy is not among them. It is nil if all are.
	Refusal error
}

// Offer lays out each copy, to find those that can be printed.
func (p Printout) Offer() (offer Choices, err error) {
	offer.Sections = map[sheet.Audience][]string{}
	offer.Withheld = map[sheet.Audience]secrets.Report{}
	for _, audience := range p.Copies {
		document, withheld, err := p.Review(audience)
		if err != nil {
			offer.Refusal = cmp.Or(offer.Refusal, err)
			continue
		}
		if offer.Copies = append(offer.Copies, audience); audience == sheet.Players || offer.Title == "" {
			offer.Title = document.Title
		}
		offer.Sections[audience] = document.Sections()
		offer.Withheld[audience] = withheld
	}
	if offer.Copies == nil {
		return offer, offer.Refusal
	}
	return offer, nil
}

func singlePage(page sheet.Page) sheet.Document {
	return sheet.Document{Title: page.Title, Chapters: []sheet.Chapter{{Page: page}}}
}

// Composed prints any document for players.
func Composed(c *campaign.Campaign, layOut func(*secrets.View, sheet.Builder) (sheet.Document, error)) Printout {
	return Printout{playersFirst, c, layOut}
}

// Handout prints any page.
func Handout(c *campaign.Campaign, write func(sheet.Builder) (sheet.Page, error)) Printout {
	return Printout{playersFirst, c, func(_ *secrets.View, builder sheet.Builder) (sheet.Document, error) {
		page, err := write(builder)
		return singlePage(page), err
	}}
}

// BlankSheet prints a kind's sheet with nothing written on it.
func BlankSheet(c *campaign.Campaign, kind *record.Kind) Printout {
	return Handout(c, func(sheet.Builder) (sheet.Page, error) { return sheet.BlankOf(kind), nil })
}

// Since prints what has changed for a record since a date.
func Since(c *campaign.Campaign, id record.ID, date calendar.Date) Printout {
	return Printout{playersFirst, c, func(view *secrets.View, _ sheet.Builder) (sheet.Document, error) {
		page, err := pages.SinceThrough(c, view, id, date)
		return singlePage(page), err
	}}
}
