package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/summoning"
	"khatam/persistence/campaigntest"
)

func college(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("demon-lord", `name=Orm rank=Marquis alignment=E/L dl=28 materials=[{"what":"Ram","sort":"sacrifice"}]`)
	saga.Put("demon-lord", "name=Iss rank=Earl alignment=E/L dl=25")
	saga.Put("lesser-demon", "name=Pip alignment=G/C dl=10")
	saga.Put("chamber", "name=Crypt furnished=yes set-up.E/L=3 stored.E/L=5 defences=Salt")
	saga.Put("binder", "name=Mae level=9 willpower=30 rituals.E/L=7 rituals.G/C=3")
	saga.Put("binder", "name=Bo willpower=10 rituals.E/L=2")
	return saga
}

func TestPreparationNeeded(t *testing.T) {
	saga := college(t)
	saga.Put("grimoire", "name=Book preparation-time=50 demons=Orm")
	for keys, want := range map[string][2]float64{
		"demon=Orm":                               {200 + 7*48 + 14, 2.8},
		"demon=Orm bind=true chamber=Crypt":       {(3*2+2*4+2*6)*8 + 28, 5.6},
		"demon=Iss chamber=Crypt":                 {(3*2+1*4)*8 + 12.5, 2.5},
		"demon=Orm chamber=Crypt grimoire=Book":   {208 + 14*1.5, 2.8},
		"demon=Orm chamber=Crypt further=Iss":     {208 + (14+12.5)*2, (2.8 + 2.5) * 2},
		`demon=Orm further=["Iss","Pip"] bind=on`: {200 + (7*48+3*48)*2 + (28+12.5+5)*3, (5.6 + 2.5 + 1) * 3},
	} {
		p := saga.Session("demons.summon", "operator=Mae "+keys)
		require.InDelta(t, want[0], p.Figure("Background hours needed"), 1e-9, keys)
		require.InDelta(t, want[1], p.Figure("Foreground hours needed"), 1e-9, keys)
		require.Equal(t, 1.0, p.Progress.Values["prep"])
	}
}

func TestPreparationDone(t *testing.T) {
	saga := college(t)
	const needed = 208 + 14.0
	for keys, want := range map[string]float64{
		"background-done=111 foreground-done=1.4": 0.25,
		"background-done=999":                     1,
		// Bo can give Part 3, and the 2 Ritual Levels that he knows, which are set up already.
		`background-done=0 assistants=[{"who":"Bo","hours":200}]`: (14 + 2*16) / needed,
		// An Assistant who knows it all still leaves the Operator a fifth.
		`background-done=0 assistants=[{"rl":7,"hours":999}]`:    0.8,
		`background-done=222 assistants=[{"rl":2,"hours":-111}]`: 0.5,
	} {
		require.InDelta(t, want, saga.Session("demons.summon",
			"operator=Mae demon=Orm chamber=Crypt "+keys).Progress.Values["prep"], 1e-9, keys)
	}
}

func TestASummoningShortensTheNextPreparation(t *testing.T) {
	saga := college(t)
	saga.Play("demons.summon", "operator=Mae demon=Orm chamber=Crypt assistants=Bo", 1, 1, 99)
	require.Equal(t, 7*16+7.0, saga.Session("demons.summon", "operator=Mae demon=Orm chamber=Crypt").
		Figure("Background hours needed"))
	require.InDelta(t, 14*0.9, saga.Session("demons.summon", "operator=Bo demon=Orm").Figure("Part 3"), 1e-9)

	saga.Play("demons.summon", "operator=Mae demon=Pip chamber=Crypt keep-chamber=no", 1, 1, 99)
	require.Equal(t, 3*4*8.0, saga.Session("demons.summon", "operator=Mae demon=Pip chamber=Crypt").Figure("Part 2"))
}

func TestTheChecklistFollowsTheRecords(t *testing.T) {
	p := college(t).Session("demons.summon", "operator=Mae demon=Orm chamber=Crypt checklist=Chalk")
	items := func() (whats []string) {
		require.NoError(t, p.Adapt())
		for _, tick := range p.Form.(*summoning.Setup).Checklist {
			whats = append(whats, tick.What)
		}
		return whats
	}
	require.Equal(t, []string{"Chalk", "Ram", "Salt"}, items())
	p.Type("demon", "Iss")
	require.Equal(t, []string{"Chalk", "Salt"}, items())
}

func TestALordsNumberIsHeldAgainstTheHouseRules(t *testing.T) {
	saga := college(t)
	notices := func(number string) int {
		saga.Change("Orm", "number="+number)
		page, err := pages.Of(saga.Campaign, saga.ID("Orm"), sheet.GM)
		require.NoError(t, err)
		return len(page.Notices)
	}
	// The Marquises of the second host follow 1 King, 3 Princes and 5 Dukes.
	require.Equal(t, []int{1, 0, 0, 1}, []int{notices("83"), notices("84"), notices("91"), notices("92")})
	require.ErrorContains(t,
		editing.Set(saga.Campaign, "demons-rules", campaigntest.Keys("host.earls=24")...), "add up to 73")
}
