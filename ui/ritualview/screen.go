// Package ritualview is the ritual screen: the set-up, the play and the chances, for any procedure.
package ritualview

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/chronicle"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/page"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// Host is what the screen needs from the window.
type Host struct {
	form.Host
	Scheduler widgets.Scheduler
	// Watched says that players can see the screen.
	Watched bool
	Open    func(record.ID)
	// Print offers the ritual's worksheet.
	Print func()
	// Rules opens the manual at the ritual's rules and rulings.
	Rules func()
	// Kept gets the draft that the ritual has been stored as, unfinished or prepared.
	Kept func(draft string)
	// Start goes to a new ritual with a preset's set-up.
	Start func(play.Preset)
	// Finished gets the chronicle's new entry, or nil when the GM abandons the ritual, and what to do next if anything.
	Finished func(*chronicle.Entry, *sheet.Action)
}

// Screen runs one ritual.
type Screen struct {
	Content fyne.CanvasObject

	host      Host
	session   *play.Session
	painter   page.Painter
	autosaver widgets.Autosaver
	setup     *form.Form

	title                        *widgets.Text
	left, story, prompt, chances *fyne.Container
	leftWidth, right             *fyne.Container
	leftScroll, storyScroll      *widgets.Scroll
	begun                        bool
	// primary takes the keyboard after each step.
	primary fyne.Focusable

	// banner stands over a rehearsal, and rehearse starts one.
	banner   *fyne.Container
	rehearse *widgets.Button
	counsel  *counsel

	odds, hint *fyne.Container
	unfolded   page.Unfolded
	cancelOdds context.CancelFunc
}

// New shows a ritual as it stands.
func New(host Host, session *play.Session) *Screen {
	s := &Screen{
		host: host, session: session, title: widgets.Title("").Sized(21).OneLine(), unfolded: page.Unfolded{}, cancelOdds: func() {},
		left: widgets.Column(10), story: widgets.Column(8), prompt: widgets.Column(8), chances: widgets.Column(12), odds: widgets.Column(9),
		hint: widgets.Column(4), banner: widgets.Column(0),
	}
	s.painter = page.Painter{Open: host.Open, Modify: s.modify}
	s.autosaver = widgets.Autosaver{Scheduler: host.Scheduler, Keep: s.keep}
	if session.Procedure.Roomy {
		s.setup = form.NewRoomy(host.Host, session.Input)
	} else {
		s.setup = form.New(host.Host, session.Input, false)
	}
	s.setup.OnChange = s.setupChanged

	s.leftScroll, s.storyScroll = widgets.NewScroll(widgets.Inset(14, 12, s.left)), widgets.NewScroll(widgets.Inset(14, 12, s.story))
	s.leftWidth = widgets.Inset(0, 0)
	abandon := widgets.NewButton("Abandon", theme.DeleteIcon(), s.abandon).As(widget.LowImportance)
	worksheet := widgets.NewButton("Worksheet", theme.DocumentPrintIcon(), host.Print).As(widget.LowImportance)
	rules := widgets.NewButton("Rules", theme.HelpIcon(), host.Rules).As(widget.LowImportance)
	s.counsel = newCounsel(s)
	middle := widgets.Frame(1, s.counsel.tabs, s.storyScroll, widgets.Rule(), widgets.On(style.Card, widgets.Inset(14, 11, s.prompt)))
	s.right = widgets.Wide(262, widgets.NewScroll(widgets.Inset(14, 12, s.chances)))
	s.rehearse = widgets.NewButton("Rehearse", theme.MediaPlayIcon(), s.beginRehearsal).As(widget.LowImportance)
	s.Content = widgets.Frame(3,
		widgets.Inset(14, 7, widgets.Row(8, widgets.Middle, 0, s.title, rules, s.presetsButton(), s.rehearse, worksheet, abandon)), s.banner, widgets.Rule(),
		widgets.Row(0, widgets.Stretch, 2, s.leftWidth, widgets.Rule(), middle, widgets.Rule(), s.right),
	)
	if host.Watched {
		s.Content = s.watchedContent()
	}
	s.draw()
	return s
}

// Shown puts the keyboard where the GM will want it, once the screen is in the window.
func (s *Screen) Shown() {
	s.showLatest()
	switch problems := s.session.Problems(); {
	case s.host.Watched || s.session.Begun():
		s.FocusPrimary()
	case len(problems) == 0 && !s.session.Procedure.Roomy && s.primary != nil && (len(record.Links(s.session.Form)) > 0 || len(s.session.Form.Fields()) == 1):
		s.FocusPrimary()
	case len(problems) > 0 && len(record.Links(s.session.Form)) > 0:
		s.setup.Focus(problems[0].Path)
	default:
		widgets.FocusFirst(s.canvas(), s.setup.Content)
	}
}

