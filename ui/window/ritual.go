package window

import (
	"khatam/domain/chronicle"
	"khatam/domain/play"
	"khatam/domain/sheet"
	"khatam/ui/ritualview"
	"khatam/ui/widgets"
)

func (d *desk) sessionFor(to route) (session *play.Session, err error) {
	if to.draft != "" {
		session, err = play.Resume(d.Campaign, to.draft)
	} else {
		session, err = play.Start(d.Campaign, to.procedure, to.values()...)
	}
	if err != nil {
		return nil, err
	}
	return session, session.Adapt()
}

func (d *desk) ritualScreen(to route) (screen, error) {
	session, err := d.sessionFor(to)
	if err != nil {
		return screen{}, err
	}
	rules, worksheet := func() { d.window.showManual(session.Procedure.ManualPage()) }, d.gmOnly(func() { d.printWorksheet(session) })
	ritual := ritualview.New(ritualview.Host{
		Host: d.Host, Scheduler: d.window.Scheduler, Open: d.open, Print: worksheet, Rules: rules,
		Start: d.startFrom, Watched: d.watched,
		Kept: func(draft string) {
			if d.route().draft != draft {
				d.route().draft = draft
				d.drawSidebar()
				widgets.Reflow(d.canvas())
			}
		},
		Finished: func(entry *chronicle.Entry, next *sheet.Action) {
			switch from := d.trail[max(0, d.here-1)]; {
			case next != nil:
				d.replace(d.routeTo(*next))
			case from.place == planning || (from.place == browsing && from.kind.Minor):
				d.replace(route{place: planning})
			case from.place == tabled || (from.place == browsing && from.kind != chronicle.Kind):
				d.replace(from) // the screen that it began on now shows the result
			case entry == nil:
				d.replace(route{place: today})
			default:
				d.replace(route{place: browsing, kind: chronicle.Kind, id: entry.ID})
			}
		},
	}, session)
	return screen{
		content: ritual.Content, shown: ritual.Shown, leave: ritual.Leave, working: true,
		commands: map[command]func(){
			proceed: ritual.Proceed, rollTheRest: ritual.RollTheRest, stepBack: ritual.StepBack, goToDice: ritual.FocusPrimary,
			undo: ritual.StepBack, printThis: worksheet, showRules: rules,
		},
	}, nil
}
