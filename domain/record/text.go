package record

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// The longest texts, in characters.
const (
	MaxLine  = 500
	MaxProse = 200_000
)

// Text is one line, or prose of many.
type Text struct {
	held[string]
	Long bool
	// Suggestions are offered, never required.
	Suggestions []string
}

// Line is a field of one line of text.
func Line(key, label string, at *string, suggestions ...string) Field {
	return Field{Key: key, Label: label, Value: Text{held: held[string]{at}, Suggestions: suggestions}}
}

// Prose is a field of many lines.
func Prose(key, label string, at *string) Field {
	return Field{Key: key, Label: label, Value: Text{held: held[string]{at}, Long: true}}
}

// Text gives the text.
func (t Text) Text(View) string { return *t.at }

// Parse takes the text. A line loses the spaces around it.
func (t Text) Parse(text string, _ View) error {
	if t.Long {
		text = strings.ReplaceAll(text, "\r\n", "\n")
	} else {
		text = strings.TrimSpace(text)
	}
	if err := t.check(text); err != nil {
		return err
	}
	*t.at = text
	return nil
}

// Check refuses text that is too long or is not text.
func (t Text) Check(View) error { return t.check(*t.at) }

func (t Text) check(text string) error {
	limit := MaxLine
	if t.Long {
		limit = MaxProse
	}
	switch length := utf8.RuneCountInString(text); {
	case length > limit:
		return fmt.Errorf("%d characters is over the limit of %d", length, limit)
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return errors.New("this is not UTF-8 text")
	case !t.Long && strings.ContainsAny(text, "\r\n"):
		return errors.New("this takes one line")
	}
	return nil
}

// Clip shortens text to so many characters, with an ellipsis.
func Clip(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}

// Fold drops what people leave out when they type a name: case, accents, ʿayn and apostrophes.
func Fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '\'' }) {
		silent := runes.Predicate(func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Lm) || strings.ContainsRune("'‘’", r) })
		text, _, _ = transform.String(transform.Chain(norm.NFKD, runes.Remove(silent)), text)
		text = stroked.Replace(strings.ToLower(text))
	}
	return strings.ToLower(strings.Join(strings.Fields(text), " "))
}

// stroked are the letters whose marks Unicode does not take apart.
var stroked = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "ٱ", "ا")

// Names reports whether a text holds a name as whole words.
func Names(text, name string) bool {
	joined := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; name != ""; {
		i := strings.Index(text[from:], name)
		if i < 0 {
			break
		}
		if i += from; !joined(utf8.DecodeLastRuneInString(text[:i])) && !joined(utf8.DecodeRuneInString(text[i+len(name):])) {
			return true
		}
		from = i + 1
	}
	return false
}
