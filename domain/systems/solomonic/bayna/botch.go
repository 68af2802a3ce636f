package bayna

import (
	"khatam/domain/calc"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
)

// Backlash is a magical botch: a Warping Point for each 0, and from two a check for Fatra Bayna.
func Backlash(s *magic.Scene, botches int, cause string, at magic.Site) {
	s.Run.Say(sheet.Step{Title: "Warping", Result: calc.Count(botches, "Warping Point"), Tone: sheet.Bad})
	s.Warp(botches, cause)
	if botches >= MinWarpingPoints {
		s.Run.Sequel(FatraBayna, func(*ritual.Run) ritual.Outcome {
			return Check(s, &CheckSetup{Gained: botches, Cause: cause}, at.Modifier)
		})
	}
}
