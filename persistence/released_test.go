package persistence_test

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

// release is the folder of the files that a released Khatam wrote. Its README says what they hold.
type release string

// eachRelease runs a test for every folder in testdata that is named after a version.
func eachRelease(t *testing.T, test func(*testing.T, release)) {
	folders, err := filepath.Glob("testdata/[0-9]*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, release(folder)) })
	}
}

func (r release) open(t *testing.T) *campaigntest.Saga {
	return openGzipped(t, filepath.Join(string(r), "campaign.khatam.gz"))
}

func (r release) read(t *testing.T, name string) []byte {
	return gunzipped(t, filepath.Join(string(r), name+".gz"))
}

// seen is what the release read from its campaign, besides the records.
type seen struct {
	History []campaign.Changeset `json:"history"`
	Drafts  []seenDraft          `json:"drafts"`
}

type seenDraft struct {
	ID      string                 `json:"id"`
	Sort    campaign.DraftSort     `json:"sort"`
	Title   string                 `json:"title"`
	Form    jsontext.Value         `json:"form"`
	Refused map[record.Path]string `json:"refused"`
	Script  ritual.Script          `json:"script"`
	// Asks is the key of the prompt that a ritual waits at.
	Asks string `json:"asks"`
}

func (r release) seen(t *testing.T) seen { return parsed[seen](t, r.read(t, "seen.json")) }

func parsed[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(data, &value))
	return value
}

// requireKept fails unless all that was in a JSON value is still there. An object may have gained members.
func requireKept(t *testing.T, path string, was, now any) {
	t.Helper()
	switch was := was.(type) {
	case map[string]any:
		require.IsType(t, was, now, path)
		for key, value := range was {
			member, kept := now.(map[string]any)[key]
			if !kept && key == "portrait" && value == "" {
				continue // every record now has a portrait, which is stored only if it is set
			}
			require.True(t, kept, "%s has lost %s", path, key)
			requireKept(t, path+"."+key, value, member)
		}
	case []any:
		require.Len(t, now, len(was), path)
		for i, value := range was {
			requireKept(t, fmt.Sprint(path, ".", i+1), value, now.([]any)[i])
		}
	default:
		require.Equal(t, was, now, path)
	}
}

// requireHolds fails unless a campaign has every picture of an export, and every field of every record.
func requireHolds(t *testing.T, saga *campaigntest.Saga, export []byte) {
	t.Helper()
	type contents struct {
		Records  []map[string]any  `json:"records"`
		Pictures map[string][]byte `json:"pictures"`
	}
	was, now := parsed[contents](t, export), parsed[contents](t, []byte(saga.Contents()))
	require.NotEmpty(t, was.Records)
	require.Equal(t, was.Pictures, now.Pictures)
	for _, rec := range was.Records {
		i := slices.IndexFunc(now.Records, func(other map[string]any) bool { return other["id"] == rec["id"] })
		require.GreaterOrEqual(t, i, 0, "%s is gone", rec["name"])
		delete(rec, "format") // which rises with each upgrade of the kind
		requireKept(t, fmt.Sprint(rec["name"]), rec, now.Records[i])
	}
}

func TestAReleasedCampaignKeepsEveryFieldAndOpensEveryPage(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		saga := r.open(t)
		saga.Sound()
		requireHolds(t, saga, r.read(t, "export.json"))
		rows, err := saga.List(campaign.Query{})
		require.NoError(t, err)
		kinds := map[string]bool{}
		for _, row := range rows {
			kinds[row.Kind] = true
			_, err := pages.Of(saga.Campaign, row.ID, sheet.GM)
			require.NoError(t, err, row.Name)
			if _, err := pages.Of(saga.Campaign, row.ID, sheet.Players); err != nil {
				require.ErrorIs(t, err, secrets.ErrHidden, row.Name)
			}
		}
		const kindsInTheFirstRelease = 46
		require.GreaterOrEqual(t, len(kinds), kindsInTheFirstRelease)
	})
}

func TestAReleasedCampaignsHistoryListsUndoesAndRedoes(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		saga, want := r.open(t), r.seen(t).History
		listed, err := saga.History(campaign.HistoryQuery{})
		require.NoError(t, err)
		require.Len(t, listed, len(want))
		for i, change := range listed {
			require.True(t, change.At.Equal(want[i].At), change.Label)
			change.At = want[i].At
			require.Equal(t, want[i], change)
			_, err := saga.View().DeltaOf(change.ID)
			require.NoError(t, err, change.Label)
		}

		undone, standing := want[0], want[1:]
		for i, change := range standing {
			if len(standing)-i == 100 {
				requireHolds(t, saga, r.read(t, "after-100-changes.json"))
			}
			_, err := saga.Undo(change.ID)
			require.NoError(t, err, change.Label)
		}
		require.Len(t, saga.Names(campaign.Query{}), 1, "only the campaign itself is left")
		for _, change := range slices.Backward(standing) {
			_, err := saga.Redo(change.ID)
			require.NoError(t, err, change.Label)
		}
		requireHolds(t, saga, r.read(t, "export.json"))
		_, err = saga.Redo(undone.ID)
		require.NoError(t, err)
		saga.ID("Undone")
		saga.Sound()
	})
}

