package persistence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"khatam/domain/campaign"
)

// A backup's name is all that is known of it, as in "2026-03-01 200000Z r41 on closing.khatam".
const backupTime = "2006-01-02 150405Z"

var backupName = regexp.MustCompile(`^(\S+ \d+Z) r(\d+) ([a-z ]+)\` + campaign.Extension + `$`)

func backupFolder(path string) string {
	return filepath.Join(filepath.Dir(path), "Khatam backups", filepath.Base(path))
}

// Backups lists a campaign's backups, the newest first. Any other file in their folder is left alone.
func (FileStore) Backups(path string) (backups []campaign.Backup, err error) {
	folder := backupFolder(path)
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		parts := backupName.FindStringSubmatch(file.Name())
		if parts == nil {
			continue
		}
		at, errTime := time.Parse(backupTime, parts[1])
		revision, errRevision := strconv.ParseInt(parts[2], 10, 64)
		// An empty one was killed between claiming its name and taking it.
		if info, errInfo := file.Info(); cmp.Or(errTime, errRevision, errInfo) == nil && info.Size() > 0 {
			backups = append(backups, campaign.Backup{
				Path: filepath.Join(folder, file.Name()), At: at.Local(), Occasion: campaign.Occasion(parts[3]), Revision: revision, Bytes: info.Size(),
			})
		}
	}
	slices.SortFunc(backups, func(a, b campaign.Backup) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(b.Revision, a.Revision)) })
	return backups, err
}

// BackUp copies the campaign through a connection of its own, so that the campaign can be read meanwhile.
func (files FileStore) BackUp(path string, at time.Time, occasion campaign.Occasion) (made bool, err error) {
	s, err := admit(path, reading)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	ctx, done := copying.begin(s.path)
	defer done()
	revision, errRevision := s.Revision()
	backups, err := files.Backups(path)
	if err := cmp.Or(errRevision, err); err != nil {
		return false, err
	}
	if backedUp(backups, revision, occasion) {
		return false, nil
	}
	folder := backupFolder(path)
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return false, err
	}
	sweep(folder)
	name := fmt.Sprintf("%s r%d %s%s", at.UTC().Format(backupTime), revision, occasion, campaign.Extension)
	if err = s.copyTo(ctx, filepath.Join(folder, name)); err != nil && errors.Is(ctx.Err(), context.Canceled) {
		err = campaign.ErrGaveWay
	}
	return err == nil, err
}

// backedUp reports whether some backups, the newest first, make another needless.
func backedUp(backups []campaign.Backup, revision int64, occasion campaign.Occasion) bool {
	// Damage and upgrades change a file without a revision, so what is about to be rewritten gets a backup of its own.
	if occasion == campaign.BeforeUpgrade || occasion == campaign.BeforeMending {
		return slices.ContainsFunc(backups, func(b campaign.Backup) bool { return b.Revision == revision && b.Occasion == occasion })
	}
	return len(backups) > 0 && backups[0].Revision == revision
}

// sweep deletes what killed backups have left. One that it cannot delete is tried again next time.
func sweep(folder string) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		info, err := file.Info()
		if err != nil {
			continue
		}
		abandoned := strings.HasPrefix(file.Name(), unfinished) && time.Since(info.ModTime()) > time.Hour
		if onlyClaimed := info.Size() == 0 && backupName.MatchString(file.Name()); abandoned || onlyClaimed {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}

// Drop deletes a backup. Another program may have done so first.
func (FileStore) Drop(backup campaign.Backup) error { return os.RemoveAll(backup.Path) }
