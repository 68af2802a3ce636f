package campaign

import (
	"math/rand/v2"
	"slices"

	"khatam/domain/record"
)

// MaxSeed is the highest seed, so that one is short enough to read out.
const MaxSeed = 999_999_999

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

// Invention is an order and its seed. In the same campaign, the same two give the same records.
type Invention struct {
	Order
	Seed  int
	blank func() Order
}

// Invention starts an order, with a seed from the app's dice.
func (w World) Invention(generator *Generator) *Invention {
	return &Invention{generator.Blank(), w.NewSeed(), generator.Blank}
}

// NewSeed throws a seed of four figures.
func (w World) NewSeed() int {
	seed, _ := w.Dice().Face(1000, 9999) // the app's own dice never run out
	return seed
}

// Fields adds the seed to the order's.
func (i *Invention) Fields() []record.Field {
	return append(i.Order.Fields(), record.Int("seed", "Seed", &i.Seed, 0, MaxSeed))
}

// Copy gives an invention that no later typing changes, for another goroutine.
func (i *Invention) Copy() (*Invention, error) {
	copied := &Invention{Order: i.blank(), blank: i.blank}
	return copied, record.Copy(i, copied)
}

// Records invents the records, and stores nothing.
func (i *Invention) Records(view record.View) ([]record.Record, error) {
	if err := record.Validate(i, view).Err(); err != nil {
		return nil, err
	}
	return i.Fill(view, rand.New(rand.NewPCG(uint64(i.Seed), 0)))
}

// Invent adds an invention's records as one undo step.
func (c *Campaign) Invent(invention *Invention) (records []record.Record, err error) {
	err = c.commit(func(tx *transaction) (string, error) {
		if records, err = invention.Records(tx.view); err != nil {
			return "", err
		}
		names := make([]string, len(records))
		for i, rec := range records {
			tx.add(rec)
			names[i] = rec.Head().Name
		}
		return "Generate " + namesOrCount(names), nil
	})
	return records, err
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
