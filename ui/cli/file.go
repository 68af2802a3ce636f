package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"khatam/domain/campaign"
)

type newCommand struct {
	File
	Demo bool `help:"Fill it with the demo campaign."`
}

func (n *newCommand) Run(c *console) error {
	path := n.File.File
	create := func(path string) (*campaign.Campaign, error) {
		return c.Create(path, campaign.Founding{Name: strings.TrimSuffix(filepath.Base(path), campaign.Extension), Systems: c.Catalog.SystemKeys()})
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
	return report(c, flat, func(t *text) { t.line("Made %s.", path) })
}

type exportCommand struct {
	File
	Out  string `short:"o" required:"" help:"Where to write, as NAME.json." placeholder:"OUT"`
	Kind string `help:"Only this kind."`
}

func (e *exportCommand) Run(c *console) error {
	var kinds []string
	if e.Kind != "" {
		kind, err := c.Catalog.Kind(e.Kind)
		if err != nil {
			return err
		}
		kinds = []string{kind.Key}
	}
	if !strings.EqualFold(filepath.Ext(e.Out), ".json") {
		return usageError{fmt.Errorf("the format follows the extension, and %s does not end in .json", e.Out)}
	}
	return c.within(e.File.File, func(opened *campaign.Campaign) error {
		if sameFile(e.File.File, e.Out) {
			return fmt.Errorf("%s is the campaign itself", e.Out)
		}
		var exported bytes.Buffer
		if err := opened.Export(&exported, kinds...); err != nil {
			return err
		}
		if err := c.Shelf.Publish(e.Out, &exported); err != nil {
			return err
		}
		return report(c, struct {
			File string `json:"file"`
		}{e.Out}, func(t *text) { t.line("Wrote %s.", e.Out) })
	})
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

type checkCommand struct{ File }

func (k *checkCommand) Run(c *console) error {
	return c.within(k.File.File, func(opened *campaign.Campaign) error {
		records, faults, err := opened.Check()
		if err != nil {
			return err
		}
		err = report(c, struct {
			OK      bool     `json:"ok"`
			Records int      `json:"records"`
			Faults  []string `json:"faults"`
		}{len(faults) == 0, records, append([]string{}, faults...)}, func(t *text) {
			if len(faults) == 0 {
				t.line("No faults in %d records.", records)
			}
		})
		if err == nil && len(faults) > 0 {
			err = fmt.Errorf("%s has faults:\n  %s", k.File.File, strings.Join(faults, "\n  "))
		}
		return err
	})
}
