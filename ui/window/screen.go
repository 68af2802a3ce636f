package window

import (
	"errors"

	"fyne.io/fyne/v2"

	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// screen is what a route shows. Any of its functions may be nil.
type screen struct {
	content fyne.CanvasObject
	// shown runs once the screen is laid out, and leave before it goes.
	shown, leave func()
	// working says that the GM is typing here, so that a change elsewhere must not rebuild it.
	working bool
	scroll  *widgets.Scroll
	// commands are the menu's commands that the screen answers.
	commands map[command]func()
	// behind is the form that a curtain covers, just as it was.
	behind *covered
	// offers are what the finder lists beside the screen's own buttons.
	offers []widgets.Item
}

// pageScroll sets a screen's content in a readable column.
func pageScroll(content ...fyne.CanvasObject) *widgets.Scroll {
	return widgets.NewScroll(widgets.Inset(20, 16, widgets.Narrow(1150, widgets.Column(14, content...))))
}

// messageScreen stands in for a page that has nothing to show.
func messageScreen(title, about string, ways ...fyne.CanvasObject) screen {
	content := widgets.Column(12, widgets.Gap(90), widgets.Title(title), widgets.Body(about).In(sheet.Faint), widgets.Wrap(8, ways...))
	return screen{content: pageScroll(widgets.Narrow(440, content)), commands: map[command]func(){}}
}

func (d *desk) leave() {
	left := d.screen
	d.screen = screen{}
	if left.scroll != nil {
		d.route().offset = left.scroll.Offset()
	}
	if left.leave != nil {
		left.leave()
	}
}

// draw builds the current route's screen. What has gone since gives way to the nearest thing that has not.
func (d *desk) draw() {
	d.drawFrame()
	built, err := d.build(*d.route())
	if err != nil {
		fallback := route{place: today}
		if kind := d.route().kind; kind != nil && d.route().id != "" && !kind.Single {
			if fallback = (route{place: browsing, kind: kind}); kind.Minor {
				fallback = route{place: planning}
			}
		}
		if *d.route() != fallback {
			*d.route() = fallback
			d.draw()
		}
		if !errors.Is(err, record.ErrGone) {
			d.Fail(err)
		}
		return
	}
	d.screen, d.untidy = built, max(1, d.untidy)
	focused, _ := d.canvas().Focused().(fyne.CanvasObject)
	widgets.Fill(d.stage, built.content)
	if !widgets.Contains(d.content, focused) || widgets.Contains(d.sidebar, focused) {
		d.canvas().Unfocus()
	}
	widgets.Reflow(d.canvas())
	if built.scroll != nil {
		built.scroll.ScrollTo(d.route().offset)
	}
	if built.shown != nil && d.canvas().Overlays().Top() == nil {
		built.shown()
	}
}

func (d *desk) build(to route) (screen, error) {
	if d.watched && !to.fitToWatch() {
		return curtainScreen(), nil
	}
	switch to.place {
	case tabled:
		return d.tableScreen()
	case browsing:
		return d.browseScreen(to)
	case inForm:
		return d.editScreen(to)
	case inRitual:
		return d.ritualScreen(to)
	case inHistory:
		return d.historyScreen(to)
	case planning:
		return d.plannerScreen()
	case restoring:
		return d.restoreScreen(), nil
	case changes:
		return d.sinceScreen(to)
	default:
		return d.todayScreen(to)
	}
}
