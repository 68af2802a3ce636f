// Package foundry reads actors of the Ars Magica system for Foundry VTT, versions 12 to 14, as stat blocks.
package foundry

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// document is an actor, or anything else that Foundry exports.
type document struct {
	Name    string
	Type    string
	System  json.RawMessage
	Items   []item
	Effects []effect
}

type actor struct {
	Characteristics map[string]struct{ Value, Aging figure }
	Arts            struct {
		Techniques, Forms map[string]struct{ XP figure }
	}
	CharType valued
	Might    struct {
		Value  figure
		Points *figure
		Form   word
	}
	FatigueCurrent, FatigueLongTerm figure
	Intelligent                     *bool
	States                          struct{ CreationMode *bool }
	Description                     birth
	Realms                          map[string]struct{ Aligned bool }
	Age, Apparent                   valued
	Vitals                          struct{ Siz valued }
	Con                             struct{ Score, Points figure }
	Warping, Decrepitude            struct{ Points figure }
	Biography, Secrets              word
	Sigil, House                    valued
}

type item struct {
	Name    string
	Type    string
	Effects []effect
	System  struct {
		Description, Key, Option, Speciality                               word
		Accelerated, Hidden, Equipped, WeaponExpert                        bool
		XP, Pawns, Atk, Dfn, Dam, Load, Prot                               figure
		Quantity                                                           *figure
		Gravity                                                            word
		InflictedDate                                                      struct{ Season, Year word }
		Ability                                                            abilityLink
		Ritual                                                             bool
		BaseLevel, Complexity, TargetSize, EnhancingRequisite, LevelOffset figure
		MasteryAbilities                                                   word
		TechniqueRequisites                                                map[string]bool `json:"technique-req"`
		FormRequisites                                                     map[string]bool `json:"form-req"`
		// Each of these is a bare value in one type of item or version, and wrapped in another.
		Type, Impact, Cost, Init, Technique, Form, Art, Range, Duration, Target valued
	}
}

// birth is an actor's description, which some versions store as text.
type birth struct{ Born valued }

func (b *birth) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	type plain birth
	return json.Unmarshal(data, (*plain)(b))
}

// word is text, which Foundry may also have stored as a number or as null.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	if strings.ContainsRune(`{[n`, rune(data[0])) {
		return nil
	} else if data[0] != '"' {
		*w = word(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(w))
}

// figure is a number, which Foundry's forms may also have stored as text.
type figure float64

// largest is beyond any figure that a character has.
const largest = 1e6

func (f *figure) UnmarshalJSON(data []byte) error {
	var text word
	if err := text.UnmarshalJSON(data); err != nil || strings.TrimSpace(string(text)) == "" {
		return err
	}
	value, isNumber := text.figure()
	if !isNumber {
		return fmt.Errorf("%s is not a number of a size that a character has", data)
	}
	*f = value
	return nil
}

func (w word) figure() (figure, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(string(w)), 64)
	return figure(value), err == nil && math.Abs(value) <= largest
}

func (f figure) whole() int { return int(math.Floor(float64(f) + 0.5)) } // as JavaScript rounds

// valued is {"value": x}, or x alone.
type valued struct{ Value word }

func (v *valued) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return v.Value.UnmarshalJSON(data)
	}
	type wrapped valued
	return json.Unmarshal(data, (*wrapped)(v))
}

func (v valued) text() string { return strings.TrimSpace(string(v.Value)) }

func (d document) isActor() bool { return slices.Contains([]string{"player", "npc", "beast"}, d.Type) }
