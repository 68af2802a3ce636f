package window

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/look"
	"khatam/ui/parts"
)

func (d *desk) editorFor(to route) (*campaign.Editor, error) {
	if to.id != "" {
		editor, err := d.Campaign.Edit(to.id)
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
		return d.Campaign.ResumeForm(draft)
	case to.kind == nil:
		return nil, campaign.ErrGone
	}
	return d.Campaign.Compose(to.kind, to.values()...)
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
	keeper := parts.Keeper{Pace: d.window.Pace, Keep: func() { d.Fail(editor.Keep()) }}
	fields := form.New(d.Host, editor.Typing, true)
	advice := parts.Inset(12, 14)
	aside := parts.Wide(310, parts.On(look.Panel, parts.NewScroll(advice)))
	advise := func() {
		page := editor.Advice()
		parts.Fill(advice, d.painter.Body(page))
		parts.Show(aside, len(page.Sections) > 0)
	}
	advise()
	fields.OnChange = func() {
		keeper.Soon()
		record.Adapt(editor.Form, editor.View())
		advise()
	}

	over := false
	done := func() {
		if !fields.Insist() {
			return
		}
		id, err := editor.Save()
		keeper.Cancel()
		if _, clashed := errors.AsType[*campaign.ClashError](err); clashed {
			over = true
			d.replace(to)
		} else if over = err == nil; over {
			d.replace(pageOf(id))
		}
		d.Fail(err)
	}
	discard := func() {
		keeper.Cancel()
		if over = !d.Fail(editor.Discard()); over {
			d.replace(pageOf(head.ID))
		}
	}
	cancel := func() {
		if editor.Touched() {
			parts.Confirm(d.canvas(), "Discard your changes?", parts.Body("What you typed in this form is dropped."), "Discard them", discard)
		} else {
			discard()
		}
	}
	title := "Editing " + head.Name
	if head.ID == "" && !head.Kind.Minor {
		title = "New " + strings.ToLower(head.Kind.Name)
	}
	bar := parts.Row(8, parts.Middle, 0,
		parts.Column(0, parts.Title(title).Sized(21).OneLine(), parts.Small("Nothing typed here is lost, even if you go elsewhere or close the window.").In(sheet.Faint).OneLine()),
		parts.NewButton("Done", theme.ConfirmIcon(), done).Primary(), parts.NewButton("Discard", nil, cancel))
	scroll := parts.NewScroll(parts.Inset(20, 14, parts.Narrow(820, fields.Content)))
	return screen{
		content: parts.Frame(2, parts.Inset(20, 8, bar), parts.Rule(), parts.Row(0, parts.Stretch, 0, scroll, aside)),
		working: true, commands: map[command]func(){proceed: done},
		shown: func() {
			if len(editor.Refused) == 0 || fields.Insist() {
				parts.FocusFirst(d.canvas(), fields.Content)
			}
			if problems := editor.Problems(); head.Kind.Minor && len(problems) > 0 {
				fields.Focus(problems[0].Path) // where it goes is filled in already
			}
		},
		leave: func() {
			defer keeper.Flush() // which has something to do only if a rule panics
			if !over {
				d.leaveEditor(editor)
			}
			keeper.Cancel()
		},
	}, nil
}

func (d *desk) leaveEditor(editor *campaign.Editor) {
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
