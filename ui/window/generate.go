package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/editing"
	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// generating is the dialog of one generator. All nine hosts take long enough to be made in the background.
type generating struct {
	*desk
	generation *library.Generation
	order      *form.Form
	preview    *fyne.Container
	popup      *widgets.Popup
	add        *widgets.Button
	// asked counts the jobs that were begun, so that only the latest is shown.
	asked int
}

// askGenerate shows what a generator would make, as its order and its seed are typed.
func (d *desk) askGenerate(generator *rules.Generator) {
	g := &generating{desk: d, generation: library.NewGeneration(d.Campaign.World, generator), preview: widgets.Column(5)}
	g.order = form.New(d.Host, editing.NewInput(d.Campaign, g.generation), false)
	g.order.OnChange, g.order.OnSubmit = g.sample, g.invent
	g.add = widgets.NewButton("Add to the campaign", nil, g.invent).Primary()
	another := widgets.NewButton("Another seed", nil, func() {
		g.generation.Seed = library.NewSeed(d.Campaign.World)
		g.order.Sync()
		g.sample()
	})
	body := widgets.Column(10, widgets.Small(generator.About+" The same seed makes the same again."), g.order.Content, g.preview)
	g.popup = widgets.Cancellable(d.canvas(), generator.Label, body, g.add, another)
	g.sample()
}

func (g *generating) run(job func(*library.Generation) ([]record.Record, error), then func([]record.Record, error)) {
	generation, err := g.generation.Copy()
	if g.Fail(err) {
		return
	}
	g.asked++
	asked := g.asked
	g.window.Scheduler.Background(func() func() {
		records, err := job(generation)
		return func() {
			if asked == g.asked && g.window.desk == g.desk {
				then(records, err)
				widgets.Reflow(g.canvas())
			}
		}
	})
}

func (g *generating) sample() {
	g.run(func(i *library.Generation) ([]record.Record, error) { return i.Records(g.Campaign.View()) }, func(records []record.Record, err error) {
		g.add.Allowed(err == nil)
		widgets.Fill(g.preview, sampleOf(records, err)...)
	})
}

func (g *generating) invent() {
	if !g.order.Insist() || g.add.Disabled() {
		return
	}
	g.popup.Close()
	g.status.Set("Generating…")
	generate := func(order *library.Generation) ([]record.Record, error) { return library.Generate(g.Campaign, order) }
	g.run(generate, func(records []record.Record, err error) {
		if g.changed(err); err == nil && !g.screen.working {
			g.open(records[0].Head().ID)
		}
	})
}

// sampleOf names the first few records, and describes one that is alone.
func sampleOf(records []record.Record, err error) (lines []fyne.CanvasObject) {
	const few = 5
	if err != nil {
		return []fyne.CanvasObject{widgets.Notice(sheet.Caution, sheet.Sentence(err.Error()))}
	}
	for _, rec := range records[:min(few, len(records))] {
		lines = append(lines, widgets.Row(8, widgets.Middle, 0, widgets.Body(rec.Head().Name).Bold(), widgets.Small(library.Describe(rec))))
	}
	if len(records) > few {
		lines = append(lines, widgets.Small(fmt.Sprintf("and %d more", len(records)-few)))
	}
	if look, described := record.Lookup(records[0].Fields(), "appearance"); described && len(records) == 1 {
		lines = append(lines, widgets.Body(record.Words(look, record.Nowhere{})))
	}
	return lines
}
