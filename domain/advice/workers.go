package advice

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// inParallel does so many shares of work at once.
// A panic in one is raised again here, where the caller's guard can meet it.
func inParallel(shares int, work func(share int)) {
	var workers sync.WaitGroup
	var fault atomic.Pointer[string]
	for share := range shares {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					fault.Store(new(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
				}
			}()
			work(share)
		})
	}
	workers.Wait()
	if cause := fault.Load(); cause != nil {
		panic(*cause)
	}
}
