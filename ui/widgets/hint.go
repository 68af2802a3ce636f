package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// hint is a chip for the mouse alone, so that Tab goes from one field straight to the next.
type hint struct {
	widget.BaseWidget
	face  *fyne.Container
	onTap func()
}

// Hint is a suggestion under an entry.
func Hint(words string, onTap func()) fyne.CanvasObject {
	h := &hint{face: chipFace(words), onTap: onTap}
	h.ExtendBaseWidget(h)
	return h
}

func (h *hint) CreateRenderer() fyne.WidgetRenderer { return &wrapper{h.face, h.layOut} }
func (h *hint) Tapped(*fyne.PointEvent)             { h.onTap() }
func (h *hint) Cursor() desktop.Cursor              { return desktop.PointerCursor }
func (h *hint) held() fyne.CanvasObject             { return h.face }
func (h *hint) layOut()                             { place(h.face, 0, 0, h.Size().Width, h.Size().Height) }
func (h *hint) heightFor(width float32) float32     { return HeightFor(h.face, width) }
func (h *hint) naturalWidth() float32               { return NaturalWidth(h.face) }
