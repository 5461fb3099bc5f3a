package archive

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// twilioPage is page n of a listing whose last page is last.
func twilioPage(filter string, n, last int) string {
	link := func(n int) string {
		if n < 0 || n > last {
			return "null"
		}
		return fmt.Sprintf(`"/2010-04-01/Accounts/AC1/Messages.json?%s&PageSize=1&Page=%d&PageToken=PA%[2]d"`, filter, n)
	}
	return fmt.Sprintf(`{"page":%d,"uri":%s,"previous_page_uri":%s,"messages":[`+
		`{"sid":"SM%[1]d","from":"+15125550101","to":"+15125550100","direction":"inbound","body":"hi"}],"next_page_uri":%[4]s}`+"\n",
		n, link(n), link(n-1), link(n+1))
}

func TestMissingPagesAreNamed(t *testing.T) {
	first, middle, last := twilioPage("To=1", 0, 2), twilioPage("To=1", 1, 2), twilioPage("To=1", 2, 2)
	list := regexp.MustCompile(`\[.*\]`)
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"the only page":       {[]string{twilioPage("To=1", 0, 0)}, ""},
		"all, in any order":   {[]string{last, first, middle, first}, ""},
		"all in one file":     {[]string{first + middle + last}, ""},
		"all in an array":     {[]string{"[" + first + "," + middle + "," + last + "]"}, ""},
		"an empty last page":  {[]string{first, middle, list.ReplaceAllString(last, "[]")}, ""},
		"only the first":      {[]string{first}, "file1 after Page=0"},
		"only the last":       {[]string{last}, "file1 before Page=2"},
		"only the middle":     {[]string{middle}, "file1 before Page=1, file1 after Page=1"},
		"a hole":              {[]string{first, last}, "file1 after Page=0, file2 before Page=2"},
		"another filter":      {[]string{first, twilioPage("From=1", 1, 1)}, "file1 after Page=0, file2 before Page=1"},
		"another download":    {[]string{first, middle, strings.ReplaceAll(last, "PA2", "PA9")}, "file2 after Page=1, file3 before Page=2"},
		"a library's names":   {[]string{`{"nextPageUri":"/Messages.json?Page=1","messages":` + list.FindString(first) + "}"}, "file1 after Page=0"},
		"links under meta":    {[]string{`{"meta":{"page":0,"next_page_url":"https://t.example/m?Page=1"},"messages":` + list.FindString(first) + "}"}, "file1 after Page=0"},
		"a link in a message": {[]string{`{"messages":[{"role":"user","content":"hi","next_page_uri":"/m?Page=1"}]}`}, ""},
	} {
		var got []string
		for _, source := range mustLoad(t, Options{}, c.files...).Sources {
			for _, warning := range source.Warnings {
				got = append(got, source.Name+" "+regexp.MustCompile(`\w+ Page=\d`).FindString(warning))
			}
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
