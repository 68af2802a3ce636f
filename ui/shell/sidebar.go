package shell

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/nav"
	"khatam/ui/settings"
	"khatam/ui/widgets"
)

const (
	campaignNameSize = 17
	headingSize      = 13
	// openSystems is how many systems start with their kinds unfolded.
	openSystems = 2
)

// sidebar leads to the registered screens, and to the list of each kind.
type sidebar struct {
	shell   *Shell
	content *fyne.Container
	// folded are the headings that have been closed or opened.
	folded map[string]bool
	// lines are reused from the last drawing, because measuring them again would be a third of every page's time.
	lines, lastLines map[sidebarLine]*widgets.Tap
}

// sidebarLine is all that tells one line of the sidebar from another.
type sidebarLine struct {
	label, remark string
	to            nav.Route
}

func newSidebar(s *Shell) *sidebar {
	return &sidebar{shell: s, content: widgets.Column(2), folded: map[string]bool{}}
}

func (b *sidebar) draw() {
	s := b.shell
	b.lastLines, b.lines = b.lines, map[sidebarLine]*widgets.Tap{}
	widgets.Fill(b.content)
	name, today := s.settings.Name, s.settings.Date.String()
	b.add(sidebarLine{label: name, remark: "name"}, func() *widgets.Tap {
		return lineOf("Campaign settings", widgets.Title(name).Sized(campaignNameSize), func() {
			s.Open(rules.SettingsID)
		})
	})
	b.add(sidebarLine{label: today}, func() *widgets.Tap {
		return lineOf("Advance the date", widgets.Body(today).In(sheet.Accent), s.GMOnly(s.dialogs.date.Show))
	})
	widgets.Add(b.content, widgets.Gap(4))
	for _, place := range s.places {
		if place.name == nav.Browse {
			b.addKind(chronicle.Kind)
			b.addKind(rules.NoteKind)
			b.addKind(rules.PlayerKind)
		} else if place.listed() {
			line := sidebarLine{place.label, b.remarkOn(place.name), nav.Route{Place: place.name}}
			b.addLink(line, s.Current().Place == place.name)
		}
	}
	for i, system := range s.settings.SystemsInUse() {
		for _, group := range groupsOf(system) {
			b.addGroup(group, group.title == system.Name && i < openSystems)
		}
	}
}

func (b *sidebar) remarkOn(place nav.Place) string {
	if place == nav.Today {
		if drafts, err := b.shell.Campaign.Drafts(); err == nil && len(drafts) > 0 {
			return strconv.Itoa(len(drafts)) + " open"
		}
	}
	return ""
}

func lineOf(label string, face fyne.CanvasObject, do func()) *widgets.Tap {
	return widgets.NewTap(label, widgets.Inset(5, 2, face), do)
}

func (b *sidebar) add(line sidebarLine, build func() *widgets.Tap) *widgets.Tap {
	tap := b.lastLines[line]
	if tap == nil {
		tap = build()
	}
	b.lines[line] = tap
	widgets.Add(b.content, tap)
	return tap
}

func (b *sidebar) addLink(line sidebarLine, current bool) {
	b.add(line, func() *widgets.Tap {
		face := widgets.Row(6, widgets.Middle, 0, widgets.Body(line.label).OneLine(), widgets.Small(line.remark))
		return lineOf(line.label, face, func() { b.shell.Visit(line.to) })
	}).Select(current)
}

func (b *sidebar) addKind(kind *record.Kind) {
	line := sidebarLine{label: kind.Plural, to: nav.List(kind)}
	if kind.Single {
		line = sidebarLine{label: "House rules", to: nav.Page(kind, record.ID(kind.Key))}
	}
	b.addLink(line, b.shell.Current().Kind == kind)
}

// addGroup also opens a group when the GM goes into it, unless they have folded it themselves.
func (b *sidebar) addGroup(group kindGroup, startsOpen bool) {
	folded, decided := b.folded[group.title]
	if !decided && slices.Contains(group.kinds, b.shell.Current().Kind) {
		b.folded[group.title] = false
	} else if !decided {
		folded = !startsOpen
	}
	widgets.Add(b.content, widgets.Gap(4))
	label, arrow := "Fold "+group.title, widgets.Arrow(!folded)
	b.add(sidebarLine{label: group.title, remark: arrow}, func() *widgets.Tap {
		face := widgets.Row(6, widgets.Middle, 0, widgets.Heading(group.title).Sized(headingSize), widgets.Small(arrow))
		return lineOf(label, face, func() {
			b.folded[group.title] = !folded
			b.draw()
			widgets.Reflow(b.shell.Canvas())
			widgets.FocusNamed(b.shell.Canvas(), b.content, label)
		})
	})
	if !folded {
		for _, kind := range group.kinds {
			b.addKind(kind)
		}
	}
}

// kindGroup is the kinds under one heading.
type kindGroup struct {
	title string
	kinds []*record.Kind
}

func groupsOf(system *rules.System) []kindGroup {
	groups := []kindGroup{{title: system.Name}}
	kinds := settings.Listed(system)
	if system.HouseRules != nil {
		kinds = append(kinds, system.HouseRules)
	}
	for _, kind := range kinds {
		title := cmp.Or(kind.Group, system.Name)
		at := slices.IndexFunc(groups, func(group kindGroup) bool { return group.title == title })
		if at < 0 {
			at, groups = len(groups), append(groups, kindGroup{title: title})
		}
		groups[at].kinds = append(groups[at].kinds, kind)
	}
	return groups
}
