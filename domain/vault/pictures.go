package vault

import (
	"errors"
	"fmt"
	"io/fs"

	"khatam/domain/picture"
	"khatam/domain/record"
	"khatam/domain/transfer"
)

// pictures reads each of a folder's pictures once, when a file first shows it.
type pictures struct {
	files fs.FS
	into  map[record.Hash][]byte
	read  map[string]pictureRead
	size  int
}

type pictureRead struct {
	hash record.Hash
	err  error
}

func (p *pictures) load(name string) (record.Hash, error) {
	read, done := p.read[name]
	if !done {
		read.hash, read.err = p.open(name)
		p.read[name] = read
	}
	return read.hash, read.err
}

func (p *pictures) open(name string) (record.Hash, error) {
	if name == "" {
		return "", errors.New("the folder has no such picture")
	} else if p.size > transfer.MaxUnpacked {
		return "", fmt.Errorf("one import takes %d MiB of pictures", transfer.MaxUnpacked>>20)
	}
	file, err := p.files.Open(name)
	if err != nil {
		return "", err
	}
	data, err := picture.Read(file)
	if err != nil {
		return "", err
	}
	hash := picture.Hash(data)
	p.into[hash], p.size = data, p.size+len(data)
	return hash, nil
}
