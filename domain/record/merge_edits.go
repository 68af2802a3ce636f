package record

// MergeEdits carries the edits that turned base into edited over to current, field by field. Where current
// has its own change to a field it takes the edit too, and the field's label is returned as a clash.
func MergeEdits(base, edited, current Form) (clashes []string, err error) {
	bases, currents := FieldsOf(base), FieldsOf(current)
	for i, field := range FieldsOf(edited) {
		was, now := bases[i].Value, currents[i].Value
		if Same(was, field.Value) {
			continue
		}
		if !Same(was, now) && !Same(field.Value, now) {
			clashes = append(clashes, field.Label)
		}
		if err := CopyValue(field.Value, now); err != nil {
			return nil, err
		}
	}
	return clashes, nil
}
