package summoning

import (
	"cmp"
	"fmt"

	"khatam/domain/record"
	"khatam/domain/systems/demons/model"
)

// calledDemon is a demon to be summoned, with the call's numbers and the record's put together.
type calledDemon struct {
	id        record.ID
	name      string
	entry     *model.Demon // blank for plain numbers
	dl, will  int
	rank      model.Rank
	alignment model.Alignment
	bind      bool
	arrival   Arrival

	// nth is the demon's place in a simultaneous run. It is 1 for a first or successive summoning.
	nth int
	// overplanned says that a simultaneous call names figures that only a successive one has.
	overplanned bool
	// summedDL is its own DL and that of every demon called before it.
	summedDL int
	// points, waited and meditated are empty where the first summoning's figures hold.
	points, waited, meditated record.Optional
}

func calledDemonsOf(calls []FurtherCall, view record.View) []*calledDemon {
	all := make([]*calledDemon, len(calls))
	for i, call := range calls {
		entry, found := record.Find[*model.Demon](view, call.Demon)
		if !found {
			entry = &model.Demon{Name: cmp.Or(call.Name, "the demon"), DL: 1}
			if len(calls) > 1 {
				entry.Name = cmp.Or(call.Name, fmt.Sprintf("Demon %d", i+1))
			}
		}
		q := &calledDemon{
			id: entry.ID, name: entry.Name, entry: entry, dl: call.DL.OrInt(entry.DL),
			rank: cmp.Or(call.Rank, entry.Rank), alignment: cmp.Or(call.Alignment, entry.Alignment),
			bind: call.Bind, arrival: call.Arrival, nth: 1, waited: call.Waited,
		}
		q.will, q.summedDL = call.Will.OrInt(entry.Willpower.OrInt(q.dl)), q.dl
		if i > 0 {
			q.summedDL += all[i-1].summedDL
		}
		switch {
		case i == 0:
		case call.Timing == simultaneous:
			q.nth = all[i-1].nth + 1
			q.meditated = all[i-1].meditated
			q.overplanned = call.Points.Set || call.Meditation > 0
		default:
			// Only the meditation since the last Dismissal counts for a successive summoning.
			q.points, q.meditated = call.Points, record.Given(call.Meditation)
		}
		all[i] = q
	}
	return all
}
