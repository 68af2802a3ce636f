package window

import (
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/parts"
	"khatam/ui/rite"
)

func (d *desk) sittingFor(to route) (*campaign.Sitting, error) {
	if to.draft != "" {
		return d.campaign.ResumeRitual(to.draft)
	}
	var values []record.Assignment
	if to.start.Path != "" {
		values = append(values, to.start)
	}
	sitting, err := d.campaign.Sit(to.procedure, values...)
	if err != nil {
		return nil, err
	}
	return sitting, sitting.Adapt()
}

func (d *desk) ritualScreen(to route) (screen, error) {
	sitting, err := d.sittingFor(to)
	if err != nil {
		return screen{}, err
	}
	ritual := rite.New(rite.Host{
		Host: d.Host, Pace: d.window.Pace, Open: d.open,
		Kept: func() {
			if d.route().draft == "" {
				d.route().draft = sitting.DraftID()
				d.drawSidebar()
				parts.Reflow(d.canvas())
			}
		},
		Finished: func(entry *campaign.Entry) {
			if entry == nil {
				d.replace(route{place: today})
			} else {
				d.replace(route{place: browsing, kind: campaign.EntryKind, id: entry.ID})
			}
		},
	}, sitting)
	return screen{
		content: ritual.Content, shown: ritual.Shown, leave: ritual.Leave, working: true,
		commands: map[command]func(){
			proceed: ritual.Proceed, rollTheRest: ritual.RollTheRest, stepBack: ritual.StepBack,
			undo: func() {
				if ritual.Begun() {
					ritual.StepBack()
				} else {
					d.undo()
				}
			},
		},
	}, nil
}
