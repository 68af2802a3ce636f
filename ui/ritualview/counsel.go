package ritualview

import (
	"context"

	"fyne.io/fyne/v2"

	"khatam/domain/advice"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// counsel is the advice on a set-up: tabs that take the briefing's place until the first die.
type counsel struct {
	screen *Screen
	tabs   *fyne.Container
	topics []*topic
	// open is nil for the briefing.
	open   *topic
	safety *safetyTopic
	cancel context.CancelFunc
}

// topic is one question about the set-up.
type topic struct {
	label string
	// controls stay on screen from one answer to the next, so that typing in them is not interrupted.
	controls func() *controls
	// ask reads the controls. What it gives runs in the background, and gives in turn what draws the answer.
	ask    func(advice.Trial) func(context.Context) (drawing, error)
	answer *fyne.Container
}

type drawing func() []fyne.CanvasObject

// controls are a topic's own small form.
type controls struct {
	*form.Form
	input *editing.Input
}

func newCounsel(s *Screen) *counsel {
	c := &counsel{screen: s, tabs: widgets.Column(0), cancel: func() {}}
	if _, controlled := s.session.Form.(advice.Controlled); controlled && len(advice.Goals(s.session.Procedure)) > 0 {
		c.safety = newSafetyTopic(c)
		c.topics = append(c.topics, &c.safety.topic)
	}
	c.topics = append(c.topics, &newSweepTopic(c).topic)
	if _, perilous := s.session.Form.(advice.Perilous); perilous {
		c.topics = append(c.topics, newLongViewTopic(c))
	}
	return c
}

// newControls draws fields that ask the open topic again whenever they change.
func (c *counsel) newControls(changed func(), fields ...record.Field) *controls {
	input := editing.LooseInput(record.Listed(fields))
	built := form.New(c.screen.host.Host, input, false)
	built.OnChange = func() {
		changed()
		c.answer()
	}
	return &controls{built, input}
}

// offered reports whether there is anything to advise on, and the GM wants to know.
func (c *counsel) offered() bool {
	session := c.screen.session
	return len(session.Procedure.Endings) > 1 && !session.Begun() && !c.screen.chancesFolded() && len(session.Problems()) == 0
}

// draw puts the open topic in the story's place.
func (c *counsel) draw() {
	c.cancel()
	if widgets.Fill(c.tabs); !c.offered() {
		return
	}
	row := widgets.Wrap(10, c.tab("Briefing", nil))
	for _, topic := range c.topics {
		row.Objects = append(row.Objects, c.tab(topic.label, topic))
	}
	widgets.Fill(c.tabs, widgets.Inset(14, 6, row), widgets.Rule())
	if c.open != nil {
		widgets.Fill(c.screen.story, c.open.controls().Content, c.open.answer)
		c.answer()
	}
}

func (c *counsel) tab(label string, topic *topic) fyne.CanvasObject {
	tab := widgets.NewTap(label, widgets.Inset(5, 3, widgets.Body(label)), func() { c.show(topic, label) })
	tab.Select(c.open == topic)
	return tab
}

func (c *counsel) show(topic *topic, label string) {
	s := c.screen
	if c.open = topic; topic != nil {
		widgets.Fill(topic.answer, widgets.Small("Counting…"))
	}
	s.draw()
	widgets.Reflow(s.canvas())
	s.storyScroll.ScrollTo(0)
	widgets.FocusNamed(s.canvas(), c.tabs, label)
}

// answer asks the open topic. Its old answer stays up until the new one comes.
func (c *counsel) answer() {
	c.cancel()
	topic := c.open
	if len(topic.controls().input.Problems()) > 0 {
		widgets.Fill(topic.answer) // the field says what is wrong
		return
	}
	trial, err := c.screen.session.Trial()
	if err != nil {
		widgets.Fill(topic.answer, trouble(err))
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	c.cancel = cancel
	answered := false
	c.screen.host.Scheduler.After(patience, func() {
		if !answered && ctx.Err() == nil {
			widgets.Fill(topic.answer, widgets.Wrap(10, widgets.Small("Counting…"), widgets.SmallLink("Stop", func() { c.show(nil, "Briefing") })))
			widgets.Reflow(c.screen.canvas())
		}
	})
	background(ctx, c.screen, topic.ask(trial), func(draw drawing, err error) {
		if answered = true; err != nil {
			widgets.Fill(topic.answer, widgets.Notice(sheet.Caution, sheet.Sentence(err.Error())))
		} else {
			widgets.Fill(topic.answer, draw()...)
		}
	})
}

// use types advice into the set-up.
func (c *counsel) use(values ...record.Assignment) {
	c.screen.amend(sheet.Action{Values: values})
	c.screen.FocusPrimary()
}
