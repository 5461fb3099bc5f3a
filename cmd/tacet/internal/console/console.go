// Package console is the operators' web pages. It shows what packages oncall
// and audit return, with plain forms and no script.
package console

import (
	"context"
	"embed"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/processors/oncall"
)

//go:embed pages assets
var files embed.FS

const (
	contentPolicy = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
	maxFormBytes  = 16 << 10
	pageTimeout   = 30 * time.Second
)

// Console serves the pages for one bus.
type Console struct {
	Desk   *oncall.Desk
	Tokens *access.Tokens // nil only on loopback

	audits auditCache
}

// Handler answers a request that has passed the server's checks of site and
// host. The caller is the owner of its bearer token, if it has a good one.
type Handler func(http.ResponseWriter, *http.Request, access.Caller)

// visit is one request, and the operator who made it.
type visit struct {
	*http.Request
	w http.ResponseWriter
	// operator is empty before sign-in, and on loopback until they give a name.
	operator string
	allowed  bool
}

// Routes returns a handler for each of the console's patterns.
func (c *Console) Routes() map[string]Handler {
	routes := map[string]Handler{}
	for pattern, handle := range map[string]func(*visit) error{
		"GET /assets/{file}": serveAsset,
		"GET /sign-in":       c.showSignIn,
		"POST /sign-in":      c.signIn,
		"POST /sign-out":     signOut,
		"GET /{$}":           forOperators(limited(overviewSlots, c.showOverview)),
		"GET /attention":     forOperators(limited(queueSlots, c.showQueue)),
		"GET /ledger":        forOperators(limited(ledgerSlots, c.showLedger)),
		"GET /thread":        forOperators(limited(threadSlots, c.showThread)),
		"GET /release":       forOperators(limited(actionSlots, c.confirmRelease)),
		"POST /release":      forOperators(c.named(limited(actionSlots, c.release))),
		"POST /review":       forOperators(c.named(limited(actionSlots, c.review))),
		"POST /acknowledge":  forOperators(c.named(limited(queueSlots, c.acknowledge))),
	} {
		routes[pattern] = c.serve(handle)
	}
	return routes
}

func (c *Console) serve(handle func(*visit) error) Handler {
	return func(w http.ResponseWriter, r *http.Request, bearer access.Caller) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Frame-Options", "DENY")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		// With no-referrer, our own forms would send `Origin: null`.
		header.Set("Referrer-Policy", "same-origin")

		ctx, cancel := context.WithTimeout(r.Context(), pageTimeout)
		defer cancel()
		v := &visit{Request: r.WithContext(ctx), w: w}
		v.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		v.operator, v.allowed = c.identify(r, bearer)
		if v.ParseForm() != nil {
			v.explain(http.StatusBadRequest, "Cannot read the request", "The form or the address is malformed, or too long.")
		} else if bearer.Name != "" && !bearer.Operator {
			v.explain(http.StatusForbidden, "Operators only", laneRefused)
		} else if err := handle(v); err != nil {
			v.fail(err)
		}
	}
}

func serveAsset(v *visit) error {
	http.ServeFileFS(v.w, v.Request, files, "assets/"+v.PathValue("file"))
	return nil
}

// fail keeps a bus that does not answer apart from one that says no.
func (v *visit) fail(err error) {
	switch {
	case errors.Is(err, oncall.ErrNotFound):
		v.explain(http.StatusNotFound, "Not found", causeOf(err))
	case errors.Is(err, oncall.ErrRefused):
		v.explain(http.StatusConflict, "Refused", causeOf(err))
	default:
		v.explain(http.StatusServiceUnavailable, "Cannot tell", causeOf(err))
	}
}

// back is the console's page that a form asks to return to.
func (v *visit) back() string {
	back := v.FormValue("back")
	// Browsers read // and /\ as the start of another site's address.
	if u, err := url.Parse(back); err != nil || !strings.HasPrefix(back, "/") || u.Host != "" ||
		strings.LastIndexByte(u.Path, '/') != 0 || strings.Contains(u.Path, `\`) {
		return "/"
	}
	return back
}

func (v *visit) redirect(to string) error {
	http.Redirect(v.w, v.Request, to, http.StatusSeeOther)
	return nil
}
