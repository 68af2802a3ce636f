package campaign

import (
	"maps"
	"slices"

	"khatam/domain/record"
)

// Expect reads records, and those of some kinds that link to them, in a few queries.
func (v *View) Expect(ids []record.ID, linking ...string) {
	var targets []record.ID
	for _, id := range ids {
		for _, kind := range linking {
			if _, asked := v.linking[linkKey{id, kind}]; !asked && id != "" && !v.frozen {
				targets, v.linking[linkKey{id, kind}] = append(targets, id), nil
			}
		}
	}
	links, err := v.Reader.LinksTo(slices.Compact(targets), linking)
	v.Fail(err)
	ids = slices.Clip(ids)
	for _, link := range links {
		if key := (linkKey{link.Target, link.Kind}); !slices.Contains(v.linking[key], link.Record) {
			v.linking[key], ids = append(v.linking[key], link.Record), append(ids, link.Record)
		}
	}
	v.Preload(ids)
}

// Linking reads the records of a kind that link to a record.
func (v *View) Linking(target record.ID, kind string) []record.Record {
	if target == "" {
		return nil
	}
	unwanted := func(rec record.Record) bool {
		return rec == nil || rec.Head().Kind.Key != kind ||
			((v.frozen || v.present != nil) && !record.LinksTo(rec, target))
	}
	if v.frozen {
		return slices.SortedFunc(slices.Values(slices.DeleteFunc(slices.Collect(maps.Values(v.read)), unwanted)),
			record.ByName)
	}
	if _, asked := v.linking[linkKey{target, kind}]; !asked {
		v.Expect([]record.ID{target}, kind)
	}
	return slices.DeleteFunc(v.all(v.linking[linkKey{target, kind}]), unwanted)
}

// Having reads the records of a kind by the rank of one field.
func (v *View) Having(kind, key string, lowest, highest float64) []record.Record {
	if v.frozen {
		return record.FilterByRank(slices.Collect(maps.Values(v.read)), kind, key, lowest, highest)
	}
	asked := havingKey{kind, key, lowest, highest}
	ids, known := v.having[asked]
	if !known {
		query := Query{Kinds: []string{kind}, SortBy: key}
		if key != "" {
			query.Within = &[2]float64{lowest, highest}
		}
		rows, err := v.Reader.List(query)
		v.Fail(err)
		ids = IDsOf(rows)
		v.having[asked] = ids
	}
	if v.Preload(ids); v.present != nil {
		return record.FilterByRank(v.all(ids), kind, key, lowest, highest)
	}
	return v.all(ids)
}

func (v *View) all(ids []record.ID) (records []record.Record) {
	for _, id := range ids {
		if rec := v.read[id]; rec != nil {
			records = append(records, rec)
		}
	}
	return records
}
