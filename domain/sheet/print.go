package sheet

import (
	"slices"

	"khatam/domain/record"
)

// Printed is a record whose sheet is more than its page on screen.
type Printed interface {
	// Print reworks the screen's page. The sections that it leaves alone print as they are.
	Print(Builder, *Page)
}

// Booklet is a record that prints as a title page, a list of contents and entries.
type Booklet interface {
	Leaves(Builder) []Page
}

// Carded is a record that prints as cards, a page to each.
type Carded interface {
	Cards(Builder) []Page
}

const notesInPlay = "Notes in play"

// linesToWriteOn end a character's sheet where there is no paper to measure.
const linesToWriteOn = 6

// PrintOf lays out a record's printed sheet.
func (d Builder) PrintOf(rec record.Record) Page {
	page := d.PageOf(rec)
	if printed, ok := rec.(Printed); ok {
		printed.Print(d, &page)
	}
	if rec.Head().Kind.Playable {
		page.AddWide(notesInPlay, Table{Spare: true}.WithRoom(linesToWriteOn))
	}
	return page
}

// ChapterOf lays out a record's sheet, with its entries if it is a booklet.
func (d Builder) ChapterOf(rec record.Record) Chapter {
	chapter := Chapter{Page: d.PrintOf(rec)}
	spare := chapter.Take(notesInPlay) // which stays last
	d.AddRelations(&chapter.Page)
	chapter.AddWide(notesInPlay, spare...)
	if booklet, ok := rec.(Booklet); ok {
		chapter.Entries, chapter.Booklet = booklet.Leaves(d), true
	}
	return chapter
}

// Take removes a section, if the page has it, and gives its blocks.
func (p *Page) Take(title string) []Block {
	i := slices.IndexFunc(p.Sections, func(section Section) bool { return section.Title == title })
	if i < 0 {
		return nil
	}
	blocks := p.Sections[i].Blocks
	p.Sections = slices.Delete(p.Sections, i, i+1)
	return blocks
}

// Insert puts another page's sections before the notes, or else at the end.
func (p *Page) Insert(more Page) {
	at := slices.IndexFunc(p.Sections, func(section Section) bool {
		return section.Title == "Notes" || section.Title == "GM notes"
	})
	if at < 0 {
		at = len(p.Sections)
	}
	p.Sections = slices.Insert(p.Sections, at, more.Sections...)
}

// Prepend puts another page's sections before all of this one's.
func (p *Page) Prepend(front Page) { p.Sections = slices.Concat(front.Sections, p.Sections) }
