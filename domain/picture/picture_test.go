package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/picture"
)

// photo is a JPEG whose left half is white. With an orientation, it has the Exif block that a phone writes.
func photo(t *testing.T, width, height int, orientation byte) []byte {
	pixels := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(pixels, image.Rect(0, 0, width/2, height), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, pixels, nil))
	if orientation == 0 {
		return file.Bytes()
	}
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func read(t *testing.T, file []byte) ([]byte, image.Image) {
	stored, err := picture.Read(io.NopCloser(bytes.NewReader(file)))
	require.NoError(t, err)
	require.NoError(t, picture.Check(stored))
	pixels, _, err := image.Decode(bytes.NewReader(stored))
	require.NoError(t, err)
	return stored, pixels
}

func TestAPhotographIsTurnedUpright(t *testing.T) {
	const turnClockwise = 6
	file := photo(t, 64, 32, turnClockwise)
	stored, pixels := read(t, file)
	require.NotContains(t, string(stored), "Exif")
	require.Equal(t, image.Pt(32, 64), pixels.Bounds().Size())
	require.Greater(t, color.GrayModel.Convert(pixels.At(16, 4)).(color.Gray).Y, uint8(240))
	require.Equal(t, stored, picture.Upright(picture.Hash(file), file), "as is one that was stored as it came")
}

func TestAPlainPictureIsKeptAndALargeOneShrunk(t *testing.T) {
	stored, _ := read(t, photo(t, 64, 32, 0))
	require.Equal(t, photo(t, 64, 32, 0), stored)
	_, pixels := read(t, photo(t, 12288, 64, 0))
	require.Equal(t, image.Pt(3072, 16), pixels.Bounds().Size())
}

func TestWebPIsRead(t *testing.T) {
	file, err := os.ReadFile("testdata/red.webp")
	require.NoError(t, err)
	_, pixels := read(t, file)
	require.Equal(t, image.Pt(6, 4), pixels.Bounds().Size())
	red, green, _, _ := pixels.At(2, 2).RGBA()
	require.Greater(t, red, 8*green)
}

func TestWhatIsNoPictureIsRefused(t *testing.T) {
	huge := photo(t, 8, 8, 0)
	copy(huge[bytes.Index(huge, []byte("\xff\xc0"))+5:], "\xff\x00\xff\x00")
	for cause, file := range map[string][]byte{
		"not a PNG, JPEG or WebP": []byte("words"),
		"damaged":                 photo(t, 640, 640, 0)[:900],
		"65280 by 65280 pixels":   huge,
	} {
		_, err := picture.Read(io.NopCloser(bytes.NewReader(file)))
		require.ErrorContains(t, err, cause)
	}
}
