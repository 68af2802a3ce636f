package solomonic

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// CharacterKind is the kind of anyone from Ars Magica who is neither a sahir nor a spirit.
var CharacterKind = &record.Kind{
	Key: characterKey, Name: "Character", Plural: "Characters",
	About:   "Companions, magi, guards and patrons. They can make rolls, own vis and be the target of a naranj.",
	Columns: []string{"role", "age"},
	Indexed: []string{"seasons"},
	Blank:   func() record.Record { return &Character{Age: 25} },
}

// Character is anyone else.
type Character struct {
	Person
	Role       string
	Resistance record.Optional
	Arts       Disciplines
}

// Fields describes a character.
func (c *Character) Fields() []record.Field {
	return slices.Concat(
		record.Section("Character", slices.Concat([]record.Field{
			record.Line("role", "Who they are", &c.Role),
			record.OptionalInt("resistance", "Magic Resistance", &c.Resistance, 0, maxMight).Or("none"),
		}, c.identityFields())...),
		c.characteristicFields(), c.abilityFields(), c.Arts.fields(), c.virtueFields(), c.lifeFields(), c.seasonFields(),
	)
}

// Summary says who the character is.
func (c *Character) Summary() string { return sheet.Dotted(c.Role, c.helpless()) }

// Design lays out a character's sheet.
func (c *Character) Design(builder sheet.Builder, page *sheet.Page) {
	page.AddWide("", c.characteristicTable())
	page.Add("Condition", c.fatigueBoxes(), append(c.conditionFacts(builder), builder.Read(c).Facts("resistance")...), c.woundTable(builder))
	page.Add("Abilities", c.abilityTable(builder))
	page.Add("Arts", c.Arts.table(builder))
	page.Add("Vis", c.Vis.table(builder))
	page.Add("Projects", c.addResearch(builder, sheet.Table{}))
	page.Add("Bindings", linkingTable(builder, c.ID, bindingKey))
	c.addCharacter(builder.Read(c), page)
	page.AddWide("Seasons", seasonLog(builder, c.ID))
}
