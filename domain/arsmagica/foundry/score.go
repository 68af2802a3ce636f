package foundry

import (
	"slices"
	"strings"

	"khatam/domain/arsmagica/statblock"
)

func (r *reading) characteristics(beast bool) {
	for i, name := range statblock.CharacteristicNames {
		key := strings.ToLower(name)
		if i == 0 && r.isCunning(beast) {
			key, r.Cunning = "cun", true
		}
		stored, path := r.actor.Characteristics[key], "characteristics."+key
		value := r.effects.number(path+".value", stored.Value)
		r.Characteristics[i] = statblock.Score{
			Score: max(value, r.effects.number(path+".upgrade", value)).whole(), Spare: stored.Aging.whole(),
		}
	}
}

// realms are in the order that a being aligned to several takes one. Foundry does spell it "faeric".
var realms = []struct{ key, name string }{
	{"infernal", "Infernal"}, {"divine", "Divine"}, {"faeric", "Faerie"}, {"magic", "Magic"},
}

// might leaves a mortal without a realm: a hedge wizard is aligned to one too.
func (r *reading) might() {
	r.Might = r.effects.number("might.value", r.actor.Might.Value).whole()
	if r.Might <= 0 && r.actor.CharType.text() != "entity" {
		return
	}
	var aligned []string
	for _, realm := range realms {
		if r.effects.flag("realms."+realm.key+".aligned", r.actor.Realms[realm.key].Aligned) {
			aligned = append(aligned, realm.name)
		}
	}
	if len(aligned) > 0 {
		r.Realm = aligned[0]
	}
	if len(aligned) > 1 {
		r.Doubt("It is aligned to several realms (%s), and takes the first.", strings.Join(aligned, ", "))
	}
	r.Form = form(valued{r.actor.Might.Form})
}

func form(v valued) string {
	if name := statblock.HermeticArt(v.text()); slices.Contains(statblock.Forms, name) {
		return name
	}
	return ""
}

func (r *reading) figures() {
	a := r.actor
	size, _ := a.Vitals.Siz.Value.figure()
	r.Figures[statblock.Size] = statblock.Score{Score: r.effects.number("vitals.siz.value", size).whole()}
	r.Figures[statblock.Confidence] = statblock.Score{
		Score: r.effects.number("con.score", a.Con.Score).whole(), Spare: a.Con.Points.whole(), Exact: true,
	}
	if age, given := a.Age.Value.figure(); given {
		apparent, looks := a.Apparent.Value.figure()
		r.Figures[statblock.Age] = statblock.Score{Score: age.whole(), Spare: apparent.whole(), Exact: looks}
	}
	// The stored scores are stale, and only the points count.
	for topic, points := range map[statblock.Topic]figure{
		statblock.Warping: a.Warping.Points, statblock.Decrepitude: a.Decrepitude.Points,
	} {
		if points > 0 {
			r.Figures[topic] = r.scales.Ability(points.whole())
		}
	}
}

// score works out an Ability or an Art, whose effects lie under a path.
func (r *reading) score(name, path string, xp figure, scale Scale) statblock.Score {
	on := func(key string, value figure) figure { return r.effects.number(path+"."+key, value) }
	score := scale(((on("xp", xp) + on("xpMod", 0)) * on("xpCoeff", 1)).whole())
	score.Name, score.Bonus = name, on("bonus", 0).whole()
	if least := on("upgrade", 0).whole() - score.Bonus; on("upgrade", 0) > 0 && least > score.Score {
		score.Score, score.Spare = least, 0
	}
	return score
}

func (r *reading) arts() {
	var arts []statblock.Score
	for _, name := range slices.Concat(statblock.Techniques, statblock.Forms) {
		key, group, stored := strings.ToLower(name[:2]), "forms", r.actor.Arts.Forms
		if slices.Contains(statblock.Techniques, name) {
			group, stored = "techniques", r.actor.Arts.Techniques
		}
		arts = append(arts, r.score(name, "arts."+group+"."+key, stored[key].XP, r.scales.Art))
	}
	// Every actor stores the fifteen Arts, and only a magus has them.
	if strings.HasPrefix(r.actor.CharType.text(), "magus") ||
		slices.ContainsFunc(arts, func(s statblock.Score) bool { return s.Score > 0 }) {
		r.Arts, r.Texts[statblock.House] = arts, r.actor.House.text()
	}
}
