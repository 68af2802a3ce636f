package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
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

// wrapper is a widget that looks like its face, for a type that adds only how it answers the mouse.
type wrapper struct {
	widget.BaseWidget
	face fyne.CanvasObject
}

var (
	_ flowing = (*wrapper)(nil)
	_ holder  = (*wrapper)(nil)
)

// CreateRenderer shows the face.
func (w *wrapper) CreateRenderer() fyne.WidgetRenderer { return &contentRenderer{w.face, w.layOut} }

func (w *wrapper) held() fyne.CanvasObject         { return w.face }
func (w *wrapper) layOut()                         { place(w.face, 0, 0, w.Size().Width, w.Size().Height) }
func (w *wrapper) heightFor(width float32) float32 { return HeightFor(w.face, width) }
func (w *wrapper) naturalWidth() float32           { return NaturalWidth(w.face) }
