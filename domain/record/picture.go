package record

import (
	"errors"
	"strings"
)

// Hash names an attachment by the SHA-256 of its bytes.
type Hash string

// Image is a picture that the campaign file holds.
type Image struct{ held[Hash] }

var _ Scalar = Image{}

// Picture is a field for a picture.
func Picture(key, label string, at *Hash) Field {
	return Field{Key: key, Label: label, Value: Image{held[Hash]{at}}}
}

// Hash names the picture, or is empty.
func (i Image) Hash() Hash { return *i.at }

// Set names another picture, with no check.
func (i Image) Set(hash Hash) { *i.at = hash }

// Text gives the hash.
func (i Image) Text(View) string { return string(*i.at) }

// Attacher is a view that can take a picture's file into the campaign.
type Attacher interface {
	Attach(file string) (Hash, error)
}

// Parse takes the hash of a picture that is already in the campaign, or through an Attacher the name of a file.
func (i Image) Parse(text string, view View) error {
	hash := Hash(strings.TrimSpace(text))
	err := checkPicture(hash, view)
	if attacher, ok := view.(Attacher); ok && err != nil {
		hash, err = attacher.Attach(text)
	}
	if err == nil {
		*i.at = hash
	}
	return err
}

// Check refuses a picture that the campaign does not hold.
func (i Image) Check(view View) error { return checkPicture(*i.at, view) }

func checkPicture(hash Hash, view View) error {
	if hash != "" && view.Picture(hash) == nil {
		return errors.New("the campaign holds no such picture")
	}
	return nil
}

// Pictures lists the pictures that a form shows.
func Pictures(form Form) []Hash {
	var hashes []Hash
	Walk(form, func(_ Path, field Field) {
		if image, ok := field.Value.(Image); ok && image.Hash() != "" {
			hashes = append(hashes, image.Hash())
		}
	})
	return hashes
}
