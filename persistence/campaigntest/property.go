package campaigntest

import (
	"flag"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Property checks a property on the same random cases at every run. The flags -rapid.checks and -rapid.seed ask
// for more cases or for others. The property's testing.TB fails the one case, so that rapid can shrink it.
func Property(t *testing.T, checks int, property func(*rapid.T, testing.TB)) {
	t.Helper()
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for name, value := range map[string]string{
		"rapid.checks": strconv.Itoa(checks), "rapid.seed": "1", "rapid.nofailfile": "true",
	} {
		if !given[name] {
			require.NoError(t, flag.Lookup(name).Value.Set(value))
		}
	}
	rapid.Check(t, func(one *rapid.T) { property(one, oneCase{t, one}) })
}

// oneCase is a test whose failures and clean-ups belong to one of rapid's cases.
type oneCase struct {
	testing.TB
	rapid *rapid.T
}

func (c oneCase) Errorf(format string, values ...any) { c.rapid.Errorf(format, values...) }
func (c oneCase) FailNow()                            { c.rapid.FailNow() }
func (c oneCase) Cleanup(do func())                   { c.rapid.Cleanup(do) }
