package pdf

import (
	"strconv"

	"khatam/domain/sheet"
)

// The sizes of a title and of the emblem beside it.
const (
	chapterTitle, chapterEmblem = 22, 84
	entryTitle, entryEmblem     = 15, 62
)

// bookmark is where a page begins.
type bookmark struct {
	title string
	level int
	// leaf counts from 1.
	leaf int
	y    float64
}

func (b *book) mark(title string, level int) *bookmark {
	b.marks = append(b.marks, &bookmark{title, level, len(b.leaves), b.y})
	return b.marks[len(b.marks)-1]
}

// setterFor takes a new leaf for a page, turned on its side if the page needs that.
func (b *book) setterFor(page sheet.Page) setter {
	const bodySize = 9
	paper := b.paper
	s := setter{b.pen, paper.width - 2*side, bodySize}
	if s.cramped(page) {
		paper = size{paper.height, paper.width}
	}
	b.begin(paper, page.Title)
	return s.within(paper.width - 2*side)
}

func (b *book) chapter(chapter sheet.Chapter) error {
	s := b.setterFor(chapter.Page)
	b.mark(chapter.Title, 0)
	head := s.masthead(chapter.Page, chapterTitle, chapterEmblem)
	if chapter.Booklet {
		head = s.titlePage(chapter.Page)
	}
	head[0].anchor = chapter.Record
	page, spare := withoutSpare(chapter.Page)
	b.pourAll(append([]band{{strips: head}}, s.bands(page)...))
	b.ruleTheRest(s, spare)

	marks := make([]*bookmark, len(chapter.Entries))
	if chapter.Booklet && len(marks) > 0 {
		b.turn()
		b.mark("Contents", 1)
		b.pourAll([]band{{
			strips: s.masthead(sheet.Page{Title: "Contents"}, chapterTitle, 0),
		}, {strips: s.contents(chapter.Entries, marks)}})
		b.turn()
	}
	for i, entry := range chapter.Entries {
		if err := b.step(); err != nil {
			return err
		}
		marks[i] = b.entry(s, entry, chapter.Booklet)
	}
	return b.step()
}

// withoutSpare takes off a page's last section if that is spare lines, and gives its title.
func withoutSpare(page sheet.Page) (rest sheet.Page, title string) {
	if last := len(page.Sections) - 1; last >= 0 && len(page.Sections[last].Blocks) == 1 {
		if table, _ := page.Sections[last].Blocks[0].(sheet.Table); table.Spare {
			page.Sections, title = page.Sections[:last], page.Sections[last].Title
		}
	}
	return page, title
}

// ruleTheRest fills the leaf with lines to write on, if it has room for any.
func (b *book) ruleTheRest(s setter, title string) {
	const heading = 34
	var page sheet.Page
	if lines := int((b.room() - heading) / pencilHeight); title != "" && lines > 0 {
		page.AddWide(title, sheet.Ruled(lines))
		b.pourAll(s.bands(page))
	}
}

func (b *book) pourAll(bands []band) {
	for _, band := range bands {
		b.pour(band)
	}
}

// entry runs on from the last. In a booklet it is split only if no leaf could hold it whole.
func (b *book) entry(s setter, entry sheet.Page, whole bool) *bookmark {
	const worthBeginning = 130
	head := s.masthead(entry, entryTitle, entryEmblem)
	bands, height := append([]band{{strips: head}}, s.bands(entry)...), 0.0
	for _, band := range bands {
		height += band.strips[0].gap + band.height()
	}
	if !whole {
		height = min(height, head[0].gap+heightOf(head)+worthBeginning)
	}
	if height > b.room() {
		b.turn()
	}
	mark := b.mark(entry.Title, 1)
	b.pourAll(bands)
	return mark
}

// contents lists entries. It is drawn only after all are laid out, and reads their bookmarks then.
func (s setter) contents(entries []sheet.Page, marks []*bookmark) []strip {
	var table sheet.Table
	for _, entry := range entries {
		table.Row(sheet.Words(entry.Title).In(sheet.Accent), sheet.Words(entry.Subtitle).In(sheet.Faint))
	}
	const numbers = 34
	_, rows := s.tableRows(table, s.within(s.width-numbers).fit(s.measure(table)))
	for i, row := range rows {
		first := row[0]
		row[0].draw = func(x, y float64) {
			first.draw(x, y)
			drawAll(s.text(s.body(), strconv.Itoa(marks[i].leaf), ending), x, y+rowPadding*s.size)
			s.on.link(marks[i], x, y, s.width, first.height)
		}
	}
	return spaced(s.size, underHead(nil, rows))
}
