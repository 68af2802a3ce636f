package ritualview

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/widgets"
)

// presetsButton offers to save the set-up, or to start from the last or a saved one.
func (s *screen) presetsButton() fyne.CanvasObject {
	button := widgets.QuietButton("Set-ups", theme.DocumentSaveIcon(), nil)
	button.OnTapped = func() {
		prepared, errPrepared := play.Prepared(s.Campaign)
		last, repeatable, errLast := s.session.Last()
		if s.Fail(errors.Join(errPrepared, errLast)) {
			return
		}
		items := []widgets.Item{{Label: "Save this set-up for later…", Do: s.askPrepare}}
		add := func(label string, do func()) { items = append(items, widgets.Item{Label: label, Do: do}) }
		if repeatable {
			add("The last: "+last.Name, func() { s.Nav.Visit(nav.FromPreset(last)) })
		}
		for _, preset := range prepared {
			if preset.Procedure == s.session.Procedure && preset.Name != s.session.Prepared {
				add("Prepared: "+preset.Name, func() { s.Nav.Visit(nav.FromPreset(preset)) })
			} else if preset.Procedure == s.session.Procedure {
				add("Delete “"+preset.Name+"”…", func() { s.askForget(preset) })
			}
		}
		widgets.Menu(button, items...)
	}
	return button
}

func (s *screen) askPrepare() {
	if !s.session.Begun() && !s.setup.Validate() {
		return
	}
	name := record.Clip(cmp.Or(s.session.Prepared, s.session.Plan.Title), record.MaxLine)
	save := func() {
		s.autosaver.Flush()
		draft, err := s.session.Prepare(name)
		if s.Fail(err) {
			return
		}
		if !s.session.Begun() || s.session.Rehearsing() {
			s.DraftStored(draft)
		}
		s.redraw()
		if !s.session.Rehearsing() {
			words := "“" + name + "” is prepared. It waits on Today and on the table."
			widgets.Fill(s.banner, widgets.Inset(8, 2, widgets.Notice(sheet.Good, words)))
			widgets.Reflow(s.Canvas())
		}
	}
	s.Ask(form.Question{
		Title: "Save this set-up", Action: "Save",
		Form: record.Listed{record.Line("prepared-name", "Name", &name).Needed()},
		Below: widgets.Small("It waits on Today and on the summoner's page, and can be played any number of times. " +
			"It reads the records afresh each time."),
		Then: func() {
			if other, taken, _ := play.PreparedAs(s.Campaign, name); taken && other.Name != s.session.Prepared {
				widgets.Confirm(s.Canvas(), "Replace it?",
					widgets.Body("“"+other.Name+"” is prepared already."), "Replace it", save)
			} else {
				save()
			}
		},
	})
}

func (s *screen) askForget(preset play.Preset) {
	words := "“" + preset.Name + "” is no longer offered. Its set-up stays on this screen, unfinished."
	widgets.Confirm(s.Canvas(), "Delete this set-up?", widgets.Body(words), "Delete it", func() {
		if !s.Fail(s.Campaign.Discard(preset.Draft)) {
			s.session.Prepared = ""
			s.store()
			s.redraw()
		}
	})
}
