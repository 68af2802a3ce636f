package blockimport

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/statblock"
	"khatam/domain/calendar"
)

// copyHealth takes the fatigue and wounds of a source that has them. A wound that is here already keeps its care.
func (c *Copier) copyHealth(h *ars.Health) {
	const mostWounds = 100
	if c.State == nil {
		return
	}
	h.LongFatigue = min(c.State.LongFatigue, ars.UnconsciousLevel)
	h.Fatigue = min(c.State.Fatigue, ars.UnconsciousLevel-h.LongFatigue)
	had := h.Wounds
	h.Wounds = nil
	for _, given := range c.State.Wounds[:min(len(c.State.Wounds), mostWounds)] {
		wound := ars.Wound{Severity: ars.SeverityOf(given.Grade), Cause: ars.ClipLine(given.Cause), Since: c.Today()}
		if i := slices.IndexFunc(had, func(w ars.Wound) bool {
			return w.Severity == wound.Severity && w.Cause == wound.Cause
		}); i >= 0 {
			wound = had[i]
			had = slices.Delete(had, i, i+1)
		} else if since, err := c.Today().Calendar().ParseSeason(given.Season, c.Today()); err == nil &&
			since != calendar.Date(0) {
			wound.Since = min(since, wound.Since)
		}
		h.Wounds = append(h.Wounds, wound)
	}
}

// age gives the source's age, or the one that follows from its year of birth.
func (c *Copier) age() (age statblock.Score, given bool) {
	age, given = c.figure(statblock.Age, 0, ars.MaxAge)
	if c.State == nil || c.State.Born == 0 {
		return age, given
	}
	year := c.Today().Year()
	if year < c.State.Born || year-c.State.Born > oldest {
		c.Remark("It was born in %d, which does not suit this campaign's year %d. The age is the one that Foundry "+
			"stored, and may be out of date.", c.State.Born, year)
		return age, given
	}
	age.Score = year - c.State.Born
	c.Remark("It was born in %d. The file holds no year, so the age %d is counted to this campaign's, %d.",
		c.State.Born, age.Score, year)
	return age, true
}
