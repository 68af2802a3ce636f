package hermetic

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
	"khatam/domain/rules"
)

var _ rules.Usable = (*Spell)(nil)

// OpenTo opens a spell to each magus who can reach a lab text of it.
func (s *Spell) OpenTo(view record.View, who record.ID) (string, bool) {
	_, isMagus := record.Find[*Magus](view, who)
	for _, text := range s.Texts {
		if isMagus && ars.InReach(view, text.Holder, who) {
			return record.NameOf(view, text.Holder), true
		}
	}
	return "", false
}
