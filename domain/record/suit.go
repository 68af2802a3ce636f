package record

// Suited is a form with fields that only some campaigns have a use for.
type Suited interface {
	// Suit makes those fields Idle if this campaign has none. It changes no value.
	Suit(View)
}

// Suit calls a form's Suit method, if it has one, and gives the form back.
func Suit[F Form](form F, view View) F {
	if suited, ok := Form(form).(Suited); ok {
		suited.Suit(view)
	}
	return form
}
