package cli

import (
	"cmp"
	"errors"
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/play"
)

type prepareCommand struct {
	File
	Name      string `arg:"" optional:"" help:"What to call it. One of the same name is replaced."`
	Procedure string `arg:"" optional:"" help:"Such as demons.summon, or another prepared ritual to start from."`
	Values
	Drop bool `help:"Delete the prepared ritual of that name."`
}

type preparedReport struct {
	Name      string `json:"name"`
	Procedure string `json:"procedure"`
}

func (p *prepareCommand) Run(c *console) error {
	switch {
	case p.Drop && (p.Name == "" || p.Procedure != ""):
		return usageError{errors.New("--drop takes the name of a prepared ritual, and nothing after it")}
	case p.Procedure != "":
		ritual := Ritual{Procedure: p.Procedure, Values: p.Values, Campaign: p.Path}
		err := ritual.withSession(c, func(session *play.Session) error {
			c.warn("against the rules", session.Plan.Objections...)
			_, err := session.Prepare(p.Name)
			return err
		})
		if err != nil {
			return err
		}
	case p.Name != "" && !p.Drop:
		return usageError{errors.New("give the procedure and its keys after the name")}
	}
	return c.withCampaign(p.Path, func(opened *campaign.Campaign) error {
		if p.Drop {
			preset, found, err := play.PreparedAs(opened, p.Name)
			if !found {
				return cmp.Or(err, fmt.Errorf("no ritual is prepared under the name %q", p.Name))
			}
			if err := opened.Discard(preset.Draft); err != nil {
				return err
			}
		}
		return c.reportPrepared(opened)
	})
}

func (c *console) reportPrepared(opened *campaign.Campaign) error {
	presets, err := play.Prepared(opened)
	if err != nil {
		return err
	}
	prepared, rows := []preparedReport{}, [][]string{}
	for _, preset := range presets {
		prepared = append(prepared, preparedReport{preset.Name, preset.Procedure.Key})
		rows = append(rows, []string{preset.Name, preset.Procedure.Key})
	}
	return c.report(prepared, func(t *text) {
		t.columns("", rows)
		if len(rows) == 0 {
			t.line("No ritual is prepared.")
		}
	})
}
