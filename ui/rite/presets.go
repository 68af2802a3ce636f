package rite

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/parts"
)

// presetsButton offers to save the set-up, or to start from the last or a saved one.
func (s *Screen) presetsButton() fyne.CanvasObject {
	button := parts.NewButton("Set-ups", theme.DocumentSaveIcon(), nil).As(widget.LowImportance)
	button.OnTapped = func() {
		prepared, errPrepared := s.host.Campaign.Prepared()
		last, repeatable, errLast := s.sitting.Last()
		if s.host.Fail(errors.Join(errPrepared, errLast)) {
			return
		}
		items := []parts.Item{{Label: "Save as a prepared ritual…", Do: s.askPrepare}}
		if repeatable {
			items = append(items, parts.Item{Label: "The last: " + last.Name, Do: func() { s.host.Start(last) }})
		}
		for _, preset := range prepared {
			if preset.Procedure == s.sitting.Procedure && preset.Name != s.sitting.Prepared {
				items = append(items, parts.Item{Label: "Prepared: " + preset.Name, Do: func() { s.host.Start(preset) }})
			} else if preset.Procedure == s.sitting.Procedure {
				items = append(items, parts.Item{Label: "Delete “" + preset.Name + "”…", Do: func() { s.askForget(preset) }})
			}
		}
		parts.Menu(button, items...)
	}
	return button
}

func (s *Screen) askPrepare() {
	if !s.sitting.Begun() && !s.setup.Insist() {
		return
	}
	name := record.Clip(cmp.Or(s.sitting.Prepared, s.sitting.Plan.Title), record.MaxLine)
	save := func() {
		s.keeper.Flush()
		draft, err := s.sitting.Prepare(name)
		if s.host.Fail(err) {
			return
		}
		if !s.sitting.Begun() || s.sitting.Rehearsing() {
			s.host.Kept(draft)
		}
		if s.redraw(); !s.sitting.Rehearsing() {
			parts.Fill(s.banner, parts.Inset(8, 2, parts.Notice(sheet.Good, "“"+name+"” is prepared. It waits on Today and on the table.")))
			parts.Reflow(s.canvas())
		}
	}
	s.host.Ask(form.Question{
		Title: "Prepare this ritual", Action: "Save it", Form: record.Listed{record.Line("prepared-name", "Name", &name).Needed()},
		Below: parts.Small("It waits on Today and on the summoner's page, and can be played any number of times. It reads the records afresh each time."),
		Then: func() {
			if other, taken, _ := s.host.Campaign.PreparedAs(name); taken && other.Name != s.sitting.Prepared {
				parts.Confirm(s.canvas(), "Replace it?", parts.Body("“"+other.Name+"” is prepared already."), "Replace it", save)
			} else {
				save()
			}
		},
	})
}

func (s *Screen) askForget(preset campaign.Preset) {
	parts.Confirm(s.canvas(), "Delete the prepared ritual?", parts.Body("“"+preset.Name+"” is no longer offered. Its set-up stays on this screen, as an unfinished ritual."), "Delete it", func() {
		if !s.host.Fail(s.host.Campaign.Discard(preset.Draft)) {
			s.sitting.Prepared = ""
			s.keep()
			s.redraw()
		}
	})
}
