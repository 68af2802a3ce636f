package rules

import (
	"math/rand/v2"
	"slices"

	"khatam/domain/record"
)

// Generator invents records.
type Generator struct {
	// Key names it on the command line, and Label on a button: "Generate a lord".
	Key, Label, About string
	Blank             func() Order
}

// Generated is the record of a kind that has generators.
type Generated interface{ Generators() []*Generator }

// Order is what the GM asks of a generator.
type Order interface {
	record.Form
	// Fill invents the records. All its chance comes from the source, and it takes no name that the view has.
	Fill(view record.View, source *rand.Rand) ([]record.Record, error)
}

// GeneratorsOf lists a kind's generators.
func GeneratorsOf(kind *record.Kind) []*Generator {
	if generated, ok := kind.New().(Generated); ok {
		return generated.Generators()
	}
	return nil
}

// Generators lists every generator.
func (c *Catalog) Generators() (all []*Generator) {
	for _, kind := range c.kinds {
		all = append(all, GeneratorsOf(kind)...)
	}
	return all
}

// Generator finds a generator by its key.
func (c *Catalog) Generator(key string) (*Generator, error) {
	return byKey(c.Generators(), key, "generator", func(g *Generator) string { return g.Key })
}

// Draw picks one of some things.
func Draw[T any](source *rand.Rand, things []T) T { return things[source.IntN(len(things))] }

// NameMaker makes up names that neither the campaign nor the coiner has used.
type NameMaker struct {
	View   record.View
	coined []string
}

// Make draws names until one is free. Once most are taken, it doubles them up.
func (c *NameMaker) Make(draw func() string) string {
	const patience = 20
	name := draw()
	for tries := 1; record.NameTaken(c.View, name) || slices.Contains(c.coined, name); tries++ {
		if name = draw(); tries > patience {
			name += "-" + draw()
		}
	}
	c.coined = append(c.coined, name)
	return name
}
