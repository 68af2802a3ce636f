package model

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
)

// GuidelineKey names a guideline.
type GuidelineKey string

// guideline is one thing that an art can do, in Khatam's own words.
type guideline struct {
	key GuidelineKey
	// level is 0 for a General guideline, whose base level the designer picks.
	level, least int
	ritual       bool
	text         string
	// general writes what a General guideline comes to at a base level.
	general func(base int) string
	art     Art
}

// byMagnitude writes a figure that is times × (the base level's magnitude + plus), and never below 0.
func byMagnitude(format string, times, plus int) func(int) string {
	return func(base int) string { return fmt.Sprintf(format, max(0, times*(ars.Magnitude(base)+plus))) }
}

// leastAura writes the weakest aura that will do: 10 − (the base level's magnitude + plus).
func leastAura(plus int) func(int) string {
	return func(base int) string {
		return fmt.Sprintf("Needs an aura of %d or more.", max(0, 10-ars.Magnitude(base)-plus))
	}
}

func fixed(key GuidelineKey, level int, text string) guideline {
	return guideline{key: key, level: level, text: text}
}

func general(key GuidelineKey, text string, figure func(int) string) guideline {
	return guideline{key: key, text: text, general: figure}
}

func (g guideline) fromFive() guideline {
	g.least = 5
	return g
}

func (g guideline) asRitual() guideline {
	g.ritual = true
	return g
}

func under(art Art, guidelines ...guideline) []guideline {
	for i := range guidelines {
		guidelines[i].art = art
	}
	return guidelines
}

