package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// drawingRenderer renders a widget that is only a drawing, made afresh for each size and theme when it is
// next looked at.
type drawingRenderer struct {
	owner   fyne.Widget
	paint   func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
	stale   bool
}

func newDrawingRenderer(owner fyne.Widget, paint func(fyne.Size) []fyne.CanvasObject) *drawingRenderer {
	return &drawingRenderer{owner: owner, paint: paint, stale: true}
}

func (p *drawingRenderer) Layout(fyne.Size)   { p.stale = true }
func (p *drawingRenderer) MinSize() fyne.Size { return fyne.Size{} }
func (p *drawingRenderer) Destroy()           {}

func (p *drawingRenderer) Objects() []fyne.CanvasObject {
	if p.stale {
		p.objects, p.stale = p.paint(p.owner.Size()), false
	}
	return p.objects
}

func (p *drawingRenderer) Refresh() {
	p.stale = true
	canvas.Refresh(p.owner)
}

// contentRenderer renders a widget that is only its content.
type contentRenderer struct {
	content fyne.CanvasObject
	layOut  func()
}

func (w *contentRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{w.content} }

func (w *contentRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (w *contentRenderer) Refresh() {}

func (w *contentRenderer) Destroy() {}

func (w *contentRenderer) Layout(fyne.Size) {
	if w.layOut != nil {
		w.layOut()
	}
}
