package sheet

import "slices"

// Prepend puts another page's sections before all of this one's.
func (p *Page) Prepend(front Page) { p.Sections = slices.Concat(front.Sections, p.Sections) }
