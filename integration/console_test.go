package integration

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state/storetest"
)

const (
	oddThread = `../a/b.c%2F <i>"x"&y#z`
	formPost  = "Content-Type: application/x-www-form-urlencoded"
)

// browser is a headless Chromium on one console.
type browser struct {
	*rig
	ctx  context.Context
	site string
}

func openBrowser(t *testing.T, start func() *rig) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		if path, err = exec.LookPath("google-chrome"); err != nil {
			storetest.Skip(t, "the console's test needs chromium or google-chrome on the PATH")
		}
	}
	r := start()
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.NoSandbox)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b := &browser{rig: r, ctx: ctx, site: "http://" + r.worker.http}
	b.do(chromedp.EmulateViewport(375, 700))
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func (b *browser) check(script string, wants ...string) {
	b.Helper()
	b.eventually(func() error {
		got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](`document.readyState == "complete" ? String(`+script+`) : "loading"`))
		if err != nil {
			return err
		}
		return holds(got, wants...)
	})
}

// sees waits for a page with some text, which must also fit the phone.
func (b *browser) sees(wants ...string) {
	b.Helper()
	b.check(`document.body.innerText`, wants...)
	b.check(`document.documentElement.scrollWidth <= 375 || "too wide: " + location`, "true")
}

// press moves the focus with Tab alone, and presses Enter there.
func (b *browser) press(selector string) {
	b.Helper()
	for range 60 {
		b.do(chromedp.KeyEvent(kb.Tab))
		there, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](fmt.Sprintf(`document.activeElement.matches(%q)`, selector+":focus-visible")))
		if b.must(err); there {
			b.do(chromedp.KeyEvent(kb.Enter))
			return
		}
	}
	b.Fatalf("Tab never reaches %s", selector)
}

func (b *browser) enter(selector, text string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`document.querySelector(%q).focus()`, selector)), chromedp.KeyEvent(text+kb.Enter))
}

// startWithTokens seeds a repeat on an odd thread, an unanswered opt-out, and a page that is newer than a ticket.
func startWithTokens(t *testing.T) *rig {
	address := storetest.FreeAddress(t)
	r := &rig{T: t, url: "nats://desk:" + operatorToken + "@" + address}
	r.worker = newWorker(t, "--data", t.TempDir(), "--nats-listen", address, "--partitions", "4", "--tokens", tempFile(t, "tokens.yaml", tokensYAML))
	r.worker.start().ready()
	r.connect()
	r.publish("inbound", oddThread, "m1", `{"text":"<script>document.title='ran'</script><img src=/x> \u202eevil\u001b `+strings.Repeat("w", 300)+`"}`)
	r.publish("draft", oddThread, "d1", `{"kind":"reply","text":"See this.","html":"<img src=/y>","media":["/z.png"]}`)
	r.judge(oddThread, "d2", events.KindNotice, "Your parcel is here.", events.ReasonNotice)
	r.judge(oddThread, "d3", events.KindNotice, "Your parcel is here.", events.ReasonRepeat)
	r.user("+15555550142", "m1", "STOP")
	r.user("+15555550142", "m2", "Is my deposit coming back?")
	r.judge("+15555550142", "d1", events.KindReply, "Yes, on Friday.", events.ReasonOptedOut)
	r.user("urgent", "m1", "I smell gas in the kitchen")
	r.attention("urgent", events.AttentionSafety, events.AttentionOpen)
	return r
}

