// Package pdf draws a sheet.Document on paper. It decides where things go, and never what they say.
//
// Blocks become strips that cannot be split, strips are poured down leaves, and then the leaves are drawn:
// into a PDF file, or as pictures for a preview.
package pdf

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"khatam/domain/sheet"
)

// Paper is a size of paper.
type Paper string

// The sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

func (p Paper) size() size {
	if p == Letter {
		return size{612, 792}
	}
	return size{595.28, 841.89}
}

// Options say how to draw a document.
type Options struct {
	Paper Paper
	// Progress hears how many pages of paper are laid out so far. It may be nil.
	Progress func(pages int)
}

// Result is what came of drawing a document.
type Result struct {
	Pages int
	// Missing are the characters that no font can draw. Each has a placeholder.
	Missing []rune
}

// book is a document on its way to paper.
type book struct {
	*pen
	stack
	paper size
	marks []*bookmark
	// step reports progress, and gives an error if the work is no longer wanted.
	step func() error
}

// layOut pours a document into leaves, which can then be drawn on the surface.
func layOut(ctx context.Context, on surface, document sheet.Document, options Options) (*book, error) {
	b := &book{pen: newPen(on), paper: options.Paper.size()}
	b.step = func() error {
		if options.Progress != nil {
			options.Progress(len(b.leaves))
		}
		return ctx.Err()
	}
	for _, chapter := range document.Chapters {
		if err := b.chapter(chapter); err != nil {
			return nil, err
		}
	}
	b.findAnchors()
	return b, b.cards(document)
}

// Write draws a document that has been made ready for paper.
func Write(ctx context.Context, out io.Writer, document sheet.Document, options Options) (Result, error) {
	f := newFile(options.Paper.size())
	b, err := layOut(ctx, f, document, options)
	if err != nil {
		return Result{}, err
	}
	for i, leaf := range b.leaves {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		f.AddPageFormat("P", fpdf.SizeType{Wd: leaf.width, Ht: leaf.height})
		leaf.draw()
		b.drawMargins(document, leaf, i+1)
		b.addBookmarks(f, i+1)
	}
	f.SetTitle(plainRunes(sheet.Dotted(document.Title, document.Audience.Copy())), true)
	f.SetCreator("Khatam", false)
	f.SetLang("en")
	slices.Sort(b.missing)
	return Result{len(b.leaves), slices.Compact(b.missing)}, f.Output(out)
}

func (b *book) drawMargins(document sheet.Document, on *leaf, number int) {
	s := setter{b.pen, on.width - 2*side, 8.5}
	y, half := on.height-bottom+14, s.width/2-14
	s.write(s.small(), s.shorten(s.small(), sheet.Dotted(on.title, document.Source), half), side, y)
	s.star(sheet.Point{X: on.width / 2, Y: y + 5}, 5)
	drawAll(
		s.text(s.small(), fmt.Sprintf("%s · page %d of %d", document.Audience.Copy(), number, len(b.leaves)), ending),
		side,
		y,
	)
	if document.Audience == sheet.GM {
		const width, height = 132, 14
		s.fill(black)
		s.on.Rect(on.width-side-width, top-height-8, width, height, "F")
		s.squeezed(style{bold, 8, white}, document.Audience.Copy()+" · not for players",
			on.width-side-width/2, top-height/2-8, width)
	}
}

func (b *book) addBookmarks(f *file, number int) {
	// fpdf measures every bookmark from the foot of the last leaf, whichever way its own is turned.
	turned := b.leaf().height - b.leaves[number-1].height
	for ; len(b.marks) > 0 && b.marks[0].leaf == number; b.marks = b.marks[1:] {
		f.Bookmark(plainRunes(b.marks[0].title), b.marks[0].level, b.marks[0].y+turned)
	}
}

// plainRunes replaces what fpdf would garble in a bookmark or a title.
func plainRunes(text string) string {
	return strings.Map(func(r rune) rune {
		if r > lastPlain {
			return placeholder
		}
		return r
	}, drawable(text))
}
