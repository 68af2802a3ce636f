package merging

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

// file is one of the two copies, with its past.
type file struct {
	campaign.Lineage
	view *campaign.View
}

// place is where a file has the records of a state: as a changeset left them, or as a merge found them.
type place struct {
	file      *file
	changeset int64
	// met says that the state is that of the copy which the changeset merged.
	met bool
}

// family is the states of two copies, as one graph.
type family struct {
	mine, theirs *file
	states       map[campaign.StateKey]campaign.State
	// known are the states that led to this copy's present one, and offered those that led to the other's.
	known, offered keys
	// met holds the places of the states that a merge has found, by their contents.
	met map[campaign.StateKey][]place
}

type keys map[campaign.StateKey]bool

func familyOf(c *campaign.Campaign, other *Copy) (*family, error) {
	mine, errMine := c.Reader().Lineage()
	theirs, errTheirs := other.Reader().Lineage()
	if err := cmp.Or(errMine, errTheirs); err != nil {
		return nil, err
	} else if mine.States[0] != theirs.States[0] {
		return nil, &UnrelatedError{other.Name}
	}
	f := &family{
		mine: &file{mine, c.View()}, theirs: &file{theirs, other.View()},
		states: make(map[campaign.StateKey]campaign.State, len(mine.States)), met: map[campaign.StateKey][]place{},
	}
	for _, state := range slices.Concat(mine.States, theirs.States) {
		f.states[state.Key] = state
	}
	for _, file := range f.files() {
		for _, state := range file.States {
			if changeset, stands := file.Standing[state.Key]; stands && state.Merged != 0 {
				contents := f.states[state.Merged].Contents
				f.met[contents] = append(f.met[contents], place{file, changeset, true})
			}
		}
	}
	f.known, f.offered = f.ancestors(mine.Present().Key), f.ancestors(theirs.Present().Key)
	return f, nil
}

func (f *family) files() []*file { return []*file{f.mine, f.theirs} }

// ancestors gives some states with all that led to them.
func (f *family) ancestors(starts ...campaign.StateKey) keys {
	found, waiting := make(keys, len(f.states)), slices.Clone(starts)
	for len(waiting) > 0 {
		key := waiting[len(waiting)-1]
		if waiting = waiting[:len(waiting)-1]; key != 0 && !found[key] {
			found[key] = true
			waiting = append(waiting, f.states[key].Parent, f.states[key].Merged)
		}
	}
	return found
}

// hasNews reports whether the other copy has a change that this one has not seen. A merge there is none.
func (f *family) hasNews() bool {
	for key := range f.offered {
		if !f.known[key] && f.states[key].Merged == 0 {
			return true
		}
	}
	return false
}

// meeting begins what a merge keeps of the other copy.
func (f *family) meeting() campaign.Meeting {
	had := make(keys, len(f.mine.States))
	for _, state := range f.mine.States {
		had[state.Key] = true
	}
	lacking := slices.DeleteFunc(slices.Clone(f.theirs.States), func(s campaign.State) bool {
		return had[s.Key] || !f.offered[s.Key]
	})
	return campaign.Meeting{Other: f.theirs.Present().Key, States: lacking}
}

// placesOf lists where the records of a state can be read. There is no place if both copies have undone it.
func (f *family) placesOf(key campaign.StateKey) (places []place) {
	contents := f.states[key].Contents
	for _, file := range f.files() {
		if changeset, stands := file.Standing[contents]; stands {
			places = append(places, place{file: file, changeset: changeset})
		}
	}
	return append(places, f.met[contents]...)
}

// lastShared gives the latest states that two pasts share and that can still be read. There is more than one where
// each copy has merged an earlier state of the other.
func (f *family) lastShared(one, other keys) (last []campaign.StateKey) {
	var parents []campaign.StateKey
	for key := range one {
		if other[key] && len(f.placesOf(key)) > 0 {
			last, parents = append(last, key), append(parents, f.states[key].Parent, f.states[key].Merged)
		}
	}
	earlier := f.ancestors(parents...)
	last = slices.DeleteFunc(last, func(key campaign.StateKey) bool { return earlier[key] })
	slices.Sort(last)
	return last
}

// records gives the records at a place, and the ids of those that its file has otherwise now.
func (p place) records() (record.View, []record.ID) {
	present := p.file.view
	changed, err := present.Reader.Touched(p.changeset+1, math.MaxInt64)
	present.Fail(err)
	books := record.OpenBooks(present.Before(p.changeset+1), nil)
	if !p.met {
		return books, changed
	}
	versions, err := present.Reader.OtherVersions(p.changeset)
	present.Fail(err)
	for _, version := range versions {
		if version.Stored == nil {
			books.Remove(version.Record)
		} else if rec, err := campaign.Decode(present.Catalog(), *version.Stored); err != nil {
			present.Fail(err)
		} else {
			present.Fail(present.Redate(rec, present.Today()))
			books.Put(rec)
		}
	}
	return books, append(changed, books.Touched()...)
}

// changedSince lists the records that either copy may have otherwise than in some states.
func (f *family) changedSince(states []campaign.StateKey) (ids []record.ID) {
	for _, key := range states {
		places := f.placesOf(key)
		for _, file := range f.files() {
			if i := slices.IndexFunc(places, func(p place) bool { return p.file == file }); i >= 0 {
				_, changed := places[i].records()
				ids = append(ids, changed...)
			} else { // it has undone that state, or knows of it only through a third copy
				ids = append(ids, f.changedSinceFork()...)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// changedSinceFork lists all that the copies have changed since the last changeset that stands in both.
func (f *family) changedSinceFork() (ids []record.ID) {
	var fork campaign.StateKey
	for key, changeset := range f.mine.Standing {
		if _, shared := f.theirs.Standing[key]; shared && (fork == 0 || changeset > f.mine.Standing[fork]) {
			fork = key
		}
	}
	for _, file := range f.files() {
		_, changed := place{file: file, changeset: file.Standing[fork]}.records()
		ids = append(ids, changed...)
	}
	return ids
}

// threeWay sets the two copies beside what they last had in common. The order of the sides does not depend on which
// copy is open, so that both come to the same result.
func (f *family) threeWay() (*threeWay, error) {
	shared := f.lastShared(f.known, f.offered)
	if len(shared) == 0 {
		return nil, errors.New("the history of one of the copies is damaged, so Khatam cannot tell where they parted")
	}
	ids := f.changedSince(shared)
	mine, errMine := sideOf(f.mine, Mine, ids)
	theirs, errTheirs := sideOf(f.theirs, Theirs, ids)
	three := &threeWay{family: f, base: f.common(shared, ids), ids: ids, sides: [2]*side{mine, theirs}}
	byKey := cmp.Compare(f.mine.Present().Contents, f.theirs.Present().Contents)
	if cmp.Or(mine.changedAt.Compare(theirs.changedAt), byKey) > 0 {
		three.sides = [2]*side{theirs, mine}
	}
	return three, cmp.Or(errMine, errTheirs)
}

func sideOf(file *file, choice Choice, ids []record.ID) (*side, error) {
	file.view.Preload(ids)
	last, _, err := file.view.Reader.Ends()
	return &side{Books: record.OpenBooks(file.view, nil), choice: choice, changedAt: last.At}, err
}
