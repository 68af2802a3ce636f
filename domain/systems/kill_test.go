package systems_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
	"khatam/ui/cli"
)

// lifetime is how many steps of a seed's run the victims share.
const lifetime = 24

// stateOf is the campaign with its history, which a kill must not part.
func stateOf(t *testing.T, saga *campaigntest.Saga) string {
	history, err := saga.History(campaign.HistoryQuery{})
	require.NoError(t, err)
	return asJSON(t, history) + saga.Contents()
}

// playAsVictim goes on with a run from one of its steps, until it is killed.
func playAsVictim(t *testing.T, orders []string) {
	seed, errSeed := strconv.ParseUint(orders[1], 10, 64)
	first, err := strconv.Atoi(orders[2])
	require.NoError(t, errors.Join(errSeed, err))
	saga := campaigntest.Open(t, orders[0])
	campaigntest.Acknowledge()
	for step := first; step < lifetime; step++ {
		playMove(saga, seed, step)
		campaigntest.Acknowledge()
	}
}

// A run is first played whole. After each kill the file must be as that run was after the last step
// that the victim acknowledged, or after the one that it was making.
func TestAKillAtAnyMomentKeepsEveryAcknowledgedChange(t *testing.T) {
	if orders := campaigntest.Orders(); orders != nil {
		playAsVictim(t, orders)
		return
	}
	kills, writing, struck := 0, 0, map[string]int{}
	for seed := uint64(0); kills < *campaigntest.Kills; seed++ {
		whole, random := campaigntest.Demo(t), rand.New(rand.NewPCG(seed, seed))
		states, took := []string{stateOf(t, whole)}, make([]time.Duration, lifetime)
		for step := range lifetime {
			start := time.Now()
			playMove(whole, seed, step)
			took[step], states = time.Since(start), append(states, stateOf(t, whole))
		}

		saga := campaigntest.Demo(t)
		for step := 0; step < lifetime-1 && kills < *campaigntest.Kills; {
			require.NoError(t, saga.Close())
			death := campaigntest.Kill(t, random, 2*took[step]+took[step+1],
				saga.Path, fmt.Sprint(seed), fmt.Sprint(step))
			var out bytes.Buffer
			require.Zero(t, cli.Main(saga.Files, "", []string{"check", saga.Path}, cli.Streams{Out: &out, Err: &out}),
				out.String())
			saga.Reopen()
			state := stateOf(t, saga)
			step += death.Acknowledged
			if step < lifetime { // or else it outran the kill
				kills++
				struck[moveAt(seed, step).name]++
				if state != states[step+1] {
					require.Equal(t, states[step], state, "seed %d, step %d", seed, step)
					playMove(saga, seed, step) // as the GM would do it again
					state = stateOf(t, saga)
				}
				step++
			}
			require.Equal(t, states[step], state, "seed %d, step %d", seed, step)
			if death.Writing {
				writing++
			}
		}
	}
	t.Logf("%d kills, %d of them inside a transaction: %v", kills, writing, struck)
}
