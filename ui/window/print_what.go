package window

import (
	"errors"

	"khatam/domain/calendar"
	"khatam/domain/pages"
	"khatam/domain/play"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// printRecord prints the record on screen. While players may be looking, there is no GM copy to pick.
func (d *desk) printRecord(shown route) {
	printout := printing.Sheets(d.Campaign, printing.Pack{Records: []record.ID{shown.id}})
	if shown.asPlayers {
		// The printout's own refusal would name the record.
		if _, err := pages.Of(d.Campaign, shown.id, sheet.Players); d.Fail(err) {
			return
		}
		printout.Copies = []sheet.Audience{sheet.Players}
	}
	d.askPrint(printout)
}

func (d *desk) waysToPrint(rec record.Record, printSheet func()) []widgets.Item {
	ways := []widgets.Item{{Label: "Print…", Do: printSheet}}
	if _, carded := rec.(sheet.Carded); carded {
		ways = append(ways, widgets.Item{Label: "Print as cards…", Do: func() { d.askPrint(printing.Cards(d.Campaign, printing.Pack{Records: []record.ID{rec.Head().ID}})) }})
	}
	return ways
}

func (d *desk) printWorksheet(session *play.Session) {
	if printout, err := printing.Worksheet(session); !d.Fail(err) {
		d.askPrint(printout)
	}
}

// packRow is one record of a pack.
type packRow struct{ id record.ID }

// Fields describes the row.
func (p *packRow) Fields() []record.Field {
	return []record.Field{record.MentionOf("record", "Record", &p.id)}
}

// packing is a pack as the GM puts it together.
type packing struct {
	rows  []packRow
	kinds []string
	cards bool
	known []record.Option
}

// Fields describes the pack.
func (p *packing) Fields() []record.Field {
	return []record.Field{
		record.Rows("records", "These records", "record", &p.rows),
		record.Several("kinds", "And all of these", &p.kinds, p.known),
		record.Flag("cards", "Print them as cards", &p.cards),
	}
}

func (d *desk) askPack() {
	d.askPackOf(&packing{rows: make([]packRow, 1), known: d.kindOptions(func(kind *record.Kind) string { return kind.Plural })})
}

func (d *desk) askPackOf(chosen *packing) {
	var pack printing.Pack
	d.Ask(form.Question{
		Title: "Print a pack", Action: "Next", Form: chosen,
		Do: func() error {
			pack = printing.Pack{Kinds: chosen.kinds}
			for _, row := range chosen.rows {
				if row.id != "" {
					pack.Records = append(pack.Records, row.id)
				}
			}
			if len(pack.Records)+len(pack.Kinds) == 0 {
				return errors.New("choose a record, or tick a list")
			}
			return nil
		},
		Then: func() {
			printout := printing.Sheets(d.Campaign, pack)
			if chosen.cards {
				printout = printing.Cards(d.Campaign, pack)
			}
			d.askPrintOr(printout, func() { d.askPackOf(chosen) })
		},
	})
}

func (d *desk) askChronicle() { d.askChronicleOf(0, 0) }

func (d *desk) askChronicleOf(from, to calendar.Date) {
	d.Ask(form.Question{
		Title: "Print the chronicle", Action: "Next",
		Form: record.Listed{record.Date("from", "From", &from).Or("the beginning"), record.Date("to", "To", &to).Or("the latest entry")},
		Then: func() { d.askPrintOr(printing.Chronicle(d.Campaign, from, to), func() { d.askChronicleOf(from, to) }) },
	})
}

func (d *desk) askBlankSheet() {
	options := d.kindOptions(func(kind *record.Kind) string { return kind.Name })
	key := options[0].Key
	var kind *record.Kind
	d.Ask(form.Question{
		Title: "Print a blank sheet", Action: "Next", Form: record.Listed{record.OneOf("kind", "For a", &key, options)},
		Do: func() (err error) {
			kind, err = d.Campaign.Catalog.Kind(key)
			return err
		},
		Then: func() { d.askPrint(printing.BlankSheet(d.Campaign, kind)) },
	})
}
