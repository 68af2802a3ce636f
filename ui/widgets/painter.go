package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// painter renders a widget that is only a drawing, made afresh for each size and theme when it is
// next looked at.
type painter struct {
	owner   fyne.Widget
	paint   func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
	stale   bool
}

func newPainter(owner fyne.Widget, paint func(fyne.Size) []fyne.CanvasObject) *painter {
	return &painter{owner: owner, paint: paint, stale: true}
}

func (p *painter) Layout(fyne.Size)   { p.stale = true }
func (p *painter) MinSize() fyne.Size { return fyne.Size{} }
func (p *painter) Destroy()           {}

func (p *painter) Objects() []fyne.CanvasObject {
	if p.stale {
		p.objects, p.stale = p.paint(p.owner.Size()), false
	}
	return p.objects
}

func (p *painter) Refresh() {
	p.stale = true
	canvas.Refresh(p.owner)
}

// wrapper renders a widget that is only its content.
type wrapper struct {
	content fyne.CanvasObject
	layOut  func()
}

func (w *wrapper) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{w.content} }

func (w *wrapper) MinSize() fyne.Size { return fyne.Size{} }

func (w *wrapper) Refresh() {}

func (w *wrapper) Destroy() {}

func (w *wrapper) Layout(fyne.Size) {
	if w.layOut != nil {
		w.layOut()
	}
}
