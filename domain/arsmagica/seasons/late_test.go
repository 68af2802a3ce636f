package seasons_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/arsmagica/character"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/pages"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/persistence/campaigntest/arstest"
)

func TestAnAmendmentEqualsASeasonBookedRightTheFirstTime(t *testing.T) {
	play := func(activity, keys string) arstest.Saga {
		s := arstest.House(t)
		s.Change("Salim", "age=50")
		s.Put("spirit", "name=Nar might=10 form=Ignem")
		s.Put("naranj", "name=Sight art=astrology level=25")
		s.Put("sahir", "name=Ann")
		for i := range 3 {
			s.PlanSeason("Ann", i, "practise", ".subject=Bargain")
			s.PlanSeason("Salim", i, "work", "")
		}
		s.PlanSeason("Salim", 3, activity, "spirit=Nar "+keys)
		s.PlanSeason("Salim", 4, "practise", ".subject=Finesse")
		s.BookSeason()
		s.BookSeason()
		s.BookSeason()
		s.BookSeason(7, 6, 9) // the summoning, the bargain and aging
		s.BookSeason()
		for i := range 200 {
			if i%10 == 0 {
				s.Play("solomonic.vis", "to=Salim art=Vim pawns=1")
			} else {
				s.Change("Ann", fmt.Sprint("notes=", i, " confidence-points=", i))
			}
		}
		return s
	}
	right, wrong := play("invent", ".naranj=Sight"), play("extract", "")
	cell := wrong.ID("Salim, Winter 1220")
	before := wrong.Contents()
	untouched := arstest.Others(t, wrong, string(wrong.ID("Salim")), string(cell), "chronicle")
	require.NotEqual(t, right.Totals("Salim"), wrong.Totals("Salim"))

	amended := wrong.Play("solomonic.amend",
		"season="+string(cell)+" activities.1.activity=invent activities.1.naranj=Sight") // with no dice
	require.Equal(t, right.Totals("Salim"), wrong.Totals("Salim"))
	require.Equal(t, untouched, arstest.Others(t, wrong, string(wrong.ID("Salim")), string(cell), "chronicle"))
	require.Equal(t, right.Cell("Salim", -2).Figures(), wrong.Cell("Salim", -2).Figures())
	require.Zero(t, amended.Progress.Values["flagged"])
	vis := wrong.Sahir("Salim").Vis
	require.Equal(t, "Correction of Winter 1220: Extracted, Winter 1220 on 1 Summer 1221",
		vis[len(vis)-1].Reason+" on "+vis[len(vis)-1].Date.String())

	_, err := wrong.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, wrong.Contents())
}

func TestAnAmendmentFlagsLaterSeasonsAndTeammates(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=22")
	s.Put("sahir", "name=Ann characteristics.int=1 arts.alchemy=1")
	s.PlanSeason("Ann", 0, "assist", ".with=Salim")
	require.Equal(t, "31 · 9 of 22", s.Work("invent", ".naranj=Fire"))
	require.Equal(t, "30 · 17 of 22", s.Work("invent", ".naranj=Fire"))
	s.Work("practise", ".subject=Finesse")

	s.Play("solomonic.amend", "season=Salim, Spring 1220 modifier=5")
	require.Equal(t, "22", s.Totals("Salim")["project Fire"])
	require.NotContains(t, s.Totals("Salim"), "knows Fire", "Summer is not rerun")
	require.Equal(t, []int{1, 1, 0}, []int{
		len(s.Cell("Ann", -3).Warnings), len(s.Cell("Salim", -2).Warnings), len(s.Cell("Salim", -1).Warnings),
	})

	s.Play("solomonic.amend", "season=Salim, Summer 1220")
	require.Subset(t, s.Totals("Salim"), map[string]string{"project Fire": "22", "knows Fire": "yes"})
	require.Empty(t, s.Cell("Salim", -2).Warnings)
	settled := s.Totals("Salim")
	s.Play("solomonic.amend", "season=Salim, Summer 1220")
	s.Play("solomonic.amend", "season=Salim, Spring 1220")
	require.Equal(t, settled, s.Totals("Salim"), "amending nothing posts nothing")

	s.Play("solomonic.amend", "season=Ann, Spring 1220 activities=work exposure=Bargain")
	require.NotEmpty(t, s.Cell("Salim", -3).Warnings, "her leader had her help")
	s.Sound()
}

