package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
	"khatam/ui/cli"
)

// shell runs commands in a folder of its own. In a command line, ~ stands for a space.
type shell struct {
	tb    testing.TB
	files campaign.Files
	// terminal has what is typed in answer. With none, the commands are a script's.
	terminal io.Reader
}

func newShell(tb testing.TB) shell {
	tb.Chdir(tb.TempDir())
	return shell{tb: tb, files: campaigntest.Files()}
}

func (s shell) try(line string) (code int, stdout, stderr string) {
	args := strings.Fields(line)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "~", " ")
	}
	var out, errs bytes.Buffer
	code = cli.Main(s.files, "1.2.3", args, cli.Streams{Out: &out, Err: &errs, Terminal: s.terminal})
	return code, out.String(), errs.String()
}

func (s shell) run(line string) string {
	s.tb.Helper()
	code, out, errs := s.try(line)
	require.Zero(s.tb, code, errs)
	return out
}

// fails wants a command to exit with a code, print nothing, and give each cause.
func (s shell) fails(code int, line string, causes ...string) {
	s.tb.Helper()
	exited, out, errs := s.try(line)
	require.Equal(s.tb, code, exited, "%s: %s", line, errs)
	require.Empty(s.tb, out, line)
	for _, cause := range causes {
		require.Contains(s.tb, errs, cause, line)
	}
}

func decoded[T any](s shell, line string) (value T) {
	s.tb.Helper()
	require.NoError(s.tb, json.Unmarshal([]byte(s.run(line+" --json")), &value))
	return value
}

type lord struct {
	ID, Kind, Name, Rank, Alignment, Notes string
	DL, Willpower                          int
	TrueName                               string `json:"true-name"`
}

func TestRecordsFromNewToUndo(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	require.Equal(t, "[]\n", s.run("list a.khatam --json"))
	added := decoded[lord](s,
		"add a.khatam demon-lord name=Orimèth rank=marquis alignment=e/l "+
			"dl=+28 true-name=Ur notes=a=b,~';~DROP~TABLE~records;--")
	require.Equal(t, lord{
		ID: added.ID, Kind: "demon-lord", Name: "Orimèth", Rank: "Marquis", Alignment: "E/L",
		Notes: "a=b, '; DROP TABLE records;--", DL: 28, Willpower: 28, TrueName: "Ur",
	}, added)

	s.run("set a.khatam orimeth dl=30")
	require.Equal(t, 30, decoded[lord](s, "show a.khatam "+added.ID).DL)
	require.Contains(t, s.run("history a.khatam --details"), "Demon Level: 28 → 30")
	s.run("delete a.khatam Orimèth")
	require.Empty(t, decoded[[]lord](s, "list a.khatam demon-lord"))
	require.Equal(t, "Undid: Delete demon lord Orimèth\n", s.run("undo a.khatam"))
	s.run("undo a.khatam")
	require.Equal(t, added, decoded[lord](s, "show a.khatam Orimèth"))
	s.run("redo a.khatam")
	history := decoded[[]campaign.Changeset](s, "history a.khatam")
	require.Equal(t, []bool{true, false, false}, []bool{history[0].Undone, history[1].Undone, history[2].Undone})
	require.Equal(t, "No faults in 2 records.\n", s.run("check a.khatam"))
}

func TestRevertTakesBackOneChangeAndRefusesOnAConflict(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam demon-lord name=Orm dl=10")
	s.run("set a.khatam Orm dl=20")
	s.run("set a.khatam Orm notes=Tall")
	s.run("set a.khatam Orm dl=30")
	history := decoded[[]struct{ ID int }](s, "history a.khatam")

	s.run(fmt.Sprint("revert a.khatam ", history[1].ID))
	orm := decoded[lord](s, "show a.khatam Orm")
	require.Equal(t, []string{"30", ""}, []string{fmt.Sprint(orm.DL), orm.Notes})

	raising := fmt.Sprint("revert a.khatam ", history[2].ID)
	s.fails(1, raising, "Demon Level")
	s.run(raising + " --overrule --dry-run")
	require.Equal(t, 30, decoded[lord](s, "show a.khatam Orm").DL)
	s.run(raising + " --overrule")
	require.Equal(t, 10, decoded[lord](s, "show a.khatam Orm").DL)
}

