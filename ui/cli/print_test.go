package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func (s shell) printed(line, file string) string {
	s.tb.Helper()
	s.run(line + " -o " + file)
	content, err := os.ReadFile(file)
	require.NoError(s.tb, err)
	return string(content)
}

func TestPrintingEachThingForTheRightEyes(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	const trueName = "Hal-ab-Oreth-Ussum"
	require.Contains(t, s.printed("print a.khatam Halphoreth Pell", "a.md"), trueName)
	require.NotContains(t, s.printed("print a.khatam --player Halphoreth", "a.md"), trueName)
	require.NotContains(t, s.printed("print a.khatam Halphoreth --without gm~notes", "a.md"), "holds the paper")
	require.NotContains(t, s.printed("print a.khatam --kind demon-lord --player", "a.HTML"), "Weir")
	require.Contains(t, s.printed("print a.khatam Halphoreth --paper letter", "a.pdf"), "/MediaBox [0 0 612.00 792.00]")

	for line, has := range map[string]string{
		"--chronicle": "Dunstan Reeve summons Tallywick",
		"--from 34~Summer~1220 --to 34~Summer~1220": "A letter from the Harbour Court",
		"--blank demon-lord":                        "Demon Level",
		"--cards Idris~al-Tabib":                    "Balm of the barmakids",
	} {
		text := s.printed("print a.khatam "+line, "a.md")
		require.Contains(t, text, has)
		require.Contains(t, text, "Player copy")
		require.Contains(t, s.printed("print a.khatam --gm "+line, "a.md"), "GM copy")
	}
	require.Contains(t, s.printed("worksheet demons.summon dl=12 bl=1 rl=3 wp=16 sp=48 --modifier chance=+10", "a.md"),
		"| C 90 | 90 or less |")
	require.Contains(t, s.printed(
		"worksheet solomonic.summon sahir=Nadira~bint~Hamid spirit=Zawbaʿa --campaign a.khatam", "a.md",
	), "Die +16 against 15.")
}

func TestPrintNamesWhatItCannotDraw(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam")
	s.run("add a.khatam spirit name=龍")
	code, out, errs := s.try("print a.khatam 龍 -o a.pdf --json")
	require.Zero(t, code)
	require.JSONEq(t, `{"file": "a.pdf", "player": false, "pages": 1, "missing": "龍"}`, out)
	require.Contains(t, errs, "龍 (U+9F8D)")
}

func TestAFailedPrintLeavesTheFileAsItWas(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	s.run("new campaign.pdf")
	before := s.printed("print a.khatam Pell", "a.pdf")
	s.fails(1, "print a.khatam Nobody -o a.pdf", `no record named "Nobody"`)
	s.fails(1, "print a.khatam The~King~Beneath~the~Weir --player -o a.pdf", "hidden from players")
	s.fails(1, "print a.khatam Pell --cards -o a.pdf", "Pell has no cards")
	s.fails(1, "print a.khatam --from +9 -o a.pdf", "no entry to print")
	s.fails(1, "print a.khatam Pell -o nowhere/a.pdf", "there is no folder nowhere")
	s.fails(1, "print campaign.pdf campaign -o campaign.pdf", "is the campaign itself")
	s.fails(2, "print a.khatam Pell -o a.khatam", "does not end in .pdf, .html or .md")
	s.fails(2, "print a.khatam Pell --without Ntoes -o a.pdf", `no section "Ntoes"`)
	s.fails(2, "print a.khatam Pell --player --gm -o a.pdf", "can't be used together")
	s.fails(2, "print a.khatam Pell --chronicle -o a.pdf", "takes one of these")
	s.fails(2, "print a.khatam -o a.pdf", "takes one of these")
	s.fails(2, "print a.khatam --from soon -o a.pdf", "is not a date")
	s.fails(2, "print a.khatam Pell --since soon -o a.pdf", "is not a date")
	s.fails(2, "print a.khatam --seasons 2 --from soon -o a.pdf", "is not a date")
	s.fails(2, "print a.khatam --blank warlock -o a.pdf", `no kind "warlock"`)
	after, err := os.ReadFile("a.pdf")
	require.NoError(t, err)
	require.Equal(t, before, string(after))
	s.run("check campaign.pdf")
}
