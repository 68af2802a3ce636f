package assets

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
)

//go:embed library*.json
var shelves embed.FS

// Library joins the starter records of every system, each a JSON array in a file of its own, into one array.
func Library() []byte {
	files, _ := fs.Glob(shelves, "*") // embedded files are always there to read
	lists := make([][]byte, len(files))
	for i, file := range files {
		list, _ := shelves.ReadFile(file)
		lists[i] = bytes.Trim(list, "[] \r\n")
	}
	return fmt.Appendf(nil, "[%s]", bytes.Join(lists, []byte(",")))
}
