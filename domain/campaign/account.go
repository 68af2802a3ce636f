package campaign

import (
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
	changes, err := c.store.Changes(changeset)
	if err != nil {
		return nil, err
	}
	// What the changeset deleted, or an undo has taken away, is put back in view so that links to it keep their names.
	view := record.OpenBooks(c.View(), c.NewID)
	sides := make([][2]record.Record, len(changes))
	for i, change := range changes {
		for side, stored := range []*Stored{change.Before, change.After} {
			if sides[i][side], err = c.Catalog.unsealAny(stored); err != nil {
				return nil, err
			} else if stored != nil && view.Existing(change.Record) == "" {
				view.Put(sides[i][side])
			}
		}
	}
	accounts := make([]Account, len(changes))
	for i, side := range sides {
		accounts[i] = accountOf(side[0], side[1], view)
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
