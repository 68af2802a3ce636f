package library

import (
	"math/rand/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Generation is an order and its seed. In the same campaign, the same two give the same records.
type Generation struct {
	rules.Order
	Seed  int
	blank func() rules.Order
}

// Fields adds the seed to the order's.
func (i *Generation) Fields() []record.Field {
	return append(i.Order.Fields(), record.Int("seed", "Seed", &i.Seed, 0, MaxSeed))
}

// Copy gives an invention that no later typing changes, for another goroutine.
func (i *Generation) Copy() (*Generation, error) {
	copied := &Generation{Order: i.blank(), blank: i.blank}
	return copied, record.Copy(i, copied)
}

// Records invents the records, and stores nothing.
func (i *Generation) Records(view record.View) ([]record.Record, error) {
	if err := record.Validate(i, view).Err(); err != nil {
		return nil, err
	}
	return i.Fill(view, rand.New(rand.NewPCG(uint64(i.Seed), 0)))
}

// NewGeneration starts an order, with a seed from the app's dice.
func NewGeneration(w campaign.World, generator *rules.Generator) *Generation {
	return &Generation{generator.Blank(), NewSeed(w), generator.Blank}
}

// NewSeed throws a seed of four figures.
func NewSeed(w campaign.World) int {
	seed, _ := w.Dice().Face(1000, 9999) // the app's own dice never run out
	return seed
}

// Generate adds an invention's records as one undo step.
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
