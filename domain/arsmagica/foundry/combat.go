package foundry

import (
	"encoding/json"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
)

// combat works out the totals of each weapon, and Soak, as Foundry does.
func (r *reading) combat(items []item) {
	const strength, stamina, dexterity, quickness = 4, 5, 6, 7
	score := func(i int) int { return r.Characteristics[i].Score }
	load, protection := 0, 0
	for _, it := range items {
		if it.System.Equipped && !it.System.Hidden {
			load, protection = load+it.System.Load.whole(), protection+it.System.Prot.whole()
		}
	}
	bonus := func(key string) int { return r.effects.number("bonuses.traits."+key, 0).whole() }
	encumbrance := max(0, r.scales.Art(max(0, load)).Score-max(0, score(strength)))
	r.Figures[statblock.Soak] = statblock.Score{Score: score(stamina) + protection + bonus("soak")}
	for _, it := range items {
		if weapon := it.System; it.Type == "weapon" && !weapon.Hidden {
			init, _ := weapon.Init.Value.figure()
			skill := r.skills[string(weapon.Ability.Key)]
			if weapon.WeaponExpert {
				skill++
			}
			attack := statblock.Attack{
				Name: oneLine(it.Name), Init: record.Given(score(quickness) + init.whole() - encumbrance),
				Defense: record.Given(score(quickness) + skill + weapon.Dfn.whole()),
			}
			if attack.Name != "Dodge" {
				attack.Attack = record.Given(score(dexterity) + skill + weapon.Atk.whole())
				attack.Damage = record.Given(score(strength) + weapon.Dam.whole())
			}
			r.Attacks = append(r.Attacks, attack)
		}
	}
}

// abilityLink is the Ability of a weapon. Old versions of Foundry's system stored something else there.
type abilityLink struct{ Key word }

func (a *abilityLink) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return a.Key.UnmarshalJSON(data)
	}
	type plain abilityLink
	return json.Unmarshal(data, (*plain)(a))
}
