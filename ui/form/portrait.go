package form

import (
	"fmt"
	"os"
	"path/filepath"

	"khatam/domain/picture"
	"khatam/domain/record"
	"khatam/ui/widgets"
)

// AskPortrait lets the GM crop the picture in a file, and gives the portrait once it is stored.
func (h Host) AskPortrait(path string, use func(record.Hash)) {
	file, err := os.Open(path)
	if h.Fail(err) {
		return
	}
	data, err := picture.Read(file)
	if err != nil {
		h.Fail(fmt.Errorf("%s: %w", filepath.Base(path), err))
		return
	}
	h.Crop(data, use)
}

// Crop is AskPortrait for a picture that has been read.
func (h Host) Crop(data []byte, use func(record.Hash)) {
	const previewSide = 760
	pixels, err := picture.Decode(data, previewSide)
	if h.Fail(err) {
		return
	}
	cropper := widgets.NewCropper(pixels)
	body := widgets.Column(8, cropper,
		widgets.Wrap(8, widgets.Chip("Closer", func() { cropper.Zoom(1) }), widgets.Chip("Wider", func() { cropper.Zoom(-1) }),
			widgets.Small("Drag the square over the face. The wheel sizes it.")))
	widgets.Confirm(h.Canvas(), "Crop the portrait", body, "Use this portrait", func() {
		portrait, err := picture.Crop(data, cropper.Frame)
		if h.Fail(err) {
			return
		}
		if hash, err := h.Campaign.Attach(portrait); !h.Fail(err) {
			use(hash)
		}
	})
}
