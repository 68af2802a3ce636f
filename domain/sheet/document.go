package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
)

// Document is what goes into one printed file: chapters, or cards.
type Document struct {
	Title string
	// Source names the campaign and its date, for the foot of each page.
	Source   string
	Audience Audience
	Chapters []Chapter
	Cards    []Page
	// Linked puts a link to each chapter at the top of an HTML file.
	Linked bool
}

// Chapter is a page that begins on new paper, and the entries that run on after it.
type Chapter struct {
	Page
	Entries []Page
	// Booklet makes the page a title page, and puts a list of contents before the entries.
	Booklet bool
}

// Copy names the copy that an audience gets.
func (a Audience) Copy() string {
	if a != GM {
		return "Player copy"
	}
	return "GM copy"
}

// pages visits every page of the document.
func (d Document) pages(yield func(*Page) bool) {
	for i := range d.Chapters {
		chapter := &d.Chapters[i]
		if !yield(&chapter.Page) {
			return
		}
		for j := range chapter.Entries {
			if !yield(&chapter.Entries[j]) {
				return
			}
		}
	}
	for i := range d.Cards {
		if !yield(&d.Cards[i]) {
			return
		}
	}
}

// Sections lists the titles of the document's sections, each once.
func (d Document) Sections() (titles []string) {
	seen := map[string]bool{"": true}
	for page := range d.pages {
		for _, section := range page.Sections {
			if !seen[section.Title] {
				seen[section.Title], titles = true, append(titles, section.Title)
			}
		}
	}
	return titles
}

// LeaveOut drops the sections with these titles from every page, whatever their case.
func (d *Document) LeaveOut(titles ...string) {
	for page := range d.pages {
		page.Sections = slices.DeleteFunc(page.Sections, func(section Section) bool {
			return among(titles, section.Title)
		})
	}
}

// CheckSections refuses a title that no section has, so that a slip cannot print what was to be left out.
func (d Document) CheckSections(titles ...string) (err error) {
	known := d.Sections()
	for _, title := range titles {
		if !among(known, title) {
			err = errors.Join(err,
				fmt.Errorf("there is no section %q to leave out; there are: %s", title, strings.Join(known, "; ")))
		}
	}
	return err
}

func among(titles []string, title string) bool {
	return slices.ContainsFunc(titles, func(other string) bool { return record.Fold(other) == record.Fold(title) })
}
