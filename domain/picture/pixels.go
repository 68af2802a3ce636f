package picture

import (
	"sync"

	"khatam/domain/record"
)

// mostRemembered bounds the pictures whose pixels are kept, since redrawing a photograph takes a noticeable time.
const mostRemembered = 64

var remembered struct {
	sync.Mutex
	byHash map[record.Hash][]byte
}

// Pixels gives a stored picture upright and with no metadata. It gives nil for one that cannot be read.
func Pixels(hash record.Hash, data []byte) []byte {
	remembered.Lock()
	defer remembered.Unlock()
	pixels, known := remembered.byHash[hash]
	if !known && data != nil {
		if remembered.byHash == nil || len(remembered.byHash) >= mostRemembered {
			remembered.byHash = map[record.Hash][]byte{}
		}
		pixels, _ = redraw(data)
		remembered.byHash[hash] = pixels
	}
	return pixels
}

// Upright gives a stored picture the right way up. Khatam 0.1 stored photographs as they came.
func Upright(hash record.Hash, data []byte) []byte {
	if fromCamera(data) {
		return Pixels(hash, data)
	}
	return data
}
