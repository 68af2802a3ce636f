// Package rite is the ritual screen: the set-up, the play and the chances, for any procedure.
package rite

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/look"
	"khatam/ui/page"
	"khatam/ui/parts"
)

// Host is what the screen needs from the window.
type Host struct {
	form.Host
	Pace parts.Pace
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
	Start func(campaign.Preset)
	// Finished gets the chronicle's new entry, or nil when the GM abandons the ritual, and what to do next if anything.
	Finished func(*campaign.Entry, *sheet.Action)
}

// Screen runs one ritual.
type Screen struct {
	Content fyne.CanvasObject

	host    Host
	sitting *campaign.Sitting
	painter page.Painter
	keeper  parts.Keeper
	setup   *form.Form

	title                        *parts.Text
	left, story, prompt, chances *fyne.Container
	leftWidth, right             *fyne.Container
	leftScroll, storyScroll      *parts.Scroll
	begun                        bool
	// primary takes the keyboard after each step.
	primary fyne.Focusable

	// banner stands over a rehearsal, and rehearse starts one.
	banner   *fyne.Container
	rehearse *parts.Button
	counsel  *counsel

	odds, hint *fyne.Container
	unfolded   page.Unfolded
	cancelOdds context.CancelFunc
}

// New shows a ritual as it stands.
func New(host Host, sitting *campaign.Sitting) *Screen {
	s := &Screen{
		host: host, sitting: sitting, title: parts.Title("").Sized(21).OneLine(), unfolded: page.Unfolded{}, cancelOdds: func() {},
		left: parts.Column(10), story: parts.Column(8), prompt: parts.Column(8), chances: parts.Column(12), odds: parts.Column(9),
		hint: parts.Column(4), banner: parts.Column(0),
	}
	s.painter = page.Painter{Open: host.Open, Modify: s.modify}
	s.keeper = parts.Keeper{Pace: host.Pace, Keep: s.keep}
	if sitting.Procedure.Roomy {
		s.setup = form.NewRoomy(host.Host, sitting.Typing)
	} else {
		s.setup = form.New(host.Host, sitting.Typing, false)
	}
	s.setup.OnChange = s.setupChanged

	s.leftScroll, s.storyScroll = parts.NewScroll(parts.Inset(14, 12, s.left)), parts.NewScroll(parts.Inset(14, 12, s.story))
	s.leftWidth = parts.Inset(0, 0)
	abandon := parts.NewButton("Abandon", theme.DeleteIcon(), s.abandon).As(widget.LowImportance)
	worksheet := parts.NewButton("Worksheet", theme.DocumentPrintIcon(), host.Print).As(widget.LowImportance)
	rules := parts.NewButton("Rules", theme.HelpIcon(), host.Rules).As(widget.LowImportance)
	s.counsel = newCounsel(s)
	middle := parts.Frame(1, s.counsel.tabs, s.storyScroll, parts.Rule(), parts.On(look.Card, parts.Inset(14, 11, s.prompt)))
	s.right = parts.Wide(262, parts.NewScroll(parts.Inset(14, 12, s.chances)))
	s.rehearse = parts.NewButton("Rehearse", theme.MediaPlayIcon(), s.beginRehearsal).As(widget.LowImportance)
	s.Content = parts.Frame(3,
		parts.Inset(14, 7, parts.Row(8, parts.Middle, 0, s.title, rules, s.presetsButton(), s.rehearse, worksheet, abandon)), s.banner, parts.Rule(),
		parts.Row(0, parts.Stretch, 2, s.leftWidth, parts.Rule(), middle, parts.Rule(), s.right),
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
	switch problems := s.sitting.Problems(); {
	case s.host.Watched || s.sitting.Begun():
		s.FocusPrimary()
	case len(problems) == 0 && !s.sitting.Procedure.Roomy && s.primary != nil && (len(record.Links(s.sitting.Form)) > 0 || len(s.sitting.Form.Fields()) == 1):
		s.FocusPrimary()
	case len(problems) > 0 && len(record.Links(s.sitting.Form)) > 0:
		s.setup.Focus(problems[0].Path)
	default:
		parts.FocusFirst(s.canvas(), s.setup.Content)
	}
}

// Leave keeps whatever is not yet stored.
func (s *Screen) Leave() {
	s.cancelOdds()
	s.counsel.cancel()
	s.keeper.Flush()
}

func (s *Screen) canvas() fyne.Canvas { return s.host.Window.Canvas() }

func (s *Screen) keep() {
	if !s.host.Fail(s.sitting.Keep()) {
		s.host.Kept(s.sitting.DraftID())
	}
}

func (s *Screen) setupChanged() {
	s.host.Fail(s.sitting.Adapt())
	s.keeper.Soon()
	s.draw()
}

// did follows any move in the ritual: it is stored at once, and the screen catches up.
func (s *Screen) did(err error) {
	if s.host.Fail(err) {
		return
	}
	if !s.sitting.Rehearsing() {
		s.keeper.Cancel()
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
	if !s.sitting.Begun() {
		return
	}
	s.storyScroll.ScrollToEnd()
	if lines := s.story.Objects; s.sitting.Ended() && !s.host.Watched && len(lines) > 0 {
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
		s.sitting.Type(value.Path, value.Text)
	}
	s.setupChanged()
	s.setup.Sync()
}

func (s *Screen) draw() {
	if s.host.Watched {
		s.drawWatched()
		return
	}
	s.title.Set(sheet.Dotted(slices.Compact([]string{s.sitting.Prepared, s.sitting.Plan.Title})...))
	briefing := s.briefing()
	if begun := s.sitting.Begun(); begun != s.begun {
		s.begun = begun
		s.leftScroll.ScrollTo(0)
		s.storyScroll.ScrollTo(0)
	}
	s.painter.Do = nil
	if s.sitting.Begun() {
		parts.Fill(s.leftWidth, parts.Wide(400, s.leftScroll))
		again := parts.Wrap(0, parts.Link("Change the set-up and start again", s.restart))
		parts.Fill(s.left, s.painter.Body(briefing), again)
		parts.Fill(s.story, s.transcript()...)
	} else {
		s.painter.Do = s.amend
		parts.Fill(s.leftWidth, parts.Wide(s.setupWidth(), s.leftScroll))
		parts.Fill(s.left, s.setup.Content)
		parts.Fill(s.story, s.warnings()...)
		s.story.Objects = append(s.story.Objects, s.painter.Body(briefing))
		if (s.sitting.Ended() || s.sitting.Plan.Briefing == nil) && len(s.sitting.Problems()) == 0 {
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
	case s.sitting.Procedure.Roomy:
		return 700
	case len(s.sitting.Form.Fields()) < 3:
		return 230
	}
	return 330
}

func (s *Screen) restart() {
	parts.Confirm(s.canvas(), "Start again?", parts.Body("The dice thrown so far are dropped, and the set-up can be changed."),
		"Start again", func() { s.did(s.sitting.Rewind(0)) })
}

func (s *Screen) abandon() {
	parts.Confirm(s.canvas(), "Abandon this ritual?", parts.Body("Its set-up and its dice are dropped, and no record changes. To keep it for later, just go elsewhere: it waits on Today."),
		"Abandon it", func() {
			s.keeper.Cancel()
			if !s.host.Fail(s.host.Campaign.Discard(s.sitting.DraftID())) {
				s.host.Finished(nil, nil)
			}
		})
}

func (s *Screen) finish(next *sheet.Action) {
	if entry, err := s.sitting.Finish(); !s.host.Fail(err) {
		s.keeper.Cancel()
		s.host.Finished(entry, next)
	}
}