func TestAnAmendmentCannotTakeBackVisThatIsSpent(t *testing.T) {
	s := arstest.House(t)
	s.Work("extract", "")
	s.Play("solomonic.vis", "from=Salim pawns=22")
	p := s.Session("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	require.Contains(t, p.Story(), "Vim would stand at −2")
	_, err := p.Finish()
	require.ErrorContains(t, err, "Vim would stand at −2")
}

func TestCatchingUpEqualsPlayingOnTime(t *testing.T) {
	plans := [][2]string{
		{"invent", ".naranj=Fire spirit=Nar"}, {"extract", "spirit=Rih"}, {"invent", ".naranj=Fire spirit=Sakhr"},
	}
	faces := [][]int{{7, 6}, {}, {1, 6}}
	begin := func() arstest.Saga {
		s := arstest.House(t)
		s.Change("campaign", "date=Summer 1220 open-season=Summer 1220")
		s.Put("naranj", "name=Fire art=alchemy level=28")
		s.Put("spirit", "name=Nar might=10 form=Ignem")
		s.Put("spirit", "name=Rih might=10")
		s.Change("Salim",
			`age=60 spirits.2.spirit=Rih spirits.2.strength=9 spirits.2.hold=bargain spirits.2.until=5 Winter 1220`)
		return s
	}
	onTime, late := begin(), begin()
	for i, plan := range plans {
		onTime.Work(plan[0], plan[1], faces[i]...)
		late.BookSeason()
	}
	require.Equal(t, rules.CellUndecided, late.Cell("Salim", -3).State)
	require.Equal(t, 60, late.Sahir("Salim").Age)
	for i, plan := range plans {
		late.Change("Salim, "+late.OpenSeason().PlusSeasons(i-3).SeasonName(),
			"activities="+plan[0]+strings.ReplaceAll(" "+plan[1], " .", " activities.1."))
	}
	late.Play("solomonic.catch-up", "who=Salim", slices.Concat(faces...)...)
	require.Equal(t, onTime.Totals("Salim"), late.Totals("Salim"))
	require.Equal(t, onTime.Sahir("Salim").Aging, late.Sahir("Salim").Aging)
	require.NotEmpty(t, late.Sahir("Salim").Aging)
	for i := range plans {
		require.Equal(t, onTime.Cell("Salim", i-3).Figures(), late.Cell("Salim", i-3).Figures())
	}
	require.ErrorContains(t, late.Begin("solomonic.catch-up", "who=Salim").Ready(), "no undecided season")

	settled := late.Totals("Salim")
	late.Play("solomonic.amend", "season=Salim, Winter 1220")
	require.Equal(t, settled, late.Totals("Salim"))
}

func TestAGameNightBooksEveryoneAsOneStep(t *testing.T) {
	s := arstest.House(t)
	s.Put("character", "name=Bo")
	s.PlanSeason("Salim", 0, "extract", "")
	before := s.Contents()
	s.Play("solomonic.night",
		`title=The fire present=[{"who":"Salim","points":5,"subject":"Sihr","confidence":2,"days-away":12},{"who":"Bo","pawns":3,"art":"Ignem","days-away":4}]`)
	require.Subset(t, s.Totals("Salim"), map[string]string{"art 0": "125", "confidence-points": "5"})
	require.Equal(t, 30-14.0, s.Cell("Salim", 0).Total.Value)
	require.Equal(t, 3, s.Saga.Read[*character.Character]("Bo").Vis[0].Pawns)
	require.Len(t, s.Saga.Read[*chronicle.Entry]("The fire").Mentions, 2)
	_, err := s.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, s.Contents())
}

func TestWhatChangedSinceIsFitForThePlayer(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("naranj", "name=Unspeakable art=alchemy level=10 hidden=yes")
	s.Work("extract", "")
	since := s.View().Today()
	s.Work("invent", ".naranj=Fire")
	s.Work("invent", ".naranj=Unspeakable")
	s.Change("Salim", "characteristics.pre=3 gm-notes=Doomed wounds=Light")
	page, err := pages.Since(s.Campaign, s.ID("Salim"), since, sheet.Players)
	require.NoError(t, err)
	var lines []string
	for _, section := range page.Sections {
		for _, row := range section.Blocks[0].(sheet.Table).Rows {
			lines = append(lines, row[0].Text+" | "+row[1].Text+" | "+row[2].Text)
		}
	}
	require.Contains(t, lines, "Presence | +2 | +3")
	all := strings.Join(lines, "\n")
	for _, want := range []string{
		"Fire | none | Alchemy 10", "Alchemy | 15 (2)", "Light wound | none", "The season of Summer 1220",
	} {
		require.Contains(t, all, want)
	}
	require.NotRegexp(t, "Unspeakable|Doomed|Vim|Spring 1220", all)
}
