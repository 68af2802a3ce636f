package shell

import (
	"khatam/ui/dialogs/savefile"
	"khatam/ui/recent"
)

const copyLabel = "Save a copy…"

func (s *Shell) askCopy() { s.askCopyThen(func() {}) }

// askCopyThen goes on in the copy if the campaign's own file takes no changes.
func (s *Shell) askCopyThen(then func()) {
	moving := s.monitor.alerts.file != ""
	about := "The copy has every record, the history and your unfinished work. You go on in this campaign."
	news := "Saved a copy in "
	if moving {
		about = "The copy has every record, the history and what you typed. You go on in the copy, just where you are."
		news = "Changes are now saved in "
	}
	s.host.Saver.Show(savefile.CampaignFile{
		Title: "Save a copy", Action: "Save the copy", About: about,
		Name:  savefile.CampaignName(s.Campaign.Path()) + " copy",
		Write: func(path string) error { return s.host.Files.SaveCopy(s.Campaign, path) },
		Then: func(path string) {
			if !moving || !s.Fail(s.moveTo(path)) {
				s.status.Set(news + path)
				then()
			}
		},
	})
}

func (s *Shell) moveTo(path string) error {
	err := s.host.Files.Switch(s.Campaign, path)
	recent.Add(s.Campaign.Path())
	s.monitor.alerts = alerts{}
	s.monitor.drawBanner()
	return err
}
