package arsmagica

import (
	"fmt"

	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// BookKind is the kind of the summae and tractatus.
var BookKind = &record.Kind{
	Key: BookKey, Name: "Book", Plural: "Books",
	About: "A season with a book gives its quality in experience. " +
		"A summa teaches up to its level, and a tractatus once.",
	Columns: []string{"subject", "quality"},
	Blank:   func() record.Record { return &Book{Level: 5, Quality: 8, Language: "Arabic"} },
}

// LibraryKind is the kind of the places that hold texts for everyone.
var LibraryKind = &record.Kind{
	Key: LibraryKey, Name: "Library", Plural: "Libraries",
	About: "A library holds books and lab texts for everyone to use.",
	Blank: func() record.Record { return &Library{} },
}

// HolderKinds are the kinds that can hold a text. A grimoire belongs to another system, and is known here by its key.
func HolderKinds() []string { return PersonKindsAnd(LibraryKey, "grimoire") }

// Book is a summa or a tractatus.
type Book struct {
	record.Header
	Subject, Language, Author string
	Tractatus                 bool
	Level, Quality            int
	Holder                    record.ID
	// Writer is whoever wrote or copied it in a season, and Unwritten the points of that work that are left.
	Writer    record.ID
	Unwritten int
}

var _ sheet.Summarised = (*Book)(nil)

// Fields describes a book.
func (b *Book) Fields() []record.Field {
	return record.Section("Book",
		SubjectField("subject", "Subject", &b.Subject),
		record.Int("quality", "Quality", &b.Quality, 0, MaxScore),
		record.Int("level", "Level", &b.Level, 0, MaxScore).When(!b.Tractatus),
		record.Flag("tractatus", "A tractatus, with no level", &b.Tractatus),
		record.Line("language", "Language", &b.Language).Searching(SearchIn(catalogue.LanguageSuggestions)),
		record.Line("author", "Author", &b.Author),
		record.LinkTo("holder", "Held by", &b.Holder, HolderKinds()...).Or("nobody"),
		record.LinkTo("writer", "Written by", &b.Writer, PersonKinds...).When(false).Rare(),
		record.Int("unwritten", "Points still to write", &b.Unwritten, 0, 1000).When(b.Unwritten > 0).Rare(),
	)
}

// Summary gives the subject and the figures.
func (b *Book) Summary() string {
	if b.Tractatus {
		return sheet.Dotted(b.Subject, fmt.Sprintf("tractatus, quality %d", b.Quality))
	}
	summary := sheet.Dotted(b.Subject, fmt.Sprintf("level %d, quality %d", b.Level, b.Quality))
	if b.Unwritten > 0 {
		return sheet.Dotted(summary, "unfinished")
	}
	return summary
}

// Library is texts that are held in common.
type Library struct {
	record.Header
	Place record.ID
}

var _ sheet.Designed = (*Library)(nil)

// Fields describes a library.
func (l *Library) Fields() []record.Field {
	return record.Section("Library", record.LinkTo("place", "Kept at", &l.Place, PlaceKey))
}

// Design lists what it holds.
func (l *Library) Design(builder sheet.Builder, page *sheet.Page) {
	page.AddWide("", builder.Read(l).Facts("place"))
	page.Add("Books", LinkingTable(builder, l.ID, BookKey))
	AddHoldings(builder, &l.Header, page)
}
