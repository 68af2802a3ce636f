package vault

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/transfer"
)

// These keep a path within what Windows opens, and a name within 255 bytes in any script.
const longestName, deepestFolder = 60, 4

// linkSigns are those that a [[link]] cannot hold.
var linkSigns = strings.NewReplacer("[", "(", "]", ")", "#", "-", "^", "-", "|", "-", "%%", "%", "\n", " ")

// names gives each file a name that no other in the whole export has, so that a link needs no path.
type names struct {
	of map[record.ID]string
	// used counts how often each folded name has been asked for.
	used map[string]int
}

func (n names) take(name string) string {
	name = cmp.Or(transfer.SafeName(record.Clip(linkSigns.Replace(name), longestName)), "Untitled")
	if plain := withoutExtension(name); plain != name { // or a link would take it for the extension
		name = plain + "-md"
	}
	for key, free := record.Fold(name), name; ; free = record.Nth(name, n.used[key]) {
		if n.used[record.Fold(free)] == 0 {
			n.used[record.Fold(free)]++
			return free
		}
		n.used[key]++
	}
}

// pathOf puts notes at the top and every other kind in a folder, and a record that is inside another in a folder of
// that one's name.
func (n names) pathOf(view record.View, rec record.Record) string {
	head := rec.Head()
	var parts []string
	if head.Kind != rules.NoteKind && !head.Kind.Single {
		parts = append(parts, transfer.SafeName(head.Kind.Plural))
	}
	above := record.Ancestors(view, rec)
	for _, id := range slices.Backward(above[max(0, len(above)-deepestFolder):]) {
		parts = append(parts, n.of[id])
	}
	return path.Join(append(parts, n.of[head.ID]+".md")...)
}
