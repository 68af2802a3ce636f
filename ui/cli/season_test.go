package cli_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

type forecast struct {
	Season string
	Cells  []struct {
		Name, Season, State, Activity, Result string
		Total                                 struct{ Value float64 }
	}
}

// laboratory has Salim, whose Alchemy lab total is Int 3 + 15 + Philosophiae 5 + Strength 4 + aura 3 = 30.
func laboratory(t *testing.T) shell {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam place name=House aura=3")
	s.run("add a.khatam sahir name=Salim place=House gift=yes characteristics.int=3 arts.alchemy=15 abilities.Philosophiae=5")
	s.run("add a.khatam laboratory name=Furnace keeper=Salim fields=Philosophiae")
	s.run("add a.khatam season who=Salim season=Spring~1220 activities=extract strength=4")
	return s
}

func vim(s shell) int {
	return decoded[struct {
		Held struct{ Vim int } `json:"vis-held"`
	}](s, "show a.khatam Salim").Held.Vim
}

func TestSeasonPreviewsAndThenBooks(t *testing.T) {
	s := laboratory(t)
	seen := decoded[forecast](s, "season a.khatam --seasons 2")
	require.Equal(t, "{Spring 1220 [{Salim Spring 1220 planned Extract vis +3 Vim {30}} {Salim Summer 1220 blank   {0}}]}", fmt.Sprint(seen))
	require.Contains(t, s.run("season a.khatam --explain"), "Philosophiae")
	require.Zero(t, vim(s))

	require.Contains(t, s.run("season a.khatam --apply"), "Extract vis")
	require.Equal(t, 3, vim(s))
	require.Equal(t, "Summer 1220", decoded[forecast](s, "season a.khatam").Season)
	require.Regexp(t, `Vim +none +3`, s.run("show a.khatam Salim --since 1~Spring~1220"))

	s.run("print a.khatam --seasons 2 --from Spring~1220 -o plan.md")
	plan, err := os.ReadFile("plan.md")
	require.NoError(t, err)
	require.Contains(t, string(plan), "Extract vis")

	code, _, _ := s.try("season a.khatam --idle")
	require.Equal(t, 2, code)
	_, _, note := s.try("set a.khatam campaign date=+100")
	require.Contains(t, note, "Summer 1220 is over and not booked")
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
	code, _, why := s.try(raising)
	require.Equal(t, 1, code)
	require.Contains(t, why, "Demon Level")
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
	require.Len(t, decoded[[]row](s, "list a.khatam chronicle --about Idris~al-Tabib --procedure solomonic.summon --to 9~Summer~1220"), 1)
	code, _, _ := s.try("list a.khatam sahir --from today")
	require.Equal(t, 2, code)
}