func TestSearchAndTheChroniclesFilters(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	type row struct{ ID, Kind, Name string }
	require.Equal(t, "Umm al-Biʾr", decoded[[]row](s, "search a.khatam umm bir")[0].Name)
	require.Equal(t, "[]\n", s.run("search a.khatam xyzzy --json"))
	require.Len(t, decoded[[]row](s, "list a.khatam chronicle --about Idris~al-Tabib --procedure solomonic.summon"), 2)
	require.Len(t, decoded[[]row](s,
		"list a.khatam chronicle --about Idris~al-Tabib --procedure solomonic.summon --to 9~Summer~1220"), 1)
	s.fails(2, "list a.khatam sahir --from today", "go with the chronicle")
}

type played struct {
	Outcome string
	Values  map[string]float64
	Steps   []struct{ Faces []int }
}

const novice = " demons.summon dl=12 demon-wp=12 bl=1 rl=3 wp=16 old-speech=20 sp=48"

func TestOddsAndRunsOnPlainNumbers(t *testing.T) {
	s := newShell(t)
	odds := decoded[struct{ Outcomes map[string]float64 }](s, "odds"+novice).Outcomes
	require.InDeltaMapValues(t, map[string]float64{
		"circle": 0.270199, "dismissed": 0.483114, "loosed": 0.195025, "charm-lock": 0.051662,
	}, odds, 1e-6)
	require.Contains(t, s.run("odds"+novice+" --explain"), "Binder Level: 1")

	result := decoded[played](s, "run"+novice+" --dice 40,5,90")
	require.Equal(t, "circle", result.Outcome)
	require.Equal(t, 80.0, result.Values["c"])
	require.Equal(t, "loosed", decoded[played](s, "run"+novice+" celebrants=1 prep=0.5 --dice 99,99,1").Outcome,
		"no forfeiture follows")
	require.Equal(t, s.run("run"+novice+" --seed 9"),
		s.run("run"+novice+" --seed 9 extras=0"), "a flag may stand among the keys")
	require.Equal(t, 96.0, decoded[played](s, "run"+novice+" --modifier throw=+1 --seed 1").Values["c"])
}

func TestARunInACampaignIsBookedUnlessARuleForbidsIt(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	const run = "run demons.summon operator=Ysolde~Marr demon=Halphoreth --campaign a.khatam --seed 4"
	s.run("export a.khatam -o before.json")
	s.fails(1, run, "an Operator needs 7 to summon Halphoreth. Add --overrule")

	require.Contains(t, s.run(run+" --overrule"), "Spell Points spent: 0 → 28")
	s.run("undo a.khatam")
	s.run("export a.khatam -o after.json")
	before, errBefore := os.ReadFile("before.json")
	after, errAfter := os.ReadFile("after.json")
	require.NoError(t, errBefore)
	require.NoError(t, errAfter)
	require.Equal(t, string(before), string(after))
}

func TestMistakesExitWithTheirCause(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	link := os.Symlink
	if runtime.GOOS == "windows" { // where only an administrator may make a symbolic link
		link = os.Link
	}
	require.NoError(t, link("a.khatam", "alias.json"))
	s.fails(2, "", "expected one of")
	s.fails(2, "add a.khatam wizzard name=R", "there is no kind")
	s.fails(2, "add a.khatam binder name=R charm=2", `no key "charm"`)
	s.fails(2, "add a.khatam binder R", "key=value")
	s.fails(2, "odds demons.sumon", "there is no procedure")
	s.fails(2, "export a.khatam -o a.khatam", "does not end in .json")
	s.fails(2, "run"+novice+" --dice 4,x", "not the face of a die")
	s.fails(2, "list a.khatam binder --sort dl", "sorts by name, level")
	s.fails(1, "new a.khatam", "never overwrites")
	s.fails(1, "list b.khatam", "no campaign file b.khatam")
	s.fails(1, "add a.khatam binder level=2", "Name (name): this cannot be empty")
	s.fails(1, "set a.khatam Pell level=abc", `"abc" is not a number`)
	s.fails(1, "show a.khatam Nobody", `no record named "Nobody"`)
	s.fails(1, "show a.khatam The~King~Beneath~the~Weir --player", "hidden from players")
	s.fails(1, "delete a.khatam Halphoreth", "The Tide Book (grimoire); add --unlink")
	s.fails(1, "redo a.khatam", "nothing to redo")
	s.fails(1, "export a.khatam -o alias.json", "the campaign itself")
	s.fails(1, "odds demons.summon sp=4", "type its level")
	s.fails(1, "odds demons.summon demon=Halphoreth", "in a campaign")
	s.fails(1, "run"+novice+" --dice 40,5", "too few dice")
	s.fails(1, "run"+novice+" --dice 40,5,90,1", "too many dice")
	require.NoFileExists(t, "b.khatam")
}

