package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/record"
)

// Task is one activity of a season, with its particulars. Each activity asks for a few of them.
type Task struct {
	Activity                                Activity
	Naranj, Binding, Connection, Book       record.ID
	Spirit, With, Student, Holder           record.ID
	Subject, Object, Into, Text, Experiment string
	Pawns, Points, Might, Opening, OwnTotal record.Optional
	Form                                    Form
	Powers                                  int
	TrueName, Willing, Portable, Opened     bool
	Toward                                  Breakthrough
	Allotment                               Allotment
	Gains                                   []Gain
	Vis                                     handful
}

// Default makes a new task a season of work.
func (t *Task) Default() { t.Activity, t.Form, t.Toward = work, Vim, devices }

// Fields describes a task. Only those that its activity asks for show, in the activity's own words.
func (t *Task) Fields() []record.Field {
	fields := []record.Field{
		record.OneOf("activity", "Activity", &t.Activity, activityOptions),
		record.LinkTo("binding", "Binding", &t.Binding, bindingKey),
		record.LinkTo("naranj", "Naranj", &t.Naranj, naranjKey),
		record.LinkTo("connection", "Arcane Connection", &t.Connection, connectionKey),
		record.LinkTo("book", "Book", &t.Book, bookKey),
		record.LinkTo("spirit", "Spirit", &t.Spirit, spiritKey),
		record.LinkTo("with", "With", &t.With, sahirKey, characterKey),
		record.LinkTo("student", "Student", &t.Student, sahirKey, characterKey),
		record.LinkTo("holder", "For", &t.Holder, holderKeys...),
		record.Line("text", "What", &t.Text),
		subjectField("Art or Ability", &t.Subject),
		record.OneOf("art", "Art of the vis", &t.Form, visOptions),
		record.OptionalInt("pawns", "Pawns", &t.Pawns, 1, 1000),
		record.OptionalInt("points", "Experience", &t.Points, 0, 1000),
		record.OptionalInt("might", "Might", &t.Might, 1, maxMight),
		record.OptionalInt("opening-total", "Opening Total to pay for", &t.Opening, 15, 30),
		record.OptionalInt("own-total", "A magus's own lab total", &t.OwnTotal, 0, 1000),
		record.Int("powers", "Their other powers' scores, added up", &t.Powers, 0, 1000),
		record.Line("object", "In", &t.Object),
		record.Line("into", "Into", &t.Into),
		record.Line("experiment", "Experiment with", &t.Experiment, usualSubjects...),
		record.OneOf("toward", "Toward", &t.Toward, breakthroughOptions),
		record.Flag("true-name", "From the spirit's True Name", &t.TrueName),
		record.Flag("willing", "It is willing", &t.Willing),
		record.Flag("portable", "Carry it off, to draw elsewhere", &t.Portable),
		record.Flag("opened", "Their Gift has been opened before", &t.Opened),
		record.Grid("benefits", "Bond Points on each benefit", &t.Allotment, len(benefits)),
		record.Rows("gains", "Experience gained", "gain", &t.Gains).AtMost(20),
		t.Vis.field("vis", "Vis gained"),
	}
	asks := activityOf(t.Activity).asks
	for i := 1; i < len(fields); i++ {
		field := &fields[i]
		at := slices.IndexFunc(asks, func(a ask) bool { return a.key == field.Key })
		field.Idle = at < 0
		if at >= 0 {
			field.Label, field.Placeholder, field.Required = cmp.Or(asks[at].label, field.Label), asks[at].or, asks[at].needed
		}
	}
	return fields
}

// Tell says in a few words what the task is.
func (t *Task) Tell(view record.View) string {
	activity, about := activityOf(t.Activity), ""
	for _, asked := range activity.asks[:min(1, len(activity.asks))] {
		switch asked.key {
		case "naranj":
			about = record.NameOf(view, t.Naranj)
		case "binding":
			about = record.NameOf(view, t.Binding)
		case "connection":
			about = record.NameOf(view, t.Connection)
		case "book":
			about = record.NameOf(view, t.Book)
		case "with":
			about = record.NameOf(view, t.With)
		case "student":
			about = record.NameOf(view, t.Student)
		case "subject":
			about = t.Subject
		case "text":
			about = t.Text
		}
	}
	if about == "" || activity.title == "" {
		return activity.label
	}
	return fmt.Sprintf(activity.title, about)
}

// repeats reports whether a task is another over again, where once is all that a season can do.
func (t *Task) repeats(other *Task) bool {
	if t.Activity != other.Activity || slices.Contains([]Activity{"bind", "seek", "scour", "ward", "transfer", "write", "copy"}, t.Activity) {
		return false
	}
	return !slices.ContainsFunc(activityOf(t.Activity).asks, func(asked ask) bool {
		mine, _ := record.Lookup(t.Fields(), asked.key)
		theirs, _ := record.Lookup(other.Fields(), asked.key)
		_, isLink := mine.Value.(record.Link)
		return isLink && !record.Same(mine.Value, theirs.Value)
	})
}
