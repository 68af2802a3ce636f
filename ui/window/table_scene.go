package window

import (
	"khatam/domain/campaign"
	"khatam/domain/party"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// scenes gives the scene of each system that the campaign has records of.
func (d *desk) scenes() (scenes []record.Record, err error) {
	for _, system := range d.systems() {
		if system.Scene == nil {
			continue
		}
		kinds := []string{system.Scene.Key}
		for _, kind := range system.Kinds {
			kinds = append(kinds, kind.Key)
		}
		if rows, err := d.Campaign.List(campaign.Query{Kinds: kinds, Limit: 1}); err != nil {
			return nil, err
		} else if len(rows) > 0 {
			scenes = append(scenes, record.Sole[record.Record](d.Campaign.View(), system.Scene))
		}
	}
	return scenes, nil
}

// together is the own fields of some records, as one form.
type together []record.Record

func (t together) Fields() (fields []record.Field) {
	for _, rec := range t {
		fields = append(fields, rec.Fields()...)
	}
	return fields
}

// askScene sets the scene. Given the party, it also rests them and offers to end their short effects.
func (d *desk) askScene(seats []rules.Seat, stored []record.Record) {
	var scenes []record.Record // copies, so that Cancel leaves nothing behind
	for _, scene := range stored {
		scenes = append(scenes, record.Clone(scene))
	}
	question := form.Question{Title: "The scene", Action: "Set it", Form: together(scenes), Then: func() { d.changed(nil) }}
	offers, ending := widgets.Column(2), []*rules.Tweak{}
	for _, seat := range seats {
		for i := range seat.Lapses {
			lapse := &seat.Lapses[i]
			offers.Objects = append(offers.Objects, widgets.Check(seat.Who.Head().Name+": "+lapse.Label, false, func(on bool) { ending = record.Ticked(ending, lapse, on) }))
		}
	}
	if len(seats) > 0 {
		question.Title, question.Action, question.Below = "Next scene", "Rest and go on", offers
		question.Above = widgets.Body("The party rests, and regains every short-term Fatigue level.")
	}
	question.Do = func() error {
		var lapses []rules.Tweak
		for _, lapse := range ending {
			lapses = append(lapses, *lapse)
		}
		return party.NextScene(d.Campaign, seats, lapses, scenes...)
	}
	d.Ask(question)
}
