package savefile

import (
	"path/filepath"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// CampaignName is the name of a campaign's file, without its folder or extension.
func CampaignName(path string) string {
	return strings.TrimSuffix(filepath.Base(path), campaign.Extension)
}

// CampaignFile is a new campaign file that the GM is asked to name.
type CampaignFile struct {
	Title, Action, About, Name string
	// Write runs in the background, and Then once it has succeeded.
	Write func(path string) error
	Then  func(path string)

	failure error
}

// Show asks for the file's name and folder. It asks again, with the cause, if the file cannot be written.
func (d Dialog) Show(file CampaignFile) {
	where, above := d.ChooseFolder(), widgets.Column(8, widgets.Body(file.About))
	if file.failure != nil {
		widgets.Add(above, widgets.Notice(sheet.Bad, sheet.Sentence(file.failure.Error())))
	}
	var path string
	written := func(err error) {
		if file.failure = err; err != nil {
			d.Show(file)
		} else {
			file.Then(path)
		}
	}
	form.Host{Window: d.Window}.Ask(form.Question{
		Title: file.Title, Action: file.Action, Above: above, Below: where.Content,
		Form: record.Listed{record.Line("name", "File name", &file.Name).Needed()},
		Do: func() (err error) {
			path, err = PathIn(where.Folder, file.Name, campaign.Extension)
			return err
		},
		Then: func() { d.Runner.Await(file.Title, func() error { return file.Write(path) }, written) },
	})
}
