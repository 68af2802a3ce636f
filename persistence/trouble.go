package persistence

import (
	"errors"
	"io/fs"
	"os"

	driver "github.com/glebarez/go-sqlite"
	"gorm.io/gorm"
	codes "modernc.org/sqlite/lib"

	"khatam/domain/campaign"
)

var troubles = map[int]campaign.Trouble{
	codes.SQLITE_FULL:     campaign.DiskFull,
	codes.SQLITE_READONLY: campaign.ReadOnly,
	codes.SQLITE_PERM:     campaign.ReadOnly,
	codes.SQLITE_BUSY:     campaign.Locked,
	codes.SQLITE_IOERR:    campaign.DiskFault,
	codes.SQLITE_CORRUPT:  campaign.Corrupt,
	codes.SQLITE_NOTADB:   campaign.Corrupt,
}

// codeOf is an error's primary SQLite code, or 0.
func codeOf(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// translator is a dialect that words the errors for which a file is at fault.
type translator struct {
	gorm.Dialector
	path string
}

// Translate sees every error that GORM meets.
func (t translator) Translate(err error) error {
	if trouble, known := troubles[codeOf(err)]; known {
		return &campaign.FileError{Path: t.path, Trouble: trouble}
	}
	return err
}

// Reachable looks at the path, because an open file stays writable whatever becomes of its name or its mode.
func (s *store) Reachable() error {
	trouble := &campaign.FileError{Path: s.path}
	switch info, err := os.Stat(s.path); {
	case errors.Is(err, fs.ErrNotExist):
		trouble.Trouble = campaign.Missing
	case err != nil:
		trouble.Trouble = campaign.DiskFault
	case !os.SameFile(info, s.opened):
		trouble.Trouble = campaign.Replaced
	case info.Mode()&0o222 == 0:
		trouble.Trouble = campaign.ReadOnly
	default:
		return nil
	}
	return trouble
}
