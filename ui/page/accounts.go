package page

import (
	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// Accounts draws what a change does, record by record.
func (p Painter) Accounts(accounts []campaign.Account) fyne.CanvasObject {
	return shortened(len(accounts), func(count int) fyne.CanvasObject {
		lines := parts.Column(7)
		for _, account := range accounts[:count] {
			name := sheet.Cell{Text: account.Name, Link: account.Record}
			if account.Verb == "deleted" {
				name.Link = ""
			}
			changes := parts.Column(1, parts.Wrap(8, p.Cell(name), parts.Small(account.Kind+" "+account.Verb)))
			for _, difference := range account.Differences {
				changes.Objects = append(changes.Objects, parts.Body(difference.String()).Sized(13))
			}
			lines.Objects = append(lines.Objects, changes)
		}
		return lines
	})
}
