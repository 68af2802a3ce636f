// Package cli is the command line. It shows the same use cases as the window, and imports no Fyne.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

type commands struct {
	JSON    bool             `help:"Print JSON, for scripts."`
	Version kong.VersionFlag `help:"Print the version."`

	New     newCommand       `cmd:"" help:"Make a campaign file with every system on. It never overwrites."`
	Add     addCommand       `cmd:"" help:"Add a record."`
	Set     setCommand       `cmd:"" help:"Change a record, the campaign or its house rules."`
	Delete  deleteCommand    `cmd:"" help:"Delete a record."`
	List    listCommand      `cmd:"" help:"List records."`
	Show    showCommand      `cmd:"" help:"Show a record's page."`
	Search  searchCommand    `cmd:"" help:"Find records and chronicle entries by any of their words."`
	Odds    oddsCommand      `cmd:"" help:"Give the exact chances of a procedure's outcomes."`
	Advise  adviseCommand    `cmd:"" help:"List the least changes that would make a ritual safe."`
	Prepare prepareCommand   `cmd:"" help:"Save a ritual's set-up under a name, or list those that are saved."`
	Run     runCommand       `cmd:"" help:"Play a procedure. With --campaign, book the result."`
	Print   printCommand     `cmd:"" help:"Print records, cards, the chronicle or a blank sheet, as PDF, HTML or Markdown."`
	Sheet   worksheetCommand `cmd:"" name:"worksheet" help:"Print a procedure's figures, to run it on paper."`
	Import  importCommand    `cmd:"" help:"Bring in stat blocks, Foundry actors, spreadsheets or Khatam's JSON, as one undo step."`
	Export  exportCommand    `cmd:"" help:"Write the campaign, or part of it, as JSON, a spreadsheet or stat blocks."`
	Season  seasonCommand    `cmd:"" help:"Preview the season that is next to book, or book it."`
	Revert  revertCommand    `cmd:"" help:"Take back one change, and leave the later ones in place."`
	Undo    undoCommand      `cmd:"" help:"Take back the newest change."`
	Redo    redoCommand      `cmd:"" help:"Restore the change that was last undone."`
	History historyCommand   `cmd:"" help:"List the changes, the newest first."`
	Check   checkCommand     `cmd:"" help:"Read the whole file and report any damage."`
	Mend    mendCommand      `cmd:"" help:"Make each record that cannot be read again, from its history."`
	PutBack putBackCommand   `cmd:"" name:"put-back" help:"Put one record back as a change left it."`
	Backups backupsCommand   `cmd:"" help:"List the backups and what each holds, the newest first."`
	Restore restoreCommand   `cmd:"" help:"Make a new campaign file from a backup. It never overwrites."`
	Copy    copyCommand      `cmd:"" help:"Copy a campaign, also while it is in use. It never overwrites."`
	Library libraryCommand   `cmd:"" help:"List the records that ship with Khatam, or copy some into a campaign."`
	Invent  generateCommand  `cmd:"" name:"generate" help:"Make up a spirit, a lord or the nine hosts from a seed."`
	Keys    keysCommand      `cmd:"" help:"Describe the keys of a kind or a procedure."`
}

// console is what every command works with.
type console struct {
	campaign.Library
	out, err io.Writer
	json     bool
}

// usageError is a mistake in how the command was written, as opposed to a failure to carry it out.
type usageError struct{ error }

// exited unwinds the parser after it has printed help or the version.
type exited int

// Main runs one command and gives its exit code.
func Main(library campaign.Library, version string, args []string, stdout, stderr io.Writer) (code int) {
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
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Help(helpWith(library.Catalog)), onlyNamed(args),
	)
	parsed, err := parser.Parse(flagsLast(parser.Model.Node, args))
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "khatam-cli: %s\nRun khatam-cli --help for the commands and their keys.\n", printable(err.Error()))
		return exitUsage
	}
	if err = parsed.Run(&console{library, stdout, stderr, grammar.JSON}); err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "khatam-cli:", printable(err.Error()))
	if is[usageError](err) || is[*campaign.UnknownError](err) || is[*record.UnknownKeyError](err) {
		return exitUsage
	}
	return exitFailure
}

// flagsLast moves the flags behind the other arguments, because a flag would end the run of key=value.
func flagsLast(root *kong.Node, args []string) []string {
	valued := map[string]bool{}
	for _, command := range root.Children {
		for _, flag := range command.Flags {
			valued["--"+flag.Name], valued["-"+string(flag.Short)] = !flag.IsBool(), !flag.IsBool()
		}
	}
	var others, flags []string
	for i := 0; i < len(args); i++ {
		switch {
		case args[i] == "--":
			command := min(1, len(others))
			return slices.Concat(others[:command], flags, []string{"--"}, others[command:], args[i+1:])
		case valued[args[i]] && i+1 < len(args):
			flags, i = append(flags, args[i], args[i+1]), i+1
		case strings.HasPrefix(args[i], "-"):
			flags = append(flags, args[i])
		default:
			others = append(others, args[i])
		}
	}
	return append(others, flags...)
}

func is[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}

// File is the campaign that a command works on.
type File struct {
	File string `arg:"" help:"The campaign, NAME.khatam."`
}

// Record is one record of a campaign.
type Record struct {
	File
	Record string `arg:"" help:"A name or an id."`
}

// Values are the keys that a command sets.
type Values struct {
	Values []string `arg:"" optional:"" name:"key=value" sep:"none" help:"See the keys command."`
}

func (v Values) assignments() ([]record.Assignment, error) {
	assignments := make([]record.Assignment, len(v.Values))
	for i, pair := range v.Values {
		key, text, found := strings.Cut(pair, "=")
		if !found {
			return nil, usageError{fmt.Errorf("%q is not written as key=value", pair)}
		}
		assignments[i] = record.Assignment{Path: record.Path(strings.TrimSpace(key)), Text: text}
	}
	return assignments, nil
}

func (c *console) within(path string, work func(*campaign.Campaign) error) error {
	opened, err := c.Open(path)
	if err != nil {
		return c.advised(path, false, err)
	}
	return errors.Join(c.advised(path, true, work(opened)), c.closing(opened))
}

func (c *console) upon(target Record, work func(*campaign.Campaign, record.ID) error) error {
	return c.within(target.File.File, func(opened *campaign.Campaign) error {
		id, err := opened.View().Resolve(target.Record)
		if err != nil {
			return err
		}
		return work(opened, id)
	})
}

// report prints the value for scripts, or what describe writes for people.
func report[T any](c *console, value T, describe func(*text)) error {
	if c.json {
		encoder := json.NewEncoder(c.out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
	var written text
	describe(&written)
	_, err := io.WriteString(c.out, written.String())
	return err
}
