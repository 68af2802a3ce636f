package window

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (d *desk) drawSidebar() {
	here := *d.route()
	// The lines are kept, because building and measuring them again would be a third of every page's time.
	before := d.sideLines
	d.sideLines = map[sideLine]*widgets.Tap{}
	var items []fyne.CanvasObject
	keep := func(line sideLine, build func() *widgets.Tap) *widgets.Tap {
		if d.sideLines[line] = before[line]; before[line] == nil {
			d.sideLines[line] = build()
		}
		items = append(items, d.sideLines[line])
		return d.sideLines[line]
	}
	keep(sideLine{label: d.settings.Name, remark: "name"}, func() *widgets.Tap {
		return widgets.NewTap("Campaign settings", widgets.Inset(5, 2, widgets.Title(d.settings.Name).Sized(17)), func() { d.open(rules.SettingsID) })
	})
	keep(sideLine{label: d.settings.Date.String()}, func() *widgets.Tap {
		return widgets.NewTap("Advance the date", widgets.Inset(5, 2, widgets.Body(d.settings.Date.String()).In(sheet.Accent)), d.gmOnly(d.askDate))
	})
	items = append(items, widgets.Gap(4))
	add := func(label, count string, to route, current bool) {
		keep(sideLine{label, count, to}, func() *widgets.Tap {
			return widgets.NewTap(label, widgets.Inset(5, 2, widgets.Row(6, widgets.Middle, 0, widgets.Body(label).OneLine(), widgets.Small(count))), func() { d.visit(to) })
		}).Select(current)
	}
	addKind := func(kind *record.Kind) { add(kind.Plural, "", route{place: browsing, kind: kind}, here.kind == kind) }

	unfinished := ""
	if drafts, err := d.Campaign.Drafts(); err == nil && len(drafts) > 0 {
		unfinished = strconv.Itoa(len(drafts)) + " open"
	}
	add("Today", unfinished, route{place: today}, here.place == today)
	add("The table", "", route{place: tabled}, here.place == tabled)
	if d.seasons() != nil {
		add("Seasons", "", route{place: planning}, here.place == planning)
	}
	addKind(chronicle.Kind)
	addKind(rules.NoteKind)
	add("History", "", route{place: inHistory}, here.place == inHistory)
	for i, system := range d.systems() {
		for _, group := range groupsOf(system) {
			// The first two systems start open, and any other group opens when the GM goes into it.
			folded, set := d.folded[group.title]
			if !set && slices.Contains(group.kinds, here.kind) {
				d.folded[group.title] = false
			} else if !set {
				folded = group.title != system.Name || i >= 2
			}
			items = append(items, widgets.Gap(4))
			keep(sideLine{label: group.title, remark: widgets.Arrow(!folded)}, func() *widgets.Tap { return d.groupHeading(group.title, folded) })
			for _, kind := range group.kinds {
				if kind.Single && !folded {
					add("House rules", "", route{place: browsing, kind: kind, id: record.ID(kind.Key)}, here.kind == kind)
				} else if !folded {
					addKind(kind)
				}
			}
		}
	}
	widgets.Fill(d.sidebar, items...)
}

// sideLine is all that tells one line of the sidebar from another.
type sideLine struct {
	label, remark string
	to            route
}

func (d *desk) groupHeading(title string, folded bool) *widgets.Tap {
	heading := widgets.Row(6, widgets.Middle, 0, widgets.Heading(title).Sized(13), widgets.Small(widgets.Arrow(!folded)))
	return widgets.NewTap("Fold "+title, widgets.Inset(5, 2, heading), func() {
		d.folded[title] = !folded
		d.drawSidebar()
		widgets.Reflow(d.canvas())
		widgets.FocusNamed(d.canvas(), d.sidebar, "Fold "+title)
	})
}

// group is the kinds under one heading.
type group struct {
	title string
	kinds []*record.Kind
}

func groupsOf(system *rules.System) []group {
	groups := []group{{title: system.Name}}
	for _, kind := range append(listed(system), system.HouseRules) {
		title := cmp.Or(kind.Group, system.Name)
		at := slices.IndexFunc(groups, func(g group) bool { return g.title == title })
		if at < 0 {
			at, groups = len(groups), append(groups, group{title: title})
		}
		groups[at].kinds = append(groups[at].kinds, kind)
	}
	return groups
}
