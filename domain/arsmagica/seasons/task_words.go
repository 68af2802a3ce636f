package seasons

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/record"
)

// synonyms turns the first word of a typed plan into that of an activity's title.
var synonyms = map[string]string{
	"practice": "practise", "study": "read", "rest": "idle", "train": "trained", "training": "trained",
}

var leadingThe = regexp.MustCompile(`(?i)^the `)

// teacherAfter parts "Latin with Idris" into a subject and a teacher.
var teacherAfter = regexp.MustCompile(`(?i)^(.+?),? (?:with|by|from|under) (.+)$`)

// ReadTask understands a few words such as "Read the Salt Roads" or "practice Latin". For words that it cannot place,
// it gives a season of anything else, and reports false.
func ReadTask(words string, view record.View) (task Task, understood bool) {
	words = strings.TrimRight(strings.Join(strings.Fields(words), " "), ".")
	verb, rest, _ := strings.Cut(words, " ")
	said := strings.TrimSpace(cmp.Or(synonyms[record.Fold(verb)], verb) + " " + rest)
	for _, activity := range activities {
		for _, start := range activity.openings() {
			about, starts := cutWords(said, start)
			task = Task{}
			task.Default()
			if task.Activity = activity.Key; starts && task.fill(&activity, about, view) {
				return task, true
			}
		}
	}
	task = Task{}
	task.Default()
	task.Activity, task.Text = Other, ars.ClipLine(words)
	return task, false
}

// openings are the words that a plan for the activity may start with.
func (a *Activity) openings() []string {
	title, _, _ := strings.Cut(a.Title, "%s")
	return slices.DeleteFunc([]string{a.Label, title, string(a.Key)}, func(words string) bool { return words == "" })
}

// cutWords takes some words off the start of a text, whatever their case and punctuation.
func cutWords(text, start string) (rest string, found bool) {
	words := strings.Fields(text)
	for count := 1; count <= len(words); count++ {
		if catalogue.Same(strings.Join(words[:count], " "), start) {
			return strings.Join(words[count:], " "), true
		}
	}
	return "", false
}

// fill types what a plan is about into its activity's first input, and reports whether the task is then whole.
func (t *Task) fill(activity *Activity, about string, view record.View) bool {
	enter := func(key, text string) bool {
		field, _ := record.Lookup(t.Fields(), key)
		value, typed := field.Value.(record.Scalar)
		bare := leadingThe.ReplaceAllString(text, "")
		return typed && !field.Idle && slices.ContainsFunc([]string{text, "The " + text, bare}, func(spelt string) bool {
			return spelt != "" && value.Parse(spelt, view) == nil
		})
	}
	if parts := teacherAfter.FindStringSubmatch(about); parts != nil && activity.Pupil && enter("with", parts[2]) {
		about = parts[1]
	}
	if about != "" && (len(activity.Inputs) == 0 || !enter(activity.Inputs[0].key, about)) {
		return activity.Key == Teach // whose title names the pupils
	}
	return len(record.Validate(t, view)) == 0
}
