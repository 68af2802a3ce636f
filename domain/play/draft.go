package play

import (
	"encoding/json"
	"errors"
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

type ritualDraft struct {
	Procedure string                 `json:"procedure"`
	Setup     json.RawMessage        `json:"setup"`
	Refused   map[record.Path]string `json:"refused,omitempty"`
	Script    ritual.Script          `json:"script"`
	Read      campaign.Snapshot      `json:"read,omitempty"`
	// Actor is who performs a Preset.
	Actor record.ID `json:"actor,omitempty"`
}

// DraftID names the draft that holds the ritual.
func (s *Session) DraftID() string { return s.draft }

// Keep stores the ritual as it stands, so that it can be resumed. Of a rehearsal it keeps only the set-up.
func (s *Session) Keep() error {
	body := ritualDraft{Refused: s.Refused, Script: s.Progress.Script}
	if s.Rehearsing() {
		body.Script = *s.rehearsed
	} else if s.Begun() {
		body.Read = s.Read
	}
	return s.Campaign.KeepDrafts(func(w campaign.Drafter) error {
		return s.putDraft(w, campaign.Draft{ID: s.draft, Sort: campaign.RitualDraft, Title: s.Plan.Title}, body)
	})
}

// putDraft stores the set-up, with whatever else the body holds.
func (s *Session) putDraft(w campaign.Drafter, draft campaign.Draft, body ritualDraft) (err error) {
	body.Procedure = s.Procedure.Key
	if body.Setup, err = record.Encode(s.Form); err != nil {
		return err
	}
	if draft.Body, err = json.Marshal(body); err != nil {
		return err
	}
	return w.PutDraft(draft)
}

// Resume takes up a ritual where it was left. From a Preset it starts a new one, and leaves the preset as it is.
func Resume(c *campaign.Campaign, id string) (*Session, error) {
	draft, found, err := c.Draft(id)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, record.ErrGone
	}
	var body ritualDraft
	err = json.Unmarshal(draft.Body, &body)
	procedure, errProcedure := c.Catalog.Procedure(body.Procedure)
	if err = errors.Join(err, errProcedure); err != nil {
		return nil, fmt.Errorf("the ritual %q cannot be resumed: %w", draft.Title, err)
	}
	s := blankSession(c, procedure)
	switch draft.Sort {
	case campaign.RitualDraft:
		s.draft, s.Read = id, body.Read
	case preparedDraft:
		s.Prepared = draft.Title
	}
	if err := record.Decode(body.Setup, s.Form); err != nil {
		return nil, fmt.Errorf("the ritual %q cannot be resumed: %w", draft.Title, err)
	}
	if body.Refused != nil {
		s.Refused = body.Refused
	}
	return s, s.plan(body.Script)
}
