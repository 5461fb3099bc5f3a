package console

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/events"
)

const (
	cookieName  = "tacet_console"
	sessionLife = 12 * time.Hour
	laneRefused = "That is a lane's token. The console needs an operator's."
)

// seal is signed with the operator's own token, so that it holds on every
// worker and across restarts, and ends when the token is changed.
func seal(name, token string, expires time.Time) string {
	claim := url.Values{"name": {name}, "expires": {strconv.FormatInt(expires.Unix(), 10)}}.Encode()
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("tacet console session " + claim))
	return claim + "&mac=" + hex.EncodeToString(mac.Sum(nil))
}

// Admits reports whether a request with no bearer token may see the console.
func (c *Console) Admits(r *http.Request) bool {
	_, allowed := c.identify(r, access.Caller{})
	return allowed
}

// identify returns the operator's name, and whether they may see the console.
// With no tokens everyone may, and the cookie only remembers a name.
func (c *Console) identify(r *http.Request, bearer access.Caller) (name string, allowed bool) {
	if bearer.Operator && bearer.Name != "" {
		return bearer.Name, true
	}
	for _, cookie := range r.CookiesNamed(cookieName) {
		claim, _ := url.ParseQuery(cookie.Value) // a broken one fails the comparison
		seconds, _ := strconv.ParseInt(claim.Get("expires"), 10, 64)
		name, expires := claim.Get("name"), time.Unix(seconds, 0)
		token, known := c.tokenOf(name)
		if known && time.Now().Before(expires) && hmac.Equal([]byte(cookie.Value), []byte(seal(name, token, expires))) {
			return name, true
		}
	}
	return "", c.Tokens == nil
}

func (c *Console) tokenOf(name string) (token string, known bool) {
	if c.Tokens == nil {
		return "", true
	}
	token, known = c.Tokens.Operators[name]
	return token, known
}

func (v *visit) setCookie(value string, life time.Duration) {
	http.SetCookie(v.w, &http.Cookie{
		Name: cookieName, Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: http.SameSiteStrictMode,
		// The origin tells of TLS that a proxy does.
		Secure: v.TLS != nil || strings.HasPrefix(v.Header.Get("Origin"), "https:"),
	})
}

func forOperators(handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		if v.allowed {
			return handle(v)
		}
		back := v.back()
		if v.Method != http.MethodPost {
			back = v.URL.RequestURI()
		}
		// A link from another site comes without the strict cookie, and so would a
		// redirect of it. A refresh is the console's own request, and brings it.
		v.w.Header().Set("WWW-Authenticate", "Bearer")
		to := "/sign-in?back=" + url.QueryEscape(back)
		return render(v, http.StatusUnauthorized, "message", page[message]{
			Title: "Signing in", Refresh: "0; url=" + to, Body: message{Text: "The console is for operators.", Link: to, Label: "Continue"},
		})
	}
}

type signInForm struct{ Back, Problem string }

func (c *Console) showSignIn(v *visit) error {
	if v.allowed {
		return v.redirect(v.back())
	}
	return render(v, http.StatusOK, "sign-in", page[signInForm]{Title: "Sign in", Body: signInForm{Back: v.back()}})
}

func (c *Console) signIn(v *visit) error {
	if c.Tokens == nil {
		return v.redirect(v.back())
	}
	token := strings.TrimSpace(v.PostFormValue("token"))
	caller, known := c.Tokens.Find(token)
	if known && caller.Operator {
		v.setCookie(seal(caller.Name, token, time.Now().Add(sessionLife)), sessionLife)
		return v.redirect(v.back())
	}
	form := signInForm{Back: v.back(), Problem: "That is not an operator's token."}
	if known {
		form.Problem = laneRefused
	}
	return render(v, http.StatusForbidden, "sign-in", page[signInForm]{Title: "Sign in", Body: form})
}

func signOut(v *visit) error {
	v.setCookie("", -time.Second)
	return v.redirect("/sign-in")
}

// nameForm posts an action again, with a name.
type nameForm struct {
	Action string
	Fields url.Values
}

// named asks for a name before an action that records one, where no token gives it.
func (c *Console) named(handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		name := strings.TrimSpace(v.PostFormValue("operator"))
		if c.Tokens == nil && name != "" && len(name) <= events.MaxNameBytes && utf8.ValidString(name) {
			v.operator = name
			v.setCookie(seal(name, "", time.Now().Add(sessionLife)), sessionLife)
		}
		if v.operator != "" {
			return handle(v)
		}
		v.PostForm.Del("operator")
		return render(v, http.StatusUnprocessableEntity, "name", page[nameForm]{
			Title: "Who is on call?", Body: nameForm{Action: v.URL.Path, Fields: v.PostForm},
		})
	}
}
