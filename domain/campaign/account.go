package campaign

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Account is what a change does to one record, in words.
type Account struct {
	Record record.ID `json:"record"`
	Kind   string    `json:"kind"`
	Name   string    `json:"name"`
	// Verb is "added", "changed" or "deleted".
	Verb        string              `json:"verb"`
	Differences []record.Difference `json:"differences,omitempty"`
}

// Accounts says what a changeset did.
func (c *Campaign) Accounts(changeset int64) ([]Account, error) {
	present := c.View()
	delta, err := present.deltaOf(changeset)
	if err != nil {
		return nil, err
	}
	// What the changeset deleted, or an undo has taken away, is put back in view so that links to it keep their names.
	present.load(delta.IDs)
	view := record.OpenBooks(present, c.NewID)
	for _, id := range delta.IDs {
		if before, after := delta.Sides(id); view.Existing(id) == "" {
			view.Put(cmp.Or(before, after))
		}
	}
	accounts := make([]Account, len(delta.IDs))
	for i, id := range delta.IDs {
		before, after := delta.Sides(id)
		accounts[i] = accountOf(before, after, view)
	}
	return accounts, nil
}

func accountOf(before, after record.Record, view record.View) Account {
	subject, verb := after, "changed"
	switch {
	case after == nil:
		subject, verb = before, "deleted"
	case before == nil && after.Head().Kind.Single:
		before = after.Head().Kind.New()
	case before == nil:
		verb = "added"
	}
	head := subject.Head()
	account := Account{Record: head.ID, Kind: head.Kind.Name, Name: head.Name, Verb: verb}
	if before != nil && after != nil {
		account.Differences = record.Compare(before, after, view)
	}
	return account
}

func accountsIn(books *record.Books) (accounts []Account) {
	for _, id := range books.Touched() {
		before, _ := books.View.Get(id)
		after, exists := books.Get(id)
		if exists {
			record.Tidy(after, books)
		} else if before == nil {
			continue
		}
		if account := accountOf(before, after, books); before == nil || after == nil || len(account.Differences) > 0 {
			accounts = append(accounts, account)
		}
	}
	return accounts
}

// AccountTable lays out what a change does, a line for each difference.
func AccountTable(accounts []Account) sheet.Table {
	var table sheet.Table
	for _, account := range accounts {
		name := sheet.Cell{Text: account.Name, Link: account.Record}
		if len(account.Differences) == 0 {
			table.Row(name, sheet.Words(account.Kind+" "+account.Verb))
		}
		for _, difference := range account.Differences {
			table.Row(name, sheet.Words(difference.String()))
			name = sheet.Cell{}
		}
	}
	return table
}
