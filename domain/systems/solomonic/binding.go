package solomonic

import (
	"fmt"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// BindingKind is the kind of the objects that hold spirits and their effects.
var BindingKind = &record.Kind{
	Key: bindingKey, Name: "Binding", Plural: "Bindings", Group: seasonalGroup,
	About:   "A lesser binding works once, and a greater one again and again. Design one here and make it in a season, or enter one that exists.",
	Columns: []string{"sort"},
	Blank:   func() record.Record { return &Binding{Sort: Lesser, Material: "base-metal", Size: "small"} },
}

// Tier is whether a binding is lesser or greater.
type Tier string

// The two sorts of binding.
const (
	Lesser  Tier = "lesser"
	Greater Tier = "greater"
)

var tierOptions = []record.Option{{Key: string(Lesser), Label: "Lesser"}, {Key: string(Greater), Label: "Greater"}}

// Material and Bulk give an object its room.
type (
	Material string
	Bulk     string
)

// worth is an option that stands for a figure.
type worth struct {
	key, label string
	points     int
}

type worths []worth

func (ws worths) options() []record.Option {
	options := make([]record.Option, len(ws))
	for i, w := range ws {
		options[i] = record.Option{Key: w.key, Label: fmt.Sprintf("%s (%d)", w.label, w.points)}
	}
	return options
}

func (ws worths) term(key string) calc.Total {
	w := ws[max(0, slices.IndexFunc(ws, func(w worth) bool { return w.key == key }))]
	return calc.Term(w.label, w.points)
}

var (
	materials = worths{
		{"cloth", "Cloth", 1},
		{"glass", "Glass", 1},
		{"wood", "Wood", 2},
		{"leather", "Leather", 2},
		{"bone", "Bone", 3},
		{"soft-stone", "Soft stone", 3},
		{"hard-stone", "Hard stone", 4},
		{"base-metal", "Base metal", 5},
		{"silver", "Silver", 6},
		{"gold", "Gold", 10},
		{"semi-precious-gem", "Semi-precious gem", 12},
		{"precious-gem", "Precious gem", 15},
		{"priceless-gem", "Priceless gem", 20},
	}
	bulks                        = worths{{"tiny", "Tiny", 1}, {"small", "Small", 2}, {"medium", "Medium", 3}, {"large", "Large", 4}, {"huge", "Huge", 5}}
	materialOptions, bulkOptions = materials.options(), bulks.options()
)

// Binding is an enchanted object, or the design of one.
type Binding struct {
	record.Header
	Sort          Tier
	Maker, Holder record.ID
	Material      Material
	Size          Bulk
	Container     bool
	// Opened is the Vim vis in it, and Opening the points toward more.
	Opened, Opening int
	Effects         []Enchantment
	Broken          bool
}

// Stage is how far an effect of a binding has come.
type Stage string

const (
	designed Stage = "designed"
	bound    Stage = "bound"
	active   Stage = "active"
	spent    Stage = "spent"
)

var stageOptions = []record.Option{
	{Key: string(designed), Label: "Only designed"}, {Key: string(bound), Label: "Bound and ready"}, {Key: string(active), Label: "Active"}, {Key: string(spent), Label: "Spent"},
}

// Enchantment is one effect of a binding.
type Enchantment struct {
	Naranj, Spirit record.ID
	Trigger        string
	Stage          Stage
	Ritual         bool
	Points         int
	// Might is the spirit's when it was bound, by which it goes on taking room.
	Might  record.Optional
	Target string
	// Second is the other power of an experiment that is under way.
	Second string
}

// Default makes a new effect a design.
func (e *Enchantment) Default() { e.Stage = designed }

// Fields describes an effect.
func (e *Enchantment) Fields() []record.Field {
	return append([]record.Field{
		record.LinkTo("naranj", "Effect, as a naranj", &e.Naranj, naranjKey).Needed(),
		record.LinkTo("spirit", "Spirit", &e.Spirit, spiritKey).Or("the season's"),
		record.OneOf("stage", "It is", &e.Stage, stageOptions),
		record.Flag("ritual", "As a ritual", &e.Ritual),
		record.Line("trigger", "Trigger", &e.Trigger),
	}, record.FoldedSection("Progress and room",
		record.Int("points", "Points so far", &e.Points, 0, 1000),
		record.OptionalInt("might", "Might when bound", &e.Might, 0, maxMight).Or("as it is"),
		record.Line("target", "Active on", &e.Target), record.Kept("experiment", "", &e.Second),
	)...)
}

// Tell gives the effect and its stage.
func (e *Enchantment) Tell(view record.View) string {
	return record.NameOf(view, e.Naranj) + ", " + e.standing(view)
}

func (e *Enchantment) standing(view record.View) string {
	switch {
	case e.Stage == designed && e.Points > 0:
		return fmt.Sprintf("%d of %d points", e.Points, naranjOf(view, e.Naranj).Level)
	case e.Stage == active && e.Target != "":
		return "active on " + e.Target
	}
	return strings.ToLower(record.LabelOf(stageOptions, e.Stage))
}

func (e *Enchantment) holds() bool { return e.Stage == bound || e.Stage == active }

func (e *Enchantment) ritual(view record.View) bool {
	return e.Ritual || naranjOf(view, e.Naranj).sort() == Ritual
}

// Fields describes a binding.
func (b *Binding) Fields() []record.Field {
	greater := b.Sort == Greater
	return slices.Concat(
		record.Section("Binding",
			record.OneOf("sort", "Sort", &b.Sort, tierOptions),
			record.LinkTo("maker", "Maker", &b.Maker, sahirKey, characterKey),
			record.LinkTo("holder", "Held by", &b.Holder, sahirKey, characterKey),
			record.Flag("container", "A container", &b.Container).Hinted("A bowl, jar, lamp or skull: +5 to bind, and twice the room."),
			record.OneOf("material", "Material", &b.Material, materialOptions).When(greater),
			record.OneOf("size", "Size", &b.Size, bulkOptions).When(greater),
			record.Int("opened", "Pawns of Vim in it", &b.Opened, 0, 1000).When(greater),
			record.Int("opening", "Points toward more", &b.Opening, 0, 1000).When(greater),
			record.Flag("broken", "It is broken", &b.Broken),
		),
		record.Section("Effects", record.Rows("effects", "Effects", "effect", &b.Effects).AtMost(100)),
	)
}

// Summary gives the sort and the state.
func (b *Binding) Summary() string {
	state := "a design"
	switch has := func(stage Stage) bool { return b.first(stage) >= 0 }; {
	case b.Broken:
		state = "broken"
	case has(active):
		state = "active"
	case has(bound):
		state = "ready"
	case has(spent):
		state = "spent"
	case b.Opened > 0:
		state = "opened"
	}
	return sheet.Dotted(record.LabelOf(tierOptions, b.Sort), state)
}

// first gives the place of the first effect at one of the stages, or −1.
func (b *Binding) first(stages ...Stage) int {
	return slices.IndexFunc(b.Effects, func(e Enchantment) bool { return slices.Contains(stages, e.Stage) })
}

// room is the most Vim vis that the object can hold.
func (b *Binding) room() calc.Total {
	terms := []calc.Total{materials.term(string(b.Material)), bulks.term(string(b.Size))}
	if b.Container {
		terms = append(terms, calc.Term("A container", 2))
	}
	return calc.Product("Room, in pawns", terms...)
}

// roomTaken is the room that some effects take: a pawn for each magnitude of each, and of each spirit once.
func roomTaken(view record.View, label string, effects []Enchantment) calc.Total {
	var terms []calc.Total
	for i, effect := range effects {
		naranj := naranjOf(view, effect.Naranj)
		terms = append(terms, calc.Term(naranj.Name, magnitude(naranj.Level)))
		if spirit := spiritOf(view, effect.Spirit); !slices.ContainsFunc(effects[:i], func(e Enchantment) bool { return e.Spirit == effect.Spirit }) {
			terms = append(terms, calc.Term(spirit.Name, magnitude(effect.Might.OrInt(spirit.Might))))
		}
	}
	return calc.Sum(label, terms...)
}

func (b *Binding) invested() []Enchantment {
	return slices.DeleteFunc(slices.Clone(b.Effects), func(e Enchantment) bool { return !e.holds() })
}

func (b *Binding) bonus() calc.Total {
	if b.Container {
		return calc.Term("A container", 5)
	}
	return calc.Term("A container", 0)
}

func (b *Binding) tied(spirit record.ID) bool {
	return !b.Broken && spirit != "" && slices.ContainsFunc(b.Effects, func(e Enchantment) bool { return e.Spirit == spirit && e.holds() })
}

const boundSpirit = "%s is bound in %s, and can power no other magic."

// prisonOf is the greater binding that holds a spirit captive, or nil.
func prisonOf(view record.View, spirit record.ID) *Binding {
	for _, binding := range record.All[*Binding](view.Linking(spirit, bindingKey)) {
		if binding.Sort == Greater && binding.tied(spirit) {
			return binding
		}
	}
	return nil
}

// Derived gives the room and the bonus.
func (b *Binding) Derived(view record.View) []record.Field {
	return []record.Field{
		record.Kept("room", "", new(b.room().Value)), record.Kept("room-needed", "", new(roomTaken(view, "", b.Effects).Value)),
		record.Kept("room-used", "", new(roomTaken(view, "", b.invested()).Value)), record.Kept("lab-bonus", "", new(b.bonus().Value)),
	}
}

// bindingOf reads a binding, or gives a blank one.
func bindingOf(view record.View, id record.ID) *Binding {
	return record.FindOr[*Binding](view, id, BindingKind, "a binding")
}

// QuickActions offers to end a ritual that the binding keeps up.
func (b *Binding) QuickActions() []rules.QuickAction {
	if b.first(active) < 0 {
		return nil
	}
	return []rules.QuickAction{{Label: "End its active effects", Do: func(record.View) { b.quiet(func(Enchantment) bool { return true }) }}}
}

// quiet ends some of the active effects. A lesser binding is then spent.
func (b *Binding) quiet(which func(Enchantment) bool) {
	for i, effect := range b.Effects {
		if effect.Stage == active && which(effect) {
			b.Effects[i].Stage, b.Effects[i].Target = bound, ""
			if b.Sort == Lesser {
				b.Effects[i].Stage = spent
			}
		}
	}
}
