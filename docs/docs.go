// Package docs is the manual, which the app shows from the same files.
package docs

import "embed"

// Pages holds the manual's Markdown.
//
//go:embed *.md
var Pages embed.FS
