package widgets

import "fyne.io/fyne/v2"

// Walk visits an object and everything visible inside it, until visit returns false for one.
func Walk(object fyne.CanvasObject, visit func(fyne.CanvasObject) bool) bool {
	if !object.Visible() {
		return true
	}
	if !visit(object) {
		return false
	}
	for _, child := range childrenOf(object) {
		if !Walk(child, visit) {
			return false
		}
	}
	return true
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case holder:
		return []fyne.CanvasObject{object.held()}
	}
	return nil
}

// FocusFirst gives the keyboard to the first control inside an object.
func FocusFirst(canvas fyne.Canvas, within fyne.CanvasObject) {
	Walk(within, func(object fyne.CanvasObject) bool {
		control, ok := object.(fyne.Focusable)
		if disableable, can := object.(fyne.Disableable); !ok || (can && disableable.Disabled()) {
			return true
		}
		canvas.Focus(control)
		return false
	})
}

// FocusIfFree is FocusFirst unless something has the keyboard already.
func FocusIfFree(canvas fyne.Canvas, within fyne.CanvasObject) {
	if canvas.Focused() == nil {
		FocusFirst(canvas, within)
	}
}

// Contains reports whether one object is visible inside another.
func Contains(outer, object fyne.CanvasObject) bool {
	return !Walk(outer, func(inside fyne.CanvasObject) bool { return inside != object })
}

// LabelOf names a control. It is empty for anything else.
func LabelOf(object fyne.CanvasObject) string {
	switch control := object.(type) {
	case *Tap:
		return control.Label
	case *Map:
		return MapLabel
	case *Button:
		return control.Label
	case *Entry:
		return control.Label
	case *suggestion:
		return control.label
	}
	return ""
}

// FocusNamed gives the keyboard back to a control that has been built again.
func FocusNamed(canvas fyne.Canvas, within fyne.CanvasObject, label string) {
	Walk(within, func(object fyne.CanvasObject) bool {
		if control, ok := object.(fyne.Focusable); ok && LabelOf(object) == label {
			canvas.Focus(control)
		}
		return true
	})
}

// ItemsIn lists the buttons and links inside some objects, as a menu would.
func ItemsIn(objects ...fyne.CanvasObject) (items []Item) {
	Walk(Column(0, objects...), func(object fyne.CanvasObject) bool {
		if control, ok := object.(fyne.Tappable); ok && LabelOf(object) != "" {
			items = append(items, Item{Label: LabelOf(object), Do: func() { control.Tapped(nil) }})
		}
		return true
	})
	return items
}

// canvasOf also finds the canvas of an object that has not been painted yet.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	windows := driver.AllWindows()
	for _, window := range windows {
		if front := Front(window.Canvas()); len(windows) == 1 || (front != nil && Contains(front, object)) {
			return window.Canvas()
		}
	}
	if canvas := driver.CanvasForObject(object); canvas != nil || len(windows) == 0 {
		return canvas
	}
	return windows[0].Canvas()
}
