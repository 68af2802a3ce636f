package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// Replacing is the flag of any command that writes a file.
type Replacing struct {
	Replace bool `help:"Replace a file that is at OUT without asking."`
}

// write makes a printout's or an export's file.
// It asks a person before it replaces one, and tells a script that it has.
func (r Replacing) write(c *console, path string, content io.Reader) error {
	taken, err := c.FileStore.Occupied(path)
	if err != nil {
		return err
	}
	unasked := taken && !r.Replace
	if unasked && c.terminal != nil && !c.agrees(path+" exists already. Replace it?") {
		return fmt.Errorf("%s is left as it was; give -o another name, or add --replace", path)
	}
	if err := c.FileStore.Publish(path, content); err != nil {
		return err
	}
	if unasked && c.terminal == nil {
		c.warn("note", "replaced the existing file "+path)
	}
	return nil
}

// agrees asks a question at the terminal.
func (c *console) agrees(question string) bool {
	_, _ = fmt.Fprintf(c.err, "%s [y/N] ", printable(question))
	answer, _ := bufio.NewReader(c.terminal).ReadString('\n') // no answer is a no
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}
