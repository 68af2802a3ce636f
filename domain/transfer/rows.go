package transfer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// reading is one table of records being read.
type reading struct {
	*Sheets
	where        string
	header       Row
	decimalComma bool
	kindColumn   int
	// usual is the kind of a row that does not name its own.
	usual    *layout
	bindings map[*layout]*binding
}

// binding is what a table's columns mean for one kind.
type binding struct {
	// leaves has each column's field, or −1, and inner the paths of those that reach into a list.
	leaves []int
	inner  map[int]record.Path
	// strays are the headed columns that are no field's.
	strays   []int
	name, id int
}

func (r *reading) column(heading string) int {
	return slices.IndexFunc(r.header.Cells, func(cell string) bool { return squeeze(cell) == squeeze(heading) })
}

func (r *reading) bind(into *Haul, l *layout) (*binding, error) {
	if b := r.bindings[l]; b != nil {
		return b, nil
	}
	b := &binding{leaves: slices.Repeat([]int{-1}, len(r.header.Cells)), inner: map[int]record.Path{}, id: r.column(idHeading)}
	var strays []string
	for column := range r.header.Cells {
		heading := r.header.cell(column)
		leaf, known := l.byName[squeeze(heading)]
		// An id is Khatam's only beside its Kind. Any other sheet's 1, 2, 3 would match the next sheet's.
		if column == b.id && r.kindColumn < 0 {
			b.id = -1
		}
		switch twin := slices.Index(b.leaves, leaf); {
		case heading == "" || column == b.id || column == r.kindColumn:
		case known && twin >= 0:
			return nil, fmt.Errorf("%s, row %d: %s and %s are both %s; rename or remove one",
				r.where, r.header.Number, columnName(twin, r.header.cell(twin)), columnName(column, heading), l.blank[leaf].Label)
		case known:
			b.leaves[column] = leaf
		case l.inner(heading) != "":
			b.inner[column] = l.inner(heading)
		default:
			b.strays, strays = append(b.strays, column), append(strays, "“"+heading+"”")
		}
	}
	if b.name = slices.Index(b.leaves, 0); len(strays) > 0 {
		into.Notices = append(into.Notices, fmt.Sprintf("%s: %s have no field for %s, so that goes into the GM notes.",
			r.where, strings.ToLower(l.kind.Plural), record.Clip(sheet.Listed(strays), 300)))
	}
	r.bindings[l] = b
	return b, nil
}

func (r *reading) read(into *Haul, rows []Row) error {
	if len(rows) == 0 {
		into.Skipped = append(into.Skipped, r.where+" has headings and no rows.")
	}
	for _, row := range rows {
		where, l := fmt.Sprintf("%s, row %d", r.where, row.Number), r.usual
		if slices.Equal(row.Cells, r.header.Cells) { // as at the head of each printed page
			continue
		}
		if name := row.cell(r.kindColumn); (name != "" && (l == nil || name != l.kind.Key)) || l == nil {
			if l = r.named(name); l == nil {
				return fmt.Errorf("%s, %s: there is no kind of record called %q", where, columnName(r.kindColumn, kindHeading), name)
			}
		}
		if r.Kind != nil && l.kind != r.Kind {
			into.Skipped = append(into.Skipped, fmt.Sprintf("%s is among the %s, not the %s.", where, strings.ToLower(l.kind.Plural), strings.ToLower(r.Kind.Plural)))
			continue
		}
		b, err := r.bind(into, l)
		if err != nil {
			return err
		}
		into.Arrivals = append(into.Arrivals, Arrival{
			Where: where, Kind: l.kind, ID: record.ID(row.cell(b.id)), Name: unquoted(row.cell(b.name)),
			Fill: func(rec record.Record, filling *Filling) error { return r.fill(rec, filling, b, row) },
		})
	}
	return nil
}

// fill types a row's cells into a record. An empty cell says nothing.
func (r *reading) fill(rec record.Record, filling *Filling, b *binding, row Row) (err error) {
	fail := func(column int, cause error) {
		err = errors.Join(err, fmt.Errorf("%s: %w", columnName(column, r.header.cell(column)), cause))
	}
	t, leaves := typist{filling, r.decimalComma}, leavesOf(rec)
	typings := make([]typing, 0, len(row.Cells))
	for column := range row.Cells {
		switch cell := row.cell(column); {
		case cell == "":
		case r.header.cell(column) == "":
			fail(column, fmt.Errorf("%q has no heading above it; a cell with a comma in it may have lost its quotes", record.Clip(cell, 40)))
		case b.leaves[column] >= 0:
			typings = append(typings, typing{leaves[b.leaves[column]].Field, unquoted(cell), column})
		}
	}
	t.all(typings, func(one typing, cause error) { fail(one.column, cause) })
	for column := range row.Cells {
		if path, cell := b.inner[column], row.cell(column); path != "" && cell != "" {
			field, cause := record.Locate(rec, path)
			if cause == nil {
				cause = t.one(field, unquoted(cell))
			}
			if cause != nil {
				fail(column, cause)
			}
		}
	}
	head := rec.Head()
	if filling.Fresh && head.Name == "" && !head.Kind.Minor && err == nil {
		fail(max(b.name, 0), errors.New("a new record needs a name"))
	}
	notes := &head.GMNotes // since nobody knows whether players may see it
	if head.Kind.Single {
		notes = &head.Notes
	}
	for _, column := range b.strays {
		if cell := row.cell(column); cell != "" {
			*notes = Annotate(*notes, r.header.cell(column)+": "+cell)
		}
	}
	return err
}
