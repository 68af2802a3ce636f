package solomonic_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/pages"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
)

// others gives every exported record but those with one of the ids or kinds.
func others(t *testing.T, s saga, except ...string) (records []string) {
	var export struct{ Records []json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(s.Contents()), &export))
	for _, body := range export.Records {
		var head struct{ ID, Kind string }
		require.NoError(t, json.Unmarshal(body, &head))
		if !slices.Contains(except, head.ID) && !slices.Contains(except, head.Kind) {
			records = append(records, string(body))
		}
	}
	return records
}

func TestAnAmendmentEqualsASeasonBookedRightTheFirstTime(t *testing.T) {
	play := func(activity, keys string) saga {
		s := house(t)
		s.Change("Salim", "age=50")
		s.Put("spirit", "name=Nar might=10 form=Ignem")
		s.Put("naranj", "name=Sight art=astrology level=25")
		s.Put("sahir", "name=Ann")
		for i := range 3 {
			s.plan("Ann", i, "practise", ".subject=Bargain")
			s.plan("Salim", i, "work", "")
		}
		s.plan("Salim", 3, activity, "spirit=Nar "+keys)
		s.plan("Salim", 4, "practise", ".subject=Finesse")
		s.book()
		s.book()
		s.book()
		s.book(7, 6, 9) // the summoning, the bargain and aging
		s.book()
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
	before, untouched := wrong.Contents(), others(t, wrong, string(wrong.ID("Salim")), string(cell), "chronicle")
	require.NotEqual(t, right.totals("Salim"), wrong.totals("Salim"))

	amended := wrong.Play("solomonic.amend", "season="+string(cell)+" activities.1.activity=invent activities.1.naranj=Sight") // with no dice
	require.Equal(t, right.totals("Salim"), wrong.totals("Salim"))
	require.Equal(t, untouched, others(t, wrong, string(wrong.ID("Salim")), string(cell), "chronicle"))
	require.Equal(t, right.cell("Salim", -2).Figures(), wrong.cell("Salim", -2).Figures())
	require.Zero(t, amended.Progress.Values["flagged"])
	vis := wrong.sahir("Salim").Vis
	require.Equal(t, "Correction of Winter 1220: Extracted, Winter 1220 on 1 Summer 1221", vis[len(vis)-1].Reason+" on "+vis[len(vis)-1].Date.String())

	_, err := wrong.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, wrong.Contents())
}

func TestAnAmendmentFlagsLaterSeasonsAndTeammates(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=22")
	s.Put("sahir", "name=Ann characteristics.int=1 arts.alchemy=1")
	s.plan("Ann", 0, "assist", ".with=Salim")
	require.Equal(t, "31 · 9 of 22", s.work("invent", ".naranj=Fire"))
	require.Equal(t, "30 · 17 of 22", s.work("invent", ".naranj=Fire"))
	s.work("practise", ".subject=Finesse")

	s.Play("solomonic.amend", "season=Salim, Spring 1220 modifier=5")
	require.Equal(t, "22", s.totals("Salim")["project Fire"])
	require.NotContains(t, s.totals("Salim"), "knows Fire", "Summer is not rerun")
	require.Equal(t, []int{1, 1, 0}, []int{len(s.cell("Ann", -3).Warnings), len(s.cell("Salim", -2).Warnings), len(s.cell("Salim", -1).Warnings)})

	s.Play("solomonic.amend", "season=Salim, Summer 1220")
	require.Subset(t, s.totals("Salim"), map[string]string{"project Fire": "22", "knows Fire": "yes"})
	require.Empty(t, s.cell("Salim", -2).Warnings)
	settled := s.totals("Salim")
	s.Play("solomonic.amend", "season=Salim, Summer 1220")
	s.Play("solomonic.amend", "season=Salim, Spring 1220")
	require.Equal(t, settled, s.totals("Salim"), "amending nothing posts nothing")

	s.Play("solomonic.amend", "season=Ann, Spring 1220 activities=work exposure=Bargain")
	require.NotEmpty(t, s.cell("Salim", -3).Warnings, "her leader had her help")
	s.Sound()
}

func TestAnAmendmentCannotTakeBackVisThatIsSpent(t *testing.T) {
	s := house(t)
	s.work("extract", "")
	s.Play("solomonic.vis", "from=Salim pawns=22")
	p := s.Session("solomonic.amend", "season=Salim, Spring 1220 activities=idle")
	require.Contains(t, p.Story(), "Vim would stand at −2")
	_, err := p.Finish()
	require.ErrorContains(t, err, "Vim would stand at −2")
}

