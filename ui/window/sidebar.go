package window

import (
	"strconv"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

func (d *desk) systems() []*campaign.System { return d.campaign.Catalog.SystemsOf(d.settings) }

func (d *desk) drawSidebar() {
	here := *d.route()
	items := []fyne.CanvasObject{
		parts.NewTap("Campaign settings", parts.Inset(5, 2, parts.Title(d.settings.Name).Sized(17)), func() { d.open(campaign.SettingsID) }),
		parts.NewTap("Advance the date", parts.Inset(5, 2, parts.Body(d.settings.Date.String()).In(sheet.Accent)), d.askDate),
		parts.Gap(4),
	}
	add := func(label, count string, to route, current bool) {
		item := parts.NewTap(label, parts.Inset(5, 2, parts.Row(6, parts.Middle, 0, parts.Body(label).OneLine(), parts.Small(count))), func() { d.visit(to) })
		item.Select(current)
		items = append(items, item)
	}
	addKind := func(kind *record.Kind) { add(kind.Plural, "", route{place: browsing, kind: kind}, here.kind == kind) }

	unfinished := ""
	if drafts, err := d.campaign.Drafts(); err == nil && len(drafts) > 0 {
		unfinished = strconv.Itoa(len(drafts)) + " open"
	}
	add("Today", unfinished, route{place: today}, here.place == today)
	addKind(campaign.EntryKind)
	add("History", "", route{place: history}, here.place == history)
	for _, system := range d.systems() {
		heading := parts.Row(6, parts.Middle, 0, parts.Heading(system.Name).Sized(13), parts.Small(parts.Arrow(!d.folded[system])))
		items = append(items, parts.Gap(4), parts.NewTap("Fold "+system.Name, parts.Inset(5, 2, heading), func() {
			d.folded[system] = !d.folded[system]
			d.drawSidebar()
			parts.Reflow(d.canvas())
			parts.FocusNamed(d.canvas(), d.sidebar, "Fold "+system.Name)
		}))
		if d.folded[system] {
			continue
		}
		for _, kind := range system.Kinds {
			addKind(kind)
		}
		rules := system.HouseRules
		add("House rules", "", route{place: browsing, kind: rules, id: record.ID(rules.Key)}, here.kind == rules)
	}
	parts.Fill(d.sidebar, items...)
}
