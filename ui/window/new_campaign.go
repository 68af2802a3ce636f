package window

import (
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

func (w *Window) askNew() {
	catalog := w.Files.Catalog
	options := campaign.CreateOptions{Date: calendar.On(1, calendar.Spring, 1220)}
	about := widgets.Column(4)
	var systems []record.Option
	for _, system := range catalog.Systems {
		systems = append(systems, record.Option{Key: system.Key, Label: system.Name})
		about.Objects = append(about.Objects, widgets.Small(system.Name+". "+system.About))
	}
	options.Systems = catalog.SystemKeys()
	where := w.chooseFolder()
	var opened *campaign.Campaign
	var path string
	w.host().Ask(form.Question{
		Title: "New campaign", Action: "Create",
		Form: record.Listed{
			record.Line("name", "Name", &options.Name).Needed(),
			record.Date("date", "First day", &options.Date).Needed(),
			record.Several("systems", "Rule systems", &options.Systems, systems).Needed(),
		},
		Below: widgets.Column(12, about, where.content),
		Do: func() (err error) {
			if path, err = where.pathFor(options.Name, campaign.Extension); err == nil {
				opened, err = w.Files.Create(path, options)
			}
			return err
		},
		Then: func() { w.enter(opened) },
	})
}