func TestAReleasedCampaignsDraftsAndPreparedRitualsResume(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		saga := r.open(t)
		for _, want := range r.seen(t).Drafts {
			draft, found, err := saga.Draft(want.ID)
			require.NoError(t, err)
			require.True(t, found, want.Title)
			require.Equal(t, want.Title, draft.Title)
			require.Equal(t, want.Sort, draft.Sort)
			input := resumed(t, saga, draft, want)
			form, err := record.Encode(input.Form)
			require.NoError(t, err)
			requireKept(t, want.Title, parsed[any](t, want.Form), parsed[any](t, form))
			for path, text := range want.Refused {
				require.Equal(t, text, input.Refused[path])
			}
		}
	})
}

func resumed(t *testing.T, saga *campaigntest.Saga, draft campaign.Draft, want seenDraft) *editing.Input {
	if draft.Sort == campaign.FormDraft {
		editor, err := editing.ResumeForm(saga.Campaign, draft)
		require.NoError(t, err)
		return editor.Input
	}
	session, err := play.Resume(saga.Campaign, draft.ID)
	require.NoError(t, err)
	require.ElementsMatch(t, want.Script.Answers, session.Progress.Script.Answers, want.Title)
	require.ElementsMatch(t, want.Script.Modifiers, session.Progress.Script.Modifiers, want.Title)
	if want.Asks != "" {
		require.Equal(t, want.Asks, session.Progress.Prompt.Key, want.Title)
	}
	return session.Input
}

func TestSavingAnUntouchedReleasedRecordIsNoChange(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		saga := r.open(t)
		rows, err := saga.List(campaign.Query{})
		require.NoError(t, err)
		var writes campaign.Writes
		for _, row := range rows {
			require.NoError(t,
				writes.Change(saga.View(), row.ID, record.Clone(saga.Read[record.Record](string(row.ID)))))
			require.Empty(t, writes.Changes, row.Name)
		}
	})
}

func TestAReleasedExportImportsWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		export := transfer.Source{Name: "export.json", Data: r.read(t, "export.json")}
		saga := campaigntest.Empty(t)
		saga.Import(exchange.Keep, export)
		saga.Sound()
		requireHolds(t, saga, export.Data)
		require.True(t, r.open(t).Import(exchange.Update, export).Idle(), "it says nothing new to its own campaign")
	})
}

// resaved writes every cell of a workbook again, as a spreadsheet program that knows nothing of Khatam does.
func resaved(t *testing.T, workbook []byte) []byte {
	from, err := excelize.OpenReader(bytes.NewReader(workbook))
	require.NoError(t, err)
	to := excelize.NewFile()
	for _, name := range from.GetSheetList() {
		rows, errRows := from.GetRows(name)
		_, err := to.NewSheet(name)
		require.NoError(t, errors.Join(errRows, err))
		for i, row := range rows {
			require.NoError(t, to.SetSheetRow(name, fmt.Sprint("A", i+1), &row))
		}
	}
	file, err := to.WriteToBuffer()
	require.NoError(t, errors.Join(err, from.Close(), to.Close()))
	return file.Bytes()
}

func TestAReleasedPlayersWorkbookChangesNothing(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		workbook, err := os.ReadFile(filepath.Join(string(r), "players.xlsx"))
		require.NoError(t, err)
		saga := r.open(t)
		for _, data := range [][]byte{workbook, resaved(t, workbook)} {
			plan := saga.Import(exchange.Update, transfer.Source{Name: "players.xlsx", Data: data})
			require.NotEmpty(t, plan.Results)
			for _, result := range plan.Results {
				require.Empty(t, result.Differences, result.Name)
			}
			require.Equal(t, len(plan.Results), plan.Count(exchange.Skipped))
			require.True(t, plan.Idle())
		}
	})
}

func TestPlayingAReleasedSeasonAgainChangesNoTotal(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		saga := arstest.Wrap(t, r.open(t))
		amended := 0
		for _, rec := range record.Every(saga.View(), ars.SeasonKey) {
			cell := rec.(*seasons.Season)
			who := record.NameOf(saga.View(), cell.Who)
			if _, isSahir := record.Find[*model.Sahir](saga.View(), cell.Who); cell.State != rules.CellBooked || !isSahir {
				continue
			}
			before := saga.Totals(who)
			session := saga.Begin(ars.AmendKey, "season="+string(cell.ID))
			require.NoError(t, session.Ready(), cell.Name)
			saga.End(session)
			require.Equal(t, before, saga.Totals(who), cell.Name)
			amended++
		}
		require.Positive(t, amended)
	})
}
