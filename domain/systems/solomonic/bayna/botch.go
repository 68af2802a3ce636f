package bayna

import (
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/magic"
)

// Backlash is a magical botch: a Warping Point for each 0, and from two a check for Fatra Bayna.
func Backlash(s *magic.Scene, botches int, cause string, at magic.Site) {
	if s.Backlash(botches, cause) {
		s.Run.Sequel(FatraBayna, func(*ritual.Run) ritual.Outcome {
			return Check(s, &CheckSetup{Gained: botches, Cause: cause}, at.Modifier)
		})
	}
}
