package window

import (
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/ui/widgets"
)

// importing is one import, from choosing its sources to committing it.
type importing struct {
	*desk
	// kind is what a spreadsheet's rows are, or nil. Likely is the list that the GM came from.
	kind, likely *record.Kind
	sources      []transfer.Source
	batch        *transfer.Batch
	decisions    exchange.Decisions
	// shown is how many records the preview lists, and offset how far it is scrolled.
	shown  int
	offset float32
}

// longPaste is more than an entry can lay out without a wait.
const longPaste = 12_000

func (d *desk) askImport(likely *record.Kind) { (&importing{desk: d, likely: likely}).choose(nil) }

// Drop imports the files that are dropped on the window, or opens a campaign.
func (w *Window) Drop(_ fyne.Position, files []fyne.URI) {
	canvas := w.Fyne.Canvas()
	choosing := !widgets.Walk(widgets.Front(canvas), func(object fyne.CanvasObject) bool { return widgets.LabelOf(object) != pasteLabel })
	switch {
	case len(files) == 0 || (canvas.Overlays().Top() != nil && !choosing):
	case len(files) == 1 && files[0].Extension() == campaign.Extension && !choosing:
		w.Open(files[0].Path())
	case w.desk == nil:
		w.host().Fail(errors.New("open or make a campaign first, and then drop the files to import them"))
	default:
		widgets.CloseAll(canvas)
		var sources []transfer.Source
		for _, file := range files {
			sources = append(sources, transfer.Source{Name: file.Path()})
		}
		w.desk.gmOnly(func() { (&importing{desk: w.desk}).read(sources...) })()
	}
}

const pasteLabel = "Text to import"

// choose asks for the sources, and says what was wrong with the last ones.
func (i *importing) choose(failure error) {
	var popup *widgets.Popup
	read := func(source transfer.Source) {
		popup.Close()
		i.read(source)
	}
	pasted := func(text string) transfer.Source {
		return transfer.Source{Name: "the pasted text", Data: []byte(text + "\n")}
	}
	box := widgets.NewEntry(pasteLabel, "Paste a stat block, a chapter of them, or rows copied from a spreadsheet.")
	box.MultiLine, box.Wrapping, box.Text = true, fyne.TextWrapWord, i.pasted
	box.SetMinRowsVisible(10)
	preview := widgets.NewButton("Preview", nil, func() { read(pasted(box.Text)) }).Primary().Allowed(i.pasted != "")
	box.OnChanged = func(text string) {
		i.pasted = text
		preview.Allowed(strings.TrimSpace(text) != "")
	}
	box.OnPaste = func(text string) bool {
		if len(text) > longPaste {
			read(pasted(box.Text + "\n" + text))
		}
		return len(text) > longPaste
	}
	file := widgets.NewButton("Choose a file…", nil, func() {
		i.Browse(i.Window, transfer.Extensions, func(path string) { read(transfer.Source{Name: path}) })
	})
	body := widgets.Column(10, box,
		widgets.Small("Or choose a file, or drop several on the window: Foundry VTT actors, spreadsheets (xlsx, CSV, TSV), Markdown, or Khatam's own JSON. Nothing changes until you have seen a preview."),
		i.kindSelect())
	if failure != nil {
		body.Objects = slices.Insert(body.Objects, 0, fyne.CanvasObject(widgets.Notice(sheet.Bad, sheet.Capital(failure.Error())+".")))
	}
	popup = widgets.Cancellable(i.canvas(), "Import", body, preview, file)
	i.canvas().Focus(box)
	if failure == nil {
		box.SelectAll() // so that a new paste replaces what was left
	}
}

func (i *importing) kindSelect() fyne.CanvasObject {
	const label = "A spreadsheet's rows are"
	kinds, names := append([]*record.Kind{nil}, i.kindsInUse()...), []string{"Whatever its headings suggest"}
	for _, kind := range kinds[1:] {
		names = append(names, kind.Plural)
	}
	return widgets.Row(10, widgets.Middle, 1, widgets.Body(label).OneLine(), widgets.NewSelect(label, names, slices.Index(kinds, i.kind), func(n int) { i.kind = kinds[n] }))
}

func (i *importing) read(sources ...transfer.Source) {
	i.sources, i.batch, i.decisions, i.shown, i.offset = sources, nil, exchange.Decisions{Each: map[int]exchange.Decision{}}, 0, 0
	i.work()
}

// work reads the sources if that is still to do, and previews the import as the GM has decided it so far.
func (i *importing) work() {
	var plan *exchange.Import
	batch, kind := i.batch, i.kind
	i.runTask("Import", func(task transfer.Task) (err error) {
		if batch == nil {
			batch, err = exchange.ReadSources(i.window.Files, task, kind, i.sources...)
			if which, unsure := errors.AsType[*transfer.WhichKindError](err); unsure && slices.Contains(which.Kinds, i.likely) {
				batch, err = exchange.ReadSources(i.window.Files, task, i.likely, i.sources...)
			}
		}
		if err == nil {
			plan, err = exchange.Preview(i.Campaign, task, batch, i.decisions)
		}
		return err
	}, func(err error) {
		which, unsure := errors.AsType[*transfer.WhichKindError](err)
		switch {
		case errors.Is(err, context.Canceled):
		case unsure:
			i.askKind(which)
		case err != nil:
			i.choose(err)
		default:
			i.batch = batch
			i.preview(plan)
		}
	})
}

func (i *importing) askKind(unsure error) {
	var popup *widgets.Popup
	popup = widgets.Cancellable(i.canvas(), "What are the rows?", widgets.Column(10, widgets.Body(sheet.Capital(unsure.Error())+"."), i.kindSelect()),
		widgets.NewButton("Preview", nil, func() {
			popup.Close()
			i.work()
		}).Primary())
}

func (i *importing) commit(plan *exchange.Import) {
	i.runTask("Importing", plan.Commit, func(err error) {
		switch {
		case errors.Is(err, context.Canceled):
			i.status.Set("The import was cancelled, and nothing has changed.")
		case errors.Is(err, exchange.ErrStalePreview):
			i.work()
		case !i.Fail(err):
			i.pasted = ""
			i.changed(nil)
			if n := slices.IndexFunc(plan.Results, func(l exchange.ImportResult) bool { return l.Fate != exchange.Skipped && l.ID != "" }); n >= 0 && !i.screen.working {
				i.open(plan.Results[n].ID)
			}
		}
	})
}
