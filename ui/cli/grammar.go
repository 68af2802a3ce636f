package cli

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"
)

// onlyNamed leaves the other commands out of the grammar when the line starts with one. Building them all
// takes longer than most odds do, and a flag of one may take a value where its namesake does not.
func onlyNamed(args []string) kong.Option {
	if len(args) > 0 && args[0] == "--json" {
		args = args[1:]
	}
	var others []string
	named := false
	for field := range reflect.TypeFor[commands]().Fields() {
		if _, isCommand := field.Tag.Lookup("cmd"); !isCommand {
			continue
		}
		if len(args) > 0 && args[0] == cmp.Or(field.Tag.Get("name"), strings.ToLower(field.Name)) {
			named = true
		} else {
			others = append(others, field.Name)
		}
	}
	if !named {
		return kong.IgnoreFields()
	}
	return kong.IgnoreFields(`^commands\.(` + strings.Join(others, "|") + `)$`)
}
