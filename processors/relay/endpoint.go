package relay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/lane"
)

type endpoint struct {
	url    string
	signer *webhooks.Webhook // nil for an attention hook with no secret
	client *http.Client

	contentType ContentType
	secrets     *strings.Replacer
}

func newEndpoint(w Webhook, contentType ContentType) *endpoint {
	signer, _ := webhooks.NewWebhook(w.Secret) // ParseConfig has checked it
	return &endpoint{url: w.URL, signer: signer, contentType: contentType, secrets: secretsOf(w), client: &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// A request on a connection that the server is just closing would be an
		// unknown send, so let go of idle ones sooner than servers do.
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Second, MaxIdleConnsPerHost: 64},
	}}
}

type reply struct {
	status     int
	retryAfter time.Duration
	body       []byte
}

// errNotSent marks a failure that came before any byte of the request could leave.
var errNotSent = errors.New("could not connect")

func (e *endpoint) post(ctx context.Context, id string, body []byte) (reply, error) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url, bytes.NewReader(body))
	if err != nil {
		return reply{}, errNotSent
	}
	// Given an Idempotency-Key and a body that it can rewind, net/http would
	// itself send the request again after a dropped connection.
	request.GetBody = nil
	now := time.Now()
	request.Header.Set("Content-Type", string(e.contentType))
	request.Header.Set("Idempotency-Key", id)
	request.Header.Set(webhooks.HeaderWebhookID, id)
	request.Header.Set(webhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	if e.signer != nil {
		signature, err := e.signer.Sign(id, now, body)
		if err != nil {
			return reply{}, fmt.Errorf("%w: %w", errNotSent, err)
		}
		request.Header.Set(webhooks.HeaderWebhookSignature, signature)
	}

	response, err := e.client.Do(request)
	if err != nil {
		if err = errors.Unwrap(err); !connected.Load() { // without the URL, which may hold a secret
			err = fmt.Errorf("%w: %w", errNotSent, err)
		}
		return reply{}, err
	}
	defer response.Body.Close()
	r := reply{status: response.StatusCode, retryAfter: retryAfter(response.Header.Get("Retry-After"))}
	r.body, _ = io.ReadAll(io.LimitReader(response.Body, 1<<20)) // a body cut short is no evidence
	return r, nil
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header); err == nil {
		return time.Until(at)
	}
	return 0
}

// report is what an endpoint may say of a send. Ids may be strings or numbers.
type report struct {
	ProviderID json.RawMessage `json:"provider_id"`
	MessageID  json.RawMessage `json:"message_id"`
	SID        json.RawMessage `json:"sid"`
	Status     json.RawMessage `json:"status"`
}

func (r report) status() string { return strings.ToLower(text(r.Status)) }

func (r report) failed() bool {
	return slices.Contains([]string{"failed", "undelivered", "rejected", "canceled", "cancelled"}, r.status())
}

func text(value json.RawMessage) string {
	var asText string
	var asNumber json.Number
	if json.Unmarshal(value, &asText) != nil && json.Unmarshal(value, &asNumber) == nil {
		return asNumber.String()
	}
	return strings.TrimSpace(asText)
}

func (e *endpoint) deliver(ctx context.Context, d *lane.Delivery) lane.Result {
	r, err := e.post(ctx, d.Key, d.Event)
	if errors.Is(err, errNotSent) {
		return lane.Refused(err.Error(), 0)
	} else if err != nil {
		return lane.Unknown("no answer from the endpoint: " + err.Error())
	}
	var said report
	_ = json.Unmarshal(r.body, &said) // any other body says nothing
	detail := "the endpoint " + e.answered(r)
	providerID := cmp.Or(text(said.ProviderID), text(said.MessageID), text(said.SID))

	switch status := said.status(); {
	case r.status == http.StatusTooManyRequests:
		return lane.Refused(detail, r.retryAfter)
	case status == string(events.ReceiptUnknown), r.status >= 500, r.status == http.StatusRequestTimeout, r.status == http.StatusConflict,
		r.status == http.StatusSeeOther, r.status == http.StatusFound: // these two may follow a POST that worked
		return lane.Unknown(detail)
	case r.status >= 300:
		return lane.Rejected(detail)
	case said.failed():
		return lane.Failed(detail + ", with the status " + status)
	case status == "error" || status == "failure":
		return lane.Unproven(detail + ", with the status " + status)
	case providerID == "" || providerID == "0":
		return lane.Unproven(detail + ", with no provider_id")
	}
	return lane.Confirmed(providerID)
}
