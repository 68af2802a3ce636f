// Package outline arranges the records of a kind that nests, such as notes or places, as a tree.
package outline

import (
	"maps"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/secrets"
)

// Tree is every record of a kind that an audience gets.
type Tree struct {
	// children has the top rows under the empty id.
	children map[record.ID][]campaign.Row
	parents  map[record.ID]record.ID
}

// Line is a row at its place in the tree.
type Line struct {
	campaign.Row
	Depth int
	// Branches says that there are records inside it.
	Branches bool
}

// Of reads the tree. A record whose parent is hidden stands at the top.
func Of(view *secrets.View, kind *record.Kind) (*Tree, error) {
	rows := view.List(campaign.Query{Kinds: []string{kind.Key}, Parents: true})
	t := &Tree{children: map[record.ID][]campaign.Row{}, parents: make(map[record.ID]record.ID, len(rows))}
	for _, row := range rows {
		t.parents[row.ID] = row.Parent
	}
	for _, row := range rows {
		// Two copies of a campaign can each make half of a circle, which would otherwise be out of sight.
		if _, listed := t.parents[row.Parent]; !listed || slices.Contains(t.Above(row.ID), row.ID) {
			t.parents[row.ID] = ""
		}
		t.children[t.parents[row.ID]] = append(t.children[t.parents[row.ID]], row)
	}
	return t, view.Err()
}

// Len counts the records.
func (t *Tree) Len() int { return len(t.parents) }

// Flat reports whether no record is inside another.
func (t *Tree) Flat() bool { return len(t.children) < 2 }

// Branches lists the records that have others inside them.
func (t *Tree) Branches() []record.ID { return slices.Collect(maps.Keys(t.children)) }

// Above lists the records that one is inside, the nearest first.
func (t *Tree) Above(id record.ID) (ids []record.ID) {
	for id = t.parents[id]; id != "" && !slices.Contains(ids, id); id = t.parents[id] {
		ids = append(ids, id)
	}
	return ids
}

// Lines lists the top rows, each followed by what is inside it if it is unfolded.
func (t *Tree) Lines(unfolded map[record.ID]bool) (lines []Line) {
	var add func(parent record.ID, depth int)
	add = func(parent record.ID, depth int) {
		for _, row := range t.children[parent] {
			if lines = append(lines, Line{row, depth, len(t.children[row.ID]) > 0}); unfolded[row.ID] {
				add(row.ID, depth+1)
			}
		}
	}
	add("", 0)
	return lines
}
