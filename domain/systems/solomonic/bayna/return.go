package bayna

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// Returned is the one outcome of coming back from Bayna.
const Returned ritual.Outcome = "returned"

// Returning brings a sahir back from Bayna, and spends the points.
var Returning = &ritual.Procedure{
	Key: model.ReturnKey, Name: "Return from Bayna", Rulings: "Fatra Bayna",
	About:   "Take the Warping, and spend the Spirit and Corruption Points.",
	Endings: []ritual.Ending{{Outcome: Returned, Label: "Returned", Tone: sheet.Good}},
	Sentences: ritual.Sentences{
		"returned": "{sahir} comes back from Bayna.",
	},
	Blank: func() ritual.Setup { return &ReturnSetup{} },
}

// ReturnSetup is a return as the GM lays it out.
type ReturnSetup struct {
	Sahir              record.ID
	Points, Roll, Owed record.Optional
	Description        string
	Advance            bool
	// offered says that a sahir has been filled in once, so that the GM can clear the box.
	offered bool
}

var (
	_ record.Adapter = (*ReturnSetup)(nil)
	_ ritual.Setup   = (*ReturnSetup)(nil)
)

// Fields describes the return.
func (rs *ReturnSetup) Fields() []record.Field {
	return record.Section("The return",
		magic.SahirField(&rs.Sahir),
		record.StandIn("warping-points", "Warping Points so far", &rs.Points, rs.Sahir, 0, 1e6),
		ars.ScoreField("roll", "The duration roll", &rs.Roll, rs.Sahir),
		record.StandIn("owed", "Corruption Points owed", &rs.Owed, rs.Sahir, 0, 100),
		record.Flag("advance", "Move the campaign's date on to the return", &rs.Advance).When(rs.Sahir != ""),
		record.Prose("description", "What happened in Bayna", &rs.Description).When(rs.Sahir != ""),
	)
}

// Adapt picks the sahir, where only one is in Bayna and no numbers are typed.
func (rs *ReturnSetup) Adapt(view record.View) {
	if !rs.offered && rs.Sahir == "" && !rs.Points.Set && !rs.Roll.Set && !rs.Owed.Set {
		away := slices.DeleteFunc(seasons.Rows(view), func(row record.Record) bool {
			return model.SheetOf(view, row.Head().ID).Bayna == ""
		})
		if len(away) == 1 {
			rs.Sahir = away[0].Head().ID
		}
	}
	rs.offered = true
}

// Plan reads the episode.
func (rs *ReturnSetup) Plan(view record.View) ritual.Plan {
	setup, who := *rs, model.ActorOf(view, rs.Sahir)
	episode, away := record.Find[*model.Episode](view, who.Bayna)
	var objections ritual.Findings
	switch {
	case !away:
		episode = &model.Episode{}
		if who.OnRecord() {
			objections.Add("%s is not in Bayna.", who.Name)
		}
	case episode.Returns > who.Today && !rs.Advance:
		objections.Add("%s is away until %s. Move the date on, here or on Today.", who.Name, episode.Returns)
	}
	return ritual.Plan{
		Title:      sheet.Capital(who.Name) + " returns from Bayna",
		Objections: objections,
		Play: func(r *ritual.Run) ritual.Outcome {
			return setup.play(magic.NewScene(r, who), episode)
		},
	}
}

func (rs *ReturnSetup) play(s *magic.Scene, episode *model.Episode) ritual.Outcome {
	r, who := s.Run, s.Who
	roll := rs.Roll.OrInt(episode.Roll)
	duration := model.Durations[model.DurationAt(roll)]
	if !rs.Roll.Set && episode.Duration != "" {
		duration = model.Durations[model.DurationOf(episode.Duration)]
	}
	gained := r.Total(calc.Term("Warping on return", max(0, roll)).Noted("the duration roll, never below 0"))
	spirit := r.Total(calc.Term("Spirit Points", duration.Spirit))
	corruption := r.Total(calc.Sum("Corruption Points", calc.Term("By the duration", duration.Corruption),
		calc.Term("Owed from earlier Warping", rs.Owed.OrInt(who.Owed))))
	warping, before := max(0, int(gained.Value)), rs.Points.OrInt(who.Warping.Points())
	score := ars.AbilityScale.Score(before + warping)
	r.Value("warping-gained", float64(warping))
	r.Value("warping-points", float64(before+warping))
	r.Value("spirit-points", spirit.Value)
	r.Value("corruption-points", corruption.Value)
	r.Say(sheet.Step{
		Title:  duration.Name + " in Bayna",
		Result: calc.Count(warping, "Warping Point"),
		Totals: []calc.Total{gained, spirit, corruption},
		Text: r.Text("%s and %s to spend.", calc.Count(spirit.Value, "Spirit Point"),
			calc.Count(corruption.Value, "Corruption Point")),
	})
	if risen := score - ars.AbilityScale.Score(before); risen > 0 {
		r.Say(sheet.Step{
			Title: r.Text("Warping Score %d", score),
			Text:  calc.Count(risen, "Corruption Point") + " will be owed at the next Fatra Bayna.",
		})
	}
	r.Book(func(books *record.Books) {
		if rs.Advance {
			rules.PassDays(books, max(0, int(episode.Returns-books.Today())))
		}
	})
	s.BookSahir(func(sahir *model.Sahir, books *record.Books) {
		sahir.Bayna, sahir.Owed = "", 0
		ars.GainWarping(books, sahir, warping, "Returned from Bayna")
	})
	if !r.Settle(r.Verdict(Returned)) {
		return Returned
	}
	spent := &spending{Scene: s, score: score, virtues: slices.Clone(who.Virtues)}
	spent.spend("Spirit", int(spirit.Value), spent.spiritPurchases)
	spent.spend("Corruption", int(corruption.Value), spent.corruptionPurchases,
		ritual.Option{Key: "owe", Label: "Leave them owed", Breaks: "The points must be spent at once."})
	r.Amend(episode, func(e *model.Episode, books *record.Books) {
		e.Returned = true
		e.Returns = min(e.Returns, books.Today())
		e.Warping = min(1000, warping)
		e.Consequences = append(e.Consequences, spent.consequences...)
		if rs.Description != "" {
			e.Description = rs.Description
		}
		for _, key := range []string{"roll", "duration", "returns"} {
			e.Reveal(key, true)
		}
	})
	return Returned
}
