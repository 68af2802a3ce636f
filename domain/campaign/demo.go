package campaign

import (
	"encoding/json"
	"errors"
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/dice"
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

// CreateDemo makes the demo campaign and opens it.
func (f Files) CreateDemo(path string) (*Campaign, error) {
	var recipe Recipe
	if err := json.Unmarshal(f.Demo, &recipe); err != nil {
		return nil, err
	}
	date, err := calendar.Parse(recipe.Date, 0)
	if err != nil {
		return nil, err
	}
	return f.create(path, CreateOptions{recipe.Name, f.Catalog.SystemKeys(), date}, func(c *Campaign) error {
		for i, step := range recipe.Steps {
			if err := f.follow(c, step); err != nil {
				return fmt.Errorf("step %d of the demo: %w", i+1, err)
			}
		}
		return nil
	})
}

func (f Files) follow(c *Campaign, step RecipeStep) error {
	if step.Take != nil {
		starters, err := f.StartersNamed(step.Take...)
		if err == nil {
			_, err = c.Take(starters...)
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
			_, err = c.Add(kind, values...)
		}
		return err
	case step.Set != "":
		id, err := c.View().Resolve(step.Set)
		if err != nil {
			return err
		}
		return c.Set(id, values...)
	}
	procedure, err := c.Catalog.Procedure(step.Run + step.Prepare)
	if err != nil {
		return err
	}
	session, err := c.StartRitual(procedure, values...)
	if err != nil {
		return err
	}
	if step.Prepare != "" {
		return errors.Join(session.Adapt(), session.Keep())
	}
	return session.playOut(step.Answers, dice.Seeded(step.Seed))
}

func (s *RitualSession) playOut(answers []ritual.Answer, hand dice.Hand) error {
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
