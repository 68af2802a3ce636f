package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// suggestion is a chip for the mouse alone, so that Tab goes from one field straight to the next.
type suggestion struct {
	widget.BaseWidget
	face  *fyne.Container
	onTap func()
}

var (
	_ flowing = (*suggestion)(nil)
	_ holder  = (*suggestion)(nil)
)

// Suggestion is a suggestion under an entry.
func Suggestion(words string, onTap func()) fyne.CanvasObject {
	h := &suggestion{face: chipFace(words), onTap: onTap}
	h.ExtendBaseWidget(h)
	return h
}

func (h *suggestion) CreateRenderer() fyne.WidgetRenderer { return &contentRenderer{h.face, h.layOut} }
func (h *suggestion) Tapped(*fyne.PointEvent)             { h.onTap() }
func (h *suggestion) Cursor() desktop.Cursor              { return desktop.PointerCursor }
func (h *suggestion) held() fyne.CanvasObject             { return h.face }
func (h *suggestion) layOut()                             { place(h.face, 0, 0, h.Size().Width, h.Size().Height) }
func (h *suggestion) heightFor(width float32) float32     { return HeightFor(h.face, width) }
func (h *suggestion) naturalWidth() float32               { return NaturalWidth(h.face) }
