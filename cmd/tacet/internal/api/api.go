// Package api is the gate's HTTP face. schemas/openapi.yaml describes it.
package api

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
	"github.com/tacet-gate/tacet/cmd/tacet/internal/console"
	"github.com/tacet-gate/tacet/events/bus"
	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/oncall"
)

// API serves HTTP for one worker.
type API struct {
	Bus     *bus.Bus
	Gate    *gate.Gate
	Ready   func(context.Context) error // why the worker cannot decide now
	Metrics prometheus.Gatherer
	Tokens  *access.Tokens // nil only on loopback

	limits *limits
}

// handler answers a caller, or returns the problem to answer with.
type handler func(http.ResponseWriter, *http.Request, access.Caller) *problem

// Handler returns the routes, with the console's.
func (a *API) Handler() http.Handler {
	a.limits = newLimits()
	metrics := promhttp.HandlerFor(a.Metrics, promhttp.HandlerOpts{})
	mux := HealthRoutes(a.Ready)
	for pattern, handle := range map[string]handler{
		"POST /v1/events":                         a.publish,
		"GET /v1/threads/{thread}":                a.limitReads(a.advise),
		"GET /v1/threads/{thread}/verdicts/{key}": a.verdict,
		"GET /v1/ledger":                          a.limitReads(a.ledger),
	} {
		mux.Handle(pattern, guard(a.identifyClient, handle))
	}
	mux.Handle("GET /metrics", guard(a.identifyMonitor, a.limitReads(func(w http.ResponseWriter, r *http.Request, _ access.Caller) *problem {
		metrics.ServeHTTP(w, r)
		return nil
	})))
	pages := &console.Console{Desk: &oncall.Desk{Bus: a.Bus}, Tokens: a.Tokens}
	for pattern, serve := range pages.Routes() {
		var show handler = func(w http.ResponseWriter, r *http.Request, bearer access.Caller) *problem {
			serve(w, r, bearer)
			return nil
		}
		mux.Handle(pattern, guard(a.identifyVisitor, func(w http.ResponseWriter, r *http.Request, bearer access.Caller) *problem {
			if bearer.Name == "" && !pages.Admits(r) {
				return show(w, r, bearer) // a stranger takes no slot; see LimitStrangers
			}
			return a.limitReads(show)(w, r, bearer)
		}))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, unknown := a.identifyMonitor(r)
		noteCaller(r, unknown == nil || a.Tokens != nil && pages.Admits(r))
		mux.ServeHTTP(w, r)
	})
}

// problem is an RFC 9457 error.
type problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
	Field  string `json:"field,omitzero"`
	Stored string `json:"stored,omitzero"`
}

func refuse(status int, field, format string, args ...any) *problem {
	return &problem{Title: http.StatusText(status), Status: status, Field: field, Detail: fmt.Sprintf(format, args...)}
}

func unavailable(err error) *problem { return refuse(http.StatusServiceUnavailable, "", "%v", err) }

func tooMany(what string) *problem {
	return refuse(http.StatusTooManyRequests, "", "too many %s are in hand; try again shortly", what)
}

func (p *problem) write(w http.ResponseWriter) {
	switch p.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	body, _ := json.Marshal(p) // text and a number always encode
	reply(w, p.Status, "application/problem+json", body)
}

func reply(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)+1)) // so that an early answer is whole at once
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // the caller has gone
}