func TestConsoleInABrowser(t *testing.T) {
	t.Parallel()
	b := openBrowser(t, func() *rig { return startWithTokens(t) })
	b.do(chromedp.Navigate(b.site + "/attention"))
	b.sees("Operator's token")
	b.enter("#token", laneToken)
	b.sees("a lane's token")
	b.enter("#token", operatorToken)
	b.sees("2 open", "safety", "question_unanswered")
	b.check(`document.querySelector(".item").className + " cookies:" + document.cookie + "."`, "page cookies:.")
	b.useFromAnotherSite()

	b.press(".skip")
	b.press(".item.page button")
	b.sees("1 open", "Acknowledged.")
	b.attention("urgent", events.AttentionSafety, events.AttentionResolved)

	b.do(chromedp.Navigate(b.site + "/ledger"))
	b.sees("2 found")
	b.enter("[name=thread]", oddThread)
	b.sees("1 found", "repeat")
	b.press(".entry a")
	b.sees(oddThread, `<script>document.title='ran'</script><img src=/x> \u202eevil\u001b`, "/z.png", "Withheld")
	b.check(`document.querySelectorAll("main img, main i, script").length + " " + document.title`, "0 "+oddThread)

	b.press(".withheld [value=wrong]")
	b.sees("Marked wrong by desk")
	b.press(".withheld a.button")
	b.sees("Send this draft after all?", "Your parcel is here.")
	b.press("#send")
	b.sees("approved by desk", "Released later")

	b.enter("#find", "(555) 555-0142")
	b.sees("No answer to “Is my deposit coming back?”", "opted_out")
	b.press(".withheld a.button")
	b.sees("Send this draft after all?")
	b.press("#send")
	b.sees("Refused", "has opted out")

	b.worker.drain()
	b.worker.start().ready()
	b.do(chromedp.Navigate(b.site))
	b.sees("healthy", "Failed sends\ncannot tell", "of 1 reviewed", "Silences by reason")
	b.press(".who button")
	b.sees("Operator's token")
}

