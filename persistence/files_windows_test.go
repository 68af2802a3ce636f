package persistence

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheNameOfADeviceIsRefused(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"NUL", "con", "Aux", "COM1", "LPT9"} {
		path := filepath.Join(folder, name)
		require.ErrorContains(t, FileStore{}.Create(path, linkedPair), "Windows keeps that name")
		require.ErrorContains(t, FileStore{}.Publish(path, strings.NewReader("text")), "Windows keeps that name")
		require.Empty(t, filesBeside(t, path))
	}
	require.NoError(t, FileStore{}.Create(filepath.Join(folder, "Conan.khatam"), linkedPair))
}
