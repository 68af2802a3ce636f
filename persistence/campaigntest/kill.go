package campaigntest

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Kills is how often each kill test kills its child process.
var Kills = flag.Int("kills", 12, "how often each kill test kills its victim")

const (
	ordersVariable = "KHATAM_VICTIM"
	acknowledged   = "acknowledged"
)

// Orders gives the child process the arguments that Kill passed on. In any other process it gives nothing.
func Orders() []string {
	if orders, victim := os.LookupEnv(ordersVariable); victim {
		return strings.Split(orders, "\n")
	}
	return nil
}

// Acknowledge tells the parent test that the child process is ready, and after that of each change that it has made.
func Acknowledge() { fmt.Println(acknowledged) }

// Death is what the child process had done when it was killed.
type Death struct {
	// Acknowledged counts its changes.
	Acknowledged int
	// Writing says that it left a journal, and so died inside a transaction.
	Writing bool
}

// Kill runs the calling test in a process of its own, and kills it at a random moment within a span of
// its being ready. Half of the time it then waits for the file's journal, to strike inside a write.
func Kill(t *testing.T, random *rand.Rand, span time.Duration, path string, orders ...string) (death Death) {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), ordersVariable+"="+strings.Join(append([]string{path}, orders...), "\n"))
	victim.Stderr = os.Stderr
	out, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	lines := bufio.NewScanner(out)
	lines.Scan()
	ready := lines.Text()

	writing := func() bool {
		_, err := os.Stat(path + "-journal")
		return err == nil
	}
	time.Sleep(time.Duration(random.Int64N(int64(span))))
	if random.IntN(2) == 0 {
		for start := time.Now(); !writing() && time.Since(start) < span; {
			time.Sleep(50 * time.Microsecond)
		}
		time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
	}
	_ = victim.Process.Kill() // it may have finished
	var said []string
	for lines.Scan() {
		if lines.Text() == acknowledged {
			death.Acknowledged++
		} else if lines.Text() != "PASS" {
			said = append(said, lines.Text())
		}
	}
	_ = victim.Wait() // which reports the kill
	require.Equal(t, acknowledged, ready, said)
	require.Empty(t, said, "the victim failed by itself")
	death.Writing = writing()
	return death
}
