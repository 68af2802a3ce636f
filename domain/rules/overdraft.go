package rules

// Overdrawer is a record that holds something which two copies of a campaign may both spend.
type Overdrawer interface {
	// CoverOverdraft posts in whatever was spent twice, so that no balance is below 0, and says what that was.
	CoverOverdraft() (lacking []string)
}
