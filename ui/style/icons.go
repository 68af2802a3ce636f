package style

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/record"
)

// ChartIcon stands for the charts, which are no kind of record.
const ChartIcon record.Icon = "chart"

// outlines are the icons that Fyne lacks, as paths in a square of 24.
var outlines = map[record.Icon]string{
	record.PersonIcon:  "M12 3a4.2 4.2 0 1 0 0.01 0zM4 21c0-5 3.6-7.5 8-7.5s8 2.5 8 7.5z",
	record.SpiritIcon:  "M12 1.5c1 4.5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1.2-4.2 2.5-5.5 0.2 2 1 3 2.2 3.3C9 8 10 4.5 12 1.5z",
	record.SpellIcon:   "M10 3l2.2 6.8L19 12l-6.8 2.2L10 21l-2.2-6.8L1 12l6.8-2.2zM19 2l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
	record.BookIcon:    "M2 4.5c3.5-1 6.5-0.5 9 1.2V21c-2.5-1.7-5.5-2.2-9-1.2zM22 4.5c-3.5-1-6.5-0.5-9 1.2V21c2.5-1.7 5.5-2.2 9-1.2z",
	ChartIcon:          "M3 13h4v8H3zM10 3h4v18h-4zM17 8h4v13h-4z",
	record.FactionIcon: "M4 2h2v20H4zM7 3h14l-3.5 5 3.5 5H7z",
	record.PlaceIcon:   "M2 21V11l4.5-4 4.5 4v10zM12.5 21V7L17 2.5 21.5 7v14z",
	record.CircleIcon:  "M12 1.5l3 5.3h6.1L18 12l3.1 5.2H15l-3 5.3-3-5.3H2.9L6 12 2.9 6.8H9z",
}

// IconOf gives the icon of a kind, in the colour of text.
func IconOf(icon record.Icon) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="` + outlines[icon] + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource("kind-"+string(icon)+".svg", []byte(svg)))
}
