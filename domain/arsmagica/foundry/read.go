package foundry

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/arsmagica/statblock"
)

// SkippedError means that a document is Foundry's, and no Ars Magica character or creature.
type SkippedError struct{ Name, Type string }

func (e *SkippedError) Error() string {
	return fmt.Sprintf("“%s” is a Foundry document of type “%s”, and no Ars Magica player, npc or beast", e.Name, e.Type)
}

// ErrForeign means that some JSON is not from Foundry at all.
var ErrForeign = errors.New("this is not a Foundry document")

// Scale turns points into a score and what is left over.
type Scale func(points int) statblock.Score

// Scales are the rules' two.
type Scales struct{ Ability, Art Scale }

// Read gives an actor as a stat block, with its scores worked out and its effects applied, and the actor's secrets.
func Read(data json.RawMessage, scales Scales) (block *statblock.Block, secrets string, err error) {
	var head struct {
		Name, Type word
		ID         word `json:"_id"`
		Stats      json.RawMessage `json:"_stats"`
		System     json.RawMessage
	}
	if json.Unmarshal(data, &head) != nil || head.Name == "" || (head.ID == "" && head.Stats == nil && head.System == nil) {
		return nil, "", ErrForeign
	}
	d, a := document{Name: string(head.Name), Type: string(head.Type)}, actor{}
	if d.isActor() && head.System != nil {
		if err := errors.Join(json.Unmarshal(data, &d), json.Unmarshal(head.System, &a)); err != nil {
			return nil, "", fmt.Errorf("the actor %s cannot be read: %w", d.Name, err)
		}
	}
	if a.Characteristics == nil { // which another game's npc lacks too
		return nil, "", &SkippedError{d.Name, d.Type}
	}
	r := reading{statblock.New(oneLine(d.Name)), a, effectsOf(d), scales}
	r.characteristics(d.Type == "beast")
	r.might()
	r.figures()
	r.arts()
	r.items(d.Items)
	r.note("Casting Sigil", a.Sigil.text())
	if story := prose(a.Biography); story != "" {
		r.Parts = append(r.Parts, statblock.Part{Text: story, Break: "\n\n"})
	}
	r.Compose()
	return r.Block, prose(a.Secrets), nil
}

type reading struct {
	*statblock.Block
	actor   actor
	effects effects
	scales Scales
}

func (r reading) note(label, text string) {
	if text != "" {
		r.Parts = append(r.Parts, statblock.Part{Topic: statblock.Other, Label: label, Text: label + ": " + text})
	}
}

func (r reading) characteristics(beast bool) {
	for i, name := range statblock.CharacteristicNames {
		key := strings.ToLower(name)
		if _, cunning := r.actor.Characteristics["cun"]; i == 0 && cunning {
			if _, intelligent := r.actor.Characteristics[key]; beast || !intelligent {
				key, r.Cunning = "cun", true
			}
		}
		stored, path := r.actor.Characteristics[key], "characteristics."+key
		value := r.effects.on(path+".value", stored.Value)
		r.Characteristics[i] = statblock.Score{Score: max(value, r.effects.on(path+".upgrade", value)).whole(), Spare: stored.Aging.whole()}
	}
}

// might leaves a mortal without a realm: a hedge wizard is aligned to one too.
func (r reading) might() {
	r.Might = r.effects.on("might.value", r.actor.Might.Value).whole()
	if r.Might <= 0 && r.actor.CharType.text() != "entity" {
		return
	}
	var aligned []string
	for _, realm := range [][2]string{{"infernal", "Infernal"}, {"divine", "Divine"}, {"faeric", "Faerie"}, {"magic", "Magic"}} {
		if r.effects.holds("realms."+realm[0]+".aligned", r.actor.Realms[realm[0]].Aligned) {
			aligned = append(aligned, realm[1])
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

func (r reading) figures() {
	a := r.actor
	size, _ := a.Vitals.Siz.Value.figure()
	r.Figures[statblock.Size] = statblock.Score{Score: r.effects.on("vitals.siz.value", size).whole()}
	r.Figures[statblock.Confidence] = statblock.Score{Score: r.effects.on("con.score", a.Con.Score).whole(), Spare: a.Con.Points.whole(), Exact: true}
	if age, given := a.Age.Value.figure(); given {
		apparent, looks := a.Apparent.Value.figure()
		r.Figures[statblock.Age] = statblock.Score{Score: age.whole(), Spare: apparent.whole(), Exact: looks}
	}
	// The stored scores are stale, and only the points count.
	for topic, points := range map[statblock.Topic]figure{statblock.Warping: a.Warping.Points, statblock.Decrepitude: a.Decrepitude.Points} {
		if points > 0 {
			r.Figures[topic] = r.scales.Ability(points.whole())
		}
	}
}

// score works out an Ability or an Art, whose effects lie under a path.
func (r reading) score(name, path string, xp figure, scale Scale) statblock.Score {
	on := func(key string, value figure) figure { return r.effects.on(path+"."+key, value) }
	score := scale(((on("xp", xp) + on("xpMod", 0)) * on("xpCoeff", 1)).whole())
	score.Name, score.Bonus = name, on("bonus", 0).whole()
	if least := on("upgrade", 0).whole() - score.Bonus; on("upgrade", 0) > 0 && least > score.Score {
		score.Score, score.Spare = least, 0
	}
	return score
}

func (r reading) arts() {
	var arts []statblock.Score
	for _, name := range slices.Concat(statblock.Techniques, statblock.Forms) {
		key, group, stored := strings.ToLower(name[:2]), "forms", r.actor.Arts.Forms
		if slices.Contains(statblock.Techniques, name) {
			group, stored = "techniques", r.actor.Arts.Techniques
		}
		arts = append(arts, r.score(name, "arts."+group+"."+key, stored[key].XP, r.scales.Art))
	}
	// Every actor stores the fifteen Arts, and only a magus has them.
	if strings.HasPrefix(r.actor.CharType.text(), "magus") || slices.ContainsFunc(arts, func(s statblock.Score) bool { return s.Score > 0 }) {
		r.Arts = arts
	}
}
