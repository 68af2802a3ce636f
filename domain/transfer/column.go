package transfer

import (
	"cmp"
	"strings"
	"unicode"

	"khatam/domain/record"
)

// leaf is a field that has a column of its own. A group has none, and each field inside it has one.
type leaf struct {
	record.Field
	path record.Path
	// within is the label of its group.
	within string
}

// nameLeaf is where every kind has its name.
const nameLeaf = 0

func leavesOf(form record.Form) []leaf { return appendLeaves(nil, record.FieldsOf(form), "", "") }

func appendLeaves(leaves []leaf, fields []record.Field, parent record.Path, within string) []leaf {
	for _, field := range fields {
		if group, ok := field.Value.(record.Group); ok {
			leaves = appendLeaves(leaves, group.Form.Fields(), parent.Child(field.Key), field.Label)
		} else if field.Key != record.OwnValuesKey { // whose rows have a column each
			leaves = append(leaves, leaf{field, parent.Child(field.Key), within})
		}
	}
	return leaves
}

// normalize reduces a heading to a form in which its usual spellings are equal.
func normalize(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, record.Fold(heading))
}

// The columns that are no field's.
const (
	idHeading   = "Id"
	kindHeading = "Kind"
	// secretsHeading stands over no cells, in a sheet that leaves nothing out.
	// A heading outlasts any spreadsheet program.
	secretsHeading = "(with secrets)"
)

// layout is a kind's columns.
type layout struct {
	kind   *record.Kind
	blank  []leaf
	byName map[string]int
}

// layoutOf names each column by its key, by its label after its group's, by its label, and by the last part of its
// key. Where two share a name, the earlier of those has it.
func layoutOf(kind *record.Kind) *layout {
	l := &layout{kind: kind, blank: leavesOf(kind.New()), byName: map[string]int{}}
	for _, nameOf := range []func(leaf) string{
		func(f leaf) string { return string(f.path) }, func(f leaf) string { return f.within + f.Label },
		func(f leaf) string { return f.Label }, func(f leaf) string { return f.Key }, func(f leaf) string { return f.Former },
	} {
		for i, field := range l.blank {
			// A field that has come since the first release is Sparse, and leaves an older one its heading.
			name := normalize(nameOf(field))
			if had, taken := l.byName[name]; name != "" && (!taken || (l.blank[had].Sparse && !field.Sparse)) {
				l.byName[name] = i
			}
		}
	}
	for _, name := range []string{kind.Name, kind.Plural} {
		if _, taken := l.byName[normalize(name)]; !taken {
			l.byName[normalize(name)] = nameLeaf // "Spirit" over the names
		}
	}
	return l
}

// heading is the plainest name that leads back to a column.
func (l *layout) heading(i int) string {
	field := l.blank[i]
	for _, name := range []string{field.Label, field.within + ": " + field.Label} {
		if at, known := l.byName[normalize(name)]; known && at == i && field.Label != "" && !isOwn(name) {
			return name
		}
	}
	return string(field.path)
}

func isOwn(heading string) bool {
	return strings.EqualFold(heading, idHeading) || strings.EqualFold(heading, kindHeading)
}

// inner reads a heading that reaches into a list, as "abilities.Arabic" or "Abilities: Arabic".
func (l *layout) inner(heading string) record.Path {
	cut := strings.IndexAny(heading, ".:")
	i, known := l.byName[normalize(heading[:max(0, cut)])]
	if !known {
		return ""
	}
	if list, ok := l.blank[i].Value.(record.List); ok && (list.Keyed || heading[cut] == '.') {
		return l.blank[i].path.Child(strings.TrimSpace(heading[cut+1:]))
	}
	return ""
}

// letters names a column as a spreadsheet does: A, B … AA.
func letters(column int) (name string) {
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		name = string(rune('A'+(n-1)%26)) + name
	}
	return name
}

func columnName(column int, heading string) string {
	return "column " + letters(column) + " (" + record.Clip(cmp.Or(heading, "no heading"), 60) + ")"
}
