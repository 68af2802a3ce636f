package pdf

import (
	"cmp"
	"context"
	"image"
	"sync"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Preview is a document laid out just as Write would, whose pages are drawn as they are asked for.
type Preview struct {
	document sheet.Document
	book     *book
	// lock guards the surface, which draws one page at a time.
	lock    sync.Mutex
	surface *raster
}

// NewPreview lays out a document that has been made ready for paper.
func NewPreview(ctx context.Context, document sheet.Document, paper Paper) (*Preview, error) {
	surface := &raster{pictures: map[record.Hash]image.Image{}, alpha: 1}
	b, err := layOut(ctx, surface, document, Options{Paper: paper})
	if err = cmp.Or(err, surface.err); err != nil {
		return nil, err
	}
	surface.face = b.face
	return &Preview{document: document, book: b, surface: surface}, nil
}

// Pages counts the pages.
func (p *Preview) Pages() int { return len(p.book.leaves) }

// Page draws a page, counted from 1, so many pixels wide.
func (p *Preview) Page(number, width int) image.Image {
	p.lock.Lock()
	defer p.lock.Unlock()
	leaf := p.book.leaves[number-1]
	p.surface.begin(leaf.size, width)
	leaf.draw()
	p.book.drawMargins(p.document, leaf, number)
	return p.surface.pixels
}
