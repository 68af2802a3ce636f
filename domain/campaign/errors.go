package campaign

import "errors"

// ErrHidden means that players may not know of a record.
var ErrHidden = errors.New("this is hidden from players")
