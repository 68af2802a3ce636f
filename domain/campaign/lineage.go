package campaign

import "khatam/domain/record"

// StateKey names a state in every copy of a campaign. The zero key is none.
type StateKey int64

// State is the campaign at one moment. Every change, undo and redo makes a new one, so two copies have the same
// states up to where they parted.
type State struct {
	Key StateKey
	// Parent is the state before. Undoing a merge goes back behind it, so that the merge can be made again.
	Parent StateKey
	// Merged is the state of the other copy, if this one came of a merge.
	Merged StateKey
	// Contents is the state that first had these records. It differs from Key after an undo or a redo.
	Contents StateKey
}

// Lineage is all the states that a file knows of.
type Lineage struct {
	// States begin with the first state and end with the present one.
	States []State
	// Standing gives the changeset that made each state, for those that are not undone. The first state has 0.
	Standing map[StateKey]int64
}

// Present is the state that the file is in.
func (l Lineage) Present() State { return l.States[len(l.States)-1] }

// Meeting is what a merge keeps of the other copy, so that the next merge can start from there.
type Meeting struct {
	// Other is the state that the other copy was in, and States are those of its states that this file lacked.
	Other  StateKey
	States []State
	// Versions are its records, wherever they differ from the merge's result.
	Versions []OtherVersion
	// Names are the names that records have lost there. A hidden record's must stay hidden here too.
	Names []FormerName
}

// OtherVersion is a record as the other copy had it. Stored is nil if it had none.
type OtherVersion struct {
	Record record.ID
	Stored *Stored
}

// FormerName is a name that a record has lost, by a change of name or by being deleted.
type FormerName struct {
	Record     record.ID
	Kind, Name string
	// DeletedHidden says that the record was hidden when it was deleted.
	DeletedHidden bool
}
