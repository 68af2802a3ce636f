package window

import (
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// loggedKey is the preference that holds how much of the log the GM has been told of.
const loggedKey = "logged"

// catch logs a panic at once. What it returns puts the window back in working order and tells the GM.
func (w *Window) catch(cause any) func() {
	where := w.Log.Report(cause)
	return func() {
		if w.recovering { // or a screen that always panics would be drawn for ever
			return
		}
		if w.shell != nil {
			w.recovering = true
			widgets.Guarded(w.shell.Recover)()
			w.recovering = false
		}
		w.reportPanic("Khatam met a fault of its own",
			"What it was doing has been dropped whole. Your campaign and what you typed are safe.", where)
	}
}

// reportLastCrash reports what the runtime logged as it stopped the app last time.
func (w *Window) reportLastCrash() {
	if path, length := w.Log.Extent(); length > 0 && length != w.app.Preferences().Int(loggedKey) {
		w.reportPanic("Khatam stopped on a fault last time",
			"Every change was saved as you made it, and unfinished work waits on Today.", "The details are in "+path)
	}
}

func (w *Window) reportPanic(title, message, where string) {
	path, length := w.Log.Extent()
	w.app.Preferences().SetInt(loggedKey, length)
	if w.panicDialog != nil {
		w.panicDialog.Close() // so that a panic at every keystroke shows one dialog
	}
	body := widgets.Column(8, widgets.Body(message), widgets.Body(where).In(sheet.Faint))
	w.panicDialog = widgets.Choose(w.Fyne.Canvas(), title, body,
		widgets.Item{Label: "Close"}, widgets.CopyItem("Copy the log's path", path))
}
