package library

import (
	"math/rand/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Generation is a generator's form and a seed. In the same campaign, the same values give the same records.
type Generation struct {
	rules.Order
	Seed  int
	blank func() rules.Order
}

// Fields adds the seed to the order's.
func (g *Generation) Fields() []record.Field {
	return append(g.Order.Fields(), record.Int("seed", "Seed", &g.Seed, 0, MaxSeed))
}

// Copy gives a copy that later typing does not change, for use on another goroutine.
func (g *Generation) Copy() (*Generation, error) {
	copied := &Generation{Order: g.blank(), blank: g.blank}
	return copied, record.Copy(g, copied)
}

// Records invents the records, and stores nothing.
func (g *Generation) Records(view record.View) ([]record.Record, error) {
	if err := record.Validate(g, view).Err(); err != nil {
		return nil, err
	}
	return g.Fill(view, rand.New(rand.NewPCG(uint64(g.Seed), 0)))
}

// NewGeneration starts an order, with a seed from the app's dice.
func NewGeneration(w campaign.World, generator *rules.Generator) *Generation {
	return &Generation{generator.Blank(), NewSeed(w), generator.Blank}
}

// NewSeed picks a random seed of four digits.
func NewSeed(w campaign.World) int {
	seed, _ := w.Dice().Face(1000, 9999) // the app's own dice never run out
	return seed
}

// Generate adds the generated records as one undo step.
func Generate(c *campaign.Campaign, generation *Generation) (records []record.Record, err error) {
	err = c.Commit(func(tx *campaign.Transaction) (string, error) {
		if records, err = generation.Records(tx.Stored); err != nil {
			return "", err
		}
		names := make([]string, len(records))
		for i, rec := range records {
			tx.Add(rec)
			names[i] = rec.Head().Name
		}
		return "Generate " + namesOrCount(names), nil
	})
	return records, err
}

// MaxSeed is the highest seed, so that one is short enough to read out.
const MaxSeed = 999_999_999
