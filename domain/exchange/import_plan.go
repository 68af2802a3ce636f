package exchange

import (
	"cmp"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/transfer"
)

// planning works an import out: it matches every arrival, then fills each in, then weighs and checks each.
// Each pass ends before the next begins, so that a record can link to one further down its source.
type planning struct {
	*Import
	task      transfer.Task
	decisions Decisions
	view      *campaign.View
	after     *merged
	public    *disclosure
	// tx holds the chronicle's new entries, and writes nothing.
	tx *campaign.Transaction

	indexed []*record.Kind
	present map[namesake][]record.ID
	coming  map[namesake]record.ID
	copies  map[namesake]int
	claimed map[record.ID]*record.Kind
	landed  map[record.ID]*candidate
	// spared counts the records that keep secrets which their source lacks.
	spared int
}

// candidate is an arrival on its way in.
type candidate struct {
	transfer.Incoming
	n int
	// id is what links to it lead to, and match the record that it is another version of.
	id, match record.ID
	byName    bool
	// namesakes counts the records that it could be, where there are several.
	namesakes int
	// first is the earlier arrival that it repeats.
	first    *candidate
	open     []Decision
	decision Decision

	// read is a finished chronicle entry as it was read to be matched, which saves reading it again.
	read        record.Record
	before, rec record.Record
	remarks     []string
	refusal     string
	faulty      bool
}

func (e *candidate) fresh() bool { return e.match == "" || e.decision == Copy }

func (p *planning) plan(arrivals []transfer.Incoming) error {
	p.tx = p.campaign.Scratch(p.after, p.view)
	p.present, p.coming, p.copies = map[namesake][]record.ID{}, map[namesake]record.ID{}, map[namesake]int{}
	p.claimed, p.landed = map[record.ID]*record.Kind{}, map[record.ID]*candidate{}
	candidates, ids := make([]*candidate, len(arrivals)), make([]record.ID, len(arrivals))
	for n, incoming := range arrivals {
		candidates[n], ids[n] = &candidate{Incoming: incoming, n: n}, incoming.ID
	}
	p.view.Preload(ids)
	// What names itself after other records waits until those are in.
	var named, unnamed []*candidate
	for _, e := range candidates {
		if p.fault(e, p.identify(e)); !e.faulty && namesItself(e.Kind) {
			unnamed = append(unnamed, e)
		} else if !e.faulty {
			named = append(named, e)
		}
	}
	for _, wave := range [][]*candidate{named, unnamed} {
		if err := p.each("Matching names", wave, p.match); err != nil {
			return err
		}
		ids = ids[:0]
		for _, e := range wave {
			ids = append(ids, e.match)
		}
		p.view.Preload(ids)
		if err := p.each("Filling in records", wave, p.fill); err != nil {
			return err
		}
	}
	p.Results = make([]ImportResult, len(candidates))
	if err := cmp.Or(p.each("Comparing", candidates, p.weigh), p.each("Checking", candidates, p.check)); err != nil {
		return err
	}
	return p.finish()
}

func (p *planning) each(stage string, candidates []*candidate, step func(*candidate)) error {
	for done, e := range candidates {
		if err := p.task.Report(stage, done, len(candidates)); err != nil {
			return err
		}
		if !e.faulty {
			step(e)
		}
	}
	return nil
}

func (p *planning) fault(e *candidate, err error) {
	if err == nil {
		return
	}
	e.faulty = true
	for cause := range strings.Lines(err.Error()) {
		joint := ": "
		if strings.HasPrefix(cause, "column ") {
			joint = ", "
		} else if e.Name != "" {
			joint = " (" + record.Clip(e.Name, 60) + "): "
		}
		p.Faults = append(p.Faults, e.Where+joint+strings.TrimSpace(cause))
	}
}

func (p *planning) fill(e *candidate) {
	filling := &transfer.Filling{View: p.after, Fresh: e.fresh()}
	if e.rec = e.Kind.New(); !e.fresh() {
		if e.before, _ = p.after.Get(e.match); e.before == nil { // house rules that were never set
			e.before = e.Kind.New()
		}
		e.rec = record.Clone(e.before)
	}
	var err error
	switch {
	case e.read != nil && e.fresh():
		e.rec, e.read.Head().ID = e.read, e.id
		p.relink(e, e.rec)
	default:
		e.rec.Head().ID = e.id
		err = p.fillIn(e, e.rec, filling)
	}
	if p.fault(e, err); e.faulty {
		return
	}
	if !e.fresh() && !e.WithSecrets {
		p.keepSecrets(e, filling)
	}
	switch head := e.rec.Head(); {
	case e.decision == Copy && e.Kind != chronicle.Kind:
		head.Name = p.freeName(e.Kind, cmp.Or(head.Name, record.NameOf(p.after, e.match)))
	case e.byName && !e.fresh():
		head.Name = e.before.Head().Name // which may be spelt with more care
	}
	if e.remarks, e.refusal = filling.Remarks, filling.Refusal; e.fresh() || e.decision == Update {
		p.after.put(e.rec)
	}
}

func (p *planning) check(e *candidate) {
	if p.Results[e.n].Fate == Skipped {
		return
	}
	if p.fault(e, record.Validate(e.rec, p.after).Err()); e.faulty {
		return
	}
	p.fault(e, p.batch.Change(p.view, e.id, e.rec))
	if e.fresh() && e.ID == "" { // one with an id has its line in the chronicle that it came from
		p.tx.AddChronicleLine(e.rec)
	}
	if len(p.after.pictures) > 0 {
		for _, hash := range record.Pictures(e.rec) {
			if data := p.after.pictures[hash]; data != nil {
				p.pictures[hash] = data
			}
		}
	}
}

// finish turns on the systems whose records would otherwise be out of sight, and files the chronicle's new lines.
func (p *planning) finish() error {
	if p.spared > 0 {
		p.Notices = append(p.Notices, "The source lacks what players may not see of "+
			calc.Count(p.spared, "record")+". That stays as it is here.")
	}
	if lines := len(p.tx.Touched()); lines > 0 {
		p.Notices = append(p.Notices, "The chronicle gains "+calc.Count(lines, "line")+" about what is added.")
	}
	for _, system := range p.campaign.Catalog.Systems {
		arrives := slices.ContainsFunc(p.Results, func(l ImportResult) bool {
			return l.Fate == Added &&
				slices.ContainsFunc(system.Kinds, func(kind *record.Kind) bool { return kind.Key == l.Kind })
		})
		if settings, _ := record.Find[*rules.Settings](p.tx, rules.SettingsID); !arrives ||
			p.after.records[rules.SettingsID] != nil || slices.Contains(settings.Systems, system.Key) {
			continue
		}
		settings, _ := p.tx.Edit[*rules.Settings](rules.SettingsID)
		settings.Systems = slices.Sorted(slices.Values(append(settings.Systems, system.Key)))
		p.Notices = append(p.Notices,
			"This turns on the "+system.Name+" rules, which the campaign has not used so far.")
	}
	for _, id := range p.tx.Touched() {
		rec, _ := p.tx.Get(id)
		if err := p.batch.Change(p.view, id, rec); err != nil {
			return err
		}
	}
	return p.tx.Err()
}
