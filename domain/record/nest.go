package record

import (
	"fmt"
	"slices"
)

// WithinKey is the key of the link from a Nested record to the one that it is inside.
const WithinKey = "within"

// Nested is a record that can be inside another of its kind.
type Nested interface {
	Record
	// Parent is empty at the top.
	Parent() ID
}

// Nests reports whether the kind's records are Nested.
func (k *Kind) Nests() bool {
	_, nests := k.Blank().(Nested)
	return nests
}

// Within is the field that holds the parent of a Nested record of a kind.
func Within(at *ID, kind string) Field { return LinkTo(WithinKey, "Inside", at, kind).Rare() }

// ParentOf gives the record that any record is inside, or "".
func ParentOf(rec Record) ID {
	if nested, ok := rec.(Nested); ok {
		return nested.Parent()
	}
	return ""
}

// Ancestors lists the records that one is inside, the nearest first. It names none twice.
func Ancestors(view View, rec Record) (ids []ID) {
	for id := ParentOf(rec); id != "" && !slices.Contains(ids, id); id = ParentOf(rec) {
		var found bool
		if rec, found = view.Get(id); !found {
			break
		}
		ids = append(ids, id)
	}
	return ids
}

// Children lists the records that are directly inside one, by name.
func Children(view View, rec Record) []Record {
	head := rec.Head()
	return slices.DeleteFunc(view.Linking(head.ID, head.Kind.Key), func(other Record) bool {
		return ParentOf(other) != head.ID
	})
}

// CheckNesting refuses a record that would be inside itself.
func CheckNesting(view View, rec Nested) Problems {
	head := rec.Head()
	if !slices.Contains(Ancestors(view, rec), head.ID) {
		return nil
	}
	message := fmt.Sprintf("%s is inside %s already", NameOf(view, rec.Parent()), head.Name)
	if rec.Parent() == head.ID {
		message = "nothing can be inside itself"
	}
	return Problems{{Path: WithinKey, Label: "Inside", Message: message}}
}
