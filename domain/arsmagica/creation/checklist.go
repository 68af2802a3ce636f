package creation

import (
	"fmt"
	"strconv"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Checklist is the rules of one step, each met or not.
type Checklist struct{ lines []*Line }

// Line is one rule.
type Line struct {
	met   bool
	words string
	fix   sheet.Action
}

// Want adds a rule.
func (c *Checklist) Want(met bool, format string, figures ...any) *Line {
	line := &Line{met: met, words: fmt.Sprintf(format, figures...)}
	c.lines = append(c.lines, line)
	return line
}

// Forbid adds a rule that shows only when it is broken.
func (c *Checklist) Forbid(broken bool, format string, figures ...any) {
	if broken {
		c.Want(false, format, figures...)
	}
}

// Fix gives the rule a button that types a figure into the form.
func (l *Line) Fix(label string, path record.Path, figure int) *Line {
	l.fix.Label = label
	l.fix = l.fix.With(path, strconv.Itoa(figure))
	return l
}

// Table puts the rules that are not met first.
func (c *Checklist) Table() (table sheet.Table) {
	for _, line := range c.lines {
		if !line.met {
			table.Row(sheet.Words(Unmet).In(sheet.Caution), sheet.Words(line.words))
		}
		if !line.met && line.fix.Label != "" {
			table.Row(sheet.Cell{}, sheet.Cell{Text: line.fix.Label, Action: &line.fix})
		}
	}
	for _, line := range c.lines {
		if line.met {
			table.Row(sheet.Words("✓").In(sheet.Good), sheet.Words(line.words).In(sheet.Faint))
		}
	}
	return table
}

// Unmet marks a rule that is not met.
const Unmet = "○"
