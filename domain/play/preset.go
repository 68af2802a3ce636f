package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/transfer"
)

// Presets are kept among the drafts, and so are outside undo as unfinished rituals are.
const (
	preparedDraft campaign.DraftSort = "prepared"
	lastDraft     campaign.DraftSort = "last"
)

// Preset is a set-up to start a ritual from: one that the GM prepared, or the last that someone performed.
type Preset struct {
	// Draft is what Resume and Discard take.
	Draft     string
	Name      string
	Procedure *ritual.Procedure
	// Actor is who performs it. It is empty for plain numbers.
	Actor record.ID
}

// Prepared lists the rituals that the GM has set up ahead, by name.
func Prepared(c *campaign.Campaign) ([]Preset, error) {
	presets, err := presetsOf(c, preparedDraft)
	slices.SortFunc(presets, func(a, b Preset) int { return strings.Compare(a.Draft, b.Draft) })
	return presets, err
}

// Repeats lists each actor's last set-up of each procedure, the latest first.
func Repeats(c *campaign.Campaign) ([]Preset, error) { return presetsOf(c, lastDraft) }

// ForActor lists someone's latest rituals that threw dice, under the titles that they would have today.
func ForActor(c *campaign.Campaign, repeats []Preset, actor record.ID, most int) (own []Preset) {
	for _, preset := range repeats {
		if preset.Actor != actor || len(preset.Procedure.Endings) == 1 || len(own) == most {
			continue
		}
		if session, err := Resume(c, preset.Draft); err == nil && len(session.Problems()) == 0 {
			preset.Name = session.Plan.Title
			own = append(own, preset)
		}
	}
	return own
}

func presetsOf(c *campaign.Campaign, sort campaign.DraftSort) (presets []Preset, err error) {
	drafts, err := c.DraftsOf(sort)
	for _, draft := range drafts {
		body, err := presetIn(draft)
		if err != nil {
			return nil, err
		}
		// A preset of an unknown procedure is skipped and kept, since a newer Khatam may know it.
		if procedure, unknown := c.Catalog.Procedure(body.Procedure); unknown == nil {
			presets = append(presets, Preset{draft.ID, draft.Title, procedure, body.Actor})
		}
	}
	return presets, err
}

func presetIn(draft campaign.Draft) (body ritualDraft, err error) {
	if err := json.Unmarshal(draft.Body, &body); err != nil {
		return body, fmt.Errorf("the set-up %q cannot be read: %w", draft.Title, err)
	}
	return body, nil
}

// ExportPrepared gives the prepared rituals as an export carries them, by name.
func ExportPrepared(c *campaign.Campaign) (all []transfer.PreparedRitual, err error) {
	drafts, err := c.DraftsOf(preparedDraft)
	slices.SortFunc(drafts, func(a, b campaign.Draft) int { return strings.Compare(a.ID, b.ID) })
	for _, draft := range drafts {
		body, err := presetIn(draft)
		if err != nil {
			return nil, err
		}
		all = append(all, transfer.PreparedRitual{
			Name: draft.Title, Procedure: body.Procedure, Setup: body.Setup, Modifiers: body.Script.Modifiers,
		})
	}
	return all, err
}

// PreparedDraft gives the draft that keeps a set-up as a prepared ritual, for a caller that stores it itself.
func PreparedDraft(
	name string, procedure *ritual.Procedure, setup record.Form, modifiers []ritual.Modifier,
) (campaign.Draft, error) {
	if err := record.Line("name", "Name", &name).Value.(record.Scalar).Parse(name, record.Nowhere{}); err != nil {
		return campaign.Draft{}, fmt.Errorf("the name: %w", err)
	}
	if record.Fold(name) == "" {
		return campaign.Draft{}, errors.New("a prepared ritual needs a name")
	}
	encoded, errSetup := record.Encode(setup)
	body, err := json.Marshal(ritualDraft{
		Procedure: procedure.Key, Setup: encoded,
		Script: ritual.Script{Modifiers: modifiers}, Actor: actorOf(procedure, setup),
	})
	draft := campaign.Draft{ID: preparedID(name), Sort: preparedDraft, Title: name, Body: body}
	return draft, errors.Join(errSetup, err)
}

func preparedID(name string) string { return "prepared-" + record.Fold(name) }

// PreparedAs finds a prepared ritual by its name, typed with or without case and accents.
func PreparedAs(c *campaign.Campaign, name string) (preset Preset, found bool, err error) {
	presets, err := Prepared(c)
	if i := slices.IndexFunc(presets, func(p Preset) bool { return p.Draft == preparedID(name) }); i >= 0 {
		return presets[i], true, nil
	}
	return Preset{}, false, err
}

// Prepare saves the set-up under a name, in place of any of that name, and gives its draft. The GM's
// modifiers go with it. A ritual that has not begun then no longer counts as unfinished.
func (s *Session) Prepare(name string) (string, error) {
	draft, err := PreparedDraft(name, s.Procedure, s.Form, s.Progress.Script.First(0).Modifiers)
	if err := cmp.Or(err, s.Problems().Err()); err != nil {
		return "", err
	}
	err = s.Campaign.Write(func(w campaign.Writer) error {
		if err := w.PutDraft(draft); err != nil || (s.Begun() && !s.Rehearsing()) {
			return err
		}
		return w.DropDraft(s.draft)
	})
	if err == nil {
		s.Prepared = draft.Title
	}
	return draft.ID, err
}

// Actor is who performs the ritual: the record that its first Start fills in, if the set-up names one.
func (s *Session) Actor() record.ID { return actorOf(s.Procedure, s.Form) }

func actorOf(procedure *ritual.Procedure, setup record.Form) record.ID {
	if starts := procedure.Starts; len(starts) > 0 {
		field, _ := record.Lookup(setup.Fields(), string(starts[0].Path))
		if link, ok := field.Value.(record.Link); ok {
			return link.Target()
		}
	}
	return ""
}

// saveAsLast keeps the set-up so that it can be repeated. It leaves out modifiers and overrulings.
func (s *Session) saveAsLast(w campaign.Writer) error {
	actor := s.Actor()
	return s.putDraft(w, campaign.Draft{
		ID: fmt.Sprintf("last-%s-%s", s.Procedure.Key, actor), Sort: lastDraft, Title: s.Plan.Title,
	}, ritualDraft{Actor: actor})
}

// Last finds the last set-up of this procedure by this actor, or by anyone while the set-up names nobody.
func (s *Session) Last() (preset Preset, found bool, err error) {
	repeats, err := Repeats(s.Campaign)
	actor := s.Actor()
	if i := slices.IndexFunc(repeats, func(p Preset) bool {
		return p.Procedure == s.Procedure && (actor == "" || p.Actor == actor)
	}); i >= 0 {
		return repeats[i], true, nil
	}
	return Preset{}, false, err
}
