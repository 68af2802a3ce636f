package window

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"khatam/ui/style"
)

// zoomKey is the preference for how large everything is.
const zoomKey = "zoom"

// scaleVariable is the only way to tell Fyne of a scale for one app. It reads it whenever the theme is set.
const scaleVariable = "FYNE_SCALE"

// zooms are the steps, in the tenths that Fyne rounds to, and usualZoom is the index of 100%.
var zooms = []float32{0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.5, 1.7, 2}

const usualZoom = 3

// ownScale is what the GM's own setting of the variable asks for.
var ownScale = sync.OnceValue(func() float32 {
	scale, _ := strconv.ParseFloat(os.Getenv(scaleVariable), 32) // anything else is no setting
	return cmp.Or(float32(scale), fyne.CurrentApp().Settings().Scale(), 1)
})

func (w *Window) zoomStep() int {
	return max(0, min(len(zooms)-1, w.app.Preferences().IntWithFallback(zoomKey, usualZoom)))
}

// applyLook sets the zoom and the theme from the preferences.
func (w *Window) applyLook() {
	// If the variable cannot be set, the size stays as it is.
	_ = os.Setenv(scaleVariable, fmt.Sprint(ownScale()*zooms[w.zoomStep()]))
	w.app.Settings().SetTheme(style.Theme{Mode: style.Mode(w.app.Preferences().String(modeKey))})
}

// zoomTo keeps the window as large as it is on the desktop. Fyne would grow it, once it has seen the new scale.
func (w *Window) zoomTo(step int) {
	const seen = 150 * time.Millisecond
	canvas := w.Fyne.Canvas()
	if w.pixels.IsZero() {
		w.pixels = fyne.NewSize(canvas.Size().Width*canvas.Scale(), canvas.Size().Height*canvas.Scale())
	}
	step = max(0, min(len(zooms)-1, step))
	w.app.Preferences().SetInt(zoomKey, step)
	w.applyLook()
	w.Scheduler.After(seen, func() {
		if step == w.zoomStep() && !w.pixels.IsZero() { // or else the GM is still pressing
			w.Fyne.Resize(fyne.NewSize(w.pixels.Width/canvas.Scale(), w.pixels.Height/canvas.Scale()).Max(leastSize))
			w.pixels = fyne.Size{}
		}
	})
}
