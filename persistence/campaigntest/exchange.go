package campaigntest

import (
	"context"

	"github.com/stretchr/testify/require"

	"khatam/domain/exchange"
	"khatam/domain/transfer"
)

// Task is work that nobody watches or cancels.
func Task() transfer.Task { return transfer.Task{Context: context.Background()} }

// File is a source with a name and contents.
func File(name, contents string) transfer.Source {
	return transfer.Source{Name: name, Data: []byte(contents)}
}

// Plan previews an import. Its error is whatever would stop it.
func (t *Saga) Plan(decision exchange.Decision, sources ...transfer.Source) (*exchange.Import, error) {
	batch, err := exchange.ReadSources(t.Files, Task(), nil, sources...)
	if err != nil {
		return nil, err
	}
	plan, err := exchange.Preview(t.Campaign, Task(), batch, exchange.Decisions{All: decision})
	if err != nil {
		return nil, err
	}
	return plan, plan.Err()
}

// Import previews an import and commits it.
func (t *Saga) Import(decision exchange.Decision, sources ...transfer.Source) *exchange.Import {
	t.tb.Helper()
	plan, err := t.Plan(decision, sources...)
	require.NoError(t.tb, err)
	require.NoError(t.tb, plan.Commit(Task()))
	return plan
}

// Exported exports a parcel as a source to import.
func (t *Saga) Exported(options exchange.ExportOptions) transfer.Source {
	t.tb.Helper()
	result, err := exchange.Export(t.Campaign, Task(), options)
	require.NoError(t.tb, err)
	return transfer.Source{Name: "export" + string(options.Format), Data: result.Content}
}
