package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"khatam/domain/campaign"
)

type newCommand struct {
	File
	Demo bool `help:"Fill it with the demo campaign."`
}

func (n *newCommand) Run(c *console) error {
	path := n.Path
	create := func(path string) (*campaign.Campaign, error) {
		return c.Create(path, campaign.CreateOptions{Name: strings.TrimSuffix(filepath.Base(path), campaign.Extension), Systems: c.Catalog.SystemKeys()})
	}
	if n.Demo {
		create = c.CreateDemo
	}
	opened, err := create(path)
	if err != nil {
		return err
	}
	flat, err := opened.Flat(campaign.SettingsID)
	if err := errors.Join(err, opened.Close()); err != nil {
		return err
	}
	return c.report(flat, func(t *text) { t.line("Made %s.", path) })
}

type checkCommand struct{ File }

func (k *checkCommand) Run(c *console) error {
	return c.withCampaign(k.Path, func(opened *campaign.Campaign) error {
		records, faults, err := opened.Check()
		if err != nil {
			return err
		}
		err = c.report(struct {
			OK      bool     `json:"ok"`
			Records int      `json:"records"`
			Faults  []string `json:"faults"`
		}{len(faults) == 0, records, append([]string{}, faults...)}, func(t *text) {
			if len(faults) == 0 {
				t.line("No faults in %d records.", records)
			}
		})
		if err == nil && len(faults) > 0 {
			err = fmt.Errorf("%s has faults:\n  %s", k.Path, strings.Join(faults, "\n  "))
		}
		return err
	})
}

type mendCommand struct{ File }

func (m *mendCommand) Run(c *console) error {
	return c.withCampaign(m.Path, func(opened *campaign.Campaign) error {
		mended, err := c.Mend(opened)
		if err != nil {
			return err
		}
		return c.report(append([]campaign.Mending{}, mended...), func(t *text) {
			for _, mending := range mended {
				t.line("%s", mending)
			}
			if len(mended) == 0 {
				t.line(campaign.NothingMended)
			}
		})
	})
}
