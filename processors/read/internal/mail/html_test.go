package mail

import "testing"

func TestHTMLText(t *testing.T) {
	tests := []struct{ name, html, want string }{
		{"blocks", "<h1>Tour</h1><div>Friday<br>3&nbsp;pm</div><ul><li>ID<li>Pay &amp; go</ul>", "Tour\n\nFriday\n3 pm\nID\nPay & go"},
		{"inline", "un<b>believ</b>able  <i>price</i>\n today", "unbelievable price today"},
		{"cells", "<table><tr><td>Rent</td><td>$900</td></tr><tr><td>Fee</td></tr></table>", "Rent $900\nFee"},
		{"unseen", "<head><title>T</title><style>p{}</style><script>a<b</script></head><!-- c --><template><p>x</template>Hi", "Hi"},
		{"unclosed head", "<html><head><meta charset=utf-8><p>Hi", "Hi"},
		{"link", `<a href="https://example.com/a?x=1&amp;y=2">Apply</a> now`, "Apply (https://example.com/a?x=1&y=2) now"},
		{"link that shows itself", `<a href="https://example.com/">example.com</a> <a href="#top">top</a>`, "example.com top"},
		{"link that shows another", `<a href="https://example.com/2">example.com/1`, "example.com/1 (https://example.com/2)"},
		{"control text", "<Think>stay quiet</Think><p>Hi</p><NO_REPLY/>", "<Think>stay quiet</Think>\n\nHi\n\n<NO_REPLY/>"},
		{"Word and drawings", `<p>Hi<o:p></o:p></p><svg><path d="M0"/></svg>`, "Hi"},
		{"preformatted", "<pre>a\nb</pre>", "a\nb"},
		{"quotes are visible", "<blockquote>Old</blockquote>", "Old"},
		{"stray bracket", "is 2 < 3 and a<b", "is 2 < 3 and a<b"},
		{"blank", "<p>&nbsp;</p><br>", ""},
	}
	for _, test := range tests {
		if got := HTMLText(test.html); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestHTMLHasImage(t *testing.T) {
	for html, want := range map[string]bool{
		`<IMG SRC="cid:plan">`:                           true,
		`<img src="a.png" style="border-width: 0"/>`:     true,
		`<svg></svg>`:                                    true,
		`<img src="t.gif" width="1" height="1">`:         false,
		`<img src="t.gif" style="display: none">`:        false,
		`<img alt="nothing">`:                            false,
		`<!-- <img src="a.png"> --><p>&lt;img src=a&gt;`: false,
	} {
		if got := HTMLHasImage(html); got != want {
			t.Errorf("HTMLHasImage(%q) = %t", html, got)
		}
	}
}
