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
	s.run(
		"add a.khatam sahir name=Salim place=House gift=yes " +
			"characteristics.int=3 arts.alchemy=15 abilities.Philosophiae=5",
	)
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
	require.Equal(t,
		"{Spring 1220 [{Salim Spring 1220 planned Extract vis +3 Vim {30}} {Salim Summer 1220 blank   {0}}]}",
		fmt.Sprint(seen))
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

	s.fails(2, "season a.khatam --idle", "go with it")
	_, _, note := s.try("set a.khatam campaign date=+100")
	require.Contains(t, note, "Summer 1220 is over and not booked")
}
