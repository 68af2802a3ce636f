package window

import (
	"bytes"
	"context"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/pdf"
	"khatam/ui/render"
	"khatam/ui/widgets"
)

// fileName keeps the two copies from replacing each other.
func (p *printDialog) fileName() string {
	const fitsAnyDisk = 50
	return record.Clip(p.offer.Title, fitsAnyDisk) + " (" + p.copy + ")"
}

// print hands a PDF to the system's viewer, from a folder that only this user can read.
func (p *printDialog) print() {
	folder, err := os.MkdirTemp("", "khatam-print-")
	if p.Fail(err) {
		return
	}
	path, err := (&folderChoice{folder: folder}).pathFor(p.fileName(), string(render.PDF))
	if p.Fail(err) {
		return
	}
	p.write(path, render.PDF, func() { p.window.view(path) })
}

// view waits for the viewer in the background, and says where the PDF is if none opens.
func (w *Window) view(path string) {
	w.Scheduler.Background(func() func() {
		err := w.View(path)
		return func() {
			if err == nil {
				return
			}
			body := widgets.Column(8,
				widgets.Body("Open the PDF yourself, or install a PDF viewer and print again. The PDF is at:"),
				widgets.Body(path),
				widgets.Small("The system said: "+err.Error()))
			widgets.Choose(w.Fyne.Canvas(), "No viewer opened the PDF", body,
				widgets.Item{Label: "Close"},
				widgets.Item{Label: "Copy the PDF's path", Do: func() { w.app.Clipboard().SetContent(path) }})
		}
	})
}

func (p *printDialog) askFile(format render.Format) {
	name, where := p.fileName(), p.window.chooseFolder()
	var path string
	save := func() { p.write(path, format, func() {}) }
	p.Ask(form.Question{
		Title: "Save as a " + string(format) + " file", Action: "Save",
		Form:  record.Listed{record.Line("name", "File name", &name).Needed()},
		Below: where.content,
		Do: func() (err error) {
			path, err = where.pathFor(name, string(format))
			return err
		},
		Then: func() { p.unlessTaken(path, save) },
	})
}

// write makes the file in the background. Closing the dialog stops it, and leaves the path as it was.
func (p *printDialog) write(path string, format render.Format, then func()) {
	if p.busy {
		return
	}
	p.busy = true
	p.window.app.Preferences().SetString(paperKey, string(p.paper))
	audience, leftOut, pages := p.audience(), slices.Clone(p.leftOut), new(atomic.Int64)
	options := pdf.Options{Paper: p.paper, Progress: func(laid int) { pages.Store(int64(laid)) }}
	ctx, cancel := context.WithCancel(context.Background())
	p.watchProgress(ctx, cancel, pages)
	p.window.Scheduler.Background(func() func() {
		var result render.Result
		document, err := p.printout.For(audience)
		if err == nil {
			document.LeaveOut(leftOut...)
			result, err = render.Run(ctx, document, format, options)
		}
		return func() {
			cancel()
			if p.busy = false; !p.popup.IsOpen() {
				return
			}
			if err == nil {
				err = p.window.Files.FileStore.Publish(path, bytes.NewReader(result.Content))
			}
			if err != nil {
				p.tell(sheet.Sentence(err.Error()), sheet.Bad)
				return
			}
			p.popup.Close()
			p.status.Set("Wrote " + path)
			if warning := result.Warning(); warning != "" {
				widgets.Tell(p.canvas(), "Some characters cannot be printed", widgets.Body(warning))
			}
			then()
		}
	})
}

func (p *printDialog) watchProgress(ctx context.Context, cancel func(), pages *atomic.Int64) {
	switch {
	case !p.popup.IsOpen():
		cancel()
	case ctx.Err() == nil:
		p.tell(calc.Count(int(pages.Load()), "page")+" so far…", sheet.Faint)
		p.window.Scheduler.After(150*time.Millisecond, func() { p.watchProgress(ctx, cancel, pages) })
	}
}

func (p *printDialog) tell(news string, tone sheet.Tone) {
	p.progress.In(tone).Set(news)
	widgets.Reflow(p.canvas())
}
