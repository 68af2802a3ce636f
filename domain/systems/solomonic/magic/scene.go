// Package magic holds what all of a sahir's procedures share: the place and its aura, Names of Power and Penetration.
package magic

import (
	"khatam/domain/arsmagica/checks"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/model"
)

// Scene is one pass through a sahir's procedure.
type Scene struct {
	checks.Scene
	Who *model.Actor
	// Khadim is the bond with the spirit that the magic goes through.
	Khadim model.Khadim
}

// NewScene starts a pass with the sahir as they were read.
func NewScene(r *ritual.Run, who *model.Actor) *Scene {
	return &Scene{Scene: *checks.NewScene(r, who.Core()), Who: who}
}

// BookSahir queues a change to the sahir's sheet. It does nothing for anyone else.
func (s *Scene) BookSahir(change func(*model.Sahir, *record.Books)) { s.Run.Amend(s.Who.Sahir, change) }
