package solomonic

import "khatam/domain/record"

// connection reads the one that a task names, and objects if it has faded.
func (b *bench) connection(t *Task) (*Connection, bool) {
	connection, found := record.Find[*Connection](b.books, t.Connection)
	if found && connection.faded(b.season) {
		b.objections.Add("%s fades on %s, before the season.", connection.Name, connection.Expires)
	}
	return connection, found
}

// connectionJob costs a pawn of Vim, and counts as level 5 beside other work.
func connectionJob(b *bench, t *Task, change func(*Connection) report) job {
	job := job{art: Astrology, ability: "Artes Liberales", cost: handful{{Vim, 1}}}
	if len(b.tasks) > 1 {
		job.need = 5
	}
	if connection, found := b.connection(t); found {
		job.do = func(int) report {
			b.pay(job.cost, t.Tell(b.books))
			return change(connection)
		}
	}
	return job
}

func fixConnection(b *bench, t *Task) job {
	if connection, found := record.Find[*Connection](b.books, t.Connection); found && connection.Expires == 0 && connection.bonus() >= indefinite.bonus() {
		b.objections.Add("%s lasts for good already.", connection.Name)
	}
	return connectionJob(b, t, func(c *Connection) report {
		if c = edit[*Connection](b.books, c.ID); c.bonus() < trueNameBonus {
			c.Lasts = indefinite
		}
		c.Expires = 0
		return done("Fixed", "%s now lasts for good.", c.Name)
	})
}

func transferConnection(b *bench, t *Task) job {
	return connectionJob(b, t, func(c *Connection) report {
		copied := ConnectionKind.New().(*Connection)
		copied.Holder, copied.Target, copied.Lasts, copied.Expires = b.who.ID, c.Target, c.Lasts, c.Expires
		b.create(copied, t.Into)
		return done("Transferred", "%s is now a connection too, and lasts as %s does.", t.Into, c.Name)
	})
}