var guidelines = slices.Concat(
	under(Alchemy,
		fixed("simple-secondary", 3, "Raise or lower colour, weight or the like in simple matter"),
		fixed("simple-purify", 3, "Make simple matter pure"),
		fixed("simple-principal", 4, "Make simple matter hotter, colder, drier or moister"),
		fixed("complex-secondary", 5, "Raise or lower colour, weight or the like in complex matter"),
		fixed("complex-purify", 5, "Make complex matter pure"),
		fixed("simple-transform", 5, "Turn one element into another").asRitual(),
		fixed("resize", 5, "Make matter larger or smaller").asRitual(),
		fixed("complex-principal", 10, "Make complex matter hotter, colder, drier or moister"),
		fixed("simple-animate", 10, "Set simple matter moving at command").asRitual(),
		fixed("any-transform", 10, "Turn any matter into any other").asRitual(),
		fixed("complex-animate", 15, "Set complex matter moving at command").asRitual(),
		fixed("new-properties", 15, "Give matter a property that it lacks, or take one away").asRitual(),
	),
	under(Astrology,
		general("auspicious", "Foresee the best moment for an action",
			byMagnitude("A bonus of +%d, and 1 more a step of Detail.", 1, -3)).asRitual(),
		fixed("obvious", 2, "Learn what anyone could see of the target"),
		fixed("close-look", 3, "Learn what a close look at the target would show"),
		fixed("expert", 4, "Learn what an expert could tell of the target"),
		fixed("around-obvious", 4, "Learn what anyone could see or hear around the target").asRitual(),
		fixed("long-study", 5, "Learn what long expert study of the target would show"),
		fixed("around-close-look", 5, "Learn what a close look around the target would show").asRitual(),
		fixed("peril", 5, "Foresee mortal peril to the target (+2)").asRitual(),
		fixed("connection", 5, "Make a passing Arcane Connection, of strength Detail + 1").asRitual(),
		fixed("around-expert", 10, "Learn what an expert could tell of the target's surroundings").asRitual(),
		fixed("danger", 10, "Foresee danger to the target (+1)").asRitual(),
		fixed("around-long-study", 15, "Learn what long study of the target's surroundings would show").asRitual(),
		fixed("inconvenience", 15, "Foresee a nuisance to the target (+0)").asRitual(),
	),
	under(Physic,
		general("wound-recovery", "Help or hinder the next Wound Recovery (base 5 and up)",
			byMagnitude("The roll changes by %d.", 3, 2)).fromFive(),
		general("disease-recovery", "Help or hinder recovery from one humour's diseases (base 5 and up)",
			byMagnitude("The roll changes by %d.", 3, 2)).fromFive(),
		general("wounding", "Wound unless a Stamina roll succeeds (base 5 and up)",
			byMagnitude("The Ease Factor is %d.", 3, 2)).fromFive(),
		general("humour", "Raise or lower a humour's Personality Trait",
			byMagnitude("By %d, within the Potency.", 1, 1)).asRitual(),
		general("raise-characteristic", "Raise a Characteristic", byMagnitude("By %d, within the Potency.", 1, -3)).
			asRitual(),
		general("lower-characteristic", "Lower a Characteristic", byMagnitude("By %d, within the Potency.", 1, -3)).
			asRitual(),
		fixed("wound-recovery-1", 2, "Shift the next Wound Recovery by 1"),
		fixed("disease-recovery-1", 2, "Shift recovery from one humour's diseases by 1"),
		fixed("wounding-0", 2, "Wound unless a Stamina roll reaches 0"),
		fixed("wound-recovery-3", 3, "Shift the next Wound Recovery by 3"),
		fixed("disease-recovery-3", 3, "Shift recovery from one humour's diseases by 3"),
		fixed("wounding-3", 3, "Wound unless a Stamina roll reaches 3"),
		fixed("poison", 3, "Make a poison one step weaker or stronger"),
		fixed("wound-recovery-6", 4, "Shift the next Wound Recovery by 6"),
		fixed("disease-recovery-6", 4, "Shift recovery from one humour's diseases by 6"),
		fixed("wounding-6", 4, "Wound unless a Stamina roll reaches 6"),
		fixed("cure-slowly", 5, "See one named disease cured in its usual time"),
		fixed("refresh", 5, "Give back a Fatigue level"),
		fixed("tire", 5, "Take away a Fatigue level"),
		fixed("refresh-long", 5, "Give back a long-term Fatigue level").asRitual(),
		fixed("tire-long", 5, "Take away a long-term Fatigue level").asRitual(),
		fixed("cure-one", 5, "End one named disease at once").asRitual(),
		fixed("infect", 5, "Give one named disease").asRitual(),
		fixed("swap-trait", 5, "Swap one Personality Trait for another").asRitual(),
		fixed("heal-slowly", 10, "See one sort of wound healed in its usual time"),
		fixed("heal-one", 10, "Close one sort of wound at once").asRitual(),
		fixed("wound", 10, "Wound, with no roll to resist").asRitual(),
		fixed("cure-any", 10, "End any disease at once").asRitual(),
		fixed("heal-any", 15, "Close any wound at once").asRitual(),
		fixed("end-crisis", 20, "End an aging crisis").asRitual(),
		fixed("bring-crisis", 20, "Bring on an aging crisis").asRitual(),
	),
	under(Storytelling,
		fixed("shift-emotion", 3, "Nudge listeners' mood into one like it"),
		fixed("urge-harmless", 3, "Talk listeners into something harmless"),
		fixed("emotion", 4, "Fill listeners with one emotion"),
		fixed("message", 4, "Get a few words across in any tongue"),
		fixed("mental-state", 4, "Make listeners drowsy, muddled or alert"),
		fixed("urge-doubtful", 4, "Talk listeners into something doubtful"),
		fixed("alter-memory", 5, "Change how listeners remember an event"),
		fixed("urge-dangerous", 5, "Talk listeners into something dangerous"),
		fixed("illusion-one", 5, "Show one figure that is not there").asRitual(),
		fixed("disguise-one", 5, "Make one figure look otherwise").asRitual(),
		fixed("false-memory", 10, "Make listeners remember what never happened"),
		fixed("urge-heinous", 10, "Talk listeners into something monstrous"),
		fixed("illusion-group", 10, "Show a group that is not there").asRitual(),
		fixed("disguise-group", 10, "Make a group look otherwise").asRitual(),
		fixed("urge-suicidal", 15, "Talk listeners into their own deaths"),
		fixed("illusion-room", 15, "Show a room, or a scene 10 paces wide").asRitual(),
		fixed("disguise-room", 15, "Make a room, or 10 paces, look otherwise").asRitual(),
		fixed("illusion-structure", 20, "Show a building, or a scene 100 paces wide").asRitual(),
		fixed("disguise-structure", 20, "Make a building, or 100 paces, look otherwise").asRitual(),
		fixed("illusion-boundary", 25, "Show a district, or a scene 1,000 paces wide").asRitual(),
		fixed("disguise-boundary", 25, "Make a district, or 1,000 paces, look otherwise").asRitual(),
	),
	under(Travel,
		general("warp", "Warp the target unless a Stamina roll succeeds", byMagnitude("The Ease Factor is %d.", 3, 1)),
		general("restore-might", "Refill a Might Pool", func(base int) string {
			return fmt.Sprintf("By %d points.", max(0, base-5))
		}),
		general("regio", "Make a way into a regio", byMagnitude("Through a boundary of level %d or less.", 1, 5)),
		general("vestige", "Make a way across the Twilight Void to the Magic Realm",
			byMagnitude("To a vestige or boundary of level %d or less.", 1, 0)),
		general("to-faerie", "Make a way from an aura into Faerie", leastAura(1)),
		general("close", "Shut a window or passage", byMagnitude("One whose magnitude is under %d.", 2, 1)),
		general("from-faerie", "Make a way out of Faerie to an aura", leastAura(5)).asRitual(),
		general("aura-to-aura", "Make a way between two auras of one realm", leastAura(0)).asRitual(),
		fixed("age", 10, "Make the target roll for Aging"),
		fixed("void", 15, "Make a way into the Twilight Void").asRitual(),
		fixed("window-connection", 15, "See and be seen along an Arcane Connection").asRitual(),
		fixed("window-ghosts", 15, "See ghosts and other bodiless things").asRitual(),
		fixed("window-dream", 15, "See into a sleeper's dream").asRitual(),
		fixed("window-magic", 20, "See between the world and the Magic Realm").asRitual(),
		fixed("spirit-form", 25, "Step through, with companions, and become spirits").asRitual(),
		fixed("into-dream", 25, "Step into a sleeper's dream").asRitual(),
		fixed("along-connection", 25, "Step along an Arcane Connection").asRitual(),
		fixed("magic-realm", 30, "Step straight to or from the Magic Realm").asRitual(),
		fixed("faerie-realm", 30, "Step straight to or from Faerie").asRitual(),
	),
)

var guidelineOptions = func() []record.Option {
	options := []record.Option{{Label: "None: type the level"}}
	for _, g := range guidelines {
		label := fmt.Sprintf("%d · %s", g.level, g.text)
		if g.level == 0 {
			label = "General · " + g.text
		}
		if g.ritual {
			label += " (ritual)"
		}
		options = append(options, record.Option{Key: string(g.key), Label: label})
	}
	return options
}()

var guidelinesByKey = func() map[GuidelineKey]guideline {
	byKey := map[GuidelineKey]guideline{}
	for _, g := range guidelines {
		byKey[g.key] = g
	}
	return byKey
}()
