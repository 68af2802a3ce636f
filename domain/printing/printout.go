// Package printing gathers what can be printed into documents, for the GM or for players.
package printing

import (
	"errors"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Printout is something that can be printed. It is laid out only once its audience is known.
type Printout struct {
	// Copies are the audiences that it can be printed for. The first is the one to offer.
	Copies []sheet.Audience
	// campaign is nil for a ritual on plain numbers.
	campaign *campaign.Campaign
	layOut   func(sheet.Builder) (sheet.Document, error)
}

var (
	playersFirst = []sheet.Audience{sheet.Players, sheet.GM}
	gmFirst      = []sheet.Audience{sheet.GM, sheet.Players}
)

// For lays the printout out. It can run on any goroutine.
func (p Printout) For(audience sheet.Audience) (sheet.Document, error) {
	builder := sheet.Builder{View: record.Nowhere{}, Audience: audience}
	source := ""
	failure := func() error { return nil }
	if p.campaign != nil {
		view := p.campaign.View()
		builder.View = view
		source = sheet.Dotted(record.NameOf(view, rules.SettingsID), view.Today().String())
		failure = view.Err
	}
	document, err := p.layOut(builder)
	if err = errors.Join(err, failure()); err != nil {
		return sheet.Document{}, err
	}
	document.Source, document.Audience = source, audience
	document.ForPaper()
	return document, nil
}

// Choices is what a GM can choose from before printing.
type Choices struct {
	// Title is the player copy's where there is one, so that it can name a file of either.
	Title  string
	Copies []sheet.Audience
	// Sections are the titles in each copy.
	Sections map[sheet.Audience][]string
	// Refusal says why a copy is not among them. It is nil if all are.
	Refusal error
}

// Offer lays out each copy, to find those that can be printed.
func (p Printout) Offer() (offer Choices, err error) {
	offer.Sections = map[sheet.Audience][]string{}
	for _, audience := range p.Copies {
		document, err := p.For(audience)
		if err != nil {
			offer.Refusal = err
			continue
		}
		if offer.Copies = append(offer.Copies, audience); audience == sheet.Players || offer.Title == "" {
			offer.Title = document.Title
		}
		offer.Sections[audience] = document.Sections()
	}
	if offer.Copies == nil {
		return offer, offer.Refusal
	}
	return offer, nil
}

func singlePage(page sheet.Page) sheet.Document {
	return sheet.Document{Title: page.Title, Chapters: []sheet.Chapter{{Page: page}}}
}

// Handout prints any page. The builder that write is given knows who the copy is for.
func Handout(c *campaign.Campaign, write func(sheet.Builder) (sheet.Page, error)) Printout {
	return Printout{playersFirst, c, func(builder sheet.Builder) (sheet.Document, error) {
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
	return Handout(c, func(builder sheet.Builder) (sheet.Page, error) {
		return pages.Since(c, id, date, builder.Audience)
	})
}
