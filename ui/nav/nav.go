// Package nav says where the GM can go. A Route is a plain value that names a screen, so screens and dialogs lead to
// one another without importing one another.
package nav

import (
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/saga"
	"khatam/domain/sheet"
	"khatam/domain/world"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

// Place names a screen. The shell registers what draws each.
type Place string

// The places that something else leads to. One that only the sidebar and the Go menu lead to needs no constant.
const (
	Today   Place = "today"
	Table   Place = "table"
	Planner Place = "planner"
	Browse  Place = "browse"
	Editor  Place = "editor"
	Ritual  Place = "ritual"
	History Place = "history"
	Charts  Place = "charts"
	Changes Place = "changes"
	Backups Place = "backups"
)

// BackupsLabel names whatever leads to Backups.
const BackupsLabel = "Restore from a backup…"

// Route says what to show. Back and Forward show it again.
type Route struct {
	Place Place
	Kind  *record.Kind
	// ID is the record that is shown or edited, or whose history is listed.
	ID record.ID
	// Draft is the unfinished form or ritual to take up.
	Draft     string
	Procedure *ritual.Procedure
	// Start is what a new form or ritual begins with. It is a pointer so that routes can be compared.
	Start *[]record.Assignment
	// Notes is the key of the one field of notes to edit.
	Notes     string
	Since     calendar.Date
	AsPlayers bool
	// Player narrows AsPlayers to one of them.
	Player record.ID
	// Chart is the picture that Charts shows.
	Chart saga.Request
	// Offset is how far down the screen was scrolled.
	Offset float32
	// More is how many lines the GM has asked Today's cards to show.
	More int
}

// Navigator moves between screens. The shell is the only one.
type Navigator interface {
	// Current is the route on screen. Changing it changes what Back returns to.
	Current() *Route
	// Visit goes somewhere new.
	Visit(Route)
	// VisitInTab goes there in a new tab.
	VisitInTab(Route)
	// Habits are those of a link to a record.
	Habits(record.ID) widgets.Habits
	// Replace goes somewhere in place of the current screen, which is finished.
	Replace(Route)
	// Open goes to a record's page.
	Open(record.ID)
	// OpenUnlessTyping is Open for work that ends in the background, which must not take a form or ritual away.
	OpenUnlessTyping(record.ID)
	// Do starts the ritual that an action names.
	Do(sheet.Action)
	// Changed follows any write: it reports the error, or brings the screen up to date.
	Changed(error)
}

// Values are what the route's form or ritual begins with.
func (r Route) Values() []record.Assignment {
	if r.Start == nil {
		return nil
	}
	return *r.Start
}

// List leads to the list of a kind.
func List(kind *record.Kind) Route { return Page(kind, "") }

// Page leads to a record's page.
func Page(kind *record.Kind, id record.ID) Route { return Route{Place: Browse, Kind: kind, ID: id} }

// NewRecord leads to a blank form.
func NewRecord(kind *record.Kind) Route { return Route{Place: Editor, Kind: kind} }

// Guided leads to a form that begins as a guide says.
func Guided(kind *record.Kind, guide record.Guide) Route {
	return Route{Place: Editor, Kind: kind, Start: &guide.Values}
}

// NewRitual leads to a blank set-up.
func NewRitual(procedure *ritual.Procedure) Route { return Route{Place: Ritual, Procedure: procedure} }

// FromPreset leads to a new ritual with a preset's set-up.
func FromPreset(preset play.Preset) Route { return Route{Place: Ritual, Draft: preset.Draft} }

// Resume leads to an unfinished form or ritual.
func Resume(draft campaign.Draft) Route {
	if draft.Sort == campaign.FormDraft {
		return Route{Place: Editor, Draft: draft.ID}
	}
	return Route{Place: Ritual, Draft: draft.ID}
}

// ForAction leads to the ritual that an action starts, or with an error to Today.
func ForAction(catalog *rules.Catalog, action sheet.Action) (Route, error) {
	procedure, err := catalog.Procedure(action.Procedure)
	if err != nil {
		return Route{Place: Today}, err
	}
	return Route{Place: Ritual, Procedure: procedure, Start: &action.Values}, nil
}

// WithStarts adds to some actions each procedure that starts from a record, first those of its own system.
func WithStarts(catalog *rules.Catalog, rec record.Record, actions []sheet.Action) []sheet.Action {
	head := rec.Head()
	var shared []sheet.Action
	for _, system := range catalog.Systems {
		list := &shared
		if slices.Contains(system.Kinds, head.Kind) {
			list = &actions
		}
		for _, procedure := range system.Procedures {
			for _, start := range procedure.Starts {
				if start.Kind == head.Kind.Key {
					action := sheet.Action{Label: start.Label, Procedure: procedure.Key}
					*list = append(*list, action.With(start.Path, string(head.ID)))
				}
			}
		}
	}
	return append(actions, shared...)
}

// Painter draws pages whose links and actions lead somewhere.
func Painter(navigator Navigator) page.Painter {
	return page.Painter{Open: navigator.Open, Do: navigator.Do, Habits: navigator.Habits}
}

// InPlanner reports whether a kind's records are the planner's cells, so that leaving one leads there.
func InPlanner(kind *record.Kind) bool {
	return kind != nil && kind.Minor && kind != world.RelationKind
}

// Chart leads to a picture of the saga.
func Chart(request saga.Request) Route { return Route{Place: Charts, Chart: request} }
