package seasons_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/character"
	"khatam/domain/dice"
	"khatam/domain/exchange"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

// scholars has a pupil, a teacher whose lesson has quality 12, and a book of quality 10.
func scholars(t *testing.T, pupil string) arstest.Saga {
	s := arstest.Wrap(t, campaigntest.Empty(t))
	s.Put("character", "name=Salim seasons=yes free-seasons=4"+
		` abilities=[{"name":"Arabic","score":5},{"name":"Artes Liberales","score":1}] `+pupil)
	s.Put("character", "name=Master characteristics.com=1 abilities.Arabic=5 abilities.Teaching=2 abilities.Medicine=6 abilities.Dowsing=4")
	s.Put("book", "name=Tome subject=Medicine level=6 quality=10")
	return s
}

const (
	tome   = ".book=Tome"
	lesson = ".subject=Medicine .with=Master"
)

func TestWhatASeasonOfStudyGives(t *testing.T) {
	for title, c := range map[string]struct {
		pupil, master, activity, keys string

		points int
	}{
		"a plain book":            {activity: "read", keys: tome, points: 10},
		"Book Learner":            {pupil: "virtues=Book Learner", activity: "read", keys: tome, points: 13},
		"Poor Student":            {pupil: "virtues=Poor Student", activity: "read", keys: tome, points: 7},
		"a typed modifier":        {pupil: `virtues=[{"name":"Book Learner","modifies":"Reading","by":2}]`, activity: "read", keys: tome, points: 12},
		"a month missed":          {activity: "read", keys: tome + " days-missed=30", points: 7},
		"two months missed":       {activity: "read", keys: tome + " days-missed=52", points: 4},
		"a Medium wound":          {pupil: "wounds=Medium", activity: "read", keys: tome, points: 5},
		"a plain lesson":          {activity: "taught", keys: lesson, points: 12},
		"Good Teacher":            {master: "virtues=Good Teacher", activity: "taught", keys: lesson, points: 17},
		"Apt Student":             {pupil: "virtues=Apt Student", activity: "taught", keys: lesson, points: 17},
		"a Gifted teacher":        {master: "gift=yes", activity: "taught", keys: lesson, points: 9},
		"a Gifted pupil":          {pupil: "gift=yes", activity: "taught", keys: lesson, points: 9},
		"a Gifted master":         {master: "gift=yes", activity: "trained", keys: lesson, points: 6},
		"two who know each other": {master: "gift=yes", activity: "taught", keys: lesson + " .familiar=yes", points: 12},
		"Independent Study":       {pupil: "virtues=Independent Study", activity: "practise", keys: ".subject=Medicine", points: 6},
	} {
		t.Run(title, func(t *testing.T) {
			s := scholars(t, c.pupil)
			s.Change("Master", "age=30 "+c.master)
			s.PlanSeason("Salim", 0, c.activity, c.keys)
			require.Empty(t, s.Cell("Salim", 0).Objections)
			session := s.Begin("solomonic.season", "")
			require.NoError(t, session.RollTheRest(dice.Always(7)))
			s.End(session)
			require.Equal(t, c.points, s.Read[*character.Character]("Salim").FindAbility("Medicine").Experience.Points())
		})
	}
}

func TestWhatRulesASeasonOut(t *testing.T) {
	for cause, c := range map[string]struct{ pupil, master, activity, keys string }{
		"it takes 2 to teach it":       {master: "abilities.Medicine=1", activity: "taught", keys: lesson},
		"it takes 2 to train anyone":   {master: "abilities.Medicine=1", activity: "trained", keys: lesson},
		"share no language":            {master: "abilities.1.name=Latin", activity: "taught", keys: lesson},
		"at most 5 experience in one":  {activity: "adventure", keys: `.gains=[{"subject":"Swim","points":10}]`},
		"takes The Gift and a teacher": {activity: "practise", keys: ".subject=Dowsing"},
		"takes The Gift, and":          {activity: "taught", keys: ".subject=Dowsing .with=Master"},
		"only to someone who has a":    {activity: "read", keys: ".book=Sight"},
		"rules out study and all work": {pupil: `wounds=["Heavy","Light"]`, activity: "read", keys: tome},
		"is bedridden":                 {pupil: `aging=[{"points":75,"cleared":true}]`, activity: "work"},
		"it takes 2 to write on it":    {activity: "write-book", keys: ".subject=Medicine"},
		"which is level 2":             {activity: "write-book", keys: ".subject=Arabic .level=3"},
	} {
		s := scholars(t, c.pupil)
		s.Put("book", "name=Sight subject=Second Sight")
		s.Change("Master", "age=30 "+c.master)
		s.PlanSeason("Salim", 0, c.activity, c.keys)
		require.Contains(t, fmt.Sprint(s.Cell("Salim", 0).Objections), cause)
		require.NotEmpty(t, s.Cell("Salim", 0).Remedies)
	}
}

