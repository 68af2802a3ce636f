package campaign

import (
	"encoding/json"
	"errors"
	"fmt"

	"khatam/domain/record"
	"khatam/domain/ritual"
)

// reading is every record that a plan asked for, with nil for those that did not exist.
type reading map[record.ID]*Stored

func readingOf(view *View) reading {
	read := make(reading, len(view.read))
	for id, rec := range view.read {
		if read[id] = nil; rec != nil {
			read[id] = new(view.stored[id])
		}
	}
	return read
}

// restore makes a view give the records as they were read.
func (r reading) restore(view *View) {
	view.frozen = true
	for id, stored := range r {
		if view.read[id] = nil; stored != nil {
			view.hold(*stored)
		}
	}
}

type ritualDraft struct {
	Procedure string                 `json:"procedure"`
	Setup     json.RawMessage        `json:"setup"`
	Refused   map[record.Path]string `json:"refused,omitempty"`
	Script    ritual.Script          `json:"script"`
	Read      reading                `json:"read,omitempty"`
	// Actor is who performs a Preset.
	Actor record.ID `json:"actor,omitempty"`
}

// DraftID names the draft that holds the ritual.
func (s *RitualSession) DraftID() string { return s.draft }

// Keep stores the ritual as it stands, so that it can be resumed. Of a rehearsal it keeps only the set-up.
func (s *RitualSession) Keep() error {
	body := ritualDraft{Refused: s.Refused, Script: s.Progress.Script}
	if s.Rehearsing() {
		body.Script = *s.rehearsed
	} else if s.Begun() {
		body.Read = s.read
	}
	return s.campaign.store.Keep(func(w Drafter) error {
		return s.putDraft(w, Draft{ID: s.draft, Sort: RitualDraft, Title: s.Plan.Title}, body)
	})
}

// putDraft stores the set-up, with whatever else the body holds.
func (s *RitualSession) putDraft(w Drafter, draft Draft, body ritualDraft) (err error) {
	body.Procedure = s.Procedure.Key
	if body.Setup, err = record.Encode(s.Form); err != nil {
		return err
	}
	if draft.Body, err = json.Marshal(body); err != nil {
		return err
	}
	return w.PutDraft(draft)
}

// ResumeRitual takes up a ritual where it was left. From a Preset it starts a new one, and leaves the preset as it is.
func (c *Campaign) ResumeRitual(id string) (*RitualSession, error) {
	draft, found, err := c.Draft(id)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, ErrGone
	}
	var body ritualDraft
	err = json.Unmarshal(draft.Body, &body)
	procedure, errProcedure := c.Catalog.Procedure(body.Procedure)
	if err = errors.Join(err, errProcedure); err != nil {
		return nil, fmt.Errorf("the ritual %q cannot be resumed: %w", draft.Title, err)
	}
	s := c.blankSession(procedure)
	switch draft.Sort {
	case RitualDraft:
		s.draft, s.read = id, body.Read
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
