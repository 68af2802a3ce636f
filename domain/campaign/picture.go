package campaign

import (
	"io/fs"

	"khatam/domain/picture"
	"khatam/domain/record"
)

// AttachFile stores a picture in the campaign and gives the hash that a field can point at.
func (c *Campaign) AttachFile(folder fs.FS, name string) (record.Hash, error) {
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	data, err := picture.Read(file)
	if err != nil {
		return "", err
	}
	return c.Attach(data)
}

// Attach is AttachFile for a picture that package picture has read or made.
func (c *Campaign) Attach(data []byte) (record.Hash, error) {
	hash := picture.Hash(data)
	return hash, c.store.Write(func(w Writer) error { return w.Attach(hash, data) })
}
