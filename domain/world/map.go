package world

import (
	"bytes"
	"cmp"
	"image"
	"strconv"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

const mostPins = 200

// Pin marks a record on a map. Its position is in hundredths of the map, so that it outlasts a sharper picture.
type Pin struct {
	Record record.ID
	Label  string
	X, Y   float64
	GMOnly bool
}

var _ record.Teller = (*Pin)(nil)

// Fields describes a pin.
func (p *Pin) Fields() []record.Field {
	return []record.Field{
		record.LinkTo("record", "Leads to", &p.Record).Needed(),
		record.Line("label", "Label", &p.Label).Or("its name"),
		record.Flag("gm-only", "For the GM only", &p.GMOnly),
		record.Decimal("x", "% from the left", &p.X, 0, 100),
		record.Decimal("y", "% from the top", &p.Y, 0, 100),
	}
}

// Tell gives the words beside the pin.
func (p *Pin) Tell(view record.View) string { return cmp.Or(p.Label, record.NameOf(view, p.Record)) }

// drawMap gives nothing for a place with no map, or with one that cannot be read.
func (p *Place) drawMap(builder sheet.Builder) sheet.Figure {
	picture := builder.Read(p).Picture(MapKey)
	size, _, err := image.DecodeConfig(bytes.NewReader(picture.Data))
	if err != nil || size.Width == 0 {
		return sheet.Figure{}
	}
	figure := sheet.Chart("The map of "+p.Name, sheet.ChartWidth*float64(size.Height)/float64(size.Width))
	figure.Backdrop, figure.Source = picture, sheet.Source{Record: p.ID, Path: PinsKey}
	for i, pin := range p.Pins {
		mark := sheet.Pin{
			At:     sheet.Point{X: pin.X / 100 * figure.Width, Y: pin.Y / 100 * figure.Height},
			Number: i + 1, Text: pin.Tell(builder), Link: pin.Record, Secret: p.keeps(builder, pin),
		}
		figure.Pins = append(figure.Pins, mark)
	}
	return figure
}

// keeps reports whether players lack a pin.
func (*Place) keeps(builder sheet.Builder, pin Pin) bool {
	return builder.ForGM() && (pin.GMOnly || record.HiddenFrom(builder, pin.Record, ""))
}

// pinTable is the key to the map's numbers.
func (p *Place) pinTable(builder sheet.Builder) (table sheet.Table) {
	for i, pin := range p.Pins {
		target, found := builder.Get(pin.Record)
		if !found || p.Map == "" {
			continue
		}
		about := sheet.Dotted(pin.Label, target.Head().Kind.Name, sheet.SummaryOf(target))
		table.Row(
			sheet.Words(strconv.Itoa(i+1)).In(sheet.Accent),
			builder.Link(pin.Record).From(p.ID, record.Path(PinsKey).Row(i).Child("record")),
			sheet.Words(about).In(sheet.Faint),
			sheet.SecretMark(p.keeps(builder, pin)),
		)
	}
	return table
}
