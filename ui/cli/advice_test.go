package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

const workedBinding = "demons.summon dl=28 demon-wp=28 bl=6 rl=7 wp=15 wp-mod=2 old-speech=25 " +
	"fast-days=6 celibate-months=4 meditation-minutes=80 celebrants=2 sp=60 bind=true"

func TestOddsTakeRanges(t *testing.T) {
	s := newShell(t)
	cells := decoded[[]struct{ Inputs, Outcomes map[string]float64 }](s, "odds circles.battle me=3..30 bonus=0..16")
	require.Len(t, cells, 28*17)
	cell := cells[(15-3)*17+3]
	require.Equal(t, map[string]float64{"me": 15, "bonus": 3}, cell.Inputs)
	require.InDelta(t, 0.31744, cell.Outcomes["free"], 1e-12)
	require.Regexp(t, `\n  67 +95.8% +1.3% +3% +█{29}\n`, s.run("odds "+workedBinding+" sp=66..68"))
	require.Len(t, decoded[[]struct{}](s, "odds solomonic.lab intelligence=-1..3 ability=3 art=10 level=15"), 5)
}

func TestAdviceOnTheCommandLine(t *testing.T) {
	s := newShell(t)
	advice := decoded[struct {
		Remedies []struct {
			Keys   []string
			Enough bool
		}
	}](s, "advise "+workedBinding)
	require.Equal(t, []string{"sp=67"}, advice.Remedies[0].Keys)
	require.Contains(t, s.run("advise "+workedBinding+" --goal no-harm --target 99%"),
		"No harm: 94% now. To reach 99%:")
	require.Contains(t, s.run("odds demons.summon dl=12 bl=1 rl=3 wp=16 sp=48 --dice 40,90,5"),
		"If the choice is “Refuse”\n  Dismissed   0.5%")
	long := decoded[struct{ Within []float64 }](s, "odds solomonic.cast art=20 level=15 botch-dice=4 --over 30")
	require.Len(t, long.Within, 30)
	require.IsIncreasing(t, long.Within)
}

func TestBadAdviceAndPresetsNameTheirCause(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.fails(2, "odds demons.summon dl=1..1000 sp=0..100", "101000 cells is over the limit of 100,000")
	s.fails(2, "odds circles.battle me=3..x", "me=3..x is not a range")
	s.fails(1, "odds circles.battle me=3..9999", "9999 is outside")
	s.fails(2, "odds circles.battle me=3..9 --over 3", "a range cannot go with")
	s.fails(1, "odds circles.battle me=9 --over 3", "has no long view")
	s.fails(1, "odds solomonic.cast level=5 --over 0", "1 to 1000 rituals, not 0")
	s.fails(1, "odds circles.battle me=9 --dice 1,1,1,1", "too many dice")
	s.fails(1, "advise solomonic.rest", "nothing in this set-up is the summoner's to change")
	s.fails(2, "advise pact.cast --target 120", "not a percentage")
	s.fails(2, "advise pact.cast --goal glory", `no goal "glory"`)
	s.fails(2, "run pact.cast --again", "--again needs --campaign")
	s.fails(1, "run pact.cast --again --campaign a.khatam", "no earlier pact.cast")
	s.fails(2, "run Friday --campaign a.khatam", "no ritual is prepared under that name")
	s.fails(1, "prepare a.khatam Friday --drop", `no ritual is prepared under the name "Friday"`)
	s.fails(1, "prepare a.khatam Friday demons.summon sp=3", "choose a demon")
	s.fails(2, "generate dragon", "there are spirit, lord, hosts")
	s.fails(1, "generate spirit might=0", "0 is outside 1 to 500")
	s.fails(1, "generate spirit --seed=-1", "Seed (seed): −1 is outside")
	s.fails(1, "library a.khatam --kind sahir", "the library has no sahirs")
	s.fails(2, "library a.khatam Bael --kind demon-lord --json", "not both")
}

func TestANightIsPreparedRehearsedPlayedAndRepeated(t *testing.T) {
	type run struct {
		Outcome           string
		Values            map[string]float64
		Booked, Rehearsed []struct{}
	}
	s := newShell(t)
	s.run("new a.khatam")
	s.run("library a.khatam --kind binder")
	require.Contains(t, s.run(
		"prepare a.khatam The~mole demons.summon operator=Hesper~Quill demon=Old~Mouldwarp sp=20",
	), "The mole  demons.summon")

	before, err := os.ReadFile("a.khatam")
	require.NoError(t, err)
	rehearsal := decoded[run](s, "run the~mole --campaign a.khatam --seed 1 --rehearse")
	after, err := os.ReadFile("a.khatam")
	require.NoError(t, err)
	require.True(t, string(before) == string(after), "a rehearsal changed the file")
	require.NotEmpty(t, rehearsal.Rehearsed)

	played := decoded[run](s, "run the~mole sp=25 --campaign a.khatam --seed 1")
	require.Len(t, played.Booked, len(rehearsal.Rehearsed))
	require.Equal(t, 25.0, decoded[run](s, "run demons.summon --again --campaign a.khatam --seed 2").Values["sp-spent"])
	require.Equal(t, "[]\n", s.run("prepare a.khatam the~mole --drop --json"))
}

func TestASeedGeneratesTheSameAgain(t *testing.T) {
	s := newShell(t)
	shown := s.run("generate spirit realm=faerie might=30 --seed 4")
	require.Regexp(t, `Realm +Faerie.*\n +Might +30`, shown)
	require.NotEqual(t, shown, s.run("generate spirit realm=faerie might=30 --seed 5"))
	s.run("new a.khatam")
	require.Equal(t, shown, s.run("generate spirit realm=faerie might=30 --seed 4 --campaign a.khatam"))
	require.Len(t, decoded[[]lord](s, "generate hosts alignment=E/L --campaign a.khatam"), 74)
	require.Contains(t, s.run("undo a.khatam"), "Generate 74 records")
}