// useFromAnotherSite leaves the browser on the queue, which it reaches by a link.
func (b *browser) useFromAnotherSite() {
	item := b.find("the page", func(o output) bool { return o.attention.Kind == events.AttentionSafety })
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><a href="%[1]s/attention">alert</a>
			<form method=post action="%[1]s/acknowledge"><button name=id value=%[2]s>post</button></form>`, b.site, item.ID)
	}))
	defer other.Close()
	// Another port is the same site, so its post brings the cookie. Another name is not, so its link does not.
	for _, address := range []string{other.URL, strings.Replace(other.URL, "127.0.0.1", "localhost", 1)} {
		b.do(chromedp.Navigate(address))
		b.press("button")
		b.check(`document.body.innerText`, "another site may only link")
		b.do(chromedp.Navigate(address))
		b.press("a")
		b.sees("2 open")
	}
}

func TestConsoleCookieOpensOnlyTheConsole(t *testing.T) {
	t.Parallel()
	certFile, keyFile, client := certificate(t)
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	w := newWorker(t, "--nats-listen", storetest.FreeAddress(t), "--tokens", tempFile(t, "tokens.yaml", tokensYAML), "--tls-cert", certFile, "--tls-key", keyFile)
	w.scheme, w.client = "https://", client
	w.start().ready()

	var cookie string
	for _, back := range []string{"//page.example", `/\page.example`, "https://page.example/", "/.//page.example"} {
		response, err := client.PostForm(w.scheme+w.http+"/sign-in", url.Values{"token": {operatorToken}, "back": {back}})
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		set := response.Header.Get("Set-Cookie")
		mustHold(t, set, "HttpOnly", "Secure", "SameSite=Strict")
		mustHold(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
		if to := response.Header.Get("Location"); to != "/" || strings.Contains(set, operatorToken) {
			t.Errorf("back=%s led to %q, with the cookie %s", back, to, set)
		}
		cookie, _, _ = strings.Cut("Cookie: "+set, ";")
	}
	mustHold(t, w.call("GET", "/ledger", "", cookie), "200 OK", "desk")
	mustHold(t, w.call("GET", "/ledger", "", "Authorization: Bearer "+operatorToken), "200 OK", "desk")
	mustHold(t, w.call("GET", "/ledger", "", "Authorization: Bearer "+laneToken), "403")
	mustHold(t, w.call("GET", "/ledger", "", strings.Replace(cookie, "expires=", "expires=1", 1)), "401")
	mustHold(t, w.call("POST", "/release", "id=d1&operator=eve", formPost), "401")
	mustHold(t, w.call("GET", "/v1/ledger", "", cookie), "401")
	mustHold(t, w.call("GET", "/v1/nothing", "", cookie), "404")
}

func TestConsoleOnLoopback(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t, "--policy", policyFile(t, "mode: shadow"))
	w := r.worker
	mustHold(t, w.get("/"), "200 OK", "cannot tell", "No draft was judged")
	r.user("t", "m1", "When do you open?")
	r.judge("t", "d1", events.KindReply, "At nine. [SILENT]", events.ReasonAnswer)
	r.publish("receipt", "t", "r1", `{"draft":"d1","status":"confirmed"}`)
	r.user("t", "m2", "Thanks!")
	id := r.judge("t", "d2", events.KindReply, "You're welcome!", events.ReasonShadow).ID
	r.publish("draft", "t", "d3", `{"kind":"poem"}`)
	r.expect("t", "d3", events.ReasonInvalid)
	mustHold(t, w.get("/thread?name=t"), "Delivered with a cut", "receipt: confirmed", "Delivered, would be withheld", "Withheld")
	mustHold(t, w.get("/ledger?shadow=on&reason=closer"), "1 found")
	mustHold(t, w.get("/ledger?since=yesterday"), "400", "write how long ago")
	mustHold(t, w.get("/thread?name=nobody"), "404", "no events")
	mustHold(t, w.get("/release?id="+id), "409", "it was delivered")

	review := "verdict=right&back=/thread?name=t&id=" + id
	mustHold(t, w.get("/review?"+review), "405")
	mustHold(t, w.call("POST", "/review", review, formPost), "Your name")
	mustHold(t, w.call("POST", "/review", review+"&operator=Ana", formPost), "Marked right by <bdi>Ana")

	const elsewhere, navigate = "Sec-Fetch-Site: cross-site", "Sec-Fetch-Mode: navigate"
	mustHold(t, w.call("GET", "/ledger", "", elsewhere, navigate, "Sec-Fetch-Dest: document"), "200 OK")
	for _, headers := range [][]string{
		{"Host: rebound.example"}, {"Origin: null"}, {elsewhere, "Sec-Fetch-Mode: no-cors"}, {elsewhere, navigate, "Sec-Fetch-Dest: iframe"},
	} {
		mustHold(t, w.call("GET", "/ledger", "", headers...), "403")
		mustHold(t, w.call("POST", "/review", review+"&operator=Eve", append(headers, formPost)...), "403")
	}
}

func TestConsolePagesLongLists(t *testing.T) {
	t.Parallel()
	r := startEmbedded(t)
	for i := range 230 {
		r.draft("t", fmt.Sprint("d", i), events.KindNotice, "")
	}
	first := r.expect("t", "d0", events.ReasonEmpty).ID
	r.worker.await("/ledger", "230 found", "Page 1 of 3", "page=2")
	if last := r.worker.get("/ledger?page=3"); strings.Count(last, `class="entry"`) != 30 || !strings.Contains(last, first) {
		t.Errorf("the last page is not the oldest 30:\n%s", last)
	}
	mustHold(t, r.worker.get("/thread?name=t"), "Show 30 earlier events")
	mustHold(t, r.worker.get("/thread?name=t&at="+first), `id="v-`+first)
}

func TestConsoleWithTheBusDown(t *testing.T) {
	t.Parallel()
	r := startShared(t)
	r.nats.Stop()
	r.worker.await("/readyz", "503")
	mustHold(t, r.worker.get("/"), "200 OK", "Cannot tell what needs attention", "it can be seen only through the bus")
	mustHold(t, r.worker.get("/attention"), "503", "Cannot tell")
}
