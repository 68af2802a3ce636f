// Package demo builds the demo campaign by playing a recipe through the real rules.
package demo

import (
	"encoding/json"
	"errors"
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/editing"
	"khatam/domain/library"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Recipe is a campaign as the things that a GM did, so that its chronicle comes from the real rules.
// Values are read as if typed, and links are names.
type Recipe struct {
	Name  string       `json:"name"`
	Date  string       `json:"date"`
	Steps []RecipeStep `json:"steps"`
}

// RecipeStep does the one thing that Take, Add, Set, Run or Prepare names.
type RecipeStep struct {
	// Take names records of the library.
	Take []string `json:"take"`
	// Add is a kind, and Set a record.
	Add string `json:"add"`
	Set string `json:"set"`
	// Run is a procedure to play to its end, and Prepare one to leave set up.
	Run     string `json:"run"`
	Prepare string `json:"prepare"`

	With json.RawMessage `json:"with"`
	// Answers open a run; Seed throws the rest of its dice.
	Answers []ritual.Answer `json:"answers"`
	Seed    uint64          `json:"seed"`
}

// Create makes the demo campaign and opens it.
func Create(f campaign.Files, path string) (*campaign.Campaign, error) {
	var recipe Recipe
	if err := json.Unmarshal(f.Demo, &recipe); err != nil {
		return nil, err
	}
	date, err := calendar.Parse(recipe.Date, 0)
	if err != nil {
		return nil, err
	}
	return f.CreateWith(path, campaign.CreateOptions{
		Name: recipe.Name, Systems: f.Catalog.SystemKeys(), Date: date,
	}, func(c *campaign.Campaign) error {
		for i, step := range recipe.Steps {
			if err := follow(f, c, step); err != nil {
				return fmt.Errorf("step %d of the demo: %w", i+1, err)
			}
		}
		return nil
	})
}

func follow(f campaign.Files, c *campaign.Campaign, step RecipeStep) error {
	if step.Take != nil {
		starters, err := library.Named(f.World, step.Take...)
		if err == nil {
			_, err = library.Take(c, starters...)
		}
		return err
	}
	values, err := record.Assignments(step.With)
	if err != nil {
		return err
	}
	switch {
	case step.Add != "":
		kind, err := c.Catalog.Kind(step.Add)
		if err == nil {
			_, err = editing.Add(c, kind, values...)
		}
		return err
	case step.Set != "":
		id, err := c.View().Resolve(step.Set)
		if err != nil {
			return err
		}
		return editing.Set(c, id, values...)
	}
	procedure, err := c.Catalog.Procedure(step.Run + step.Prepare)
	if err != nil {
		return err
	}
	session, err := play.Start(c, procedure, values...)
	if err != nil {
		return err
	}
	if step.Prepare != "" {
		return errors.Join(session.Adapt(), session.Keep())
	}
	return playOut(session, step.Answers, dice.Seeded(step.Seed))
}

func playOut(s *play.Session, answers []ritual.Answer, hand dice.Hand) error {
	for i, answer := range answers {
		if err := s.Answer(answer); err != nil {
			return err
		}
		if len(s.Progress.Script.Answers) != i+1 {
			return fmt.Errorf("the ritual did not ask for %q", answer.Key)
		}
	}
	if err := s.RollTheRest(hand); err != nil {
		return err
	}
	_, err := s.Finish()
	return err
}
