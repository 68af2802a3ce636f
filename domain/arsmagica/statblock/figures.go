package statblock

import (
	"slices"
	"strconv"
	"strings"
)

const sign = `[-+–−—‑]`

var (
	characteristic = pattern(`(?i)\b(int(?:elligence)?|cun(?:ning)?|per(?:ception)?|pre(?:sence)?|prs|com(?:munication)?|str(?:ength)?|` +
		`sta(?:mina)?|stm|dex(?:terity)?|qik|qui(?:ckness)?|qck)[.:*]? ?(?:(` +
		sign + `? ?\d{1,2})\b|n/a)\**(?: ?\((\d{1,2})\))?`)
	otherSpellings = map[string]string{"cun": "int", "prs": "pre", "stm": "sta", "qui": "qik", "qck": "qik"}
	figure         = pattern(`(?i)^(` + sign +
		`? ?\d{1,4})\b\**(?: ?\((?:apparent(?: age)?:? |appears |looks )?(\d{1,4})(?: points?)?\))?\.?`)
	might      = pattern(`(?i)^(\d{1,3})\b\**(?: ?\((\p{L}+)\))?\.?`)
	formNamed  = pattern(`(?i)\b` + anyForm + `\b`)
	realmNamed = pattern(`(?i)\b(?:magic|faerie|divine|infernal)`)
)

// number reads what the patterns have matched as a figure. Nothing is 0.
func number(text string) int {
	digits := strings.TrimLeft(text, "-+–−—‑ ")
	n, _ := strconv.Atoi(digits)
	if digits != strings.TrimLeft(text, "+ ") {
		return -n
	}
	return n
}

func capital(word string) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(word[:1]) + strings.ToLower(word[1:])
}

// HermeticArt gives the full name of an Art that is written in full or as two letters, or else "".
func HermeticArt(name string) string {
	for _, art := range slices.Concat(Techniques, Forms) {
		if strings.EqualFold(name, art) || strings.EqualFold(name, art[:2]) {
			return art
		}
	}
	return ""
}

// Each of these reports whether it understood all of its text.

func (b *Block) readMight(label, text string) bool {
	b.Realm, b.Form = capital(realmNamed().FindString(label+" "+text)), capital(formNamed().FindString(text))
	match := might().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	b.Might = number(match[1])
	return match[0] == text && strings.EqualFold(match[2], b.Form)
}

func (b *Block) readCharacteristics(text string) bool {
	var found [len(CharacteristicNames)]bool
	plain := strings.Trim(characteristic().ReplaceAllString(text, ""), " ,;.") == ""
	for _, match := range characteristic().FindAllStringSubmatch(text, -1) {
		key := strings.ToLower(match[1])[:3]
		cunning := key == "cun"
		if usual, differs := otherSpellings[key]; differs {
			key = usual
		}
		i := slices.Index(CharacteristicNames[:], capital(key))
		if i < 0 || found[i] {
			plain = false
			continue
		}
		found[i], b.Cunning, plain = true, b.Cunning || cunning, plain && match[2] != ""
		b.Characteristics[i] = Score{Score: number(match[2]), Spare: number(match[3]), Exact: match[3] != ""}
	}
	return plain && !slices.Contains(found[:], false)
}

func (b *Block) readFigure(topic Topic, text string) bool {
	match := figure().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	b.Figures[topic] = Score{Score: number(match[1]), Spare: number(match[2]), Exact: match[2] != ""}
	return match[0] == text && (topic != Size || match[2] == "")
}
