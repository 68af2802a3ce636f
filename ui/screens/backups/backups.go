// Package backups is the screen that lists a campaign's backups, and restores one as a new file.
package backups

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/dialogs/savefile"
	"khatam/ui/nav"
	"khatam/ui/page"
	"khatam/ui/screens"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

const neverOverwrites = "Restoring makes a new file, and leaves this campaign as it is."

// Builder draws the screen.
type Builder struct {
	Campaign *campaign.Campaign
	Nav      nav.Navigator
	Status   *widgets.Text
	List     List
	// BackUp makes a backup in the background, unless nothing has changed since the newest.
	BackUp func(occasion campaign.Occasion, then func(made bool))
}

// Build shows the backups of the open campaign.
func (b Builder) Build(nav.Route) (screens.Screen, error) {
	now := widgets.NewButton("Back up now", nil, func() { b.BackUp(campaign.OnRequest, b.backedUp) })
	heading := page.Painter{}.Header(sheet.Page{Title: "Restore from a backup", Subtitle: neverOverwrites}, now)
	rule := widgets.Small("A backup is made on closing and after two idle minutes if anything has changed, " +
		"and before any upgrade. " + backup.Rule)
	return screens.Page(heading, widgets.Card("", b.List.Of(b.Campaign.Path())), rule), nil
}

func (b Builder) backedUp(made bool) {
	if b.Nav.Current().Place == nav.Backups {
		b.Nav.Changed(nil)
	}
	if !made {
		b.Status.Set("Nothing has changed since the newest backup.")
	}
}

// List draws the backups of any file, even one that cannot be opened.
type List struct {
	Canvas    fyne.Canvas
	Files     campaign.Files
	Scheduler *widgets.Scheduler
	Saver     savefile.Dialog
	// Open opens a restored file.
	Open func(path string)
}

// Of fills the list in the background, since that opens every backup.
func (l List) Of(path string) fyne.CanvasObject {
	list := widgets.Column(8, widgets.Body("Reading the backups…").In(sheet.Faint))
	l.Scheduler.Background(func() func() {
		all, err := backup.Describe(l.Files, path)
		return func() {
			widgets.Fill(list)
			var size int64
			for _, info := range all {
				widgets.Add(list, l.line(path, info), widgets.Rule())
				size += info.Bytes
			}
			foot := widgets.Body("There are no backups yet.").In(sheet.Faint)
			if err != nil {
				foot = widgets.Body(sheet.Sentence(err.Error())).In(sheet.Bad)
			} else if len(all) > 0 {
				foot = widgets.Small(humanize.IBytes(uint64(size)) + " in " + filepath.Dir(all[0].Path))
			}
			widgets.Add(list, foot)
			widgets.Reflow(l.Canvas)
		}
	})
	return list
}

func (l List) line(path string, info backup.Info) fyne.CanvasObject {
	when, tally := info.At.Format(style.TimeLayout), widgets.Detail(info.Tally())
	about := widgets.Small(sheet.Dotted(string(info.Occasion), humanize.IBytes(uint64(info.Bytes))))
	lines := widgets.Column(1, widgets.Wrap(8, widgets.Body(when).Bold(), about), tally)
	if info.Fault != "" {
		tally.In(sheet.Bad)
	} else if info.Last != "" {
		widgets.Add(lines, widgets.Small("Last change: "+info.Last))
	}
	restore := widgets.NewButton("Restore…", nil, func() {
		l.Saver.Show(savefile.CampaignFile{
			Title: "Restore the backup of " + when, Action: "Restore and open", About: neverOverwrites,
			Name:  savefile.CampaignName(path) + info.At.Format(" as of 2 Jan 2006 15.04"),
			Write: func(to string) error { return backup.Restore(l.Files, info.Backup, to) },
			Then: func(restored string) {
				widgets.CloseAll(l.Canvas)
				l.Open(restored)
			},
		})
	})
	restore.Label = "Restore " + when
	return widgets.Row(8, widgets.Middle, 0, lines, restore)
}
