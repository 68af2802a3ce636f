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

func (s *suggestion) CreateRenderer() fyne.WidgetRenderer { return &contentRenderer{s.face, s.layOut} }
func (s *suggestion) Tapped(*fyne.PointEvent)             { s.onTap() }
func (s *suggestion) Cursor() desktop.Cursor              { return desktop.PointerCursor }
func (s *suggestion) held() fyne.CanvasObject             { return s.face }
func (s *suggestion) layOut()                             { place(s.face, 0, 0, s.Size().Width, s.Size().Height) }
func (s *suggestion) heightFor(width float32) float32     { return HeightFor(s.face, width) }
func (s *suggestion) naturalWidth() float32               { return NaturalWidth(s.face) }
