package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Link points at another record.
type Link struct {
	held[ID]
	// Kinds are the keys of the kinds that it may point at. With none it may point at any.
	Kinds []string
	// Mention marks a link that may outlive its record and never blocks a delete.
	Mention bool
	// Likely are the records to offer first.
	Likely []ID
	chosen func(View)
	// changed, if set, hears whenever a link is typed or emptied.
	changed func()
}

var _ Scalar = Link{}

// Preferring offers some records before the rest of a link's kinds.
func (f Field) Preferring(likely []ID) Field {
	link := f.Value.(Link)
	link.Likely = likely
	f.Value = link
	return f
}

// Then runs whenever a record is chosen for a link, to fill other fields from it.
func (f Field) Then(chosen func(View)) Field {
	link := f.Value.(Link)
	link.chosen = chosen
	f.Value = link
	return f
}

// LinkTo is a field that points at a record of one of the kinds.
func LinkTo(key, label string, at *ID, kinds ...string) Field {
	return Field{Key: key, Label: label, Value: Link{held: held[ID]{at}, Kinds: kinds}}
}

// MentionOf is a field that points at any record for as long as it exists.
func MentionOf(key, label string, at *ID) Field {
	return Field{Key: key, Label: label, Value: Link{held: held[ID]{at}, Mention: true}}
}

// Target is the record pointed at, or "".
func (l Link) Target() ID { return *l.at }

// PointAt sets the link with no check, for a record that is still on its way in.
func (l Link) PointAt(id ID) { *l.at = id }

// Text gives the target's name.
func (l Link) Text(view View) string { return NameOf(view, *l.at) }

// Parse takes a record's name or id.
func (l Link) Parse(text string, view View) error {
	if l.changed != nil {
		defer l.changed()
	}
	if strings.TrimSpace(text) == "" {
		*l.at = ""
		return nil
	}
	id, err := view.Resolve(text, l.Kinds...)
	if err != nil {
		return err
	}
	if *l.at = id; l.chosen != nil {
		l.chosen(view)
	}
	return nil
}

// Check refuses a link to nothing, or to the wrong kind.
func (l Link) Check(view View) error {
	if *l.at == "" || l.Mention {
		return nil
	}
	target, found := view.Get(*l.at)
	if !found {
		return errors.New("the record that this points at is gone")
	}
	if head := target.Head(); len(l.Kinds) > 0 && !slices.Contains(l.Kinds, head.Kind.Key) {
		return fmt.Errorf("%s is a %s, not a %s", head.Name, head.Kind.Key, strings.Join(l.Kinds, " or "))
	}
	return nil
}

// Links lists every link of a form that points somewhere.
func Links(form Form) []Link {
	var links []Link
	Walk(form, func(_ Path, field Field) {
		if link, ok := field.Value.(Link); ok && link.Target() != "" {
			links = append(links, link)
		}
	})
	return links
}

// Repoint makes a form's links, and the ids that it keeps, follow records that have taken other ids.
func Repoint(form Form, moved map[ID]ID) {
	Walk(form, func(_ Path, field Field) {
		switch value := field.Value.(type) {
		case Link:
			*value.at = cmp.Or(moved[*value.at], *value.at)
		case held[ID]:
			*value.at = cmp.Or(moved[*value.at], *value.at)
		}
	})
}

// Targets lists, each once and in order, the records that a form needs and those that it only mentions.
func Targets(form Form) (linked, mentioned []ID) {
	for _, link := range Links(form) {
		if link.Mention {
			mentioned = append(mentioned, link.Target())
		} else {
			linked = append(linked, link.Target())
		}
	}
	slices.Sort(linked)
	slices.Sort(mentioned)
	return slices.Compact(linked), slices.Compact(mentioned)
}

// LinksTo reports whether a form links to a record.
func LinksTo(form Form, target ID) bool {
	return slices.ContainsFunc(Links(form), func(l Link) bool { return l.Target() == target })
}

// Unlink clears a form's links to a record and drops the rows that need them. It reports whether the
// form itself lost a link that it needs.
func Unlink(form Form, target ID) (orphaned bool) {
	for _, field := range FieldsOf(form) {
		switch value := field.Value.(type) {
		case Link:
			if value.Target() == target && !value.Mention {
				*value.at = ""
				orphaned = orphaned || field.Required
			}
		case Group:
			Unlink(value.Form, target)
		case List:
			for i := value.Len() - 1; i >= 0; i-- {
				if Unlink(value.Row(i), target) {
					value.Remove(i)
				}
			}
		}
	}
	return orphaned
}
