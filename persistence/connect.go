package persistence

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/glebarez/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	"gorm.io/gorm/schema"
)

// The ways to connect to a file. The rollback journal keeps a campaign at rest in one file, which can be copied or synced.
var (
	writing = url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_pragma": {"busy_timeout(10000)", "foreign_keys(1)", "synchronous(FULL)"}}
	// reading syncs nothing, so that a copy holds its lock no longer than it must.
	reading = url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(10000)", "synchronous(OFF)"}}
	// glancing takes no lock and replays no journal.
	glancing = url.Values{"mode": {"ro"}, "immutable": {"1"}}
)

func connect(path string, options url.Values) (*store, error) {
	absolute, errPath := filepath.Abs(path)
	opened, err := os.Stat(path)
	if err := errors.Join(errPath, err); err != nil {
		return nil, err
	}
	// Windows reads a file's identity only when it is first compared.
	os.SameFile(opened, opened)
	// A URL keeps ?, # and % in a path from naming another file.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options.Encode()}
	db, err := gorm.Open(translator{sqlite.Open(address.String()), absolute}, &gorm.Config{
		Logger: logger.Discard, SkipDefaultTransaction: true, CreateBatchSize: 100, TranslateError: true,
		NamingStrategy: schema.NamingStrategy{NameReplacer: strings.NewReplacer("Model", "")},
	})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	return &store{reader: reader{db}, pool: pool, path: absolute, opened: opened}, nil
}
