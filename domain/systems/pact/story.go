package pact

import "khatam/domain/sheet"

var _ sheet.Tying = (*Collection)(nil)

// Ties shows a debt until it is closed.
func (c *Collection) Ties(sheet.Builder) []sheet.Tie {
	if c.State == closed {
		return nil
	}
	return []sheet.Tie{{From: c.Summoner, To: c.Patron, Label: "owes"}}
}
