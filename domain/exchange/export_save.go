package exchange

import (
	"errors"
	"io"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
)

// Save makes an export while publish reads it, so that a large one is never in memory whole.
// If the export fails, so does the reading.
func Save(
	c *campaign.Campaign, task transfer.Task, options ExportOptions, publish func(io.Reader) error,
) (ExportResult, error) {
	content, out := io.Pipe()
	published := make(chan error)
	go func() {
		err := publish(content)
		published <- errors.Join(err, content.Close())
	}()
	result, err := Export(c, task, options, out)
	out.CloseWithError(err)
	if errPublish := <-published; err == nil || errors.Is(err, io.ErrClosedPipe) {
		err = errPublish
	}
	return result, err
}

// counter counts the bytes that pass through it.
type counter struct {
	io.Writer
	bytes int
}

func (c *counter) Write(data []byte) (int, error) {
	c.bytes += len(data)
	return c.Writer.Write(data)
}
