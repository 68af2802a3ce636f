package campaign

import (
	"errors"
	"sync"
)

// A rule cannot handle a failure to read, so a view keeps the first one for its caller. In case the caller
// forgets to ask, the campaign keeps it too, and the window and the command line report what is left there.

// uncheckedErrors are the failures of the views whose Err has not been called since.
type uncheckedErrors struct {
	lock   sync.Mutex
	byView map[*View]error
}

func (u *uncheckedErrors) add(view *View, err error) {
	u.lock.Lock()
	defer u.lock.Unlock()
	if u.byView == nil {
		u.byView = map[*View]error{}
	}
	u.byView[view] = err
}

func (u *uncheckedErrors) remove(view *View) {
	u.lock.Lock()
	defer u.lock.Unlock()
	delete(u.byView, view)
}

// UncheckedError gives, once, a failure to read that nobody asked its view for.
func (c *Campaign) UncheckedError() (err error) {
	c.unchecked.lock.Lock()
	defer c.unchecked.lock.Unlock()
	for _, err = range c.unchecked.byView {
		break
	}
	clear(c.unchecked.byView)
	return err
}

// Err is the first failure to read.
func (v *View) Err() error {
	if v.err != nil {
		v.unchecked.remove(v)
	}
	return v.err
}

// Fail notes a failure to read, unless the error is nil.
func (v *View) Fail(err error) {
	if v.err != nil || err == nil {
		return
	}
	v.err = err
	if _, damaged := errors.AsType[DamagedError](err); v.present != nil {
		v.present.Fail(err)
	} else if !damaged { // which MetDamage reports
		v.unchecked.add(v, err)
	}
}
