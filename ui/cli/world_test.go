package cli_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFolderOfMarkdownGoesOutAndComesIn(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	assert.Contains(t, s.run("export a.khatam --markdown --player -o out"), "without the secrets")
	s.fails(1, "export a.khatam --markdown -o out", "out is not empty", "--replace")
	s.run("new b.khatam")
	s.run("import b.khatam out")
	assert.NotContains(t, s.run("show b.khatam Masud~the~Weigher"), "bribes")

	s.run("export a.khatam --markdown -o out --replace")
	s.run("import b.khatam out")
	assert.Regexp(t, `bribes +Captain Rustam +secret`, s.run("show b.khatam Masud~the~Weigher"))
}

func TestAPrintedChartLeadsToItsRecords(t *testing.T) {
	s := newShell(t)
	s.run("new a.khatam --demo")
	s.run("add a.khatam relation from=Pell label=<b>&amp to=Umm~Khalid")
	read := func(name string) string {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		return string(data)
	}
	for _, chart := range []string{"timeline", "ties Pell", "vis", "warping"} {
		s.run("chart a.khatam " + chart + " -o out.html --replace")
		html := read("out.html")
		links := regexp.MustCompile(`href="#(record-[^"]+)"`).FindAllStringSubmatch(html, -1)
		require.NotEmpty(t, links, chart)
		for _, link := range links {
			assert.Contains(t, html, `id="`+link[1]+`"`)
		}
		assert.NotContains(t, html, "<b>")
		s.run("chart a.khatam " + chart + " -o out.pdf --replace")
		assert.Len(t, regexp.MustCompile(`/Subtype /Link`).FindAllString(read("out.pdf"), -1), len(links), chart)
	}
	s.fails(2, "chart a.khatam ties -o out.pdf", "choose the record")
}
