package window

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"sync"

	"fyne.io/fyne/v2"

	"khatam/ui/style"
)

// zoomKey is the preference for how large everything is.
const zoomKey = "zoom"

// scaleVariable is the only way to tell Fyne of a scale for one app. It reads it whenever the theme is set.
const scaleVariable = "FYNE_SCALE"

// zooms are the steps, and usualZoom is the index of 100%.
var zooms = []float32{0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2}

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

// zoomTo keeps the window as large as it is on the desktop.
func (w *Window) zoomTo(step int) {
	size, before := w.Fyne.Canvas().Size(), zooms[w.zoomStep()]
	w.app.Preferences().SetInt(zoomKey, step)
	ratio := before / zooms[w.zoomStep()]
	w.app.Preferences().SetInt(zoomKey, w.zoomStep())
	w.Fyne.Resize(fyne.NewSize(size.Width*ratio, size.Height*ratio).Max(leastSize))
	w.applyLook()
}
