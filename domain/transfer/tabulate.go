package transfer

import (
	"maps"
	"slices"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Tabulate writes records of one kind as a table. A withheld field's cell stays empty.
func Tabulate(task Task, kind *record.Kind, records []record.Record, view record.View) (Table, error) {
	l, s := layoutOf(kind), newScribe(view)
	table := Table{Name: kind.Plural}
	var headings, defaults []string
	for i, field := range l.blank {
		_, numeric := field.Value.(record.Number)
		headings = append(headings, l.heading(i))
		defaults = append(defaults, s.text(field.Field))
		table.Numeric = append(table.Numeric, numeric)
	}
	own := record.OwnFieldsOn(view, kind, records...)
	for _, field := range own {
		headings = append(headings, quoted(field.Name))
		table.Numeric = append(table.Numeric, field.Type == record.NumberType || field.Type == record.CounterType)
	}
	table.Rows = []Row{{Cells: append(headings, kindHeading, idHeading)}}
	for n, rec := range records {
		if err := task.Report("Laying out "+strings.ToLower(kind.Plural), n, len(records)); err != nil {
			return Table{}, err
		}
		cells := make([]string, len(l.blank), len(l.blank)+2)
		for i, field := range leavesOf(rec) {
			top, _, _ := strings.Cut(string(field.path), ".")
			switch text := s.text(field.Field); {
			case rec.Head().Lacks(top), IsKept(field.Field) && text == defaults[i]:
			case text == "" && defaults[i] != "":
				cells[i] = cleared
			default:
				cells[i] = quoted(text)
			}
		}
		for _, field := range own {
			cells = append(cells, quoted(s.text(field.Of(rec))))
		}
		table.Rows = append(table.Rows, Row{Cells: append(cells, kind.Key, string(rec.Head().ID))})
	}
	return table, nil
}

// MarkWithSecrets says in a table of records that nothing is left out, so that what is taken out of it is deleted.
func (t *Table) MarkWithSecrets() {
	for i := range t.Rows {
		t.Rows[i].Cells = append(t.Rows[i].Cells, "")
	}
	headings := t.Rows[0].Cells
	headings[len(headings)-1] = secretsHeading
}

// Chronology lays out the seasons that have passed, a row for each character.
func Chronology(cells []record.Record, view record.View) (table Table, count int) {
	s := newScribe(view)
	told, dates := map[string]map[calendar.Date]string{}, map[calendar.Date]bool{}
	for _, cell := range cells {
		if line := cell.(Historic).Recount(view); line != "" {
			whoField, _ := record.Lookup(cell.Fields(), "who")
			seasonField, _ := record.Lookup(cell.Fields(), "season")
			who, season := s.text(whoField), calendar.Date(record.Rank(seasonField))
			if told[who] == nil {
				told[who] = map[calendar.Date]string{}
			}
			told[who][season], dates[season], count = quoted(line), true, count+1
		}
	}
	seasons, headings := slices.Sorted(maps.Keys(dates)), []string{"Character"}
	for _, season := range seasons {
		headings = append(headings, season.SeasonName())
	}
	table = Table{Name: "Past seasons", Rows: []Row{{Cells: headings}}}
	for _, who := range slices.Sorted(maps.Keys(told)) {
		row := Row{Cells: []string{who}}
		for _, season := range seasons {
			row.Cells = append(row.Cells, told[who][season])
		}
		table.Rows = append(table.Rows, row)
	}
	return table, count
}