func TestAClassIsLimitedByTeaching(t *testing.T) {
	s := scholars(t, "")
	s.Change("Master", "abilities.Teaching=0")
	s.Put("character", "name=Ann seasons=yes abilities.Arabic=5")
	s.PlanSeason("Ann", 0, "taught", lesson)
	require.Contains(t, s.Conflicts("taught", lesson), "can teach 1 pupil at once, and has 2")
}

func TestAFirstSupernaturalScoreIsHarderForOneWhoHasOthers(t *testing.T) {
	const dowsing = ".subject=Dowsing .with=Master .familiar=yes"
	require.Equal(t, "+9 Dowsing, to 1", scholars(t, "gift=yes abilities.Shapeshifter=3").Work("taught", dowsing))
	require.Contains(t, scholars(t, "gift=yes abilities.Shapeshifter=8").Conflicts("taught", dowsing), "this gives 4")
}

func TestWoundsAreRolledForThroughTheSeason(t *testing.T) {
	s := scholars(t, "wounds=Light")
	require.Equal(t, "8 Spring 1220", s.DueSoon()[0].Date.String())
	require.Equal(t, "Recover", s.DueSoon()[0].Action.Label)
	s.Work("read", tome, 5, 7) // stable, and then 7 + 3 heals it
	require.Empty(t, s.Read[*character.Character]("Salim").Wounds)
}

func TestTheBedriddenDieWithinMonths(t *testing.T) {
	s := scholars(t, `aging=[{"points":75,"cleared":true}]`)
	s.Work("idle", "")
	require.Equal(t, "dead", s.Read[*character.Character]("Salim").Helpless())
}

func TestAStrongForeignAuraWarps(t *testing.T) {
	for keys, points := range map[string]int{"realm=faerie aura=9": 1, "realm=faerie aura=10": 3, "realm=magic aura=9": 0, "realm=faerie aura=6": 0} {
		s := arstest.House(t)
		s.Change("House", keys)
		s.Work("idle", "")
		require.Equal(t, points, s.Sahir("Salim").Warping.Points(), keys)
	}
	s := scholars(t, "warping-points=4")
	s.Put("place", "name=Hill realm=faerie aura=6")
	s.Change("Salim", "place=Hill")
	for range 4 {
		s.Work("idle", "")
	}
	warped := s.Read[*character.Character]("Salim")
	require.Equal(t, 5, warped.Warping.Points())
	require.Equal(t, catalogue.MinorFlaw, warped.Virtues[0].Weight, "at a score of 1")
}

// The source's own example: Ignem 24 is here Sihr 24, with Communication −1 and the language at 5.
func TestWritingAndCopyingBooks(t *testing.T) {
	s := arstest.House(t)
	s.Change("Salim", "arts.summoning=24 characteristics.com=-1")
	require.Equal(t, "4 · 4 of 12", s.Work("write-book", ".subject=Sihr .text=Flames"))
	require.Contains(t, s.Conflicts("read", ".book=Flames"), "is not finished")
	s.Work("write-book", ".subject=Sihr")
	require.Equal(t, "4 · Finished", s.Work("write-book", ".subject=Sihr"))
	require.Equal(t, "Sihr · level 12, quality 5", s.Read[*ars.Book]("Flames").Summary())

	s.Work("write-book", ".subject=Sihr .level=4 .text=Sparks")
	require.Equal(t, 10, s.Read[*ars.Book]("Sparks").Quality, "no more than twice the plain quality")
	require.Equal(t, "21 · Finished", s.Work("copy-book", ".book=Flames .quickly=yes"))
	require.Equal(t, "Sihr · level 12, quality 4", s.Read[*ars.Book]("Flames (copy)").Summary())

	s.Work("write-book", ".subject=Medicine .tractatus=yes .text=Herbs")
	require.Contains(t, s.Conflicts("write-book", ".subject=Medicine .tractatus=yes"), "allows 1 tractatus")
	require.Contains(t, s.Conflicts("read", ".book=Herbs"), "learns nothing from it")
}

func TestAGridPlansTheSeasonsToCome(t *testing.T) {
	s := scholars(t, "")
	s.Import(exchange.Update, campaigntest.File("grid.csv", "Character,Winter 1219,Spring 1220,Summer 1220,Autumn 1220,Winter 1220\n"+
		"Salim,Read the Tome,Read the Tome,practice Latin,Taught Medicine by Master,Went to sea\n"))
	var lines []string
	for _, cell := range s.Grid(s.OpenSeason().PlusSeasons(-1), 5).Rows[0].Cells {
		lines = append(lines, sheet.Dotted(string(cell.State), cell.Title, cell.Line))
	}
	require.Equal(t, []string{
		"history · Read the Tome", "planned · Read Tome · +10 Medicine, to 1", "planned · Practise Latin · +4 Latin",
		"planned · Taught Medicine · +12 Medicine, to 2", "planned · Went to sea",
	}, lines)
}
