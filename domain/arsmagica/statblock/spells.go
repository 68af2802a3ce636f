package statblock

import (
	"slices"
	"strings"
)

var spellFigures = pattern(`\((\p{L}[\p{L} ()]*?) ?(\d{1,3})(,? (?i:ritual))?(?: ?/ ?([^()\n]*))?\)` +
	`(?:[*†]*[,;]?\s?(?i:master(?:y|ed)):? (\d{1,2})(?: ?\(([^()]*)\))?)?`)

const (
	technique = `(?:Cr|In|Mu|Pe|Re)`
	shortForm = `(?:An|Aq|Au|Co|He|Ig|Im|Me|Te|Vi)`
	requisite = `(?: ?\((?:` + technique + `|` + shortForm + `|[, ])+\))?`
	design    = `(` + technique + requisite + ` ?/?` + shortForm + requisite + `),? ?(?i:level |lvl ?|l)?(\d{1,3})`
	castWith  = `(?:[,;:/ ]+[(\[]?(?i:casting total:? |cast:? |ct:? )?(\+\d+)[)\]]?)?`
)

// spellForms are the players' ways to write a Hermetic spell on a line of its own.
var spellForms = []respelling{
	{pattern(`(` + technique + `|` + shortForm + `)\[((?:` + technique + `|` + shortForm + `)+)\]`), "$1($2)"},
	{pattern(`^[(\[]?` + design + `[)\]]?[:,]? (?:[-–—] )?(\pL[^()+]*?)` + castWith + `$`), "$3 ($1 $2/$4)"},
	{pattern(`^((?:[^()]|\([^()]*\))*?)(?:[:,]| [-–—])? [(\[]?` + design + `(?:[)\]]|\b)` + castWith +
		`([,; ].*|$)`), "$1 ($2 $3/$4)$5"},
	{pattern(`(\d)/\)`), "$1)"}, // which the others leave where there is no casting total
}

// pageReference would be taken for a spell's Art and level.
var pageReference = pattern(` ?\([^()]*\b(?:p|pp|pg|page)\.? ?\d+\)`)

// asPrinted writes the spells of a text as the books do.
func asPrinted(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = pageReference().ReplaceAllString(line, "")
		if match := spellFigures().FindStringSubmatch(line); match == nil || strings.HasSuffix(match[0], match[2]+")") {
			lines[i] = respelt(line, spellForms)
		}
	}
	return strings.Join(lines, "\n")
}

// readSpells finds each spell by its bracket. Several may share a line.
func (b *Block) readSpells(text string) (rest []string) {
	text = asPrinted(strings.ReplaceAll(text, "\n\n", "\n"))
	from := 0
	for _, at := range spellFigures().FindAllStringSubmatchIndex(text, -1) {
		before := strings.Trim(text[from:at[0]], " \n,;.*")
		// A name may wrap once. Anything further up is a remark on the spell before.
		if cut := strings.LastIndex(before, "\n"); cut >= 0 &&
			(len(before) > longestTitle || startsLow(before) || strings.ContainsAny(before[:cut], "():.\n")) {
			rest, before = append(rest, before[:cut]), before[cut+1:]
		}
		spell := Spell{
			Name:   strings.ReplaceAll(before, "\n", " "),
			Art:    strings.TrimSpace(text[at[2]:at[3]]),
			Level:  number(text[at[4]:at[5]]),
			Ritual: at[6] >= 0, Total: text[max(0, at[8]):max(0, at[9])],
			Mastery: number(text[max(0, at[10]):max(0, at[11])]), Special: text[max(0, at[12]):max(0, at[13])],
		}
		if spell.Text = spell.Name + " " + text[at[0]:at[1]]; spell.Name == "" || len(spell.Name) > longestName {
			rest = append(rest, spell.Text)
		} else {
			b.Spells = append(b.Spells, spell)
		}
		from = at[1]
	}
	if after := strings.Trim(text[from:], " \n,;."); after != "" {
		rest = append(rest, after)
	}
	return rest
}

// SpellsIn reads the spells out of any text.
func SpellsIn(text string) []Spell {
	b := New("")
	for line := range strings.Lines(text) {
		_, rest := Labelled(strings.TrimSpace(line))
		b.readSpells(rest)
	}
	return b.Spells
}

// spaced gives each row of a table of spells with spaces between its cells, whose order tells what they are.
func spaced(lines []line) []line {
	lines = slices.Clone(lines)
	for i, l := range lines {
		if l.typed != "" {
			lines[i].raw = strings.Join(l.filled(), " ")
		}
	}
	return lines
}
