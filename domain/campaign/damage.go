package campaign

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// DamagedError means that neither a record nor its copy in the history can be read.
type DamagedError struct{ error }

// Source is what a damaged record is made again from.
type Source string

// The sources, the best first.
const (
	// FromCopy loses nothing: the history holds every record as its last change left it.
	FromCopy    Source = "its copy in the history, so nothing is lost"
	FromEarlier Source = "an earlier version, so its latest changes are lost"
	FromName    Source = "its name alone; a backup may hold the rest"
)

// MetDamage reports whether a damaged record has been read since the campaign was opened or mended.
func (c *Campaign) MetDamage() bool { return c.cache.damaged.Load() }

// ForgetDamage resets MetDamage, once the campaign has been mended.
func (c *Campaign) ForgetDamage() { c.cache.damaged.Store(false) }

// standIn replaces a record that cannot be read, so that links to it still lead somewhere. The view fails unless the
// history has an exact copy. Any stand-in will do for the settings, because no campaign opens without them.
func (v *View) standIn(damaged Stored, cause error) (Stored, record.Record) {
	if v.present != nil || v.frozen {
		v.Fail(cause)
		return damaged, nil
	}
	v.cache.damaged.Store(true)
	rec, source := v.Salvage(damaged)
	if source == FromCopy || (rec != nil && damaged.ID == rules.SettingsID) {
		stored, err := Encode(rec)
		v.Fail(err)
		return stored, rec
	}
	if v.lost == nil {
		v.lost = map[record.ID]error{}
	}
	if v.lost[damaged.ID] = (DamagedError{cause}); !v.Lenient {
		v.Fail(v.lost[damaged.ID])
	}
	return damaged, rec
}

// Salvage gives the best that is left of a record, or nil for one that a newer Khatam may be able to read.
func (v *View) Salvage(damaged Stored) (record.Record, Source) {
	rec, source := v.lastReadable(damaged.ID)
	if source == FromCopy {
		return rec, source
	}
	catalog := v.cache.catalog
	kind, err := catalog.Kind(damaged.Kind)
	if err != nil || damaged.Format > kind.Format() {
		return nil, ""
	}
	if rec == nil {
		rec = kind.New()
		rec.Head().ID, rec.Head().Name = damaged.ID, "Damaged "+kind.Name
		if settings, ok := rec.(*rules.Settings); ok {
			settings.Systems = slices.Sorted(slices.Values(catalog.SystemKeys()))
		}
	}
	// The listings table still has its name, and whether it is hidden.
	rows, err := v.Reader.List(Query{Kinds: []string{kind.Key}, First: []record.ID{damaged.ID}, Limit: 1})
	if v.Fail(err); len(rows) > 0 && rows[0].ID == damaged.ID {
		rec.Head().Name, rec.Head().Hidden = rows[0].Name, rows[0].Hidden
	}
	_, err = UnlinkGone(rec, v.Reader)
	v.Fail(err)
	return rec, source
}

func (v *View) lastReadable(id record.ID) (record.Record, Source) {
	changes, err := v.Reader.ChangesTo(id)
	v.Fail(err)
	source := FromCopy
	for _, change := range slices.Backward(changes) {
		for _, version := range []*Stored{change.After, change.Before} {
			if rec, err := decodeAny(v.cache.catalog, version); rec != nil && err == nil {
				return rec, source
			}
			source = FromEarlier
		}
	}
	return nil, FromName
}

// UnlinkGone clears an old version's links to records that have been deleted since. It reports whether
// the record needed one of them.
func UnlinkGone(rec record.Record, reader Reader) (orphaned bool, err error) {
	targets, _ := record.Targets(rec)
	for _, target := range targets {
		found, err := reader.Load(target)
		if err != nil {
			return false, err
		}
		if len(found) == 0 && target != rec.Head().ID {
			orphaned = record.Unlink(rec, target) || orphaned
		}
	}
	return orphaned, nil
}
