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
	return fmt.Sprintf(
		"“%s” is a Foundry document of type “%s”, and no Ars Magica player, npc or beast", e.Name, e.Type,
	)
}

// ErrForeign means that some JSON is not from Foundry at all.
var ErrForeign = errors.New("this is not a Foundry document")

// Scale turns points into a score and what is left over.
type Scale func(points int) statblock.Score

// Scales are those of Abilities and of Arts.
type Scales struct {
	Ability, Art Scale
	// Level raises a spell's level by magnitudes.
	Level func(base, magnitudes int) int
}

// Actor is a stat block, with its scores worked out and its effects applied, and what a block has no place for.
type Actor struct {
	*statblock.Block
	State   State
	Secrets string
}

// Read reads an actor.
func Read(data json.RawMessage, scales Scales) (Actor, error) {
	var head struct {
		Name, Type word
		ID         word                     `json:"_id"`
		Stats      *struct{ SystemID word } `json:"_stats"`
		System     json.RawMessage
	}
	if json.Unmarshal(data, &head) != nil || head.Name == "" ||
		(head.ID == "" && head.Stats == nil && head.System == nil) {
		return Actor{}, ErrForeign
	}
	d, a := document{Name: string(head.Name), Type: string(head.Type)}, actor{}
	ours := head.Stats == nil || head.Stats.SystemID == "" || strings.HasPrefix(string(head.Stats.SystemID), "arm5e")
	if d.isActor() && ours && head.System != nil {
		if err := errors.Join(json.Unmarshal(data, &d), json.Unmarshal(head.System, &a)); err != nil {
			return Actor{}, fmt.Errorf("the actor %s cannot be read: %w", d.Name, err)
		}
	}
	if a.Characteristics == nil {
		return Actor{}, &SkippedError{d.Name, d.Type}
	}
	r := &reading{Block: statblock.New(oneLine(d.Name)), actor: a, effects: effectsOf(d), scales: scales, skills: map[string]int{}}
	r.confide(prose(a.Secrets))
	r.characteristics(d.Type == "beast")
	r.might()
	r.figures()
	r.condition()
	r.arts()
	r.items(d.Items)
	r.combat(d.Items)
	r.note("Casting Sigil", a.Sigil.text())
	r.biography()
	r.Compose()
	return Actor{r.Block, r.state, strings.Join(r.secrets, "\n")}, nil
}

type reading struct {
	*statblock.Block
	actor   actor
	effects effects
	scales  Scales
	secrets []string
	state   State
	// skills are the Abilities as they are used, by Foundry's keys.
	skills map[string]int
}

// confide keeps texts for the GM alone.
func (r *reading) confide(texts ...string) {
	r.secrets = append(r.secrets, slices.DeleteFunc(texts, func(text string) bool { return text == "" })...)
}

func (r *reading) note(label, text string) {
	if text != "" {
		r.Parts = append(r.Parts, statblock.Part{Topic: statblock.Other, Label: label, Text: label + ": " + text})
	}
}

// biography also holds, under the books' labels, what Foundry has no field for.
func (r *reading) biography() {
	var story strings.Builder
	open, secret := prose(r.actor.Biography)
	r.confide(secret)
	for paragraph := range strings.Lines(open) {
		topic, text := statblock.Labelled(strings.TrimSpace(paragraph))
		if slices.Contains([]statblock.Topic{
			statblock.Weaknesses, statblock.TrueName, statblock.Vis, statblock.Appearance,
		}, topic) &&
			text != "" && r.Texts[topic] == "" {
			r.Texts[topic] = text
		} else {
			story.WriteString(paragraph)
		}
	}
	r.Parts = append(r.Parts, statblock.Part{Text: strings.TrimSpace(story.String()), Break: "\n\n"})
}
