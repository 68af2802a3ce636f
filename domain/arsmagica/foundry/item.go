package foundry

import (
	"cmp"
	"fmt"
	"strings"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/sheet"
)

// itemLabels head the items that are only listed. Any other type goes under its own name.
var itemLabels = map[string]string{
	"quality": "Qualities", "inferiority": "Inferiorities",
	"book": "Books", "diaryEntry": "Diary",
	"magicalEffect": "Magical effects", "supernaturalEffect": "Supernatural effects", "laboratoryText": "Lab texts",
}

func (r *reading) items(items []item) {
	var equipment, vis, labels []string
	listed := map[string][]string{}
	for _, it := range items {
		name, data := oneLine(it.Name), it.System
		if name == "" {
			name = "Unnamed " + it.Type
		}
		if data.Hidden {
			open, secret := prose(data.Description)
			r.confide(sheet.Joined(": ", fmt.Sprintf("Hidden %s “%s”", it.Type, name), open, secret))
			continue
		}
		switch it.Type {
		case "ability":
			r.ability(name, it)
		case "virtue", "flaw":
			r.Virtues = append(r.Virtues, statblock.Virtue{
				Name: strings.TrimRight(name, "* "), Sort: sorts[data.Impact.text()+" "+it.Type],
			})
		case "personalityTrait":
			r.Traits = append(r.Traits, statblock.Score{Name: name, Score: r.signedScore(data.XP)})
		case "reputation":
			r.Reputations = append(r.Reputations, statblock.Score{
				Name: name, Score: r.signedScore(max(data.XP, -data.XP)), Remark: data.Type.text(),
			})
		case "spell":
			r.spell(name, it)
		case "power":
			r.power(name, it)
		case "vis":
			if pawns := r.pawns(name, it); pawns > 0 {
				art := cmp.Or(statblock.HermeticArt(data.Art.text()), "pawns")
				vis = append(vis, fmt.Sprintf("%d %s in %s", pawns, art, name))
			}
		case "wound":
			r.wound(name, it)
		case "weapon", "armor", "item":
			equipment = append(equipment, carried(name, it))
		default:
			technique, form := statblock.HermeticArt(data.Technique.text()), form(data.Form)
			if technique != "" && form != "" {
				name += fmt.Sprintf(" (%s%s)", technique[:2], form[:2])
			}
			label := cmp.Or(itemLabels[it.Type], "Items of type "+it.Type)
			if listed[label] = append(listed[label], name); len(listed[label]) == 1 {
				labels = append(labels, label)
			}
		}
	}
	r.Texts[statblock.Equipment], r.Texts[statblock.Vis] = strings.Join(equipment, ", "), strings.Join(vis, "; ")
	for _, label := range labels {
		r.note(label, strings.Join(listed[label], ", "))
	}
}

var sorts = map[string]string{
	"major virtue": "Major Virtue", "minor virtue": "Minor Virtue",
	"free virtue": "Free Virtue", "minor flaw": "Minor Flaw", "major flaw": "Major Flaw",
}

// ability files an accelerated Ability with the Arts, whose scale it has.
func (r *reading) ability(name string, it item) {
	path := "bonuses.skills." + strings.TrimSuffix(string(it.System.Key+"_"+it.System.Option), "_")
	list, scale := &r.Abilities, r.scales.Ability
	if it.System.Accelerated {
		list, scale = &r.Arts, r.scales.Art
	}
	score := r.score(name, path, it.System.XP, scale)
	score.Remark = oneLine(string(it.System.Speciality))
	*list, r.skills[string(it.System.Key)] = append(*list, score), score.Score+score.Bonus
}

func (r *reading) power(name string, it item) {
	data := it.System
	effect, secret := prose(data.Description)
	if secret != "" {
		r.confide(name + ": " + secret)
	}
	r.Powers = append(r.Powers, statblock.Power{
		Name: name, Cost: data.Cost.text(), Init: data.Init.text(), Form: form(data.Form), Effect: effect,
	})
}

// signedScore reads a Personality Trait, whose experience may be below 0.
func (r *reading) signedScore(xp figure) int {
	if xp < 0 {
		return -r.scales.Ability(-xp.whole()).Score
	}
	return r.scales.Ability(xp.whole()).Score
}
