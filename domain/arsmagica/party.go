package arsmagica

import (
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Someone is a row that names a person or a spirit.
type Someone struct{ Who record.ID }

// Fields describes the row.
func (s *Someone) Fields() []record.Field {
	return []record.Field{record.LinkTo("who", "Who", &s.Who, BeingKinds()...).Needed()}
}

// Party reads those at the table who belong to Ars Magica, and are not away.
func Party(view record.View) (party []Actor) {
	for _, id := range rules.Party(view, PersonKinds) {
		if who := ActorOf(view, id); who.OnRecord() && who.Absence() == "" {
			party = append(party, who)
		}
	}
	return party
}
