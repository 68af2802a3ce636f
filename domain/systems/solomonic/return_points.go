package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

const fromBayna = "Fatra Bayna"

// harvest is the spending of Spirit and Corruption Points.
type harvest struct {
	*scene
	// score is the Warping Score after the return.
	score   int
	virtues Virtues
	fruits  []Fruit
}

// reap spends points from Bayna. Corruption can be left owed, against the rules.
func (h *harvest) reap(sort string, points int, stall func() []ware, escapes ...ritual.Option) {
	texts, left := spendPoints(h.r, sort, "From Bayna", points, stall, escapes...)
	for _, text := range texts {
		h.fruits = append(h.fruits, Fruit{clip(text)})
	}
	if left > 0 {
		h.bookSahir(func(sahir *Sahir, _ *record.Books) { sahir.Owed += left })
	}
}

func (h *harvest) blessings() []ware {
	amount, art, form, object := 5*h.score, SummoningArt, Vim, ""
	invention := &Invention{most: amount, Art: Travel, Level: amount}
	return append([]ware{
		{"confidence-points", "3 Confidence Points", 1, nil, func() string {
			h.book(func(p *Person, _ *record.Books) { p.ConfidencePoints += 3 })
			return "Gained 3 Confidence Points"
		}},
		{"experience", fmt.Sprintf("%d experience", amount), 1, record.Listed{
			record.OneOf("art", "In", &art, artOptions).Offering(func(key string) bool { return key == string(SummoningArt) || h.who.opened(Art(key)) }),
		}, func() string {
			gain := h.who.withAffinity(h.who.artName(art), amount)
			h.bookSahir(func(sahir *Sahir, books *record.Books) { sahir.Arts[art.index()].post(books, gain, fromBayna) })
			return fmt.Sprintf("Gained %d experience in %s", gain, h.who.artName(art))
		}},
		{"naranj", "A new naranj", 1, invention, func() string {
			h.bookSahir(invention.book)
			return "Invented " + invention.Name
		}},
		{"vis", calc.Count(amount, "pawn") + " of vis", 1, record.Listed{record.OneOf("art", "Art", &form, visOptions), record.Line("object", "In", &object)}, func() string {
			h.book(func(p *Person, books *record.Books) {
				p.Vis.gain(books, Pawns{form, amount}, object, h.who.Realm, fromBayna)
			})
			return fmt.Sprintf("Came back with %d %s", amount, form)
		}},
		{"confidence", "Confidence Score +1", 3, nil, func() string {
			h.book(func(p *Person, _ *record.Books) { p.Confidence = min(maxScore, p.Confidence+1) })
			return "Confidence Score rose by 1"
		}},
		h.social(1), h.gaining(MinorVirtue),
	}, h.losing(MinorFlaw)...)
}

func (h *harvest) blights() []ware {
	realm := h.who.Realm
	return append([]ware{
		{"reputation", "A bad Reputation", 1, record.Listed{record.OneOf("realm", "Among the spirits of", &realm, realmOptions)}, func() string {
			h.book(func(p *Person, _ *record.Books) {
				if i := slices.IndexFunc(p.Reputations, func(r Reputation) bool { return r.Bad && r.Among == Circle(realm) }); i >= 0 {
					p.Reputations[i].Score = min(maxScore, p.Reputations[i].Score+1)
				} else {
					p.Reputations = append(p.Reputations, Reputation{"Marked by Bayna", 2, Circle(realm), true})
				}
			})
			return "A worse name among " + realm.name() + " spirits"
		}},
		{"aging", "An Aging roll", 1, nil, func() string { return "Aged: " + h.age(calc.Term("Warping Score", h.score), fromBayna) }},
		{"wound", "A Heavy wound", 1, nil, func() string {
			h.book(func(p *Person, books *record.Books) {
				p.Wounds = append(p.Wounds, Wound{Severity: Heavy, Cause: fromBayna, Since: books.Today()})
			})
			return "Suffered a Heavy wound"
		}},
		h.social(-1), h.gaining(MinorFlaw),
	}, h.losing(MinorVirtue)...)
}

func (h *harvest) social(amount int) ware {
	label := "Social rolls " + calc.Signed(amount)
	return ware{"social", label, 3, nil, func() string {
		h.book(func(p *Person, _ *record.Books) { p.Social += amount })
		return label + ", for good"
	}}
}

func (h *harvest) gaining(weight Weight) ware {
	gained := Virtue{Weight: weight}
	return ware{"gain", "Gain a " + string(weight), 3, record.Listed{record.Line("name", string(weight), &gained.Name).Needed()}, func() string {
		h.virtues = append(h.virtues, gained)
		h.book(func(p *Person, _ *record.Books) { p.Virtues = append(p.Virtues, gained) })
		return fmt.Sprintf("Gained the %s %s", weight, gained.Name)
	}}
}

// losing is on offer only where there is something of that weight, or of none given, to lose.
func (h *harvest) losing(weight Weight) []ware {
	names := h.virtues.names(weight)
	if len(names) == 0 {
		return nil
	}
	name := names[0]
	without := func(virtues Virtues) Virtues {
		return slices.DeleteFunc(virtues, func(v Virtue) bool { return v.Name == name })
	}
	return []ware{{"lose", "Lose a " + string(weight), 3, record.Listed{record.OneOf("name", string(weight), &name, record.Named(names...))}, func() string {
		h.virtues = without(h.virtues)
		h.book(func(p *Person, _ *record.Books) { p.Virtues = without(p.Virtues) })
		return "Lost " + name
	}}}
}

// Invention is a naranj that a sahir brings back from Bayna: one on record, or a new one.
type Invention struct {
	Naranj record.ID
	Name   string
	Art    Art
	Level  int
	most   int
}

// Fields describes the naranj.
func (i *Invention) Fields() []record.Field {
	fresh := i.Naranj == ""
	return []record.Field{
		record.LinkTo("naranj", "Naranj", &i.Naranj, naranjKey).Or("a new one").Hinted(fmt.Sprintf("Up to level %d.", i.most)),
		record.Line("name", "Its name", &i.Name).Needed().When(fresh),
		record.OneOf("art", "Art", &i.Art, artOptions[1:]).When(fresh),
		record.Int("level", "Level", &i.Level, 0, maxLevel).When(fresh),
	}
}

// Adapt notes the name and level of a naranj on record, for the transcript and the limit.
func (i *Invention) Adapt(view record.View) {
	if naranj, found := record.Find[*Naranj](view, i.Naranj); found {
		i.Name, i.Level = naranj.Name, naranj.Level
	}
}

// Check refuses a naranj above Warping Score × 5.
func (i *Invention) Check(record.View) record.Problems {
	if i.Level <= i.most {
		return nil
	}
	path := record.Path("naranj")
	if i.Naranj == "" {
		path = "level"
	}
	return record.Problems{{Path: path, Label: "Level", Message: fmt.Sprintf("level %d is over the limit of %d, the Warping Score × 5", i.Level, i.most)}}
}

func (i *Invention) book(sahir *Sahir, books *record.Books) {
	id := books.Existing(i.Naranj)
	if id == "" {
		naranj := NaranjKind.New().(*Naranj)
		naranj.Name, naranj.Art, naranj.Level = cmp.Or(i.Name, "A naranj from Bayna"), i.Art, i.Level
		id = books.Put(naranj)
	}
	if _, known := sahir.known(id); !known {
		sahir.Naranjs = append(sahir.Naranjs, Known{Naranj: id})
	}
}
