package sheet

// Reply is what a player fills in and sends back: a message, or a spreadsheet that the printed file carries.
type Reply struct {
	Message string
	// Grid stands in for the message on paper.
	Grid Table
	// CSV is the spreadsheet, and FileName what it is saved as.
	CSV      []byte
	FileName string
}

func (r Reply) empty() bool { return r.Message == "" }
