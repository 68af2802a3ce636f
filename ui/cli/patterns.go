package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

const wildcards = "*?"

// expandPatterns puts the files that match in the place of each path with a wildcard, as no Windows shell does.
// A file that really has such a name stands for itself.
func expandPatterns(paths []string) (files []string, err error) {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil || !strings.ContainsAny(path, wildcards) {
			files = append(files, path)
			continue
		}
		matches, err := filepath.Glob(globOf(path))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if matches = slices.DeleteFunc(matches, isFolder); len(matches) == 0 {
			return nil, fmt.Errorf("no file matches %s", path)
		}
		files = append(files, matches...)
	}
	return files, nil
}

// globOf gives a pattern the meaning that it has on Windows: a bracket is itself, and a name with a wildcard
// matches whatever its case.
func globOf(pattern string) string {
	volume := filepath.VolumeName(pattern)
	var glob strings.Builder
	for name := range strings.SplitAfterSeq(filepath.ToSlash(pattern[len(volume):]), "/") {
		anyCase := strings.ContainsAny(name, wildcards)
		for _, letter := range name {
			lower, upper := unicode.ToLower(letter), unicode.ToUpper(letter)
			switch {
			case letter == '[':
				glob.WriteString("[[]")
			case anyCase && lower != upper:
				fmt.Fprintf(&glob, "[%c%c%c]", letter, lower, upper)
			default:
				glob.WriteRune(letter)
			}
		}
	}
	return volume + filepath.FromSlash(glob.String())
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
