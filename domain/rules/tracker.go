package rules

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Tracker is a Single record that takes the table over while it runs, as a fight does.
type Tracker interface {
	record.Record
	// Board is what the table shows of it, running or not.
	Board(sheet.Builder) Board
	// EntryFor gives the chronicle's entry that a procedure is told in, or none if it gets its own.
	EntryFor(procedure *ritual.Procedure, actor record.ID) record.ID
	// Follow is called once any procedure has been booked and told in an entry.
	Follow(books *record.Books, procedure *ritual.Procedure, actor, entry record.ID)
}

// Board is a Tracker on the table.
type Board struct {
	// Title and Seats are empty while it does not run.
	Title   string
	Seats   []Seat
	Actions []sheet.Action
	Tweaks  []Tweak
	// Lately are the last things that happened.
	Lately sheet.Steps
}

// Trackers reads the tracker of each of some systems that has one.
func Trackers(view record.View, systems []*System) (trackers []Tracker) {
	for _, system := range systems {
		if system.Tracker != nil {
			trackers = append(trackers, record.Sole[Tracker](view, system.Tracker))
		}
	}
	return trackers
}
