package assets_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/assets"
)

func TestIdentityAgreesWithFyneApp(t *testing.T) {
	manifest, err := os.ReadFile("../FyneApp.toml")
	require.NoError(t, err)
	for _, line := range []string{`Name = "` + assets.Name + `"`, `ID = "` + assets.ID +
		`"`, `Version = "` + assets.Version + `"`, `Icon = "assets/icon.png"`} {
		require.Contains(t, string(manifest), line)
	}
}

func TestReadmeGivesEveryCredit(t *testing.T) {
	readme, err := os.ReadFile("../README.md")
	require.NoError(t, err)
	for _, credit := range assets.Credits {
		require.Contains(t, string(readme), credit)
	}
}

func TestTheDesktopEntryNamesTheApp(t *testing.T) {
	entry, err := os.ReadFile("linux/" + assets.ID + ".desktop")
	require.NoError(t, err)
	require.Contains(t, string(entry), "\nName="+assets.Name+"\n")
	require.Contains(t, string(entry), "\nIcon="+assets.ID+"\n")
}
