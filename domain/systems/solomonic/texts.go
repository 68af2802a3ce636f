package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// The kinds of what is written down, and of where it is kept.
var (
	LabTextKind = &record.Kind{
		Key: labTextKey, Name: "Lab text", Plural: "Lab texts", Group: seasonalGroup,
		About: "With a lab text a naranj takes one season. Every invention leaves one, and a season uses any within reach by itself.",
		Blank: func() record.Record { return &LabText{WrittenUp: true} },
	}
	BookKind = &record.Kind{
		Key: bookKey, Name: "Book", Plural: "Books", Group: seasonalGroup,
		About:   "A season with a book gives its quality in experience. A summa teaches up to its level, and a tractatus once.",
		Columns: []string{"subject", "quality"},
		Blank:   func() record.Record { return &Book{Level: 5, Quality: 8, Language: "Arabic"} },
	}
	LibraryKind = &record.Kind{
		Key: libraryKey, Name: "Library", Plural: "Libraries", Group: seasonalGroup,
		About: "A library holds books and lab texts for everyone to use.",
		Blank: func() record.Record { return &Library{} },
	}
)

// holderKeys are the kinds that can hold a text. A grimoire belongs to another system, and is known here by its key alone.
var holderKeys = []string{sahirKey, characterKey, libraryKey, "grimoire"}

// shared reports whether what a holder has is open to all: only a person keeps a text to themselves.
func shared(view record.View, holder record.ID) bool {
	_, personal := record.Find[mortal](view, holder)
	return !personal
}

// LabText is the notes from which a naranj can be made again.
type LabText struct {
	record.Header
	Naranj, Author, Holder record.ID
	WrittenUp              bool
}

// Fields describes a lab text.
func (t *LabText) Fields() []record.Field {
	return record.Section("Lab text",
		record.LinkTo("naranj", "For the naranj", &t.Naranj, naranjKey),
		record.LinkTo("author", "Author", &t.Author, sahirKey, characterKey),
		record.LinkTo("holder", "Held by", &t.Holder, holderKeys...).Or("nobody: anyone may use it"),
		record.Flag("written-up", "Written up for others to read", &t.WrittenUp),
	)
}

// Tells gives the naranj, whose name it bears.
func (t *LabText) Tells() []record.ID { return []record.ID{t.Naranj} }

// Summary says who can read it.
func (t *LabText) Summary() string {
	if t.WrittenUp {
		return "Written up"
	}
	return "Its author's notes"
}

// textFor finds a lab text that one of the readers can read and reach. It gives nil for none.
func textFor(view record.View, naranj record.ID, readers ...record.ID) (best *LabText) {
	for _, text := range record.All[*LabText](view.Linking(naranj, labTextKey)) {
		if (text.WrittenUp || slices.Contains(readers, text.Author)) && (slices.Contains(readers, text.Holder) || shared(view, text.Holder)) {
			best = text
			if text.WrittenUp {
				break
			}
		}
	}
	return best
}

// Book is a summa or a tractatus.
type Book struct {
	record.Header
	Subject, Language, Author string
	Tractatus                 bool
	Level, Quality            int
	Holder                    record.ID
}

// Fields describes a book.
func (b *Book) Fields() []record.Field {
	return record.Section("Book",
		subjectField("Subject", &b.Subject),
		record.Int("quality", "Quality", &b.Quality, 0, maxScore),
		record.Int("level", "Level", &b.Level, 0, maxScore).When(!b.Tractatus),
		record.Flag("tractatus", "A tractatus, with no level", &b.Tractatus),
		record.Line("language", "Language", &b.Language, castingLanguages...),
		record.Line("author", "Author", &b.Author),
		record.LinkTo("holder", "Held by", &b.Holder, holderKeys...).Or("nobody"),
	)
}

// Summary gives the subject and the figures.
func (b *Book) Summary() string {
	if b.Tractatus {
		return sheet.Dotted(b.Subject, fmt.Sprintf("tractatus, quality %d", b.Quality))
	}
	return sheet.Dotted(b.Subject, fmt.Sprintf("level %d, quality %d", b.Level, b.Quality))
}

// Library is texts that are held in common.
type Library struct {
	record.Header
	Place record.ID
}

// Fields describes a library.
func (l *Library) Fields() []record.Field {
	return record.Section("Library", record.LinkTo("place", "Kept at", &l.Place, placeKey))
}

// Design lists what it holds.
func (l *Library) Design(builder sheet.Builder, page *sheet.Page) {
	page.AddWide("", builder.Read(l).Facts("place"))
	page.Add("Books", linkingTable(builder, l.ID, bookKey))
	page.Add("Lab texts", linkingTable(builder, l.ID, labTextKey))
}
