// Package generate shows what a generator would make as its choices and seed are typed, and adds that to the campaign.
package generate

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/editing"
	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/dialogs/progress"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/widgets"
)

const samplesShown = 5

// Dialog runs generators for the open campaign.
type Dialog struct {
	form.Host
	Nav    nav.Navigator
	Runner *progress.Runner
	Status *widgets.Text
}

// session is the open dialog of one generator.
type session struct {
	Dialog
	generation *library.Generation
	choices    *form.Form
	preview    *fyne.Container
	popup      *widgets.Popup
	add        *widgets.Button
	// started counts the jobs that were begun, so that only the latest is shown.
	started int
}

// Show opens the dialog of a generator.
func (d Dialog) Show(generator *rules.Generator) {
	s := &session{Dialog: d, generation: library.NewGeneration(d.Campaign.World, generator), preview: widgets.Column(5)}
	s.choices = form.New(d.Host, editing.NewInput(d.Campaign, s.generation), false)
	s.choices.OnChange, s.choices.OnSubmit = s.drawPreview, s.commit
	s.add = widgets.NewButton("Add to the campaign", nil, s.commit).Primary()
	another := widgets.NewButton("Generate again", nil, func() {
		s.generation.Seed = library.NewSeed(d.Campaign.World)
		s.choices.Sync()
		s.drawPreview()
	})
	about := widgets.Small(generator.About + " The same seed makes the same again.")
	body := widgets.Column(10, about, s.choices.Content, s.preview)
	s.popup = widgets.Cancellable(d.Canvas(), generator.Label, body, s.add, another)
	s.drawPreview()
}

// run works in the background, because a generator may make hundreds of records.
func (s *session) run(job func(*library.Generation) ([]record.Record, error), then func([]record.Record, error)) {
	generation, err := s.generation.Copy()
	if s.Fail(err) {
		return
	}
	s.started++
	number := s.started
	s.Runner.Background(func() func() {
		records, err := job(generation)
		return func() {
			if number == s.started {
				then(records, err)
				widgets.Reflow(s.Canvas())
			}
		}
	})
}

func (s *session) drawPreview() {
	s.run(func(generation *library.Generation) ([]record.Record, error) {
		view := s.Campaign.View()
		records, err := generation.Records(view)
		return records, cmp.Or(view.Err(), err)
	}, func(records []record.Record, err error) {
		s.add.EnabledIf(err == nil)
		widgets.Fill(s.preview, samples(records, err)...)
	})
}

func (s *session) commit() {
	if !s.choices.Validate() || s.add.Disabled() {
		return
	}
	s.popup.Close()
	s.Status.Set("Generating…")
	s.run(func(generation *library.Generation) ([]record.Record, error) {
		return library.Generate(s.Campaign, generation)
	}, func(records []record.Record, err error) {
		s.Nav.Changed(err)
		if err == nil {
			s.Nav.OpenUnlessTyping(records[0].Head().ID)
		}
	})
}

// samples names the first few records, and describes one that is alone.
func samples(records []record.Record, err error) (lines []fyne.CanvasObject) {
	if err != nil {
		return []fyne.CanvasObject{widgets.Notice(sheet.Caution, sheet.Sentence(err.Error()))}
	}
	for _, rec := range records[:min(samplesShown, len(records))] {
		name := widgets.Body(rec.Head().Name).Bold()
		lines = append(lines, widgets.Row(8, widgets.Middle, 0, name, widgets.Small(library.Describe(rec))))
	}
	if len(records) > samplesShown {
		lines = append(lines, widgets.Small(fmt.Sprintf("and %d more", len(records)-samplesShown)))
	}
	if appearance, described := record.Lookup(records[0].Fields(), "appearance"); described && len(records) == 1 {
		lines = append(lines, widgets.Body(record.Words(appearance, record.Nowhere{})))
	}
	return lines
}
