package window_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
)

// useGoroutines makes background work run beside the test, as it does beside the real window. The function that it
// returns shows the results as they come, until no work is left.
func (g *gm) useGoroutines() (settle func()) {
	results, running := make(chan func()), 0
	g.options.Scheduler.Background = func(work func() func()) {
		running++
		go func() { results <- work() }()
	}
	g.restart()
	return func() {
		for ; running > 0; running-- {
			(<-results)()
		}
	}
}

// The race detector is what this test is for: make race runs it.
func TestGoroutinesSolvePollAndBackUpWhileTheGMTypes(t *testing.T) {
	saga := campaigntest.Demo(t)
	g := newGM(t, saga.Files)
	settle := g.useGoroutines()
	g.window.Open(saga.Path)
	g.wait()
	g.setUpTheWorkedBinding()
	g.wait()
	g.tap("Make it safe")
	settle()
	g.sees("79.9%", "95.8% | 67 Spell Points")

	g.wait()
	g.show("Binders", "Pell")
	g.menu("Duplicate this record")
	saga.Put("note", "name=Elsewhere")
	settle()
	g.wait()
	settle()
	g.menu("Quit")
	settle()
	backups, err := saga.Files.FileStore.Backups(saga.Path)
	require.NoError(t, err)
	require.NotEmpty(t, backups)
	require.Equal(t, campaign.OnClosing, backups[0].Occasion)
}
