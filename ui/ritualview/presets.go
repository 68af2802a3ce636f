package ritualview

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// presetsButton offers to save the set-up, or to start from the last or a saved one.
func (s *Screen) presetsButton() fyne.CanvasObject {
	button := widgets.NewButton("Set-ups", theme.DocumentSaveIcon(), nil).As(widget.LowImportance)
	button.OnTapped = func() {
		prepared, errPrepared := play.Prepared(s.host.Campaign)
		last, repeatable, errLast := s.session.Last()
		if s.host.Fail(errors.Join(errPrepared, errLast)) {
			return
		}
		items := []widgets.Item{{Label: "Save as a prepared ritual…", Do: s.askPrepare}}
		if repeatable {
			items = append(items, widgets.Item{Label: "The last: " + last.Name, Do: func() { s.host.Start(last) }})
		}
		for _, preset := range prepared {
			if preset.Procedure == s.session.Procedure && preset.Name != s.session.Prepared {
				items = append(items, widgets.Item{Label: "Prepared: " + preset.Name, Do: func() { s.host.Start(preset) }})
			} else if preset.Procedure == s.session.Procedure {
				items = append(items, widgets.Item{Label: "Delete “" + preset.Name + "”…", Do: func() { s.askForget(preset) }})
			}
		}
		widgets.Menu(button, items...)
	}
	return button
}

func (s *Screen) askPrepare() {
	if !s.session.Begun() && !s.setup.Insist() {
		return
	}
	name := record.Clip(cmp.Or(s.session.Prepared, s.session.Plan.Title), record.MaxLine)
	save := func() {
		s.autosaver.Flush()
		draft, err := s.session.Prepare(name)
		if s.host.Fail(err) {
			return
		}
		if !s.session.Begun() || s.session.Rehearsing() {
			s.host.Kept(draft)
		}
		if s.redraw(); !s.session.Rehearsing() {
			widgets.Fill(s.banner, widgets.Inset(8, 2, widgets.Notice(sheet.Good, "“"+name+"” is prepared. It waits on Today and on the table.")))
			widgets.Reflow(s.canvas())
		}
	}
	s.host.Ask(form.Question{
		Title: "Prepare this ritual", Action: "Save it", Form: record.Listed{record.Line("prepared-name", "Name", &name).Needed()},
		Below: widgets.Small("It waits on Today and on the summoner's page, and can be played any number of times. It reads the records afresh each time."),
		Then: func() {
			if other, taken, _ := play.PreparedAs(s.host.Campaign, name); taken && other.Name != s.session.Prepared {
				widgets.Confirm(s.canvas(), "Replace it?", widgets.Body("“"+other.Name+"” is prepared already."), "Replace it", save)
			} else {
				save()
			}
		},
	})
}

func (s *Screen) askForget(preset play.Preset) {
	widgets.Confirm(s.canvas(), "Delete the prepared ritual?", widgets.Body("“"+preset.Name+"” is no longer offered. Its set-up stays on this screen, as an unfinished ritual."), "Delete it", func() {
		if !s.host.Fail(s.host.Campaign.Discard(preset.Draft)) {
			s.session.Prepared = ""
			s.keep()
			s.redraw()
		}
	})
}
