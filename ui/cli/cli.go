// Package cli is the command line. It shows the same use cases as the window, and imports no Fyne.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/crashlog"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// usageError is a mistake in how the command was written, as opposed to a failure to carry it out.
type usageError struct{ error }

// exited unwinds the parser after it has printed help or the version.
type exited int

// Streams are where a command writes, and where it may ask.
type Streams struct {
	Out, Err io.Writer
	// Terminal gives the answers to questions. It is nil for a script, which is asked nothing.
	Terminal io.Reader
}

// Main runs one command and gives its exit code.
func Main(files campaign.Files, version string, args []string, streams Streams) (code int) {
	stdout, stderr := streams.Out, streams.Err
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case exited:
			code = int(stop)
		default:
			panic(stop)
		}
	}()
	var grammar commands
	parser := kong.Must(&grammar,
		kong.Name("khatam-cli"), kong.Description("Khatam's campaigns, rituals and odds, from the command line."),
		kong.Vars{"version": version}, kong.Writers(stdout, stderr), kong.Exit(func(code int) { panic(exited(code)) }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Help(helpWith(files.Catalog)), onlyNamed(args),
	)
	parsed, err := parser.Parse(flagsLast(parser.Model.Node, args))
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "khatam-cli: %s\nRun khatam-cli --help for the commands and their keys.\n",
			printable(err.Error()))
		return exitUsage
	}
	if err = parsed.Run(&console{files, stdout, stderr, streams.Terminal, grammar.JSON}); err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "khatam-cli:", printable(err.Error()))
	if is[usageError](err) || is[*rules.UnknownError](err) || is[*record.UnknownKeyError](err) {
		return exitUsage
	}
	return exitFailure
}

func is[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}

// Guarded runs a command, and turns a panic into a failure with a log file.
func Guarded(log crashlog.Log, stderr io.Writer, run func() int) (code int) {
	defer func() {
		if cause := recover(); cause != nil {
			_, _ = fmt.Fprintf(stderr, "khatam-cli: Khatam met a fault of its own. "+
				"The change is whole or absent, and nothing else is touched.\n%s\n", log.Report(cause))
			code = exitFailure
		}
	}()
	return run()
}