func TestCatchingUpEqualsPlayingOnTime(t *testing.T) {
	plans := [][2]string{{"invent", ".naranj=Fire spirit=Nar"}, {"extract", "spirit=Rih"}, {"invent", ".naranj=Fire spirit=Sakhr"}}
	faces := [][]int{{7, 6}, {}, {1, 6}}
	begin := func() saga {
		s := house(t)
		s.Change("campaign", "date=Summer 1220 open-season=Summer 1220")
		s.Put("naranj", "name=Fire art=alchemy level=28")
		s.Put("spirit", "name=Nar might=10 form=Ignem")
		s.Put("spirit", "name=Rih might=10")
		s.Change("Salim", `age=60 spirits.2.spirit=Rih spirits.2.strength=9 spirits.2.hold=bargain spirits.2.until=5 Winter 1220`)
		return s
	}
	onTime, late := begin(), begin()
	for i, plan := range plans {
		onTime.work(plan[0], plan[1], faces[i]...)
		late.book()
	}
	require.Equal(t, rules.CellUndecided, late.cell("Salim", -3).State)
	require.Equal(t, 60, late.sahir("Salim").Age)
	for i, plan := range plans {
		late.Change("Salim, "+late.open().PlusSeasons(i-3).SeasonName(), "activities="+plan[0]+strings.ReplaceAll(" "+plan[1], " .", " activities.1."))
	}
	late.Play("solomonic.catch-up", "who=Salim", slices.Concat(faces...)...)
	require.Equal(t, onTime.totals("Salim"), late.totals("Salim"))
	require.Equal(t, onTime.sahir("Salim").Aging, late.sahir("Salim").Aging)
	require.NotEmpty(t, late.sahir("Salim").Aging)
	for i := range plans {
		require.Equal(t, onTime.cell("Salim", i-3).Figures(), late.cell("Salim", i-3).Figures())
	}
	require.ErrorContains(t, late.Begin("solomonic.catch-up", "who=Salim").Ready(), "no undecided season")

	settled := late.totals("Salim")
	late.Play("solomonic.amend", "season=Salim, Winter 1220")
	require.Equal(t, settled, late.totals("Salim"))
}

func TestAGameNightBooksEveryoneAsOneStep(t *testing.T) {
	s := house(t)
	s.Put("character", "name=Bo")
	s.plan("Salim", 0, "extract", "")
	before := s.Contents()
	s.Play("solomonic.night", `title=The fire present=[{"who":"Salim","points":5,"subject":"Sihr","confidence":2,"days-away":12},{"who":"Bo","pawns":3,"art":"Ignem","days-away":4}]`)
	require.Subset(t, s.totals("Salim"), map[string]string{"art 0": "125", "confidence-points": "5"})
	require.Equal(t, 30-14.0, s.cell("Salim", 0).Total.Value)
	require.Equal(t, 3, s.Saga.Read[*solomonic.Character]("Bo").Vis[0].Pawns)
	require.Len(t, s.Saga.Read[*chronicle.Entry]("The fire").Mentions, 2)
	_, err := s.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, s.Contents())
}

func TestAnOldSagaIsEnteredAsHistoryAndOpeningValues(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=22")
	before := s.totals("Salim")
	s.plan("Salim", -30, "extract", "state=history upshot=Three pawns")
	s.Put("fatra-bayna", "name=Lost at sea sahir=Salim date=Spring 1214 warping=6")
	s.book()
	require.Equal(t, before, s.totals("Salim"))
	require.Equal(t, "Three pawns", s.cell("Salim", -31).Line)
	require.Equal(t, "91 Autumn 1212", s.Saga.Read[*chronicle.Entry]("Salim: Extract vis").Date.String())
	lines, err := s.Count(campaign.Query{Kinds: []string{"chronicle"}})
	require.NoError(t, err)
	require.Equal(t, 3, lines)

	s.Play("solomonic.opening", `sahir=Salim corruption-owed=2 projects=[{"naranj":"Fire","points":15}] effects=[{"name":"Old","spirit":"Sakhr"}]`)
	require.Equal(t, 2, s.sahir("Salim").Owed)
	require.Contains(t, s.objects("invent", ".naranj=Fire"), "Sakhr keeps up Old")
	require.Equal(t, "30 · Invented", s.work("invent", ".naranj=Fire overrule=yes"))
}

func TestWhatChangedSinceIsFitForThePlayer(t *testing.T) {
	s := house(t)
	s.Put("naranj", "name=Fire art=alchemy level=10")
	s.Put("naranj", "name=Unspeakable art=alchemy level=10 hidden=yes")
	s.work("extract", "")
	since := s.View().Today()
	s.work("invent", ".naranj=Fire")
	s.work("invent", ".naranj=Unspeakable")
	s.Change("Salim", "characteristics.pre=3 gm-notes=Doomed wounds=Light")
	page, err := pages.Since(s.Saga.Campaign, s.ID("Salim"), since, sheet.Players)
	require.NoError(t, err)
	var lines []string
	for _, section := range page.Sections {
		for _, row := range section.Blocks[0].(sheet.Table).Rows {
			lines = append(lines, row[0].Text+" | "+row[1].Text+" | "+row[2].Text)
		}
	}
	require.Contains(t, lines, "Presence | +2 | +3")
	all := strings.Join(lines, "\n")
	for _, want := range []string{"Fire | none | Alchemy 10", "Alchemy | 15 (2)", "Light wound | none", "The season of Summer 1220"} {
		require.Contains(t, all, want)
	}
	require.NotRegexp(t, "Unspeakable|Doomed|Vim|Spring 1220", all)
}
