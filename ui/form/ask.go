package form

import (
	"fyne.io/fyne/v2"

	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// Question is a small form in a dialog.
type Question struct {
	Title  string
	Form   record.Form
	Action string
	// Above and Below go around the form. Either may be nil.
	Above, Below fyne.CanvasObject
	// Do runs once the form makes sense. An error shows in the dialog, which stays open with what was typed.
	// It may be nil.
	Do func() error
	// OnChange runs after every edit. It may be nil.
	OnChange func()
	// Then runs after the dialog has closed. It may be nil.
	Then func()
}

// Ask puts a question to the GM.
func (h Host) Ask(question Question) *widgets.Popup {
	input := editing.LooseInput(question.Form)
	if h.Campaign != nil {
		input = editing.NewInput(h.Campaign, question.Form)
	}
	form, failure := New(h, input, false), widgets.Body("").In(sheet.Bad)
	form.OnChange = func() {
		if record.Adapt(question.Form, input.View()); question.OnChange != nil {
			question.OnChange()
		}
	}
	if question.Do == nil {
		question.Do = func() error { return nil }
	}
	var popup *widgets.Popup
	form.OnSubmit = func() {
		if !form.Validate() {
			return
		}
		if err := question.Do(); err != nil {
			failure.Set(sheet.Sentence(err.Error()))
			form.Sync()
			h.explained(err)
			return
		}
		popup.Close()
		if question.Then != nil {
			question.Then()
		}
	}
	body := widgets.Column(10)
	for _, part := range []fyne.CanvasObject{question.Above, form.Content, question.Below, failure} {
		if part != nil {
			widgets.Add(body, part)
		}
	}
	canvas := h.Canvas()
	popup = widgets.Cancellable(canvas, question.Title, body,
		widgets.NewButton(question.Action, nil, form.OnSubmit).Primary())
	widgets.FocusFirst(canvas, form.Content)
	if entry, ok := canvas.Focused().(*widgets.Entry); ok {
		entry.SelectAll()
	}
	return popup
}
