package window

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/ui/widgets"
)

// startFrom opens a new ritual with a preset's set-up.
func (d *desk) startFrom(preset play.Preset) {
	d.visit(route{place: inRitual, draft: preset.Draft})
}

// presetsOf offers the latest rituals that someone threw dice for, and those that are prepared for them.
func (d *desk) presetsOf(actor *record.Header) fyne.CanvasObject {
	const latest = 3
	repeats, errRepeats := play.Repeats(d.Campaign)
	prepared, errPrepared := play.Prepared(d.Campaign)
	chips := widgets.Wrap(6)
	offer := func(label string, preset play.Preset) {
		chips.Objects = append(chips.Objects, widgets.Chip(label+strings.TrimPrefix(preset.Name, actor.Name+" "), func() { d.startFrom(preset) }))
	}
	for _, preset := range repeats {
		if preset.Actor == actor.ID && len(preset.Procedure.Endings) > 1 && len(chips.Objects) < latest {
			offer("Again: ", preset)
		}
	}
	for _, preset := range prepared {
		if preset.Actor == actor.ID {
			offer("Prepared: ", preset)
		}
	}
	widgets.Show(chips, !d.Fail(errors.Join(errRepeats, errPrepared)) && len(chips.Objects) > 0)
	return chips
}

func (d *desk) preparedCard() (*fyne.Container, error) {
	prepared, err := play.Prepared(d.Campaign)
	var lines []fyne.CanvasObject
	for _, preset := range prepared {
		begin := widgets.Chip("Begin", func() { d.startFrom(preset) }).Named("Begin " + preset.Name)
		lines = append(lines, widgets.Row(6, widgets.Middle, 0, widgets.Column(0, widgets.Body(preset.Name), widgets.Small(preset.Procedure.Name)), begin))
	}
	return listCard("Prepared", lines), err
}
