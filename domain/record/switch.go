package record

import (
	"fmt"
)

// Switch is yes or no.
type Switch struct{ held[bool] }

var _ Scalar = Switch{}

// Flag is a field for yes or no.
func Flag(key, label string, at *bool) Field {
	return Field{Key: key, Label: label, Value: Switch{held[bool]{at}}}
}

// On reports whether the switch says yes.
func (s Switch) On() bool { return *s.at }

// Text gives "yes", or nothing for no.
func (s Switch) Text(View) string {
	if *s.at {
		return "yes"
	}
	return ""
}

// Parse takes the usual words for yes and no.
func (s Switch) Parse(text string, _ View) error {
	switch Fold(text) {
	case "yes", "y", "true", "on", "1":
		*s.at = true
	case "no", "n", "false", "off", "0", "":
		*s.at = false
	default:
		return fmt.Errorf("%q is neither yes nor no", text)
	}
	return nil
}

// Check accepts both values.
func (Switch) Check(View) error { return nil }
