package formats

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"khatam/domain/transfer"
)

// readJSON gives the documents of a file that holds one, an array of them, or one to a line as Foundry's packs do.
func readJSON(data []byte) (documents []json.RawMessage, err error) {
	if nesting(data) > transfer.MaxNesting {
		return nil, fmt.Errorf("it is nested deeper than the limit of %d", transfer.MaxNesting)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	listed := bytes.HasPrefix(bytes.TrimSpace(data), []byte("["))
	if listed {
		_, err = decoder.Token()
	}
	for err == nil && decoder.More() {
		if len(documents) == transfer.MaxRows {
			return nil, fmt.Errorf("it is over the limit of %d documents", transfer.MaxRows)
		}
		documents = append(documents, nil)
		err = decoder.Decode(&documents[len(documents)-1])
	}
	if err == nil && listed {
		_, err = decoder.Token()
	}
	at := decoder.InputOffset()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at = min(syntax.Offset, int64(len(data)))
	} else if err == nil && len(bytes.TrimSpace(data[at:])) > 0 {
		err = errors.New("something follows its end")
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("this JSON stops short; the file may be cut off")
	} else if err != nil {
		return nil, fmt.Errorf("this is not valid JSON, near line %d: %w", 1+bytes.Count(data[:at], []byte("\n")), err)
	}
	return documents, nil
}
