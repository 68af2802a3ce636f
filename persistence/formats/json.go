package formats

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"

	"khatam/domain/record"
	"khatam/domain/transfer"
)

// readJSON gives the documents of a file that holds one, an array of them, or one to a line as Foundry's packs do.
func readJSON(data []byte) ([]jsontext.Value, error) {
	var documents []jsontext.Value
	in := jsontext.NewDecoder(bytes.NewBuffer(data), record.JSONOptions)
	depth := 0 // at which the documents lie
	if in.PeekKind() == jsontext.KindBeginArray {
		depth = 1
	}
	for from := int64(0); ; {
		token, err := in.ReadToken()
		switch now := in.StackDepth(); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, invalidJSON(data, in.InputOffset(), err)
		case now > transfer.MaxNesting:
			return nil, fmt.Errorf("it is nested deeper than the limit of %d", transfer.MaxNesting)
		case now > depth:
		case now < depth && len(bytes.TrimSpace(data[in.InputOffset():])) > 0:
			return nil, invalidJSON(data, in.InputOffset(), errors.New("something follows its end"))
		case now < depth || token.Kind() == jsontext.KindBeginArray:
			from = in.InputOffset()
		case len(documents) == transfer.MaxRows:
			return nil, fmt.Errorf("it is over the limit of %d documents", transfer.MaxRows)
		default:
			documents = append(documents, bytes.TrimLeft(data[from:in.InputOffset()], ", \t\r\n"))
			from = in.InputOffset()
		}
	}
}

func invalidJSON(data []byte, at int64, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("this JSON stops short; the file may be cut off")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		at, err = min(syntax.ByteOffset, int64(len(data))), syntax.Err
	}
	return fmt.Errorf("this is not valid JSON, near line %d: %w", 1+bytes.Count(data[:at], []byte("\n")), err)
}
