package arsmagica

import (
	"khatam/domain/record"
	"khatam/domain/rules"
)

var _ rules.Usable = (*Book)(nil)

// OpenTo opens a finished book to whoever can reach it.
func (b *Book) OpenTo(view record.View, who record.ID) (string, bool) {
	return record.NameOf(view, b.Holder), b.Unwritten == 0 && InReach(view, b.Holder, who)
}

// InReach reports whether someone can use what a holder has. Only a person keeps a text to themselves.
func InReach(view record.View, holder, who record.ID) bool {
	_, personal := record.Find[Mortal](view, holder)
	return !personal || holder == who
}
