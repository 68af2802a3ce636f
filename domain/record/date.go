package record

import (
	"encoding/json"
	"errors"

	"khatam/domain/calendar"
)

// Day is a date in the campaign's calendar, or none.
type Day struct{ at *calendar.Date }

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

// MarshalJSON writes the date as people do.
func (d Day) MarshalJSON() ([]byte, error) { return json.Marshal(d.at.String()) }

// UnmarshalJSON reads a written date.
func (d Day) UnmarshalJSON(data []byte) error {
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	return d.parse(text, 0)
}
