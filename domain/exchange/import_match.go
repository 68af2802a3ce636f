package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// namesake is what records of one kind are matched by when no id matches them.
type namesake struct{ kind, name string }

// namesItself reports whether a kind's records can only be told apart once they are filled in.
func namesItself(kind *record.Kind) bool { return kind.Minor || kind == chronicle.Kind }

func namesakeOf(kind *record.Kind, name, summary string) namesake {
	if kind == chronicle.Kind { // whose titles come again and again
		name += " " + summary
	}
	return namesake{kind.Key, record.Fold(name)}
}

// index lists the campaign's records of a kind, the first time that one arrives.
func (p *planning) index(kind *record.Kind) {
	if slices.Contains(p.indexed, kind) {
		return
	}
	p.indexed = append(p.indexed, kind)
	rows, err := p.view.Reader.List(campaign.Query{Kinds: []string{kind.Key}})
	p.view.Fail(err)
	for _, row := range rows {
		if kind.Minor { // whose stored name may date from before someone's was changed
			rec, err := p.tx.CopyOf(row.ID)
			if p.view.Fail(err); err == nil {
				record.Tidy(rec, p.view)
				row.Name = rec.Head().Name
			}
		}
		key := namesakeOf(kind, row.Name, row.Summary)
		p.present[key] = append(p.present[key], row.ID)
	}
}

// identify refuses an id that cannot be the arrival's, and claims the record that has it.
func (p *planning) identify(e *candidate) error {
	const longest = 100
	if e.Kind.Single {
		e.ID = record.ID(e.Kind.Key)
	} else if kind, err := p.campaign.Catalog.Kind(string(e.ID)); (err == nil && kind.Single) || len(e.ID) > longest {
		return fmt.Errorf("%q cannot be a record's id", record.Clip(string(e.ID), longest))
	}
	if e.ID == "" {
		return nil
	}
	kind := p.claimed[e.ID]
	if rec, found := p.view.Get(e.ID); found {
		kind = rec.Head().Kind
	}
	if kind != nil && kind != e.Kind {
		return fmt.Errorf("its id is that of a %s, and it is a %s", kind.Key, e.Kind.Key)
	}
	if kind != nil || e.Kind.Single {
		e.match = e.ID
	}
	p.claimed[e.ID] = e.Kind
	return nil
}

// match finds the record that an arrival is, by its id or else its name, and gives it the id that it will have.
func (p *planning) match(e *candidate) {
	if e.OrKind != nil && p.namesakes(e.Kind, e.Name) == 0 && p.namesakes(e.OrKind, e.Name) > 0 {
		e.Kind = e.OrKind
	}
	key := p.namesakeOf(e)
	if e.match == "" {
		p.index(e.Kind)
		others := p.present[key]
		if e.ID != "" { // a record that another arrival has claimed is not this one
			others = slices.DeleteFunc(others, func(id record.ID) bool { return p.claimed[id] != nil })
			p.present[key] = others
		}
		switch {
		case key.name == "":
		case len(others) == 1 || (len(others) > 1 && e.ID != "" && e.Kind == chronicle.Kind):
			e.match, e.byName = others[0], true
		case len(others) > 1 && e.ID == "":
			e.match, e.byName, e.namesakes = others[0], true, len(others)
		case e.ID == "" && p.coming[key] != "":
			e.match, e.byName = p.coming[key], true
		}
	}
	p.decide(e, key)
}

// namesakes counts the campaign's records of a kind that have a name.
func (p *planning) namesakes(kind *record.Kind, name string) int {
	p.index(kind)
	return len(p.present[namesakeOf(kind, name, "")])
}

func (p *planning) namesakeOf(e *candidate) namesake {
	if e.match != "" || !namesItself(e.Kind) {
		return namesakeOf(e.Kind, e.Name, "")
	}
	probe := e.Kind.New()
	if e.Fill(probe, &transfer.Filling{View: p.after, Fresh: true}) != nil {
		return namesake{} // the fault is reported when it is filled in earnest
	}
	if entry, ok := probe.(*chronicle.Entry); ok && e.Finished && entry.Date != 0 {
		e.read = entry
		return namesakeOf(e.Kind, entry.Name, entry.Summary())
	} else if ok {
		entry.Date = cmp.Or(entry.Date, p.after.Today())
	}
	p.relink(e, probe)
	record.Tidy(probe, p.after)
	return namesakeOf(e.Kind, probe.Head().Name, sheet.SummaryOf(probe))
}

func (p *planning) decide(e *candidate, key namesake) {
	e.id, e.first = cmp.Or(e.match, e.ID), p.landed[e.match]
	if e.match != "" {
		if e.first == nil && e.namesakes == 0 {
			e.open = append(e.open, Update)
		}
		if !e.Kind.Single && !e.Kind.Minor {
			e.open = append(e.open, Copy)
		}
		if e.decision = cmp.Or(p.decisions.Each[e.n], p.founds(e),
			p.decisions.All); !slices.Contains(e.open, e.decision) {
			e.decision = Keep
		}
	}
	if e.decision == Copy && (e.id == e.ID || e.ID == "") {
		e.id = ""
	} else if e.decision == Copy {
		e.id = e.ID
	}
	if e.id == "" {
		e.id = p.campaign.NewID()
		p.view.AssumeAbsent(e.id)
	}
	if p.landed[e.id] == nil {
		p.landed[e.id], p.claimed[e.id] = e, e.Kind
	}
	if e.first == nil {
		p.after.expect(e)
	}
	if e.decision != Copy && p.coming[key] == "" {
		p.coming[key] = e.id
	}
}

// founds takes the date and the house rules of a source into a campaign that has nothing to lose by it.
func (p *planning) founds(e *candidate) Decision {
	if !e.Kind.Single {
		return ""
	}
	records, err := p.view.Reader.Count(campaign.Query{
		Kinds: append(p.campaign.Catalog.SystemKinds(), chronicle.Kind.Key),
	})
	p.view.Fail(err)
	if _, set := p.view.Get(e.ID); records == 0 && (!set || e.ID == rules.SettingsID) {
		return Update
	}
	return ""
}

// freeName numbers a copy, so that links by name still find one record.
func (p *planning) freeName(kind *record.Kind, name string) string {
	p.index(kind)
	original := namesakeOf(kind, name, "")
	for {
		p.copies[original]++
		numbered := record.Nth(name, p.copies[original]+1)
		if key := namesakeOf(kind, numbered, ""); !p.taken(key) {
			return numbered
		}
	}
}

func (p *planning) taken(key namesake) bool {
	_, present := p.present[key]
	return present || p.coming[key] != ""
}

// fillIn runs an arrival's Fill.
func (p *planning) fillIn(e *candidate, rec record.Record, filling *transfer.Filling) error {
	err := e.Fill(rec, filling)
	p.relink(e, rec)
	return err
}

// relink points an arrival's links at the records that their targets were matched to.
func (p *planning) relink(e *candidate, rec record.Record) {
	if e.Finished && len(p.after.moved) > 0 {
		record.Repoint(rec, p.after.moved)
	}
}
