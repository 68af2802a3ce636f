package arsmagica

import (
	"khatam/domain/calc"
	"khatam/domain/record"
)

// Characteristic is one of the eight, by its short name.
type Characteristic string

// The Characteristics.
const (
	Intelligence  Characteristic = "int"
	Perception    Characteristic = "per"
	Presence      Characteristic = "pre"
	Communication Characteristic = "com"
	Strength      Characteristic = "str"
	Stamina       Characteristic = "sta"
	Dexterity     Characteristic = "dex"
	Quickness     Characteristic = "qik"
)

var CharacteristicOptions = []record.Option{
	{Key: "int", Label: "Intelligence"},
	{Key: "per", Label: "Perception"},
	{Key: "pre", Label: "Presence"},
	{Key: "com", Label: "Communication"},
	{Key: "str", Label: "Strength"},
	{Key: "sta", Label: "Stamina"},
	{Key: "dex", Label: "Dexterity"},
	{Key: "qik", Label: "Quickness"},
}

// Index is its place in Characteristics.
func (c Characteristic) Index() int { return record.IndexOf(CharacteristicOptions, c) }

func (c Characteristic) Name() string { return record.LabelOf(CharacteristicOptions, c) }

// Characteristics are a being's eight scores.
type Characteristics [8]int

// Fields describes the scores.
func (c *Characteristics) Fields() []record.Field {
	fields := make([]record.Field, len(c))
	for i, option := range CharacteristicOptions {
		fields[i] = record.Int(option.Key, option.Label, &c[i], -MaxScore, MaxScore)
	}
	return fields
}

// Term gives one score as a term of a total.
func (c *Characteristics) Term(which Characteristic) calc.Total {
	return calc.Term(which.Name(), c[which.Index()])
}

func Abs(score int) int { return max(score, -score) }