func TestFlagsMayStandAnywhere(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("--json export a.khatam --seasons -o a.csv") // another command's --seasons takes a value
	require.Contains(t, s.run("add a.khatam binder name=-Mae --json level=2 -- notes=x"), `"level": 2`)
	require.Contains(t, s.run("show a.khatam --explain -- -Mae"), "-Mae")
}

func TestHelpComesFromTheDescriptions(t *testing.T) {
	s := newShell(t)
	help := s.run("--help")
	for _, kind := range s.files.Catalog.Kinds() {
		require.Contains(t, help, "\n  "+kind.Key+"\n")
		require.Contains(t, s.run("keys "+kind.Key), "notes")
	}
	require.Contains(t, help, "meditation-minutes")
	require.Contains(t, s.run("keys demons.summon"), "assistants.N.sp")
	require.Equal(t, "1.2.3\n", s.run("--version"))
}

func TestUsersTextCannotSteerTheTerminal(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam binder name=Mae\x1b[2J notes=\x1b]0;x\x07")
	require.NotContains(t, s.run("list a.khatam")+s.run("show a.khatam Mae\x1b[2J")+s.run("history a.khatam"), "\x1b")
	_, _, errs := s.try("undo a.khatam Mae\x1b[2J")
	require.NotContains(t, errs, "\x1b")
}

func TestTheSolomonicKeys(t *testing.T) {
	s := newShell(t)
	result := decoded[played](s, "run solomonic.summon presence=2 art=10 might=10 penetration=3 multiplier=6 --dice 6")
	require.Equal(t, "summoned", result.Outcome)
	require.Subset(t, result.Values, map[string]float64{"total": 18, "strength": 8, "warping-gained": 0})
	result = decoded[played](s, "run solomonic.cast presence=2 art=12 strength=8 level=15 botch-dice=3 --dice 0,1,0,0")
	require.Equal(t, "botch", result.Outcome, "no Fatra Bayna follows")
	require.Subset(t, result.Values, map[string]float64{"total": 0, "fatigue-lost": 3, "warping-gained": 2})
	require.Equal(t, "season", decoded[played](s,
		"run solomonic.fatra-bayna concentration=3 travel=10 warping-points=17 gained=2 --dice 0,0,5,8").Outcome)

	s.run("new a.khatam")
	type being struct {
		Might           int
		Realm           string
		Characteristics map[string]int
		Abilities       []struct {
			Name  string
			Score int
		}
	}
	spirit := decoded[being](s,
		`add a.khatam spirit name=Kharrat might=10 realm=Infernal characteristics={"pre":3} abilities.Brawl=6`)
	require.Equal(t, []string{"infernal", "Brawl"}, []string{spirit.Realm, spirit.Abilities[0].Name})
	require.Equal(t, []int{10, 3, 0, 6}, []int{
		spirit.Might, spirit.Characteristics["pre"], spirit.Characteristics["qik"], spirit.Abilities[0].Score,
	})

	s.run("library a.khatam jabrils~blessing")
	s.run("library a.khatam --all")
	require.Len(t, decoded[[]lord](s, "list a.khatam naranj"), 50, "nothing is copied twice")
}
