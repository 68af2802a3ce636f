package window

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2/theme"

	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

func (d *desk) editorFor(to route) (*editing.Editor, error) {
	if to.id != "" {
		editor, err := editing.Edit(d.Campaign, to.id)
		if d.route().start = nil; err == nil {
			err = record.Assign(editor.Form, editor.View(), to.values()...)
		}
		return editor, err
	}
	draft, found, err := d.Campaign.Draft(to.draft)
	switch {
	case err != nil:
		return nil, err
	case found:
		return editing.ResumeForm(d.Campaign, draft)
	case to.kind == nil:
		return nil, record.ErrGone
	}
	return editing.Compose(d.Campaign, to.kind, to.values()...)
}

// editScreen is a record's form. There is no way to lose what is typed in it: going elsewhere saves
// what makes sense and keeps the rest as a draft.
func (d *desk) editScreen(to route) (screen, error) {
	editor, err := d.editorFor(to)
	if err != nil {
		return screen{}, err
	}
	head := editor.Record().Head()
	pageOf := func(id record.ID) route {
		if head.Kind.Minor {
			return route{place: planning}
		}
		return route{place: browsing, kind: head.Kind, id: id}
	}
	autosaver := widgets.Autosaver{Scheduler: d.window.Scheduler, Keep: func() { d.Fail(editor.Keep()) }}
	fields := form.New(d.Host, editor.Input, true)
	advice := widgets.Inset(12, 14)
	aside := widgets.Wide(310, widgets.On(style.Panel, widgets.NewScroll(advice)))
	advise := func() {
		page := editor.Advice()
		widgets.Fill(advice, d.painter.Body(page))
		widgets.Show(aside, len(page.Sections) > 0)
	}
	advise()
	fields.OnChange = func() {
		autosaver.Soon()
		record.Adapt(editor.Form, editor.View())
		advise()
	}

	over := false
	done := func() {
		if !fields.Insist() {
			return
		}
		earlier := d.settings.Date
		id, err := editor.Save()
		autosaver.Cancel()
		if _, clashed := errors.AsType[*editing.ClashError](err); clashed {
			over = true
			d.replace(to)
		} else if over = err == nil; over {
			d.replace(pageOf(id))
			d.tellTimeChanges(earlier)
		}
		d.Fail(err)
	}
	discard := func() {
		autosaver.Cancel()
		if over = !d.Fail(editor.Discard()); over {
			d.replace(pageOf(head.ID))
		}
	}
	cancel := func() {
		if editor.Touched() {
			widgets.Confirm(d.canvas(), "Discard your changes?", widgets.Body("What you typed in this form is dropped."), "Discard them", discard)
		} else {
			discard()
		}
	}
	title := "Editing " + head.Name
	if head.ID == "" && !head.Kind.Minor {
		title = "New " + strings.ToLower(head.Kind.Name)
	}
	bar := widgets.Row(8, widgets.Middle, 0,
		widgets.Column(0, widgets.Title(title).Sized(21).OneLine(), widgets.Small("Nothing typed here is lost, even if you go elsewhere or close the window.").In(sheet.Faint).OneLine()),
		widgets.NewButton("Done", theme.ConfirmIcon(), done).Primary(), widgets.NewButton("Discard", nil, cancel))
	scroll := widgets.NewScroll(widgets.Inset(20, 14, widgets.Narrow(820, fields.Content)))
	return screen{
		content: widgets.Frame(2, widgets.Inset(20, 8, bar), widgets.Rule(), widgets.Row(0, widgets.Stretch, 0, scroll, aside)),
		working: true, commands: map[command]func(){proceed: done},
		shown: func() {
			if len(editor.Refused) == 0 || fields.Insist() {
				widgets.FocusFirst(d.canvas(), fields.Content)
			}
			if problems := editor.Problems(); head.Kind.Minor && len(problems) > 0 {
				fields.Focus(problems[0].Path) // where it goes is filled in already
			}
		},
		leave: func() {
			defer autosaver.Flush() // which has something to do only if a rule panics
			if !over {
				d.leaveEditor(editor)
			}
			autosaver.Cancel()
		},
	}, nil
}

func (d *desk) leaveEditor(editor *editing.Editor) {
	if !editor.Touched() {
		d.Fail(editor.Discard())
		return
	}
	id, err := editor.Save()
	_, invalid := errors.AsType[record.Problems](err)
	if err == nil {
		d.route().id = id
	} else if d.route().draft = editor.DraftID(); !invalid {
		d.Fail(err)
	}
}
