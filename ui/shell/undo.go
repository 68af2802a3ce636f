package shell

import (
	"khatam/domain/campaign"
	"khatam/ui/nav"
)

func (s *Shell) undo() { s.step((*campaign.Campaign).Undo, &s.undoTop) }

func (s *Shell) redo() { s.step((*campaign.Campaign).Redo, &s.redoTop) }

// step undoes or redoes the change that the status line names. An open form is saved first, and is
// then itself the change to take back.
func (s *Shell) step(move func(*campaign.Campaign, int64) (campaign.Changeset, error), top *campaign.Changeset) {
	if s.Current().Place == nav.Ritual {
		return
	}
	typing := s.screen.Typing
	s.leave()
	if typing {
		s.drawFrame()
	}
	change := top.ID
	if change == 0 {
		s.draw()
		return
	}
	s.dialogs.changes.Run(change, func(opened *campaign.Campaign) error {
		_, err := move(opened, change)
		return err
	}, func(err error) {
		s.draw()
		s.Fail(err)
	})
}

// top is the undo stack as the screen last showed it.
func (s *Shell) top() campaign.Top { return campaign.Top{Undo: s.undoTop.ID, Redo: s.redoTop.ID} }
