package ritual

import "khatam/domain/record"

// Inner plays a whole procedure as one step of a told one, and leaves the outer outcome as it was.
func (r *Run) Inner(procedure *Procedure, play func(*Run) Outcome) Outcome {
	outer, inSequel, told := r.procedure, r.inSequel, r.telling.Progress
	defer func() {
		t := r.telling
		r.procedure, r.inSequel = outer, inSequel
		t.Outcome = told.Outcome
		t.Sequel = told.Sequel
		t.SequelOutcome = told.SequelOutcome
		t.Next, t.Announced, t.Besides = told.Next, told.Announced, told.Besides
		t.Part = told.Part
		t.Values = told.Values
	}()
	r.procedure, r.inSequel, r.telling.Values = procedure, false, map[string]float64{}
	return play(r)
}

// Flush makes the queued changes at once, for a rule whose later steps must see them in books of its own.
func (r *Run) Flush(books *record.Books) {
	for _, booking := range r.telling.Bookings {
		booking(books)
	}
	r.telling.Bookings = nil
}
