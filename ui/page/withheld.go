package page

import (
	"fyne.io/fyne/v2"

	"khatam/domain/secrets"
	"khatam/ui/widgets"
)

// WithheldLabel names whatever leads to ShowWithheld.
const WithheldLabel = "What is withheld…"

// ShowWithheld lists in a dialog what a copy for players lacks.
func ShowWithheld(canvas fyne.Canvas, report secrets.Report) {
	shown := report.Page()
	widgets.Tell(canvas, shown.Title, widgets.Column(8, widgets.Small(shown.Subtitle), Painter{}.Body(shown)))
}
