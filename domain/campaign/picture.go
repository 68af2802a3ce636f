package campaign

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // the two formats that every medium can draw
	_ "image/png"
	"io"
	"io/fs"

	"khatam/domain/record"
)

// The largest picture.
const (
	MaxPictureBytes = 8 << 20
	MaxPictureSide  = 6000
)

// AttachFile stores a picture in the campaign and gives the hash that a field can point at.
func (c *Campaign) AttachFile(folder fs.FS, name string) (record.Hash, error) {
	picture, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	data, err := ReadPicture(picture)
	if err != nil {
		return "", err
	}
	hash := PictureHash(data)
	return hash, c.store.Write(func(w Writer) error { return w.Attach(hash, data) })
}

// ReadPicture reads a file, closes it, and checks that it is a picture.
func ReadPicture(file io.ReadCloser) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxPictureBytes+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return data, CheckPicture(data)
}

// CheckPicture refuses anything but a whole PNG or JPEG within the limits.
func CheckPicture(data []byte) error {
	if len(data) > MaxPictureBytes {
		return fmt.Errorf("the picture is over the limit of %d MiB", MaxPictureBytes>>20)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return errors.New("this is not a PNG or JPEG picture")
	}
	if max(size.Width, size.Height) > MaxPictureSide {
		return fmt.Errorf("the picture is %d by %d pixels, over the limit of %d a side",
			size.Width, size.Height, MaxPictureSide)
	}
	if _, _, err := image.Decode(bytes.NewReader(data)); err != nil {
		return fmt.Errorf("the picture is damaged: %w", err)
	}
	return nil
}

// PictureHash is the name that a picture is stored under.
func PictureHash(data []byte) record.Hash {
	sum := sha256.Sum256(data)
	return record.Hash(hex.EncodeToString(sum[:]))
}
