package model

import (
	"fmt"
	"slices"
	"strconv"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// RitualLevels is what has been learnt of each alignment's ritual.
type RitualLevels [len(alignments)]record.Optional

// Fields describes the nine rituals.
func (r *RitualLevels) Fields() []record.Field {
	fields := make([]record.Field, len(r))
	for i, alignment := range alignments {
		fields[i] = record.OptionalInt(string(alignment), string(alignment), &r[i], 0, MaxRitualLevel)
	}
	return fields
}

// of is empty for a ritual with no figure, and for no alignment.
func (r *RitualLevels) of(alignment Alignment) record.Optional {
	if i := alignment.Index(); i >= 0 {
		return r[i]
	}
	return record.Optional{}
}

// brief writes the rituals that have any levels, as "E/L 7 · G/C 3".
func (r *RitualLevels) brief() string {
	var rituals []string
	for _, alignment := range alignments {
		if levels := r.of(alignment).OrInt(0); levels > 0 {
			rituals = append(rituals, fmt.Sprintf("%s %d", alignment, levels))
		}
	}
	return sheet.Dotted(rituals...)
}

// ritualTable draws the alignment graph with the levels learnt in each place.
func ritualTable(levelsOf func(Alignment) int) sheet.Table {
	table := sheet.Table{Head: []string{"", "Lawful", "Neutral", "Chaotic"}}
	for row, name := range []string{"Good", "Neutral", "Evil"} {
		cells := []sheet.Cell{sheet.Words(name).In(sheet.Faint)}
		for _, alignment := range alignments[3*row : 3*row+3] {
			cells = append(cells, levelCell(levelsOf(alignment)))
		}
		table.Row(cells...)
	}
	return table
}

func levelCell(levels int) sheet.Cell {
	if levels == 0 {
		return sheet.Words("–").In(sheet.Faint)
	}
	if i := slices.IndexFunc(LordRanks[:], func(r Rank) bool { return r.RitualLevels() == levels }); i >= 0 {
		return sheet.Words(fmt.Sprintf("%d · %s", levels, LordRanks[i]))
	}
	return sheet.Words(strconv.Itoa(levels))
}
