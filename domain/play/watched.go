package play

import (
	"cmp"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Spectacle is a ritual in progress as players may watch it.
type Spectacle struct {
	Title   string
	Steps   sheet.Steps
	Endings []string
	// Open says that what the ritual waits for can be answered in front of them.
	Open bool
}

// Spectacle has only what the ritual's chronicle entry will show players. It is empty where a hidden record takes part.
func (s *Session) Spectacle() Spectacle {
	if s.Ready() != nil || s.Rehearsing() {
		return Spectacle{}
	}
	shown := Spectacle{
		Title: s.Plan.Title, Steps: (&chronicle.Entry{Steps: s.Progress.Transcript()}).PublicSteps(false), Open: true,
	}
	story := shown.Title
	for _, step := range shown.Steps {
		story += "\n" + step.Sentence()
	}
	if prompt := s.Progress.Prompt; prompt != nil {
		story, shown.Open = story+"\n"+prompt.Title, !prompt.Secret
		for _, option := range prompt.Options {
			story += "\n" + option.Label
		}
	} else {
		for _, ending := range s.Endings() {
			shown.Endings = append(shown.Endings, cmp.Or(ending.Public, ending.Label))
		}
	}
	players := sheet.Builder{View: s.Campaign.View(), Audience: sheet.Players}
	for id := range s.Read {
		if !players.Knows(id) && (record.LinksTo(s.Form, id) || record.Names(story, record.NameOf(players, id))) {
			return Spectacle{}
		}
	}
	return shown
}
