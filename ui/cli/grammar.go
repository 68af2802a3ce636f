package cli

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

type commands struct {
	JSON    bool             `help:"Print JSON, for scripts."`
	Version kong.VersionFlag `help:"Print the version."`

	New     newCommand       `cmd:"" help:"Make a campaign file with every system on. It never overwrites."`
	Add     addCommand       `cmd:"" help:"Add a record."`
	Set     setCommand       `cmd:"" help:"Change a record, the campaign or its house rules."`
	Reveal  revealCommand    `cmd:"" help:"Let the players, or one of them, know a secret or a hidden record."`
	Delete  deleteCommand    `cmd:"" help:"Delete a record."`
	List    listCommand      `cmd:"" help:"List records."`
	Show    showCommand      `cmd:"" help:"Show a record's page."`
	Search  searchCommand    `cmd:"" help:"Find records and chronicle entries by any of their words."`
	Odds    oddsCommand      `cmd:"" help:"Give the exact chances of a procedure's outcomes."`
	Advise  adviseCommand    `cmd:"" help:"List the least changes that would make a ritual safe."`
	Prepare prepareCommand   `cmd:"" help:"Save a ritual's set-up under a name, or list those that are saved."`
	Run     runCommand       `cmd:"" help:"Play a procedure. With --campaign, book the result."`
	Roll    rollCommand      `cmd:"" help:"Throw plain dice, or give their odds."`
	Print   printCommand     `cmd:"" help:"Print records, cards, the chronicle or a blank sheet, as PDF, HTML or Markdown."`
	Chart   chartCommand     `cmd:"" help:"Print the timeline, a record's ties, the party's vis or its Warping."`
	Sheet   worksheetCommand `cmd:"" name:"worksheet" help:"Print a procedure's figures, to run it on paper."`
	Pack    packCommand      `cmd:"" help:"Write what one player is sent between games, as PDF or HTML."`
	Import  importCommand    `cmd:"" help:"Bring in stat blocks, Foundry actors, spreadsheets or Khatam's JSON, as one undo step."`
	Export  exportCommand    `cmd:"" help:"Write the campaign, or part of it, as JSON, a spreadsheet or stat blocks."`
	Season  seasonCommand    `cmd:"" help:"Preview the season that is next to book, or book it."`
	Revert  revertCommand    `cmd:"" help:"Take back one change, and leave the later ones in place."`
	Merge   mergeCommand     `cmd:"" help:"Bring in the changes of another copy of the campaign, as one undo step."`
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
	Lookup  lookupCommand    `cmd:"" help:"Look up a Virtue, Flaw, Ability, weapon or armor."`
	Keys    keysCommand      `cmd:"" help:"Describe the keys of a kind or a procedure."`
}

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
