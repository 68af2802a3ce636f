package vault

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// filler writes one page into a record.
type filler struct {
	*reading
	*transfer.Filling
	page *page
	rec  record.Record
}

func (r *reading) filler(p *page) func(record.Record, *transfer.Filling) error {
	return func(rec record.Record, filling *transfer.Filling) error {
		filler{r, filling, p, rec}.fill()
		return nil // what does not fit a field stays as text, and checking the record reports the rest
	}
}

func (f filler) fill() {
	p, head := f.page, f.rec.Head()
	head.Name = p.name
	if within, found := record.Lookup(f.rec.Fields(), record.WithinKey); found && p.parent != nil {
		within.Value.(record.Link).PointAt(idOf(f, p.parent))
	}
	// A GM's notes are full of secrets, so a new one is hidden unless it says otherwise.
	head.Hidden = head.Hidden || p.properties.find(record.HiddenKey).says(true) || (f.Fresh && !p.public)
	if f.folders[p.path] == p {
		return // a folder says nothing of its note's text
	}
	read := f.index.convert(p, sheet.Joined("\n\n", strings.Join(f.setProperties(), "\n"), p.text))
	head.Notes = read.notes
	if p.fault != nil {
		f.Remark("Its properties cannot be read, and are kept in its GM notes: %s.", p.fault)
	}
	if p.sheetOf != nil && head.Kind == rules.NoteKind {
		f.Remark("A file cannot make a %s, so this is a note with the sheet in its GM notes.", p.sheetOf.Key)
		read.gmNotes = sheet.Joined("\n\n", read.gmNotes, f.index.convert(p, p.sheet).notes)
	}
	head.GMNotes = cmp.Or(sheet.Joined("\n\n", p.unread, read.gmNotes), head.GMNotes)
	f.addTags(append(p.properties.find(tagsKey, "tag").list(), read.tags...))
	f.addPlates(read.embeds)
	f.cite()
}

// setProperties gives a line of text for each property that no field takes.
func (f filler) setProperties() (lines []string) {
	for _, one := range f.page.properties {
		if one.is(tagsKey, "tag", record.HiddenKey, "cssclass", "cssclasses") || one.text() == "" ||
			(one.is(relationsKey) && relationsOf(f.page) != nil) {
			continue
		}
		fields := propertyFields(f.rec)
		i := slices.IndexFunc(fields, one.names)
		if i >= 0 {
			err := f.set(fields[i], one)
			if err == nil {
				continue
			}
			f.Remark("“%s” is kept as text: %s.", one.key, err)
		}
		line := "- " + one.key + ": " + strings.Join(strings.Fields(one.text()), " ")
		if i >= 0 && fields[i].Secret || one.is("secret", "secrets", "gm", "gm-notes") {
			line = "%%" + line + "%%"
		}
		lines = append(lines, line)
	}
	return lines
}

func (p property) names(field record.Field) bool {
	return p.is(field.Key, strings.ToLower(field.Label))
}

func (f filler) set(field record.Field, from property) error {
	text := from.text()
	switch value := field.Value.(type) {
	case record.Image:
		hash, err := f.pictures.load(f.index.other(f.page, fileIn(text)))
		if err == nil {
			value.Set(hash)
		}
		return err
	case record.Link:
		if target := f.linked(f.page, text); target != nil && idOf(f, target) != "" {
			if len(value.Kinds) > 0 && !slices.Contains(value.Kinds, target.kind.Key) {
				return errors.New(target.name + " is not a " + strings.Join(value.Kinds, " or "))
			}
			return value.Parse(string(idOf(f, target)), f)
		}
		return value.Parse(fileIn(text), f)
	case record.Scalar:
		return value.Parse(text, f)
	case record.List:
		return f.setRows(value, from)
	}
	return errors.New("a file cannot set this")
}

// setRows leaves the list as it was unless every row can be read.
func (f filler) setRows(list record.List, from property) error {
	var rows []record.Form
	for _, item := range from.value.Content {
		row := list.Blank()
		for _, field := range row.Fields() {
			given := propertiesOf(item).find(field.Key)
			if given.text() == "" && field.Required {
				return errors.New("each " + list.Noun + " needs “" + field.Key + "”")
			} else if given.text() == "" {
				continue
			} else if err := f.set(field, given); err != nil {
				return err
			}
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return errors.New("this takes a list")
	}
	return list.Replace(rows)
}

func (f filler) addTags(lists []string) {
	head := f.rec.Head()
	parts := func(r rune) bool { return r == ',' || r == '#' || unicode.IsSpace(r) }
	for _, tag := range strings.FieldsFunc(strings.Join(lists, ","), parts) {
		if slices.ContainsFunc(head.TagList(), func(had string) bool { return strings.EqualFold(had, "#"+tag) }) {
			continue
		}
		longer := sheet.Joined(", ", head.Tags, tag)
		if utf8.RuneCountInString(longer) > record.MaxLine {
			f.Remark("It has more tags than a record holds. Those from “%s” on are left out.", tag)
			return
		}
		head.Tags = longer
	}
}

func (f filler) addPlates(embeds []embed) {
	head := f.rec.Head()
	plates, _ := record.Lookup(record.FieldsOf(f.rec), "plates")
	for _, shown := range embeds {
		hash, err := f.pictures.load(shown.path)
		if err == nil && len(head.Plates) >= plates.Value.(record.List).Max {
			err = errors.New("a record holds no more")
		}
		if err != nil {
			f.Remark("The picture %s is left out: %s.", shown.path, err)
		} else if !slices.ContainsFunc(head.Plates, func(plate record.Plate) bool { return plate.Picture == hash }) {
			head.Plates = append(head.Plates, record.Plate{
				Picture: hash, Caption: record.Clip(shown.caption, record.MaxLine), GMOnly: shown.secret,
			})
		}
	}
}

// cite ties each link to the record of the file that it means, so that it can stay as it was typed.
func (f filler) cite() {
	head := f.rec.Head()
	var cited []record.Citation
	head.ReplaceCitations(head.Notes+"\n"+head.GMNotes, f, func(id record.ID, name, _ string) string {
		if target := f.linked(f.page, name); target != nil {
			id = cmp.Or(idOf(f, target), id)
		}
		if id != "" {
			cited = record.Ticked(cited, record.Citation{Record: id, Name: name}, true)
		}
		return ""
	})
	head.Cited = cited
}
