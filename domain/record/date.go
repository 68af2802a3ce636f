package record

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"

	"khatam/domain/calendar"
)

// Day is a date in the campaign's calendar, or none.
type Day struct{ at *calendar.Date }

var _ Scalar = Day{}

// Date is a field for a date.
func Date(key, label string, at *calendar.Date) Field {
	return Field{Key: key, Label: label, Value: Day{at}}
}

// Date gives the date.
func (d Day) Date() calendar.Date { return *d.at }

// Text writes the date.
func (d Day) Text(View) string { return d.at.String() }

// Parse reads a date, or a span from the campaign's today.
func (d Day) Parse(text string, view View) error { return d.parse(text, view.Today()) }

func (d Day) parse(text string, today calendar.Date) error {
	date, err := calendar.Parse(text, today)
	if err == nil {
		*d.at = date
	}
	return err
}

// Check refuses a date outside the calendar.
func (d Day) Check(View) error {
	if *d.at != 0 && !d.at.Valid() {
		return errors.New("this date is outside the calendar")
	}
	return nil
}

// MarshalJSONTo writes the date as people do.
func (d Day) MarshalJSONTo(out *jsontext.Encoder) error {
	return out.WriteToken(jsontext.String(d.at.String()))
}

// UnmarshalJSONFrom reads a written date.
func (d Day) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var text string
	if err := json.UnmarshalDecode(in, &text); err != nil {
		return err
	}
	return d.parse(text, 0)
}
