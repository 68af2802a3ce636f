package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// helpWith adds the kinds, procedures and keys to the help, from the same descriptions as the forms.
func helpWith(catalog *rules.Catalog) kong.HelpPrinter {
	return func(options kong.HelpOptions, ctx *kong.Context) error {
		if err := kong.DefaultHelpPrinter(options, ctx); err != nil {
			return err
		}
		command := ""
		if selected := ctx.Selected(); selected != nil {
			command = selected.Name
		}
		var t text
		if command == "" || command == "add" || command == "set" {
			t.line("\nKinds, and their keys:")
			for _, kind := range catalog.Kinds() {
				t.keyList(kind.Key, kind.New())
			}
		}
		if command == "" || command == "odds" || command == "run" {
			t.line("\nProcedures, and their keys:")
			for _, procedure := range catalog.Procedures() {
				t.keyList(procedure.Key, procedure.Blank())
			}
		}
		_, err := io.WriteString(ctx.Stdout, t.String())
		return err
	}
}

func (t *text) keyList(name string, form record.Form) {
	const widest = 78
	t.line("  %s", name)
	line := "   "
	for _, field := range record.FieldsOf(form) {
		if takes(field) == "" {
			continue
		}
		if len(line)+len(field.Key) > widest {
			t.line("%s", line)
			line = "   "
		}
		line += " " + field.Key
	}
	t.line("%s", line)
}

type keysCommand struct {
	Name string `arg:"" help:"A kind or a procedure."`
}

type keyLine struct {
	Key     record.Path `json:"key"`
	Label   string      `json:"label"`
	Takes   string      `json:"takes"`
	Default string      `json:"default"`
	Hint    string      `json:"hint"`
}

func (k *keysCommand) Run(c *console) error {
	form, outcomes, err := k.form(c.Catalog)
	if err != nil {
		return err
	}
	lines := keyLines("", form)
	return c.report(lines, func(t *text) {
		rows := [][]string{{"KEY", "MEANS", "DEFAULT", "TAKES"}}
		for _, line := range lines {
			rows = append(rows, []string{string(line.Key), line.Label, line.Default, line.Takes})
		}
		t.columns("", rows)
		if outcomes != nil {
			t.line("\nOutcomes: %s", strings.Join(outcomes, ", "))
		}
	})
}

// form is a blank of the kind or the procedure. Only a procedure's key has a dot, and only it has outcomes.
func (k *keysCommand) form(catalog *rules.Catalog) (form record.Form, outcomes []string, err error) {
	if !strings.Contains(k.Name, ".") {
		kind, err := catalog.Kind(k.Name)
		if err != nil {
			return nil, nil, err
		}
		return kind.New(), nil, nil
	}
	procedure, err := catalog.Procedure(k.Name)
	if err != nil {
		return nil, nil, err
	}
	for _, ending := range procedure.Endings {
		outcomes = append(outcomes, string(ending.Outcome))
	}
	return procedure.Blank(), outcomes, nil
}

func keyLines(parent record.Path, form record.Form) []keyLine {
	var lines []keyLine
	for _, field := range record.FieldsOf(form) {
		path := parent.Child(field.Key)
		line := keyLine{
			Key: path, Label: field.Label, Takes: takes(field),
			Default: cmp.Or(record.Words(field, record.Nowhere{}), field.Placeholder), Hint: field.Hint,
		}
		if line.Takes != "" {
			lines = append(lines, line)
		}
		switch value := field.Value.(type) {
		case record.Group:
			lines = append(lines, keyLines(path, value.Form)...)
		case record.List:
			lines = append(lines, keyLines(path.Child("N"), value.Blank())...)
		}
	}
	return lines
}

// takes says what can be typed for a field. It is empty for one that only Khatam writes.
func takes(field record.Field) string {
	switch value := field.Value.(type) {
	case record.Text:
		return "text"
	case record.Number:
		if value.Whole {
			return "a whole number, " + value.Limits()
		}
		return "a number, " + value.Limits()
	case record.Switch:
		return "yes or no"
	case record.Choice:
		return record.OptionKeys(value.Options)
	case record.Picks:
		return "any of " + record.OptionKeys(value.Options)
	case record.Link:
		if len(value.Kinds) == 0 {
			return "a record"
		}
		return "a " + strings.Join(value.Kinds, " or ")
	case record.Day:
		return "a date, as 12 Spring 1220 or +30"
	case record.Image:
		return "a PNG, JPEG or WebP file"
	case record.Group:
		return "a JSON object, or the keys below"
	case record.List:
		return fmt.Sprintf("a JSON array of up to %d rows, or the keys below", value.Max)
	}
	return ""
}
