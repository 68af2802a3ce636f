package main

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// hearF9 takes F9 before Fyne gives it to whatever has the keyboard, since Fyne's menus and file choosers would keep
// it. Fyne does not hand out its GLFW window, but that is the current one while it paints. So this gives an empty
// pixel, whose painting sets the hook.
func hearF9(pressed func()) fyne.CanvasObject {
	var hooked *glfw.Window
	pixel := canvas.NewRaster(func(int, int) image.Image {
		if window := glfw.GetCurrentContext(); window != nil && window != hooked {
			hooked = window
			var fynes glfw.KeyCallback
			fynes = window.SetKeyCallback(func(
				w *glfw.Window, key glfw.Key, code int, action glfw.Action, held glfw.ModifierKey,
			) {
				if key != glfw.KeyF9 {
					fynes(w, key, code, action, held)
				} else if action == glfw.Press {
					pressed()
				}
			})
		}
		return image.NewNRGBA(image.Rect(0, 0, 1, 1))
	})
	pixel.Resize(fyne.NewSquareSize(1))
	return container.NewWithoutLayout(pixel)
}
