package statblock

import (
	"html"
	"strings"
	"unicode"
)

// footnoteStar stands for an escaped star while the stars of emphasis are taken out.
const footnoteStar = "\uE000"

var (
	typography = strings.NewReplacer(
		"\r\n", "\n", "\r", "\n", "\f", "\n", "\u2028", "\n", "\u2029",
		"\n\n", "\u00ad\n", "-\n", "\u00ad", "", "\u200b", "", "\ufeff", "",
		"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "ﬃ", "ffi", "ﬄ", "ffl", "：", ":", `\*`, footnoteStar,
	)
	breaks = pattern(`(?i)(?:<br\s*/?>|</(?:p|div|li|h\d|tr)>)[ \t]*\n?`)
	tags   = pattern(
		`(?i)<!--.*?-->|</?(?:a|b|i|u|p|em|strong|span|div|sup|sub|ul|ol|li|blockquote|small|font)(?:\s[^<>]*)?>`,
	)
	forum    = pattern(`(?i)\[/?(?:b|i|u|size|color|font|quote|code|list|center|spoiler|url)(?:=[^\]]*)?\]`)
	htmlHead = pattern(`(?i)<h\d[^<>]*>`)
	links    = pattern(`!?\[([^\[\]]*)\]\((?:<[^<>]*>|[^()\s]*[/#.][^()\s]*)\)`)
	escapes  = pattern(`\\([\[\]()+\-_.#>~])`)
	margin   = pattern(`^(?:>\s*)*(?:[-•▪◦] |\* (\*))?`)
	hashes   = pattern(`^#{1,6}\s+(.*?)[ #]*$`)
	emphasis = pattern(`(?:^|[\s(“"])\*+[^\s*][^*]*\*`)
	strokes  = pattern(`(^|[\s(])_+|_+($|[\s:,.;)])`)
	// Only its bold tells a label that has lost its colon in the middle of a line.
	boldLabel = pattern(`(\*\*(?:Size|Age|Decrepitude|(?:Warping|Confidence)(?: Score)?))\*\* ([-+–−]?\d)`)
	// Only its italics tell where a power that runs on from the one before begins.
	runOnPower = pattern(`(\S) (\*[^*]+\*[,:;]? *(?:\d|variable)[^,*]*points?)`)
)

// plainLines gives the lines that hold anything, without their Markdown, HTML or forum markup.
func plainLines(text string) (lines []line) {
	if strings.Contains(text, "[/") { // or else "[I]f" is a quotation's capital
		text = forum().ReplaceAllString(text, "")
	}
	number, gap := 0, false
	for source := range strings.Lines(typography.Replace(strings.ToValidUTF8(text, "\uFFFD"))) {
		number++
		written := strings.TrimSuffix(source, "\n")
		if strings.ContainsAny(source, "<[&") {
			source = htmlHead().ReplaceAllString(breaks().ReplaceAllString(source, "\n"), "# ")
			source = html.UnescapeString(tags().ReplaceAllString(links().ReplaceAllString(source, "$1"), ""))
		}
		if strings.Contains(source, "*") {
			source = runOnPower().ReplaceAllString(boldLabel().ReplaceAllString(source, "$1:** $2"), "$1\n$2")
		}
		for piece := range strings.Lines(source) {
			words, heading := plain(piece)
			if ruled := strings.Trim(words, "-=_* "); ruled != "" {
				lines = append(lines, line{
					raw: words, text: words, written: written, number: number, heading: heading, gap: gap,
				})
				gap = false
				continue
			}
			if last := len(lines) - 1; last >= 0 && !gap && strings.HasPrefix(words, "===") {
				lines[last].heading = true
			}
			gap = true
		}
	}
	return lines
}

func plain(text string) (words string, heading bool) {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
	text = margin().ReplaceAllString(text, "$1")
	if match := hashes().FindStringSubmatch(text); match != nil {
		text, heading = match[1], true
	}
	// A star with no other to close it is a footnote's, in text that was never Markdown.
	if strings.Contains(text, "*") && emphasis().MatchString(text) {
		text = strings.ReplaceAll(text, "*", "")
	}
	if strings.ContainsAny(text, `_\`) {
		text = escapes().ReplaceAllString(strokes().ReplaceAllString(strings.TrimSuffix(text, `\`), "$1$2"), "$1")
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(text, footnoteStar, "*")), " "), heading
}
