package campaign_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
)

func TestAFailureToReadIsReportedOnceWhetherOrNotItsViewIsAsked(t *testing.T) {
	saga := campaigntest.Empty(t)
	require.NoError(t, saga.Close())

	require.ErrorContains(t, saga.Campaign.Read(func(view *campaign.View) error {
		view.Today()
		return nil
	}), "closed")
	require.NoError(t, saga.UncheckedError())

	require.Zero(t, saga.View().Before(1).Today())
	require.ErrorContains(t, saga.UncheckedError(), "closed")
	require.NoError(t, saga.UncheckedError())
}
