package arsmagica

import "khatam/domain/record"

// EditLater makes a change to one record of the books, if it is still there.
func EditLater[T record.Record](id record.ID, change func(T, *record.Books)) func(*record.Books) {
	return func(books *record.Books) {
		if rec, found := books.Edit[T](id); found {
			change(rec, books)
		}
	}
}

// MustEdit gives a record of the books to change. The rule has just read it there.
func MustEdit[T record.Record](books *record.Books, id record.ID) T {
	rec, _ := books.Edit[T](id)
	return rec
}
