package widgets

import "fyne.io/fyne/v2"

// Choices is a list under a search box, which the box's arrows walk and its Enter takes from.
type Choices struct {
	Content *fyne.Container
	taps    []*Tap
	current int
}

// NewChoices makes an empty list.
func NewChoices() *Choices { return &Choices{Content: Column(2)} }

// Under sets the list under its search box.
func (c *Choices) Under(entry *Entry) fyne.CanvasObject {
	return Frame(2, entry, Gap(6), NewScroll(Inset(3, 2, c.Content)))
}

// Clear empties the list.
func (c *Choices) Clear() {
	c.taps, c.current = nil, 0
	Fill(c.Content)
}

// Len counts the choices.
func (c *Choices) Len() int { return len(c.taps) }

// Offer adds a choice. The first is highlighted.
func (c *Choices) Offer(label string, face fyne.CanvasObject, take func()) {
	tap := NewTap(label, Inset(5, 3, face), take)
	tap.Select(len(c.taps) == 0)
	c.taps, c.Content.Objects = append(c.taps, tap), append(c.Content.Objects, tap)
}

// Remark adds a line that is no choice.
func (c *Choices) Remark(words string) {
	Add(c.Content, Inset(5, 3, Small(words)))
}

// Key reports whether it used a key.
func (c *Choices) Key(key fyne.KeyName) bool {
	to := c.current
	switch {
	case len(c.taps) == 0:
		return false
	case key == fyne.KeyDown:
		to = min(to+1, len(c.taps)-1)
	case key == fyne.KeyUp:
		to = max(to-1, 0)
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		c.taps[to].OnTap()
		return true
	default:
		return false
	}
	c.taps[c.current].Select(false)
	c.taps[to].Select(true)
	c.current = to
	return true
}
