package dice

import (
	"fmt"
	"slices"
)

// kept is the highest few of some dice, or the lowest.
type kept struct {
	count, sides, keep int
	lowest             bool
}

func (k kept) String() string { return fmt.Sprintf("%dd%d, keeping %d", k.count, k.sides, k.keep) }

func (k kept) Throw(hand Hand) (throw Throw, err error) {
	faces := make([]int, k.count)
	for i := range faces {
		if faces[i], err = hand.Face(1, k.sides); err != nil {
			return throw, err
		}
	}
	if slices.Sort(faces); !k.lowest {
		slices.Reverse(faces)
	}
	for _, face := range faces[:k.keep] {
		throw.Value += face
	}
	return throw, nil
}

// Chances deals the faces out from the best to the worst, so that the first dice dealt are those that are kept.
func (k kept) Chances() (chances []Chance) {
	blank := func() [][]float64 { // by the dice dealt, and then by their kept sum
		ways := make([][]float64, k.count+1)
		for i := range ways {
			ways[i] = make([]float64, k.keep*k.sides+1)
		}
		return ways
	}
	ways := blank()
	ways[0][0] = 1
	for rank := range k.sides {
		face, next := k.sides-rank, blank()
		if k.lowest {
			face = rank + 1
		}
		for dealt, sums := range ways {
			for sum, p := range sums {
				for more := 0; p > 0 && dealt+more <= k.count; more++ {
					next[dealt+more][sum+face*max(0, min(more, k.keep-dealt))] += p
					p *= float64(k.count-dealt-more) / float64((more+1)*k.sides)
				}
			}
		}
		ways = next
	}
	for sum, p := range ways[k.count] {
		if p > 0 {
			chances = append(chances, Chance{Throw{Value: sum}, p})
		}
	}
	return chances
}
