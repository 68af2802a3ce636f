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

func (r *drawingRenderer) Layout(fyne.Size)   { r.stale = true }
func (r *drawingRenderer) MinSize() fyne.Size { return fyne.Size{} }
func (r *drawingRenderer) Destroy()           {}

func (r *drawingRenderer) Objects() []fyne.CanvasObject {
	if r.stale {
		r.objects, r.stale = r.paint(r.owner.Size()), false
	}
	return r.objects
}

func (r *drawingRenderer) Refresh() {
	r.stale = true
	canvas.Refresh(r.owner)
}

// contentRenderer renders a widget that is only its content.
type contentRenderer struct {
	content fyne.CanvasObject
	layOut  func()
}

func (r *contentRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.content} }

func (r *contentRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r *contentRenderer) Refresh() {}

func (r *contentRenderer) Destroy() {}

func (r *contentRenderer) Layout(fyne.Size) {
	if r.layOut != nil {
		r.layOut()
	}
}
