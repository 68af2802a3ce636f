package solomonic

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// Activity is a way to spend a season.
type Activity string

// The activities that other rules single out.
const (
	work       Activity = "work"
	serve      Activity = "serve"
	idle       Activity = "idle"
	assist     Activity = "assist"
	attend     Activity = "attend"
	teach      Activity = "teach"
	taught     Activity = "taught"
	setUpLab   Activity = "set-up"
	studyJinni Activity = "study-jinni"
	openObject Activity = "open-object"
	initiation Activity = "initiate"
	learning   Activity = "learn"
	trained    Activity = "trained"
	otherWork  Activity = "other"
)

// family says which activities can share a season. One of no family takes the season alone.
type family int

const (
	labFamily family = iota + 1
	lessonFamily
	writingFamily
	copyingFamily
)

// ask is a field of a Task that an activity uses, with its own label and what an empty one stands for.
type ask struct {
	key, label, or string
	needed         bool
}

func needs(key, label string) ask     { return ask{key: key, label: label, needed: true} }
func takes(key, label, or string) ask { return ask{key: key, label: label, or: or} }

// activity is a row of the table below. It has a job if it is lab work, and otherwise a chore.
type activity struct {
	key          Activity
	group, label string
	// title takes whatever the first of its asks names.
	title   string
	asks    []ask
	family  family
	exposes bool
	job     func(*bench, *Task) job
	chore   func(*stint, *Task) chore
}

var (
	activities      []activity
	activityOptions []record.Option
)

func activityOf(key Activity) *activity {
	for i := range activities {
		if activities[i].key == key {
			return &activities[i]
		}
	}
	return &activity{}
}

// The table is filled here because its rules read tasks, whose fields read the table.
func init() {
	var group string
	inLab := func(key Activity, label, title string, job func(*bench, *Task) job, asks ...ask) *activity {
		activities = append(activities, activity{key, group, label, title, asks, labFamily, true, job, nil})
		return &activities[len(activities)-1]
	}
	outside := func(key Activity, label, title string, chore func(*stint, *Task) chore, asks ...ask) *activity {
		activities = append(activities, activity{key: key, group: group, label: label, title: title, asks: asks, chore: chore})
		return &activities[len(activities)-1]
	}
	exposing := func(a *activity, f family) { a.exposes, a.family = true, f }
	experiment, most := takes("experiment", "", "nothing"), takes("pawns", "", "as many as it can")
	seeking := []ask{needs("connection", "Connection to the area"), takes("art", "Form sought, and paid", ""), takes("might", "Might sought", "the most that it can")}

	group = "Naranjs and texts"
	inLab("invent", "Invent a naranj", "Invent %s", invent, needs("naranj", ""), experiment, takes("true-name", "", ""))
	inLab(learning, "Be taught a naranj", "Learn %s", beTaught, needs("naranj", ""), needs("with", "Teacher")).family = lessonFamily
	inLab("stabilise", "Stabilise a discovery", "Stabilise %s", stabilise, needs("naranj", "Found while making"), takes("toward", "", ""))
	exposing(outside("write", "Write up a lab text", "Write up %s", writeUp, needs("naranj", ""), takes("holder", "", "the writer")), writingFamily)
	exposing(outside("copy", "Copy a lab text", "Copy %s", copyText, needs("naranj", ""), takes("holder", "", "the scribe")), copyingFamily)

	group = "Spirits and bindings"
	inLab("bond", "Bond a khadim", "", bondKhadim, takes("benefits", "", ""))
	inLab("bind", "Bind an effect", "Bind into %s", bindEffect, needs("binding", ""), takes("naranj", "Which effect", "the first unbound"), experiment)
	inLab(openObject, "Open an object", "Open %s", openBinding, needs("binding", ""), takes("pawns", "Pawns of Vim", "what its design needs"))
	inLab("seek", "Seek a spirit", "", seek(false), seeking...)
	inLab("scour", "Scour for a spirit", "", seek(true), seeking...)
	inLab("ward", "Make a ward", "Ward %s", makeWard, takes("text", "What it guards", "a circle"), takes("might", "Up to Might", "the lab total"), takes("portable", "", ""))

	group = "Vis and connections"
	inLab("extract", "Extract vis", "", extractVis, most, takes("object", "", ""))
	inLab("remove", "Remove vis", "", removeVis, takes("spirit", "From the being", "none"), takes("binding", "Or from the binding", "none"), most, takes("object", "", ""), takes("willing", "", ""))
	inLab("transfer", "Transfer vis", "", transferVis, takes("art", "", ""), takes("object", "Out of", "the oldest lot"), needs("into", "Into (commas part several objects)"))
	inLab("fix", "Fix a connection", "Fix %s", fixConnection, needs("connection", ""))
	inLab("transfer-connection", "Transfer a connection", "Transfer %s", transferConnection, needs("connection", ""), needs("into", "The new object"))

	group = "Other lab work"
	exposing(outside(assist, "Assist in a laboratory", "Assist %s", assistLeader, needs("with", "Whose work")), 0)
	exposing(outside(setUpLab, "Set up or reorganise a laboratory", "", establish), 0)
	inLab("al-iksir", "Al-Iksir", "", alIksir, most)
	inLab("open-arts", "Open the arts for a student", "Open the arts for %s", openArts, needs("student", ""), takes("powers", "", ""), takes("opened", "", ""))
	inLab(initiation, "Initiate through the Magic Realm", "Initiate %s", initiate,
		needs("student", ""), needs("subject", "The art or Virtue"), takes("opening-total", "", "the best it can"), takes("own-total", "", "not a magus"))
	outside(attend, "Be opened or initiated", "Initiated by %s", attendTeacher, needs("with", "Teacher"))

	group = "Study"
	outside("read", "Read a book", "Read %s", readBook, needs("book", ""))
	outside("practise", "Practise", "Practise %s", practise, needs("subject", ""), takes("points", "Experience, 4 to 8", "4"))
	outside(taught, "Be taught", "Taught %s", beTutored, needs("subject", ""), needs("with", "Teacher"))
	outside(trained, "Be trained", "Trained in %s", beTrained, needs("subject", ""), needs("with", "Master"))
	outside(studyJinni, "Learn from a jinni", "%s, from a jinni", learnFromJinni, needs("subject", ""))
	exposing(outside(teach, "Teach", "", teachPupils), 0)

	group = "In the world"
	gains, loot := takes("gains", "", ""), takes("vis", "", "")
	exposing(outside(work, "Work for a living", "Work: %s", earn, takes("text", "", ""), loot), 0)
	exposing(outside(serve, "Serve the Suhhar", "The Suhhar: %s", earn, takes("text", "", ""), loot), 0)
	outside("adventure", "Adventure", "Adventure: %s", adventure, takes("text", "", ""), takes("gains", "Experience, 5 to 10 in all", ""), loot)
	outside(otherWork, "Anything else", "%s", freely, needs("text", ""), gains, loot)
	outside(idle, "Idle", "", freely)

	for _, a := range activities {
		activityOptions = append(activityOptions, record.Option{Key: string(a.key), Label: a.label})
		seasons.Activities = append(seasons.Activities, rules.Activity{
			Label: a.label, Values: []record.Assignment{{Path: "activities", Text: string(a.key)}},
			Group: a.group, Whole: slices.Contains([]Activity{work, serve, idle, teach, "extract"}, a.key),
		})
	}
}
