package foundry

import (
	"fmt"
	"slices"
	"strings"

	"khatam/domain/arsmagica/statblock"
)

// magnitudes are what Foundry's ranges, durations and targets add. Any that is missing adds none.
var magnitudes = [3]map[string]int{
	{"touch": 1, "eye": 1, "voice": 2, "road": 2, "sight": 3, "arc": 4},
	{"conc": 1, "diam": 1, "sun": 2, "ring": 2, "moon": 3, "fire": 3, "bargain": 3, "year": 4, "until": 4},
	{"part": 1, "touch": 1, "group": 2, "room": 2, "smell": 2, "struct": 3, "hearing": 3, "bound": 4, "sight": 4, "vision": 4},
}

// spell works the level out from the design, since the one that Foundry stores is stale.
func (r *reading) spell(name string, it item) {
	const lowestRitual = 20
	data := it.System
	raised := (data.Complexity + data.TargetSize + data.EnhancingRequisite).whole()
	for i, parameter := range []valued{data.Range, data.Duration, data.Target} {
		raised += magnitudes[i][parameter.text()]
	}
	spell := statblock.Spell{
		Name: name, Ritual: data.Ritual, Special: oneLine(string(data.MasteryAbilities)), Mastery: r.scales.Ability(data.XP.whole()).Score,
		Level: r.scales.Level(data.BaseLevel.whole(), max(0, min(raised, 100))) + data.LevelOffset.whole(),
	}
	if spell.Ritual {
		spell.Level = max(lowestRitual, spell.Level)
	}
	var requisites string
	for _, art := range slices.Concat(statblock.Techniques, statblock.Forms) {
		if key := strings.ToLower(art[:2]); data.TechniqueRequisites[key] || data.FormRequisites[key] {
			requisites += art[:2]
		}
	}
	spell.Art = strings.TrimSuffix(fmt.Sprintf("%.2s%.2s(%s)", statblock.HermeticArt(data.Technique.text()), form(data.Form), requisites), "()")
	spell.Text = spell.String()
	r.Spells = append(r.Spells, spell)
}
