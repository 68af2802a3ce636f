package bayna

import (
	"context"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// Chart shows each sahir's Warping over the years, with each Fatra Bayna and the risk of the next.
var Chart = rules.Chart{
	Key: "warping", Name: "Warping", Draw: drawWarping, Of: func() []string { return []string{model.SahirKey} },
}

// risksShown is for how many sizes of botch the risk is given.
const risksShown = 3

func drawWarping(builder sheet.Builder, of record.ID) sheet.Page {
	page := sheet.Page{Title: "Warping and Fatra Bayna", Subtitle: "The sahirs at the table and in Seasons"}
	if of != "" {
		page.Subtitle = record.NameOf(builder, of)
	}
	untouched := sheet.Table{Head: []string{"Sahir", "Risk at the next botch"}}
	for _, sahir := range sahirsFor(builder, of) {
		figure, risk := sahir.WarpingChart(builder), riskOf(builder, sahir)
		if figure.Caption == "" {
			untouched.Row(builder.Link(sahir.ID), risk)
			continue
		}
		var episodes sheet.Table
		for i, episode := range sahir.Episodes(builder) {
			episodes.Row(sheet.Words(fmt.Sprint(i+1)).In(sheet.Bad),
				builder.Link(episode.ID).Saying(sheet.Joined(" on ", "Fatra Bayna", episode.Date.String())),
				sheet.Words(episode.Outcome()))
		}
		page.AddWide(sahir.Name, figure, episodes, sheet.List(sheet.Fact{Label: "Risk at the next botch", Value: risk}))
	}
	page.AddWide("With no Warping yet", untouched)
	about := "A risk is the chance of being taken to Bayna by a botch of so many Warping Points, " +
		"in the sahir's usual place or that of the scene, with no khadim's help."
	if len(page.Sections) == 0 {
		about = "No sahir is at the table or in Seasons. Choose one by name."
	}
	page.AddWide("", sheet.Prose{Text: about, Aside: true})
	return page
}

func sahirsFor(view record.View, only record.ID) (sahirs []*model.Sahir) {
	ids := []record.ID{only}
	if only == "" {
		ids = rules.Party(view, nil)
		for _, row := range view.Having(model.SahirKey, "seasons", 1, 1) {
			ids = record.Ticked(ids, row.Head().ID, true)
		}
	}
	for _, id := range ids {
		if sahir, found := record.Find[*model.Sahir](view, id); found {
			sahirs = append(sahirs, sahir)
		}
	}
	// The most warped come first.
	slices.SortStableFunc(sahirs, func(a, b *model.Sahir) int { return b.Warping.Points() - a.Warping.Points() })
	return sahirs
}

// riskOf solves the check itself, so that the chart cannot disagree with the roll.
func riskOf(view record.View, sahir *model.Sahir) sheet.Cell {
	var risks []string
	for gained := MinWarpingPoints; gained < MinWarpingPoints+risksShown; gained++ {
		setup := &CheckSetup{Sahir: sahir.ID, Gained: gained, anyDuration: true}
		odds, err := FatraBayna.Odds(context.Background(), setup.Plan(view), ritual.Script{})
		if err != nil {
			return sheet.Words(err.Error()).In(sheet.Bad)
		}
		risks = append(risks, fmt.Sprintf("%s at %s", calc.Percent(1-odds[Avoided]), calc.Count(gained, "point")))
	}
	check := ars.ActionFor("Check for Fatra Bayna", model.BaynaKey, "sahir", sahir.ID)
	return sheet.Words(sheet.Dotted(risks...)).Rolling(check)
}