// Leave keeps whatever is not yet stored.
func (s *Screen) Leave() {
	s.cancelOdds()
	s.counsel.cancel()
	s.autosaver.Flush()
}

func (s *Screen) canvas() fyne.Canvas { return s.host.Window.Canvas() }

func (s *Screen) keep() {
	if !s.host.Fail(s.session.Keep()) {
		s.host.Kept(s.session.DraftID())
	}
}

func (s *Screen) setupChanged() {
	s.host.Fail(s.session.Adapt())
	s.autosaver.Soon()
	s.draw()
}

// did follows any move in the ritual: it is stored at once, and the screen catches up.
func (s *Screen) did(err error) {
	if s.host.Fail(err) {
		return
	}
	if !s.session.Rehearsing() {
		s.autosaver.Cancel()
		s.keep()
	}
	s.redraw()
}

func (s *Screen) redraw() {
	s.draw()
	s.setup.Sync()
	s.showLatest()
	s.FocusPrimary()
}

// showLatest scrolls to the last step, which a long list for the books must not push out of sight.
func (s *Screen) showLatest() {
	if !s.session.Begun() {
		return
	}
	s.storyScroll.ScrollToEnd()
	if lines := s.story.Objects; s.session.Ended() && !s.host.Watched && len(lines) > 0 {
		books := lines[len(lines)-1].Position().Y
		s.storyScroll.ScrollTo(min(s.storyScroll.Offset(), max(0, books-s.storyScroll.Size().Height/3)))
	}
}

// FocusPrimary puts the keyboard on the dice, or on the highlighted button.
func (s *Screen) FocusPrimary() {
	if s.primary != nil {
		s.canvas().Focus(s.primary)
	}
}

// amend changes the set-up from a line of the briefing.
func (s *Screen) amend(action sheet.Action) {
	for _, value := range action.Values {
		s.session.Type(value.Path, value.Text)
	}
	s.setupChanged()
	s.setup.Sync()
}

func (s *Screen) draw() {
	if s.host.Watched {
		s.drawWatched()
		return
	}
	s.title.Set(sheet.Dotted(slices.Compact([]string{s.session.Prepared, s.session.Plan.Title})...))
	briefing := s.briefing()
	if begun := s.session.Begun(); begun != s.begun {
		s.begun = begun
		s.leftScroll.ScrollTo(0)
		s.storyScroll.ScrollTo(0)
	}
	s.painter.Do = nil
	if s.session.Begun() {
		widgets.Fill(s.leftWidth, widgets.Wide(400, s.leftScroll))
		again := widgets.Wrap(0, widgets.Link("Change the set-up and start again", s.restart))
		widgets.Fill(s.left, s.painter.Body(briefing), again)
		widgets.Fill(s.story, s.transcript()...)
	} else {
		s.painter.Do = s.amend
		widgets.Fill(s.leftWidth, widgets.Wide(s.setupWidth(), s.leftScroll))
		widgets.Fill(s.left, s.setup.Content)
		widgets.Fill(s.story, s.warnings()...)
		s.story.Objects = append(s.story.Objects, s.painter.Body(briefing))
		if (s.session.Ended() || s.session.Plan.Briefing == nil) && len(s.session.Problems()) == 0 {
			// What needs no dice is told as soon as it is set up.
			s.story.Objects = append(s.story.Objects, s.transcript()...)
		}
	}
	s.counsel.draw()
	s.drawRehearsal()
	s.drawPrompt()
	s.drawChances()
}

func (s *Screen) setupWidth() float32 {
	switch {
	case s.session.Procedure.Roomy:
		return 700
	case len(s.session.Form.Fields()) < 3:
		return 230
	}
	return 330
}

func (s *Screen) restart() {
	widgets.Confirm(s.canvas(), "Start again?", widgets.Body("The dice thrown so far are dropped, and the set-up can be changed."),
		"Start again", func() { s.did(s.session.Rewind(0)) })
}

func (s *Screen) abandon() {
	widgets.Confirm(s.canvas(), "Abandon this ritual?", widgets.Body("Its set-up and its dice are dropped, and no record changes. To keep it for later, just go elsewhere: it waits on Today."),
		"Abandon it", func() {
			s.autosaver.Cancel()
			if !s.host.Fail(s.host.Campaign.Discard(s.session.DraftID())) {
				s.host.Finished(nil, nil)
			}
		})
}

func (s *Screen) finish(next *sheet.Action) {
	if entry, err := s.session.Finish(); !s.host.Fail(err) {
		s.autosaver.Cancel()
		s.host.Finished(entry, next)
	}
}
