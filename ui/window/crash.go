package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// loggedKey is the preference that holds how much of the log the GM has been told of.
const loggedKey = "logged"

// catch logs a panic at once, and then puts the window back in working order and tells the GM.
func (w *Window) catch(cause any) func() {
	where := w.Log.Report(cause)
	return func() {
		if !w.recovering { // or a screen that always panics would be drawn for ever
			w.recovering = true
			widgets.Guarded(w.recover)()
			w.recovering = false
			w.tellOfFault("Khatam met a fault of its own", "What it was doing has been dropped whole. Your campaign and what you typed are safe.", where)
		}
	}
}

// recover goes to Today if the panic came between two screens.
func (w *Window) recover() {
	if d := w.desk; d != nil && d.screen.content == nil {
		widgets.Fill(d.stage)
		d.visit(route{place: today})
	}
}

// tellOfCrash reports what the runtime logged as it stopped the app last time.
func (w *Window) tellOfCrash() {
	if path, length := w.Log.Extent(); length > 0 && length != w.app.Preferences().Int(loggedKey) {
		w.tellOfFault("Khatam stopped on a fault last time", "Every change was saved as you made it, and unfinished work waits on Today.", "The details are in "+path)
	}
}

func (w *Window) tellOfFault(title, comfort, where string) {
	path, length := w.Log.Extent()
	w.app.Preferences().SetInt(loggedKey, length)
	if w.fault != nil {
		w.fault.Close() // a fault at every keystroke makes one dialog
	}
	w.fault = widgets.Choose(w.Fyne.Canvas(), title, widgets.Column(8, widgets.Body(comfort), widgets.Body(where).In(sheet.Faint)),
		widgets.Item{Label: "Close"}, widgets.Item{Label: "Copy the log's path", Do: func() { w.app.Clipboard().SetContent(path) }})
}

// guarded puts a Guard on every item of some menus.
func guarded(menus []*fyne.Menu) []*fyne.Menu {
	for _, item := range allItems(menus...) {
		if item.Action != nil {
			item.Action = widgets.Guarded(item.Action)
		}
	}
	return menus
}
