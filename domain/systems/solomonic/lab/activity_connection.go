package lab

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

// connection reads the one that a task names, and objects if it has faded.
func (p *project) connection(t *task) (*ars.Connection, bool) {
	connection, found := record.Find[*ars.Connection](p.Books, t.Connection)
	if found && connection.Faded(p.Season) {
		p.Objections.Add("%s fades on %s, before the season.", connection.Name, connection.Expires)
	}
	return connection, found
}

// connectionJob costs a pawn of Vim, and counts as level 5 beside other work.
func connectionJob(p *project, t *task, change func(*ars.Connection) seasons.Report) job {
	job := job{art: model.Astrology, ability: "Artes Liberales", cost: ars.PawnList{{Form: ars.Vim, Pawns: 1}}}
	if len(p.tasks) > 1 {
		job.need = 5
	}
	if connection, found := p.connection(t); found {
		job.do = func(int) seasons.Report {
			p.pay(job.cost, t.Tell(p.Books))
			return change(connection)
		}
	}
	return job
}

func fixConnection(p *project, t *task) job {
	if connection, found := record.Find[*ars.Connection](p.Books, t.Connection); found {
		connection.ReviewFixing(p.Season, &p.Objections)
	}
	return connectionJob(p, t, func(c *ars.Connection) seasons.Report {
		ars.MustEdit[*ars.Connection](p.Books, c.ID).Fix()
		return seasons.Done("Fixed", "%s now lasts for good.", c.Name)
	})
}

func transferConnection(p *project, t *task) job {
	return connectionJob(p, t, func(c *ars.Connection) seasons.Report {
		copied := ars.ConnectionKind.New().(*ars.Connection)
		copied.Holder, copied.Target, copied.Lasts, copied.Expires = p.who.ID, c.Target, c.Lasts, c.Expires
		p.Create(copied, t.Into)
		return seasons.Done("Transferred", "%s is now a connection too, and lasts as %s does.", t.Into, c.Name)
	})
}
