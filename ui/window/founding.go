package window

import (
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/parts"
)

func (w *Window) askNew() {
	catalog := w.Library.Catalog
	founding := campaign.Founding{Date: calendar.On(1, calendar.Spring, 1220)}
	about := parts.Column(4)
	var systems []record.Option
	for _, system := range catalog.Systems {
		systems = append(systems, record.Option{Key: system.Key, Label: system.Name})
		about.Objects = append(about.Objects, parts.Small(system.Name+". "+system.About))
	}
	founding.Systems = catalog.SystemKeys()
	where := w.chooseFolder()
	var opened *campaign.Campaign
	var path string
	w.host().Ask(form.Question{
		Title: "New campaign", Action: "Create",
		Form: record.Listed{
			record.Line("name", "Name", &founding.Name).Needed(),
			record.Date("date", "First day", &founding.Date).Needed(),
			record.Several("systems", "Rule systems", &founding.Systems, systems).Needed(),
		},
		Below: parts.Column(12, about, where.content),
		Do: func() (err error) {
			if path, err = where.pathFor(founding.Name, campaign.Extension); err == nil {
				opened, err = w.Library.Create(path, founding)
			}
			return err
		},
		Then: func() { w.enter(opened) },
	})
}
