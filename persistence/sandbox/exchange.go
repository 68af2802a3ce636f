package sandbox

import (
	"context"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
)

// Errand is work that nobody watches or cancels.
func Errand() transfer.Errand { return transfer.Errand{Context: context.Background()} }

// File is a source with a name and contents.
func File(name, contents string) transfer.Source {
	return transfer.Source{Name: name, Data: []byte(contents)}
}

// Plan previews an import. Its error is whatever would stop it.
func (t *Table) Plan(decision campaign.Decision, sources ...transfer.Source) (*campaign.Import, error) {
	haul, err := t.Library.Gather(Errand(), nil, sources...)
	if err != nil {
		return nil, err
	}
	plan, err := t.Preview(Errand(), haul, campaign.Decisions{All: decision})
	if err != nil {
		return nil, err
	}
	return plan, plan.Err()
}

// Import previews an import and commits it.
func (t *Table) Import(decision campaign.Decision, sources ...transfer.Source) *campaign.Import {
	t.tb.Helper()
	plan, err := t.Plan(decision, sources...)
	require.NoError(t.tb, err)
	require.NoError(t.tb, plan.Commit(Errand()))
	return plan
}

// Packed exports a parcel as a source to import.
func (t *Table) Packed(parcel campaign.Parcel) transfer.Source {
	t.tb.Helper()
	packed, err := t.Export(Errand(), parcel)
	require.NoError(t.tb, err)
	return transfer.Source{Name: "export" + string(parcel.Format), Data: packed.Content}
}
