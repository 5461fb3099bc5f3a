package api

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
)

// guard lets through only requests that have a right to be there.
func guard(identify func(*http.Request) (access.Caller, *problem), handle handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		rest := &watchedBody{ReadCloser: r.Body, ended: r.ContentLength == 0}
		r = r.WithContext(r.Context()) // a copy, since the server looks at the body of its own
		r.Body = rest
		caller, p := identify(r)
		if p == nil {
			p = handle(w, r, caller)
		}
		if p != nil && rest.ended {
			p.write(w)
		} else if p != nil {
			p.writeEarly(w, rest)
		}
	})
}

func (a *API) limitReads(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request, caller access.Caller) *problem {
		give, ok := a.limits.reads.take(caller.Name, 1)
		if !ok {
			return tooMany("reads")
		}
		defer give()
		return handle(w, r, caller)
	}
}

func (a *API) identifyClient(r *http.Request) (access.Caller, *problem) {
	if fromAnotherSite(r) {
		return access.Caller{}, refuse(http.StatusForbidden, "Origin", "a web page may not call the gate")
	}
	return a.identify(r)
}

// identifyMonitor also takes a token that is good for nothing but the metrics.
func (a *API) identifyMonitor(r *http.Request) (access.Caller, *problem) {
	caller, p := a.identifyClient(r)
	if p != nil && p.Status == http.StatusUnauthorized && a.Tokens.IsMonitor(bearerToken(r)) {
		return access.Caller{}, nil
	}
	return caller, p
}

// identifyVisitor lets a link from anywhere open a page, and leaves sign-in to the console.
func (a *API) identifyVisitor(r *http.Request) (access.Caller, *problem) {
	if fromAnotherSite(r) && !opensPage(r) {
		return access.Caller{}, refuse(http.StatusForbidden, "Origin", "another site may only link to the console")
	}
	caller, p := a.identify(r)
	if p != nil && p.Status == http.StatusUnauthorized {
		return access.Caller{}, nil
	}
	return caller, p
}

func (a *API) identify(r *http.Request) (access.Caller, *problem) {
	if a.Tokens == nil {
		// A page on a name that was rebound to 127.0.0.1 counts as the same origin.
		if !namesLoopback(r.Host) {
			return access.Caller{}, refuse(http.StatusForbidden, "Host", "with no --tokens, call the gate as 127.0.0.1 or localhost")
		}
		return access.Caller{Operator: true}, nil
	}
	caller, known := a.Tokens.Find(bearerToken(r))
	if !known {
		return caller, refuse(http.StatusUnauthorized, "Authorization", "send `Authorization: Bearer TOKEN`, with a token from the gate's --tokens file")
	}
	return caller, nil
}

func bearerToken(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// fromAnotherSite covers reads too, unlike http.CrossOriginProtection.
func fromAnotherSite(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	return r.Header.Get("Origin") != "" && (err != nil || origin.Host != r.Host)
}

// opensPage is true of a followed link, and not of a frame, a fetch, a prefetch or a form's post.
func opensPage(r *http.Request) bool {
	return r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate" &&
		r.Header.Get("Sec-Fetch-Dest") == "document" && r.Header.Get("Sec-Purpose") == ""
}

func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}
