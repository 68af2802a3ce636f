package sheet

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Beyond these limits Markdown stays text. Without them, the cost of a note could be the square of its length.
const (
	// maxDepth is how deep lists and quotes nest.
	maxDepth = 10
	// maxMarks is how many stars, brackets and the like count in one paragraph.
	maxMarks   = 2000
	maxColumns = 50
)

// shallow opens no list or quote beyond maxDepth, so that its mark stays text.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		if node.Kind() == ast.KindListItem || node.Kind() == ast.KindBlockquote {
			depth++
		}
	}
	if depth >= maxDepth {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// sparing reads a paragraph's marks up to maxMarks.
type sparing struct{ parser.InlineParser }

var marksRead = parser.NewContextKey()

func (s sparing) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	read, _ := pc.Get(marksRead).(int)
	if read >= maxMarks {
		return nil
	}
	pc.Set(marksRead, read+1)
	return s.InlineParser.Parse(parent, block, pc)
}

func (s sparing) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	pc.Set(marksRead, 0)
	if closer, ok := s.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

// narrow makes no table that is wider than maxColumns. Nor does it make a long one that has more cells than
// characters, as it would by filling up short rows.
type narrow struct{ parser.ParagraphTransformer }

func (n narrow) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines, columns, length := node.Lines(), 0, 0
	for _, line := range lines.Sliced(0, lines.Len()) {
		written := bytes.Trim(line.Value(reader.Source()), "| \t\n")
		columns, length = max(columns, 1+bytes.Count(written, []byte("|"))), length+line.Len()
	}
	if columns <= maxColumns && columns*lines.Len() <= length+maxColumns {
		n.ParagraphTransformer.Transform(node, reader, pc)
	}
}
