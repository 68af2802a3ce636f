// Package packs gathers what one player is sent between games: their sheets, what has changed, what they know and
// what they could do next. All of it is read through that player's secrets.View.
package packs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// Part is a part of a pack that can be left out. Its value is its title.
type Part string

// The parts.
const (
	Changes    Part = "What has changed"
	Characters Part = "Character sheets"
	Seasons    Part = "Your next seasons"
	Resources  Part = "Books and laboratories"
	World      Part = "The world"
	Story      Part = "The story so far"
)

// Parts are all of them, in order.
var Parts = []Part{Changes, Characters, Seasons, Resources, World, Story}

// Options say what goes into a pack.
type Options struct {
	// Since is the date that changes are listed from. With none they are listed from the player's last pack.
	Since   calendar.Date
	Without []Part
}

// Pack is one player's pack, ready to be drawn.
type Pack struct {
	sheet.Document
	// Grid is the player's next seasons, to fill in and send back. It has no rows if they plan none.
	Grid     transfer.Table
	Withheld secrets.Report
	// Characters counts those that the player plays.
	Characters int
}

// gathering is the work on one pack.
type gathering struct {
	*campaign.Campaign
	view    *secrets.View
	builder sheet.Builder
	// history is read only through view.Earlier, which takes the secrets out.
	history    *campaign.View
	settings   *rules.Settings
	player     record.Record
	characters []record.Record
	story      story
	known      []listing
	grid       transfer.Table
}

// Make gathers a player's pack. It changes nothing, and can run on any goroutine.
func Make(c *campaign.Campaign, player record.ID, options Options) (pack Pack, err error) {
	printout := printing.Composed(c, func(view *secrets.View, builder sheet.Builder) (sheet.Document, error) {
		g := &gathering{Campaign: c, view: view, builder: builder, history: c.View()}
		if err := g.read(player); err != nil {
			return sheet.Document{}, err
		}
		document, err := g.document(options)
		pack.Grid, pack.Characters = g.grid, len(g.characters)
		return document, errors.Join(err, g.history.Err())
	})
	pack.Document, pack.Withheld, err = printout.Review(sheet.Audience{Player: player})
	return pack, err
}

// GridFile writes the grid as a spreadsheet.
func (p Pack) GridFile(ctx context.Context, formats transfer.Formats, format transfer.Format) ([]byte, error) {
	if len(p.Grid.Rows) == 0 {
		return nil, errors.New("the pack has no seasons to plan, so there is no grid")
	}
	return formats.Write(ctx, format, []transfer.Table{p.Grid})
}

func (g *gathering) read(player record.ID) (err error) {
	if g.settings, err = g.Settings(); err != nil {
		return err
	}
	if g.player, err = g.view.Require(player); err != nil {
		return fmt.Errorf("%s can have no pack: %w", g.view.NameForGM(player), err)
	}
	for _, kind := range g.Catalog.Kinds() {
		if kind.Playable && g.inUse(kind) {
			g.characters = append(g.characters, slices.DeleteFunc(g.view.Linking(player, kind.Key),
				func(rec record.Record) bool { return rec.Head().Player != player })...)
		}
	}
	g.story = g.readStory()
	g.known = g.readKnown()
	return nil
}

func (g *gathering) inUse(kind *record.Kind) bool {
	return !slices.Contains(g.Catalog.UnusedKinds(g.settings), kind.Key)
}

func (g *gathering) document(options Options) (document sheet.Document, err error) {
	if today := g.view.Today(); options.Since > today {
		return document, fmt.Errorf("changes can be listed from today, %s, or from an earlier date", today)
	}
	document = sheet.Document{Title: "For " + g.player.Head().Name, Linked: true}
	add := func(chapter sheet.Chapter) {
		if len(chapter.Sections)+len(chapter.Entries) > 0 {
			document.Chapters = append(document.Chapters, chapter)
		}
	}
	for _, part := range Parts {
		if slices.Contains(options.Without, part) {
			continue
		}
		switch part {
		case Changes:
			add(g.changes(options.Since))
		case Characters:
			for _, character := range g.characters {
				add(g.builder.ChapterOf(character))
			}
		case Seasons:
			chapter, errSeasons := g.seasons()
			err = cmp.Or(err, errSeasons)
			add(chapter)
		case Resources:
			add(g.resources())
		case World:
			add(g.world())
		case Story:
			add(g.storySoFar())
		}
	}
	if len(document.Chapters) == 0 {
		empty := sheet.Chapter{Title: document.Title}
		empty.AddWide("", sheet.Prose{Text: "There is nothing to tell yet."})
		add(empty)
	}
	return document, err
}
