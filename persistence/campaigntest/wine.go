//go:build wine

package campaigntest

import _ "unsafe" // for go:linkname

// Wine 8 lacks the call by which os.RemoveAll deletes, and refuses it with a code that Go does not expect.
// This is Go's own switch for the older call, which it also uses on FAT32.
//
//go:linkname deleteTheOlderWay internal/syscall/windows.TestDeleteatFallback
var deleteTheOlderWay bool

func init() { deleteTheOlderWay = true }
