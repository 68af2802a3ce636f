package systems_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"khatam/domain/agenda"
	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/history"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

// whim is one random move of a GM. It depends on its seed and the campaign alone, so any process can make it again.
type whim struct {
	*campaigntest.Saga
	*rand.Rand
	// renamed has pairs of a name in the examples and what stands for it now.
	renamed []string
}

// move makes at most one change. An error means that it was refused.
type move struct {
	name   string
	weight int
	play   func(*whim) error
}

var moves = append([]move{
	{name: "edit", weight: 5, play: (*whim).edit},
	{name: "add", weight: 1, play: (*whim).add},
	{name: "delete", weight: 2, play: (*whim).delete},
	{name: "season", weight: 1, play: (*whim).season},
	{name: "date", weight: 1, play: (*whim).date},
	{name: "import", weight: 2, play: (*whim).importing},
	{name: "revert", weight: 1, play: (*whim).revert},
	{name: "put back", weight: 1, play: (*whim).putBack},
	{name: "undo", weight: 4, play: func(w *whim) error { return second(w.Undo(campaign.Latest)) }},
	{name: "redo", weight: 4, play: func(w *whim) error { return second(w.Redo(campaign.Latest)) }},
	{name: "reopen", weight: 1, play: func(w *whim) error { w.Reopen(); return nil }},
}, ritualMoves()...)

// ritualMoves gives each system a move, so that the small ones are played as often as the large.
func ritualMoves() (rituals []move) {
	for _, system := range systems.Catalog().Systems {
		rituals = append(rituals, move{name: system.Key + " ritual", weight: 2, play: func(w *whim) (err error) {
			for range 3 { // since earlier moves spoil many of the examples
				procedure := pick(w, system.Procedures).Key
				if err = w.perform(procedure, pick(w, examples[procedure])); err == nil {
					break
				}
			}
			return err
		}})
	}
	return rituals
}

func second[T any](_ T, err error) error { return err }

func pick[T any](w *whim, among []T) T { return among[w.IntN(len(among))] }

// moveAt is the move at one step of a seed's run. The first steps make each move once.
func moveAt(seed uint64, step int) move {
	if step < len(moves) {
		return moves[step]
	}
	var weighted []move
	for _, m := range moves {
		weighted = append(weighted, slices.Repeat([]move{m}, m.weight)...)
	}
	return pick(&whim{Rand: rand.New(rand.NewPCG(uint64(step), ^seed))}, weighted)
}

// playMove makes one step of a seed's run. A refusal is part of the run.
func playMove(saga *campaigntest.Saga, seed uint64, step int, renamed ...string) {
	w, ids := &whim{Saga: saga, Rand: rand.New(rand.NewPCG(seed, uint64(step))), renamed: renamed}, 0
	saga.NewID = func() record.ID {
		ids++
		return record.ID(fmt.Sprintf("step-%d-%d", step, ids))
	}
	_ = moveAt(seed, step).play(w)
}

// some picks a record of the kinds, or of any. Where there is none it gives the settings.
func (w *whim) some(kinds ...string) record.ID {
	rows, _ := w.List(campaign.Query{Kinds: kinds}) // a failure to read shows at the next check
	if len(rows) == 0 {
		return rules.SettingsID
	}
	return pick(w, rows).ID
}

func (w *whim) word() string { return fmt.Sprint("Word ", w.IntN(1000)) }

// edit types into a field of any sort and depth, through a form as the window does.
func (w *whim) edit() error {
	editor, err := editing.Edit(w.Campaign, w.some())
	if err != nil {
		return err
	}
	var typed []record.Assignment
	record.Walk(editor.Form, func(path record.Path, field record.Field) {
		text := w.word()
		switch value := field.Value.(type) {
		case record.Link:
			text = string(w.some(value.Kinds...))
		case record.Number:
			text = fmt.Sprint(w.IntN(24) - 3)
		case record.Day:
			text = fmt.Sprint("+", w.IntN(200))
		case record.Switch:
			text = pick(w, []string{"yes", "no"})
		case record.Choice:
			text = pick(w, append([]record.Option{{}}, value.Options...)).Key
		}
		if _, scalar := field.Value.(record.Scalar); scalar && !field.Idle {
			typed = append(typed, record.Assignment{Path: path, Text: text})
		}
	})
	for range 1 + w.IntN(3) {
		value := pick(w, typed)
		editor.Type(value.Path, value.Text)
	}
	clear(editor.Refused)
	if _, err := editor.Save(); err != nil {
		return errors.Join(err, editor.Discard())
	}
	return nil
}

func (w *whim) add() error {
	kind, err := w.Catalog.Kind(pick(w, w.Catalog.SystemKinds()))
	if err != nil {
		return err
	}
	return second(editing.Add(w.Campaign, kind, record.Assignment{Path: "name", Text: w.word()}))
}

func (w *whim) delete() error { return editing.Delete(w.Campaign, w.some(), w.IntN(4) > 0) }

func (w *whim) date() error {
	return second(agenda.Advance(w.Campaign, w.View().Today().Plus(w.IntN(80)-20)))
}

func (w *whim) season() error { return w.perform("solomonic.season", "idle=yes") }

func (w *whim) perform(key, keys string) error {
	procedure, err := w.Catalog.Procedure(key)
	if err != nil {
		return err
	}
	session, err := play.Start(w.Campaign, procedure, campaigntest.Keys(strings.NewReplacer(w.renamed...).Replace(keys))...)
	if err != nil {
		return err
	}
	if _, broken := errors.AsType[*play.RefusalError](session.Ready()); broken {
		err = session.Overrule()
	}
	if err == nil {
		err = session.RollTheRest(dice.Seeded(w.Uint64()))
	}
	if err != nil {
		return err
	}
	return second(session.Finish())
}

// importing brings back an export that has gone stale, or takes a spreadsheet of new records.
func (w *whim) importing() error {
	source := campaigntest.File("lords.csv", "Name,Rank,Alignment,Demon Level,True Name\n")
	for range 1 + w.IntN(60) {
		source.Data = fmt.Appendf(source.Data, "Lord %d,Marquis,E/L,%d,%s\n", w.IntN(500), 20+w.IntN(10), w.word())
	}
	if w.IntN(2) == 0 {
		var content strings.Builder
		_, err := exchange.Export(w.Campaign, campaigntest.Task(), exchange.ExportOptions{
			Format: transfer.JSON, Records: []record.ID{w.some(w.Catalog.SystemKinds()...)},
		}, &content)
		if err != nil {
			return err
		}
		source = campaigntest.File("stale.json",
			strings.ReplaceAll(content.String(), `"tags": "`, `"tags": "`+w.word()+","))
	}
	plan, err := w.Plan(pick(w, []exchange.Decision{exchange.Keep, exchange.Update, exchange.Copy}), source)
	if err != nil {
		return err
	}
	return plan.Commit(campaigntest.Task())
}

func (w *whim) change(of record.ID) int64 {
	history, _ := w.History(campaign.HistoryQuery{Record: of, Limit: 10}) // with none, change 0 is refused
	return pick(w, append(history, campaign.Changeset{})).ID
}

func (w *whim) revert() error {
	overrule := w.IntN(2) == 0
	return second(history.Revert(w.Campaign, w.change(""), func(record.Clash) bool { return overrule }))
}

func (w *whim) putBack() error {
	touched := w.View().Touched(w.change(""))
	id := pick(w, append(touched, rules.SettingsID))
	return second(history.PutBack(w.Campaign, id, w.change(id)))
}
