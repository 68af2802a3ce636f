package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Returned is the one outcome of coming back from Bayna.
const Returned ritual.Outcome = "returned"

// Returning brings a sahir back from Bayna, and spends the points.
var Returning = &ritual.Procedure{
	Key: returnKey, Name: "Return from Bayna",
	About:   "Take the Warping, and spend the Spirit and Corruption Points.",
	Endings: []ritual.Ending{{Outcome: Returned, Label: "Returned", Tone: sheet.Good}},
	Blank:   func() ritual.Setup { return &Homecoming{} },
}

// Homecoming is a return as the GM lays it out.
type Homecoming struct {
	Sahir              record.ID
	Points, Roll, Owed record.Optional
	Description        string
	Advance            bool
	// offered says that a sahir has been filled in once, so that the GM can clear the box.
	offered bool
}

// Fields describes the return.
func (h *Homecoming) Fields() []record.Field {
	return record.Section("The return",
		sahirField(&h.Sahir),
		record.StandIn("warping-points", "Warping Points so far", &h.Points, h.Sahir, 0, 1e6),
		scoreField("roll", "The duration roll", &h.Roll, h.Sahir),
		record.StandIn("owed", "Corruption Points owed", &h.Owed, h.Sahir, 0, 100),
		record.Flag("advance", "Move the campaign's date on to the return", &h.Advance).When(h.Sahir != ""),
		record.Prose("description", "What happened in Bayna", &h.Description).When(h.Sahir != ""),
	)
}

// Adapt picks the sahir, where only one is in Bayna and no numbers are typed.
func (h *Homecoming) Adapt(view record.View) {
	if !h.offered && h.Sahir == "" && !h.Points.Set && !h.Roll.Set && !h.Owed.Set {
		away := slices.DeleteFunc(plannerRows(view), func(row record.Record) bool { return sheetOf(view, row.Head().ID).Bayna == "" })
		if len(away) == 1 {
			h.Sahir = away[0].Head().ID
		}
	}
	h.offered = true
}

// Plan reads the episode.
func (h *Homecoming) Plan(view record.View) ritual.Plan {
	home, who := *h, actorOf(view, h.Sahir)
	episode, away := record.Find[*Episode](view, who.Bayna)
	var objections ritual.Findings
	switch {
	case !away:
		episode = (&Episode{})
		if who.real() {
			objections.Add("%s is not in Bayna.", who.Name)
		}
	case episode.Returns > who.today && !h.Advance:
		objections.Add("%s is away until %s. Move the date on, here or on Today.", who.Name, episode.Returns)
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + " returns from Bayna", Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		return home.play(who.scene(r), episode)
	}}
}

func (h *Homecoming) play(s *scene, episode *Episode) ritual.Outcome {
	r, who := s.r, s.who
	roll := h.Roll.OrInt(episode.Roll)
	span := spans[spanAt(roll)]
	if !h.Roll.Set && episode.Span != "" {
		span = spans[spanOf(episode.Span)]
	}
	gained := r.Total(calc.Term("Warping on return", max(0, roll)).Noted("the duration roll, never below 0"))
	spirit := r.Total(calc.Term("Spirit Points", span.spirit))
	corruption := r.Total(calc.Sum("Corruption Points", calc.Term("By the duration", span.corruption), calc.Term("Owed from earlier Warping", h.Owed.OrInt(who.Owed))))
	warping, before := max(0, int(gained.Value)), h.Points.OrInt(who.Warping.points())
	score := abilityScale.score(before + warping)
	r.Value("warping-gained", float64(warping))
	r.Value("warping-points", float64(before+warping))
	r.Value("spirit-points", spirit.Value)
	r.Value("corruption-points", corruption.Value)
	r.Say(sheet.Step{
		Title: span.name + " in Bayna", Result: calc.Count(warping, "Warping Point"), Totals: []calc.Total{gained, spirit, corruption},
		Text: r.Text("%s and %s to spend.", calc.Count(spirit.Value, "Spirit Point"), calc.Count(corruption.Value, "Corruption Point")),
	})
	if risen := score - abilityScale.score(before); risen > 0 {
		r.Say(sheet.Step{Title: r.Text("Warping Score %d", score), Text: calc.Count(risen, "Corruption Point") + " will be owed at the next Fatra Bayna."})
	}
	r.Book(func(books *record.Books) {
		if h.Advance {
			rules.PassDays(books, max(0, int(episode.Returns-books.Today())))
		}
	})
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		sahir.Bayna, sahir.Owed = "", 0
		warp(books, sahir, warping, "Returned from Bayna")
	})
	if !r.Settle(r.Verdict(Returned)) {
		return Returned
	}
	harvest := &harvest{scene: s, score: score, virtues: slices.Clone(who.Virtues)}
	harvest.reap("Spirit", int(spirit.Value), harvest.blessings)
	harvest.reap("Corruption", int(corruption.Value), harvest.blights,
		ritual.Option{Key: "owe", Label: "Leave them owed", Breaks: "The points must be spent at once."})
	r.Amend(episode, func(e *Episode, books *record.Books) {
		e.Returned, e.Returns, e.Warping, e.Fruits = true, min(e.Returns, books.Today()), min(1000, warping), append(e.Fruits, harvest.fruits...)
		if h.Description != "" {
			e.Description = h.Description
		}
		for _, key := range []string{"roll", "duration", "returns"} {
			e.Reveal(key, true)
		}
	})
	return Returned
}
